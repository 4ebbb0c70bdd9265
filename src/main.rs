mod app;
mod cli;
mod core;
mod error;
mod import;
mod ops;
mod profile;
mod protocol;
mod sandbox;
mod storage;
mod system;
mod text;
mod views;
mod yaml;

fn main() -> std::process::ExitCode {
    cli::main()
}

/// With musl's own allocator, which the Linux packages would have, `check` takes four times as long.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

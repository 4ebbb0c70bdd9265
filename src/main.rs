mod app;
mod cli;
mod core;
mod error;
mod ops;
mod profile;
mod protocol;
mod storage;
mod system;
mod text;
mod views;
mod yaml;

fn main() -> std::process::ExitCode {
    cli::main()
}

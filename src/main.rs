mod app;
mod cli;
mod core;
mod ops;
mod profile;
mod text;
mod views;

fn main() -> std::process::ExitCode {
    cli::main()
}

//! The built binary, run as a user runs it. The tests in `tests/host` add the real host.
//!
//! Windows leaves out those that need a pseudo-terminal, a signal, a shell script, a symlink or a
//! file mode. Those that need a tool of Linux run only there. So some helpers go unused elsewhere.
#![cfg_attr(not(target_os = "linux"), allow(dead_code, unused_imports))]

mod agents;
mod architecture;
mod docs;
mod files;
mod import;
mod output;
mod runs;
mod sample;
mod settings;
mod trust;
#[cfg(unix)]
mod tui;
#[cfg(windows)]
mod windows;
mod world;

//! The built binary, run as a user runs it. The tests in `tests/host` add the real host.
//!
//! Tests that need a pseudo-terminal, a signal, a shell script, a symlink or a file mode are left
//! out on Windows, and a few run only on Linux. So some helpers are unused on other systems.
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

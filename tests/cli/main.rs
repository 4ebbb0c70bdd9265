//! The built binary, run as a user runs it. The tests in `tests/host` add the real host.
//!
//! Windows leaves out those that need a pseudo-terminal, a signal, a shell script, a symlink or a
//! file mode. Those that need a tool of Linux run only there. So some helpers go unused elsewhere.
#![cfg_attr(not(target_os = "linux"), allow(dead_code, unused_imports))]

mod access;
mod activity;
mod against;
mod architecture;
mod authoring;
mod bounds;
mod card;
mod definitions;
mod docs;
mod doctor;
mod editing;
mod fleet;
#[cfg(unix)]
mod forms;
mod import;
mod import_cases;
mod import_updates;
mod install;
#[cfg(unix)]
mod keys;
#[cfg(unix)]
mod links;
mod mistakes;
mod output;
mod overrides;
mod own_work;
mod pins;
mod policy;
mod powers;
#[cfg(unix)]
mod remedies;
mod reports;
mod resident;
mod resolution;
mod sample;
mod sandbox;
mod scopes;
#[cfg(unix)]
mod screens;
mod settings;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod sizes;
mod stored;
#[cfg(unix)]
mod tables;
#[cfg(unix)]
mod terminal;
mod transcripts;
mod trust;
#[cfg(unix)]
mod tui;
mod undo;
#[cfg(windows)]
mod windows;
mod world;
mod writing;

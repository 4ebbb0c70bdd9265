//! The built binary, run as a user runs it. The tests in `tests/host` add the real host.
#![cfg(unix)]

mod access;
mod activity;
mod architecture;
mod authoring;
mod bounds;
mod definitions;
mod docs;
mod doctor;
mod import;
mod install;
mod keys;
mod links;
mod mistakes;
mod output;
mod overrides;
mod powers;
mod reports;
mod resolution;
mod sample;
mod scopes;
mod screens;
mod settings;
mod signals;
mod sizes;
mod stored;
mod terminal;
mod transcripts;
mod trust;
mod tui;
mod undo;
mod world;
mod writing;

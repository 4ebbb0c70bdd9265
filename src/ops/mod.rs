//! What a user can do, shared by the terminal UI and the command line.

pub mod author;
pub mod banner;
pub mod calls;
pub mod demo;
pub mod diff;
pub mod doctor;
pub mod editor;
pub mod fix;
pub mod import;
mod job;
pub mod lookup;
pub mod receipt;
pub mod review;
pub mod run;
pub mod scope;
pub mod settings;
pub mod setup;
pub mod snapshot;
pub mod starter;
pub mod stats;
pub mod switch;
pub mod tally;
pub mod transcript;
pub mod trust;
pub mod undo;

//! Importing other tools' agents.

pub mod basics;
mod tools;
mod updates;

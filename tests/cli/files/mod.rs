//! No command damages a user's file, and stored files stay readable.

mod access;
mod bounds;
pub mod stored;
mod undo;
mod writing;

//! What commands print, and their exit codes.

mod mistakes;
mod reports;
mod terminal;

//! The activity log, which records every call and which many hosts write to.
//!
//! A running call has a file of its own, which is replaced on each update. When the call ends, it
//! becomes a line in the file of the day on which it began, so a query can skip other days.

pub mod follow;
pub mod layout;
mod lines;
pub mod query;
pub mod write;

pub use self::layout::{days_folder, running_folder};

//! The record of delegations, which many hosts write to.
//!
//! A call that is running has a file of its own, which is replaced as it goes on. When it ends, it
//! becomes a line in the file of the day on which it began, so that a query reads only its days.

pub mod follow;
pub mod layout;
mod lines;
pub mod query;
pub mod write;

pub use self::layout::{days_folder, running_folder};

//! Finding, creating and changing definition files.

pub mod author;
pub mod editor;
pub mod fix;
pub mod lookup;
pub mod revision;
pub mod starter;
pub mod switch;

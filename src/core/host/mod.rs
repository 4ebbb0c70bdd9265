//! What DSH can do, and what a definition asks of it.

pub mod capability;
pub mod facts;
pub mod launch;
pub mod obstacle;
pub mod tools;
pub mod unusable;

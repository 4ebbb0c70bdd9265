//! What DSH can do, and what a definition asks of it.

pub mod facts;

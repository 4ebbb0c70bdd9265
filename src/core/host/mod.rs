//! What DSH can do, and what a definition asks of it.

pub mod budget;
pub mod capability;
pub mod ceiling;
pub mod effects;
pub mod facts;
pub mod launch;
pub mod layer;
pub mod limits;
pub mod obstacle;
pub mod powers;
pub mod tools;

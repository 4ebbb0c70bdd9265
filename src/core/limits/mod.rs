//! Limits: what they are, how they combine, and what they mean for a child.

pub mod budget;
pub mod combined;
pub mod effects;
pub mod judge;
pub mod policy_check;
pub mod powers;
pub mod scope;
pub mod set;

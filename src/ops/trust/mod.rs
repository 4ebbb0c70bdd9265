//! Reviewing and approving a project's files.

pub mod against;
pub mod approve;
pub mod pins;
pub mod review;
pub mod transfer;

//! Answers under an `output_schema`.

pub mod for_host;
pub mod validate;
pub mod without_nulls;

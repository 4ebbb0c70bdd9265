//! One definition file: its fields, how it is read, and its JSON Schema.

pub mod fields;
pub mod filter;
pub mod json_schema;
pub mod name;
pub mod parse;
pub mod slot;

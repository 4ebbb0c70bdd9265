//! One definition file: its fields, how it is read, and its JSON Schema.

pub mod fields;
pub mod json_schema;
pub mod name;
pub mod parse;

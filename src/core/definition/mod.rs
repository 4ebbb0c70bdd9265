//! One definition file: its fields, how it is read and edited, and its JSON Schema.

pub mod edit;
pub mod fields;
pub mod filter;
pub mod json_schema;
pub mod key;
pub mod name;
pub mod outline;
pub mod parse;
pub mod slot;

//! The forms in which results leave the program. They are a public format, apart from the types inside.

pub mod ci;
pub mod definition;
pub mod text;

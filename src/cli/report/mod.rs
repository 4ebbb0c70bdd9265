//! The forms in which results leave the program. They are a public format, apart from the types
//! inside.

pub mod calls;
pub mod definition;
pub mod github;
pub mod json;
pub mod located;
pub mod profiles;
pub mod sarif;
pub mod text;

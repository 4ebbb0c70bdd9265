//! Everything said to people, in English and Simplified Chinese.
//!
//! Each message is a function of the catalogue, so a missing translation or
//! argument does not compile. JSON and the model always get the English.

// The macro must be declared before the catalogue that uses it.
#[macro_use]
mod message;

pub mod failure;
pub mod figures;
pub mod help;
mod language;
pub mod progress;
pub mod t;
pub mod visible;

pub use self::language::{Lang, choose_language, current as language, local_time};
pub use self::message::{Arg, Text};

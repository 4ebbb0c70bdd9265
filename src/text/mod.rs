//! Everything said to people, in English and Simplified Chinese.
//!
//! Each message is a function of the catalogue, so a missing translation or
//! argument does not compile. JSON and the model always get the English.

#[macro_use]
mod message;
mod language;

mod commands;
mod definitions;
mod fields;
mod import;
mod profiles;
mod screen;
mod storage;
pub mod visible;

/// The whole catalogue under one short name.
pub mod t {
    pub use super::commands::*;
    pub use super::definitions::*;
    pub use super::fields::*;
    pub use super::import::*;
    pub use super::profiles::*;
    pub use super::screen::*;
    pub use super::storage::*;
}

pub use self::language::{Lang, choose_language, local_time};
pub use self::message::{Arg, Text};

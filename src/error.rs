//! Why something could not be done, and what to do about it.

use std::io;
use std::path::Path;

use crate::text::{Text, t};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, serde::Serialize)]
pub struct Error {
    pub message: Text,
    pub help: Option<Text>,
}

impl Error {
    pub fn new(message: Text, help: Text) -> Self {
        Self { message, help: Some(help) }
    }

    pub fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| t::cannot_read(path, cause).into()
    }

    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| t::cannot_write(path, cause).into()
    }
}

impl From<Text> for Error {
    fn from(message: Text) -> Self {
        Self { message, help: None }
    }
}

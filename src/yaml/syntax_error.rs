//! YAML syntax errors.

use crate::system::source::{self, Position};
use crate::text::Text;

/// Why the host would reject a text. It never quotes the text, which may contain API keys.
#[derive(Clone, Debug)]
pub struct SyntaxError {
    pub message: Text,
    pub position: Position,
    pub(super) offset: usize,
}

impl SyntaxError {
    pub(super) fn at(text: &str, offset: usize, message: Text) -> Self {
        let offset = text.floor_char_boundary(offset);
        Self {
            message,
            position: source::position(text, offset),
            offset,
        }
    }
}

//! The types that a field can have.

use serde::Serialize;
use serde_json::Value;

use super::filter::ToolFilter;

/// The largest integer that the host's JavaScript holds exactly.
pub const MAX_INTEGER: i64 = (1 << 53) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// The call waits for the answer.
    OneShot,
    /// The child runs in the background, and takes follow-ups.
    Continuable,
}

/// A field's type, with the place in a definition where its value goes.
///
/// The parser and the JSON Schema each match on this, so neither can miss a type.
pub enum Slot<'a> {
    Name(&'a mut String),
    /// Text that every definition must have.
    RequiredText(&'a mut String),
    Text(&'a mut Option<String>),
    /// Text that is most of a file. Only its presence is kept, and it is read again when needed.
    LongText(&'a mut bool),
    Flag(&'a mut bool),
    /// An integer from 1.
    Count(&'a mut Option<i64>),
    /// An integer from 1, where 0 is a common mistake with its own explanation.
    Depth(&'a mut Option<i64>),
    Mode(&'a mut Mode),
    OutputSchema(&'a mut Option<Value>),
    Tools(&'a mut Option<ToolFilter>),
}

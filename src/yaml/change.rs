//! The edits that can be made to a document.

use serde_json::Value;

/// A change to the collection at some path.
#[derive(Clone, Copy)]
pub enum Edit<'a> {
    Set(&'a str, &'a Value),
    Remove(&'a str),
    Push(&'a Value),
    RemoveItem(usize),
}

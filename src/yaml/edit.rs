//! Makes one change to a document, and verifies that nothing else changed.

use serde_json::Value;

use super::change::Edit;
use super::path::Step;
use super::tree::{Document, Kind, Node};
use crate::system::source;

#[derive(Debug, PartialEq)]
pub enum EditError {
    /// An alias shares the value with another part of the document.
    Shared,
    /// No candidate edit produced exactly the intended document.
    Unverified,
}

impl Document {
    /// Tries each way to write the change, and takes the first whose text parses
    /// to the intended value and still has every comment.
    pub fn edited(&self, path: &[Step], edit: Edit) -> Result<Self, EditError> {
        let trail = self.trail(path);
        let target = trail.get(path.len()).copied();
        let replaced = target.and_then(|node| match edit {
            Edit::Set(key, _) | Edit::Remove(key) => node.child(&Step::Key(key.into())),
            Edit::RemoveItem(index) => node.child(&Step::Index(index)),
            Edit::Push(_) => None,
        });
        let is_aliased = |node: &Node| self.aliased.contains(&node.anchor);
        let is_shared = |node: &&Node| matches!(node.kind, Kind::Alias) || is_aliased(node);
        if trail.iter().any(is_shared) || replaced.is_some_and(is_aliased) {
            return Err(EditError::Shared);
        }
        let is_block = matches!(
            trail.last().map(|node| &node.kind),
            Some(Kind::Map { flow: false, .. })
        );
        let intended = self
            .intended(path, edit, is_block)
            .ok_or(EditError::Unverified)?;
        let newline = source::newline_of(&self.text);
        let write = |splices: Vec<source::Splice>| {
            let splices = splices
                .into_iter()
                .map(|(range, new)| (range, new.replace('\n', newline)));
            Self::parse(&source::splice(&self.text, splices.collect())).ok()
        };
        self.candidates(target, edit)
            .into_iter()
            .filter_map(write)
            .find(|new| new.value == intended && new.comment_texts().eq(self.comment_texts()))
            .ok_or(EditError::Unverified)
    }

    fn intended(&self, path: &[Step], edit: Edit, is_block: bool) -> Option<Value> {
        let mut whole = if self.is_blank() {
            Value::Array(Vec::new())
        } else {
            self.value.clone()
        };
        let target = path.iter().try_fold(&mut whole, |value, step| match step {
            Step::Index(index) => value.get_mut(index),
            Step::Key(key) => value.get_mut(key),
        })?;
        match edit {
            Edit::Set(key, value) => {
                target.as_object_mut()?.insert(key.into(), value.clone());
            }
            // A block mapping with no keys parses as null, which means the same for a `config`.
            Edit::Remove(_) if is_block && target.as_object()?.len() == 1 => *target = Value::Null,
            Edit::Remove(key) => {
                target.as_object_mut()?.shift_remove(key);
            }
            Edit::Push(value) => target.as_array_mut()?.push(value.clone()),
            Edit::RemoveItem(index) => {
                let items = target.as_array_mut().filter(|items| index < items.len())?;
                items.remove(index);
            }
        }
        Some(whole)
    }

    fn comment_texts(&self) -> impl Iterator<Item = &str> {
        self.comments
            .iter()
            .map(|comment| &self.text[comment.clone()])
    }
}

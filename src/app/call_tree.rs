//! Arranges calls as a tree, with each call under the call whose subagent made it.

use std::collections::HashMap;

use crate::storage::delegation::Delegation;

pub struct CallTree {
    /// Call indices: roots newest first, each followed by its descendants, oldest first.
    pub order: Vec<usize>,
    /// The nesting depth of each call, by call index.
    pub depths: Vec<usize>,
}

impl CallTree {
    /// `calls` must be sorted newest first.
    pub fn new(calls: &[Delegation]) -> Self {
        let mut below = vec![Vec::new(); calls.len()];
        let mut depths = vec![0; calls.len()];
        let mut roots = Vec::new();
        // A parent is older than its children, so no record can make a loop.
        let mut by_session = HashMap::new();
        for (index, call) in calls.iter().enumerate().rev() {
            match call.parent.as_ref().and_then(|id| by_session.get(id)) {
                Some(&parent) => {
                    Vec::push(&mut below[parent], index);
                    depths[index] = depths[parent] + 1;
                }
                None => roots.push(index),
            }
            by_session.extend(call.child.as_ref().map(|child| (child, index)));
        }
        let mut order = Vec::new();
        let mut waiting = roots;
        while let Some(index) = waiting.pop() {
            order.push(index);
            waiting.extend(below[index].iter().rev());
        }
        Self { order, depths }
    }
}

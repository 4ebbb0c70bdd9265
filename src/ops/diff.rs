//! A line diff as data, safe to print.

use similar::{ChangeTag, TextDiff};

use crate::text::visible;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Same,
    Removed,
    Added,
}

/// Lines with their `-` or `+`, and three lines around each change.
pub fn lines(before: &str, after: &str) -> Vec<(Mark, String)> {
    let diff = TextDiff::configure().timeout(std::time::Duration::from_millis(200)).diff_lines(before, after);
    let mut lines = Vec::new();
    for group in diff.grouped_ops(3) {
        if !lines.is_empty() {
            lines.push((Mark::Same, "  ⋮".into()));
        }
        for change in group.iter().flat_map(|op| diff.iter_changes(op)) {
            let (mark, sign) = match change.tag() {
                ChangeTag::Equal => (Mark::Same, ' '),
                ChangeTag::Delete => (Mark::Removed, '-'),
                ChangeTag::Insert => (Mark::Added, '+'),
            };
            lines.push((mark, format!("{sign} {}", visible::line(change.value().trim_end_matches('\n')))));
        }
    }
    lines
}

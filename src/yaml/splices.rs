//! Lists the candidate ways to write an edit into the text, the most natural first. `edit` parses
//! each result to verify it before accepting one.

use std::ops::Range;

use granit_parser::ScalarStyle;
use serde_json::Value;

use super::change::Edit;
use super::emit;
use super::tree::{Document, Kind, Node, Pair, after_colon};
use crate::system::source::{Splice, line_around, next_line, position};

type Candidates = Vec<Vec<Splice>>;

fn whole(pair: &Pair) -> Range<usize> {
    pair.key.start..pair.value.span.end
}

/// Returns the range of each pair or item of a collection.
fn entries(node: &Node) -> Vec<Range<usize>> {
    match &node.kind {
        Kind::Map { pairs, .. } => pairs.iter().map(whole).collect(),
        Kind::List { items, .. } => items.iter().map(|item| item.span.clone()).collect(),
        _ => Vec::new(),
    }
}

fn insert(at: usize, new: impl Into<String>) -> Splice {
    (at..at, new.into())
}

impl Document {
    pub(super) fn candidates(&self, node: Option<&Node>, edit: Edit) -> Candidates {
        let openers = ['\u{feff}', ' ', '\t', '\r', '\n', '[', '{'];
        let json = self.text.trim_start_matches(openers).starts_with('"');
        let node = match (node, edit) {
            (Some(node), _) if !self.is_blank() => node,
            (_, Edit::Push(row)) => return self.append_row(row, 0),
            _ => return Vec::new(),
        };
        match (&node.kind, edit) {
            (Kind::Map { pairs, flow }, Edit::Set(key, value)) => match node.pair(key) {
                Some(pair) => self.replace(pair, value, *flow, json),
                None if *flow => self.add_to_flow(node, &emit::inline_pair(key, value, json)),
                None => self.add_to_block(pairs, key, value),
            },
            (Kind::Map { pairs, flow }, Edit::Remove(key)) => {
                match pairs.iter().position(|pair| pair.name == key) {
                    Some(index) if *flow => self.remove_from_flow(node, index),
                    Some(index) => self.remove_from_block(pairs, index),
                    None => Vec::new(),
                }
            }
            (Kind::List { items, flow: true }, Edit::Push(row)) => {
                let mut candidates = self.add_to_flow(node, &emit::inline(row, json));
                if items.is_empty() {
                    candidates.insert(0, self.replace_empty_list(node, row));
                }
                candidates
            }
            (Kind::List { .. }, Edit::Push(row)) => {
                self.append_row(row, self.column(node.span.start))
            }
            (Kind::List { flow: true, .. }, Edit::RemoveItem(index)) => {
                self.remove_from_flow(node, index)
            }
            (Kind::List { items, .. }, Edit::RemoveItem(index)) => {
                self.remove_row(&items[index].span, items.len() == 1)
            }
            _ => Vec::new(),
        }
    }

    fn column(&self, offset: usize) -> usize {
        position(&self.text, offset).column - 1
    }

    /// Returns the start of the line, after any byte order mark, which must be kept.
    fn start_of_line(&self, offset: usize) -> usize {
        let line = line_around(&self.text, offset);
        line.end - self.text[line].trim_start_matches('\u{feff}').len()
    }

    /// The start of the line, if only indentation comes before `offset`.
    fn own_line(&self, offset: usize) -> Option<usize> {
        let start = line_around(&self.text, offset).start;
        self.text[start..offset].trim().is_empty().then_some(start)
    }

    fn rest_of_line(&self, offset: usize) -> &str {
        &self.text[offset..line_around(&self.text, offset).end]
    }

    fn comments_in(&self, range: &Range<usize>) -> impl Iterator<Item = &str> {
        let inside = self.comments.iter().filter(|it| range.contains(&it.start));
        inside.map(|comment| &self.text[comment.clone()])
    }

    /// Inserts whole lines at `at`. If the text before it has no final newline, one is added.
    fn insert_lines(&self, at: usize, indent: usize, lines: &str) -> Splice {
        let before = self.text[..at].trim_start_matches('\u{feff}');
        let open = if before.is_empty() || before.ends_with('\n') {
            ""
        } else {
            "\n"
        };
        insert(at, format!("{open}{}{lines}\n", " ".repeat(indent)))
    }

    /// Replaces a range with `new`, and keeps the comments that were inside it.
    fn overwrite(&self, range: Range<usize>, new: &str, indent: usize) -> Splice {
        let kept: String = self
            .comments_in(&range)
            .map(|comment| format!(" {comment}\n{}", " ".repeat(indent)))
            .collect();
        let ends_line = self.rest_of_line(range.end).trim().is_empty();
        (
            range,
            format!("{new}{}", if ends_line { kept.trim_end() } else { &kept }),
        )
    }

    fn replace(&self, pair: &Pair, value: &Value, flow: bool, json: bool) -> Candidates {
        let (span, indent) = (pair.value.span.clone(), self.column(pair.key.start));
        let written = match (&pair.value.kind, value.as_str()) {
            (Kind::Scalar(ScalarStyle::SingleQuoted { .. }), Some(text)) => {
                format!("'{}'", text.replace('\'', "''"))
            }
            (Kind::Scalar(ScalarStyle::DoubleQuoted { .. }), _) => emit::inline(value, true),
            _ => emit::inline(value, json),
        };
        let colon = after_colon(&self.text, pair.key.end);
        let mut candidates = Vec::new();
        if let (Some(colon), false, true) = (colon, flow, value.is_object()) {
            let below = self.insert_lines(
                next_line(&self.text, span.end),
                indent + 2,
                &emit::block_map(value, indent + 2),
            );
            candidates.push(vec![(colon..span.end, String::new()), below]);
        }
        if !span.is_empty() {
            candidates.push(vec![(span.clone(), written.clone())]);
        }
        candidates.push(vec![match colon {
            Some(colon) => self.overwrite(colon..span.end, &format!(" {written}"), indent + 1),
            None => insert(pair.key.end, format!(": {written}")),
        }]);
        candidates
    }

    fn add_to_block(&self, pairs: &[Pair], key: &str, value: &Value) -> Candidates {
        let (Some(first), Some(last)) = (pairs.first(), pairs.last()) else {
            return Vec::new();
        };
        // A key can have an anchor, a tag or a `?` before it.
        let line = line_around(&self.text, first.key.start);
        let start = line.end
            - self.text[line]
                .trim_start_matches(['\u{feff}', ' ', '-'])
                .len();
        let indent = self.column(start);
        let pair = emit::block_pair(key, value, indent);
        vec![
            vec![self.insert_lines(next_line(&self.text, last.value.span.end), indent, &pair)],
            // Blank lines after the last value can be part of it, as with `|+`.
            vec![insert(start, format!("{pair}\n{}", " ".repeat(indent)))],
        ]
    }

    fn add_to_flow(&self, node: &Node, new: &str) -> Candidates {
        let inside = node.span.start + 1;
        let Some(last) = entries(node).pop() else {
            let padding = if self.text[inside..].starts_with(['}', ']']) {
                " "
            } else {
                ""
            };
            return vec![vec![insert(inside, format!(" {new}{padding}"))]];
        };
        // Without the space, `key:,` would be one word.
        let comma = if self.text[..last.end].ends_with(':') {
            " ,"
        } else {
            ","
        };
        let mut candidates = Vec::new();
        let below = next_line(&self.text, last.end);
        if self.own_line(last.start).is_some() && below < node.span.end {
            let indent = &self.text[line_around(&self.text, last.start).start..last.start];
            candidates.push(vec![
                insert(last.end, comma),
                insert(below, format!("{indent}{new}\n")),
            ]);
            candidates.push(vec![insert(below, format!("{indent}{new},\n"))]);
        }
        candidates.push(vec![insert(last.end, format!("{comma} {new}"))]);
        candidates.push(vec![insert(inside, format!(" {new},"))]);
        candidates
    }

    fn append_row(&self, row: &Value, indent: usize) -> Candidates {
        let lines = format!("- {}", emit::block_map(row, indent + 2));
        let end_marker = self.text.rfind("\n...").map(|at| at + 1);
        [Some(self.text.len()), end_marker]
            .into_iter()
            .flatten()
            .map(|at| vec![self.insert_lines(at, indent, &lines)])
            .collect()
    }

    /// Replaces `[]` with a block list, so that people can keep adding rows by hand.
    fn replace_empty_list(&self, list: &Node, row: &Value) -> Vec<Splice> {
        let rows = format!("- {}", emit::block_map(row, 2));
        let Range { start, end } = list.span;
        let lines = self.start_of_line(start)..next_line(&self.text, end);
        if self.text[lines.clone()].trim() == &self.text[start..end]
            && end <= line_around(&self.text, start).end
        {
            return vec![(lines, format!("{rows}\n"))];
        }
        vec![
            (start..start + 1, String::new()),
            (end - 1..end, String::new()),
            self.insert_lines(lines.end, 0, &rows),
        ]
    }

    /// Deletes a range, and its line too if nothing else is on it.
    fn delete(&self, range: Range<usize>) -> Splice {
        let rest = self.rest_of_line(range.end);
        let has_comment = self.comments_in(&range).next().is_some();
        match self.own_line(range.start) {
            Some(start) if rest.trim().is_empty() && !has_comment => {
                (start..next_line(&self.text, range.end), String::new())
            }
            _ => {
                let spaces = rest.len() - rest.trim_start().len();
                self.overwrite(
                    range.start..range.end + spaces,
                    "",
                    self.column(range.start),
                )
            }
        }
    }

    fn remove_from_block(&self, pairs: &[Pair], index: usize) -> Candidates {
        let range = whole(&pairs[index]);
        let mut candidates = Vec::new();
        // If the pair follows a row's `- `, the next pair must move up into its place.
        if self.own_line(range.start).is_none()
            && let Some(next) = pairs.get(index + 1)
        {
            candidates.push(vec![(range.start..next.key.start, String::new())]);
        }
        candidates.push(vec![self.delete(range)]);
        candidates
    }

    /// A block list cannot be empty, so `[]` takes the place of its only row.
    fn remove_row(&self, row: &Range<usize>, is_only: bool) -> Candidates {
        let start = self.start_of_line(row.start);
        let left = if is_only { "[]\n" } else { "" };
        vec![vec![(start..next_line(&self.text, row.end), left.into())]]
    }

    fn remove_from_flow(&self, node: &Node, index: usize) -> Candidates {
        let items = entries(node);
        let range = items[index].clone();
        let comma_after = |from: usize| {
            let is_comment = |at: usize| self.comments.iter().any(|comment| comment.contains(&at));
            let next = self.text[from..]
                .char_indices()
                .find(|(at, c)| !c.is_whitespace() && !is_comment(from + at));
            next.filter(|(_, c)| *c == ',').map(|(at, _)| from + at)
        };
        let comma_before = items[..index].last().and_then(|item| comma_after(item.end));
        vec![match (comma_after(range.end), comma_before) {
            (Some(comma), _) => vec![self.delete(range.start..comma + 1)],
            (None, Some(comma)) if !self.text[comma..range.start].contains('\n') => {
                vec![self.overwrite(comma..range.end, "", self.column(range.start))]
            }
            (None, Some(comma)) => vec![(comma..comma + 1, String::new()), self.delete(range)],
            (None, None) => vec![self.delete(range)],
        }]
    }
}

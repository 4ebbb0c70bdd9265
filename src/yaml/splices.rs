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

pub fn candidates(document: &Document, node: Option<&Node>, edit: Edit) -> Candidates {
    let text = Source {
        text: &document.text,
        comments: &document.comments,
    };
    let json = document
        .text
        .trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n', '[', '{'])
        .starts_with('"');
    let node = match (node, edit) {
        (Some(node), _) if !document.is_blank() => node,
        (_, Edit::Push(row)) => return text.append_row(row, 0),
        _ => return Vec::new(),
    };
    match (&node.kind, edit) {
        (Kind::Map { pairs, flow }, Edit::Set(key, value)) => {
            match pairs.iter().find(|pair| pair.name == key) {
                Some(pair) => text.replace(pair, value, *flow, json),
                None if *flow => text.add_to_flow(
                    node,
                    pairs.last().map(whole),
                    &emit::inline_pair(key, value, json),
                ),
                None => text.add_to_block(pairs, key, value),
            }
        }
        (Kind::Map { pairs, flow }, Edit::Remove(key)) => {
            match pairs.iter().position(|pair| pair.name == key) {
                Some(index) if *flow => {
                    text.remove_from_flow(&pairs.iter().map(whole).collect::<Vec<_>>(), index)
                }
                Some(index) => text.remove_from_block(pairs, index),
                None => Vec::new(),
            }
        }
        (Kind::List { items, flow: true }, Edit::Push(row)) => {
            let as_block = if items.is_empty() {
                text.replace_empty_list(node, row)
            } else {
                Vec::new()
            };
            [
                as_block,
                text.add_to_flow(
                    node,
                    items.last().map(|item| item.span.clone()),
                    &emit::inline(row, json),
                ),
            ]
            .concat()
        }
        (Kind::List { .. }, Edit::Push(row)) => text.append_row(row, text.column(node.span.start)),
        (Kind::List { items, flow }, Edit::RemoveItem(index)) => {
            let spans: Vec<_> = items.iter().map(|item| item.span.clone()).collect();
            if *flow {
                text.remove_from_flow(&spans, index)
            } else {
                text.remove_row(&spans[index], spans.len() == 1)
            }
        }
        _ => Vec::new(),
    }
}

fn whole(pair: &Pair) -> Range<usize> {
    pair.key.start..pair.value.span.end
}

fn insert(at: usize, new: impl Into<String>) -> Splice {
    (at..at, new.into())
}

struct Source<'a> {
    text: &'a str,
    comments: &'a [Range<usize>],
}

impl Source<'_> {
    fn column(&self, offset: usize) -> usize {
        position(self.text, offset).column - 1
    }

    /// Returns the start of the line, after any byte order mark, which must be kept.
    fn start_of_line(&self, offset: usize) -> usize {
        let line = line_around(self.text, offset);
        line.end - self.text[line].trim_start_matches('\u{feff}').len()
    }

    /// The start of the line, if only indentation comes before `offset`.
    fn own_line(&self, offset: usize) -> Option<usize> {
        let start = line_around(self.text, offset).start;
        self.text[start..offset].trim().is_empty().then_some(start)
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
        let inside = self
            .comments
            .iter()
            .filter(|comment| range.contains(&comment.start));
        let kept: Vec<_> = inside
            .map(|comment| format!(" {}\n{}", &self.text[comment.clone()], " ".repeat(indent)))
            .collect();
        let kept = kept.concat();
        let ends_line = self.text[range.end..line_around(self.text, range.end).end]
            .trim()
            .is_empty();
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
        let colon = after_colon(self.text, pair.key.end);
        let mut candidates = Vec::new();
        if let (Some(colon), false, true) = (colon, flow, value.is_object()) {
            let below = self.insert_lines(
                next_line(self.text, span.end),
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
        let line = line_around(self.text, first.key.start);
        let start = line.end
            - self.text[line]
                .trim_start_matches(['\u{feff}', ' ', '-'])
                .len();
        let indent = self.column(start);
        let pair = emit::block_pair(key, value, indent);
        vec![
            vec![self.insert_lines(next_line(self.text, last.value.span.end), indent, &pair)],
            // Blank lines after the last value can be part of it, as with `|+`.
            vec![insert(start, format!("{pair}\n{}", " ".repeat(indent)))],
        ]
    }

    fn add_to_flow(&self, node: &Node, last: Option<Range<usize>>, new: &str) -> Candidates {
        let Some(last) = last else {
            let padding = if self.text[node.span.start + 1..].starts_with(['}', ']']) {
                " "
            } else {
                ""
            };
            return vec![vec![insert(
                node.span.start + 1,
                format!(" {new}{padding}"),
            )]];
        };
        // Without the space, `key:,` would be one word.
        let comma = if self.text[..last.end].ends_with(':') {
            " ,"
        } else {
            ","
        };
        let mut candidates = Vec::new();
        let below = next_line(self.text, last.end);
        if self.own_line(last.start).is_some() && below < node.span.end {
            let indent = &self.text[line_around(self.text, last.start).start..last.start];
            candidates.push(vec![
                insert(last.end, comma),
                insert(below, format!("{indent}{new}\n")),
            ]);
            candidates.push(vec![insert(below, format!("{indent}{new},\n"))]);
        }
        candidates.push(vec![insert(last.end, format!("{comma} {new}"))]);
        candidates.push(vec![insert(node.span.start + 1, format!(" {new},"))]);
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
    fn replace_empty_list(&self, list: &Node, row: &Value) -> Candidates {
        let rows = format!("- {}", emit::block_map(row, 2));
        let (line, below) = (
            line_around(self.text, list.span.start),
            next_line(self.text, list.span.end),
        );
        let start = self.start_of_line(list.span.start);
        if self.text[start..below].trim() == &self.text[list.span.clone()]
            && list.span.end <= line.end
        {
            return vec![vec![(start..below, format!("{rows}\n"))]];
        }
        let brackets = [
            list.span.start..list.span.start + 1,
            list.span.end - 1..list.span.end,
        ];
        let mut splices: Vec<_> = brackets
            .into_iter()
            .map(|bracket| (bracket, String::new()))
            .collect();
        splices.push(self.insert_lines(below, 0, &rows));
        vec![splices]
    }

    /// Deletes a range, and its line too if nothing else is on it.
    fn delete(&self, range: Range<usize>) -> Splice {
        let rest = &self.text[range.end..line_around(self.text, range.end).end];
        let has_comment = self
            .comments
            .iter()
            .any(|comment| range.contains(&comment.start));
        match self.own_line(range.start) {
            Some(start) if rest.trim().is_empty() && !has_comment => {
                (start..next_line(self.text, range.end), String::new())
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
        vec![vec![(start..next_line(self.text, row.end), left.into())]]
    }

    fn remove_from_flow(&self, items: &[Range<usize>], index: usize) -> Candidates {
        let range = items[index].clone();
        let comma_after = |from: usize| {
            let is_comment = |at: usize| self.comments.iter().any(|comment| comment.contains(&at));
            let next = self.text[from..]
                .char_indices()
                .find(|(at, c)| !c.is_whitespace() && !is_comment(from + at));
            next.filter(|(_, c)| *c == ',').map(|(at, _)| from + at)
        };
        match (
            comma_after(range.end),
            index
                .checked_sub(1)
                .and_then(|before| comma_after(items[before].end)),
        ) {
            (Some(comma), _) => vec![vec![self.delete(range.start..comma + 1)]],
            (None, Some(comma)) if !self.text[comma..range.start].contains('\n') => {
                vec![vec![self.overwrite(
                    comma..range.end,
                    "",
                    self.column(range.start),
                )]]
            }
            (None, Some(comma)) => {
                vec![vec![(comma..comma + 1, String::new()), self.delete(range)]]
            }
            (None, None) => vec![vec![self.delete(range)]],
        }
    }
}

//! Locates the statements, items and comments in a TOML text.

use std::ops::Range;

use toml::{Table, Value};
use toml_parser::Source;
use toml_parser::lexer::TokenKind::{self, *};

/// A header, or a key with its value.
pub struct Statement {
    /// The key's path from the root of the file, with each `-` replaced by `_`.
    pub path: Vec<String>,
    pub span: Range<usize>,
    /// `None` for a header.
    pub value: Option<Range<usize>>,
    /// Whether the statement comes before the first header.
    pub is_at_top: bool,
}

/// An item of an array or an inline table.
pub struct Item {
    pub span: Range<usize>,
    /// The offset of the comma after the item.
    pub comma: Option<usize>,
}

fn tokens(text: &str, within: Range<usize>) -> impl Iterator<Item = (TokenKind, Range<usize>)> {
    let offset = within.start;
    Source::new(&text[within]).lex().map(move |token| {
        let span = token.span();
        (token.kind(), offset + span.start()..offset + span.end())
    })
}

pub fn comments(text: &str, within: Range<usize>) -> Vec<Range<usize>> {
    let found = tokens(text, within).filter(|(kind, _)| *kind == Comment);
    found.map(|(_, span)| span).collect()
}

/// Splits at the separators outside all brackets, and trims whitespace and comments from each item.
fn split(text: &str, within: Range<usize>, separator: TokenKind) -> Vec<Item> {
    let mut items = Vec::new();
    let mut open: Option<Range<usize>> = None;
    let mut depth = 0usize;
    for (kind, token) in tokens(text, within) {
        if kind == Eof || (kind == separator && depth == 0) {
            let comma = (kind == Comma).then_some(token.start);
            items.extend(open.take().map(|span| Item { span, comma }));
        } else if !matches!(kind, Whitespace | Newline | Comment) {
            open.get_or_insert(token.clone()).end = token.end;
            match kind {
                LeftSquareBracket | LeftCurlyBracket => depth += 1,
                RightSquareBracket | RightCurlyBracket => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
    }
    items
}

/// `container` is the span of an array or an inline table, including its brackets.
pub fn items(text: &str, container: &Range<usize>) -> Vec<Item> {
    split(text, container.start + 1..container.end - 1, Comma)
}

/// Returns the statements, as far as they can be recognized when the TOML is invalid.
pub fn statements(text: &str) -> Vec<Statement> {
    let mut header = Vec::new();
    let mut found = Vec::new();
    for Item { span, .. } in split(text, 0..text.len(), Newline) {
        if text[span.clone()].starts_with('[') {
            header = path_of(text[span.clone()].trim_matches(['[', ']']));
            found.push(Statement {
                path: header.clone(),
                span,
                value: None,
                is_at_top: false,
            });
        } else if let Some((key, value)) = assignment(text, &span) {
            found.push(Statement {
                path: [&header[..], &key].concat(),
                span,
                value: Some(value),
                is_at_top: header.is_empty(),
            });
        }
    }
    found
}

/// Returns the key's path and the value's span in `key = value`.
pub fn assignment(text: &str, span: &Range<usize>) -> Option<(Vec<String>, Range<usize>)> {
    let (_, equals) = tokens(text, span.clone()).find(|(kind, _)| *kind == Equals)?;
    let value = text[equals.end..span.end].trim_start();
    let path = path_of(&text[span.start..equals.start]);
    Some((path, span.end - value.len()..span.end))
}

/// Uses the TOML parser, because a key can be dotted and quoted.
fn path_of(key: &str) -> Vec<String> {
    let mut path = Vec::new();
    let mut table = format!("{key} = 0").parse::<Table>().ok();
    while let Some((part, value)) = table.take().and_then(|table| table.into_iter().next()) {
        path.push(part.replace('-', "_"));
        if let Value::Table(inner) = value {
            table = Some(inner);
        }
    }
    path
}

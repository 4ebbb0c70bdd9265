//! Parses YAML, including the non-standard forms that the host's js-yaml accepts.

use super::build::build;
use super::syntax_error::SyntaxError;
use super::tree::{Document, Kind, Node};
use crate::system::source;
use crate::text::t;

/// The most non-standard constructs accepted in one file. Each one costs another parse.
const MAX_REPAIRS: usize = 200;

pub const MAX_COPIED_BYTES: usize = 16 << 20;

impl Document {
    pub fn parse(text: &str) -> Result<Self, SyntaxError> {
        let mut allowance = MAX_COPIED_BYTES;
        Self::parse_within(text, &mut allowance)
    }

    /// Subtracts the bytes that anchors and aliases copy from `allowance`, and fails if it runs
    /// out.
    ///
    /// js-yaml allows what the standard does not: `[]# comment`, `{a:{b: 1}}`, and tabs that indent
    /// a flow collection. The parse is retried with spaces in those places.
    pub fn parse_within(text: &str, allowance: &mut usize) -> Result<Self, SyntaxError> {
        if let Some(at) = text.find('\0') {
            return Err(SyntaxError::at(text, at, t::files::not_utf8()));
        }
        let (mut untabbed, mut spaces, mut tabs) = (text.to_owned(), Vec::new(), Vec::new());
        let whole_allowance = *allowance;
        let document = loop {
            // Every attempt copies the same data, so only the last attempt is charged.
            *allowance = whole_allowance;
            let error = match build(text, &untabbed, &spaces, allowance) {
                Ok(document) => break document,
                Err(error) if spaces.len() + tabs.len() >= MAX_REPAIRS => return Err(error),
                Err(error) => error,
            };
            let (before, after) = text.split_at(error.offset);
            let line = source::line_around(text, error.offset);
            let indent =
                line.start..line.end - untabbed[line].trim_start_matches([' ', '\t']).len();
            let cause = error.message.english();
            if cause.starts_with("comments must be separated")
                && before.ends_with(['[', ']', '{', '}', ',', '"', '\''])
            {
                spaces.push(error.offset);
            } else if cause.starts_with("':' may not precede") {
                spaces.push(error.offset + usize::from(after.starts_with(':')));
            } else if cause.starts_with("tabs disallowed")
                && untabbed[indent.clone()].contains('\t')
            {
                untabbed.replace_range(indent.clone(), &" ".repeat(indent.len()));
                tabs.push(error);
            } else {
                return Err(at_tab(text, tabs.into_iter().next().unwrap_or(error)));
            }
            spaces.sort_unstable();
        };
        let in_flow = |at| document.root.iter().any(|root| is_in_flow(root, at));
        match tabs.into_iter().find(|tab| !in_flow(tab.offset)) {
            Some(tab) => Err(tab),
            None => Ok(document),
        }
    }
}

/// Moves a tab error to the tab-indented line, because the parser reports the value before it.
fn at_tab(text: &str, error: SyntaxError) -> SyntaxError {
    let mut starts =
        std::iter::successors(Some(source::line_around(text, error.offset).start), |&at| {
            (at < text.len()).then(|| source::next_line(text, at))
        });
    if !error.message.english().contains("tab") {
        return error;
    }
    match starts.find(|&at| text[at..].trim_start_matches(' ').starts_with('\t')) {
        Some(at) => SyntaxError::at(text, at, t::patch::yaml_tab()),
        None => error,
    }
}

fn is_in_flow(node: &Node, offset: usize) -> bool {
    match &node.kind {
        Kind::List { flow: true, .. } | Kind::Map { flow: true, .. } => node.span.contains(&offset),
        Kind::List { items, .. } => items.iter().any(|item| is_in_flow(item, offset)),
        Kind::Map { pairs, .. } => pairs.iter().any(|pair| is_in_flow(&pair.value, offset)),
        _ => false,
    }
}

//! Builds a document from the parser's events, refusing what the host's js-yaml refuses.

use std::collections::HashMap;
use std::ops::Range;

use granit_parser::{Event, Parser, ScalarStyle, Span, StrInput, StructureStyle, Tag};
use serde_json::{Map, Value};

use super::scalar;
use super::syntax_error::SyntaxError;
use super::tree::{Document, Kind, Node, Pair, after_colon};
use crate::system::source;
use crate::text::{Text, t};

/// The size charged for each node, in addition to its text.
const NODE_BYTES: usize = 64;

/// Parses `untabbed`, whose offsets match `text`, with a space inserted at each of `spaces`. The
/// bytes that anchors and aliases copy are subtracted from `allowance`.
pub(super) fn build(
    text: &str,
    untabbed: &str,
    spaces: &[usize],
    allowance: &mut usize,
) -> Result<Document, SyntaxError> {
    let mut input = source::splice(
        untabbed,
        spaces.iter().map(|&at| (at..at, " ".into())).collect(),
    );
    // Like js-yaml, add a missing final newline and skip a byte order mark.
    if !input.ends_with(['\n', '\r']) {
        input.push('\n');
    }
    let body = input.strip_prefix('\u{feff}').unwrap_or(&input);
    let mut builder = Builder {
        events: Parser::new_from_str_with_options(
            body,
            granit_parser::options! { max_buffered_comment_events: usize::MAX },
        ),
        text,
        skipped: input.len() - body.len(),
        added: spaces
            .iter()
            .enumerate()
            .map(|(earlier, at)| at + earlier)
            .collect(),
        block_indent: None,
        anchors: HashMap::new(),
        size: 0,
        allowance: *allowance,
        document: Document {
            text: text.into(),
            ..Document::default()
        },
    };
    let outcome = builder.stream();
    *allowance = builder.allowance;
    outcome.map(|()| builder.document)
}

struct Builder<'a> {
    events: Parser<'a, StrInput<'a>>,
    text: &'a str,
    /// The length of a byte order mark, which the parser does not see.
    skipped: usize,
    /// The offsets of the spaces that were inserted into the parser's input.
    added: Vec<usize>,
    /// The column of the nearest block collection around the node being read.
    block_indent: Option<usize>,
    /// Each anchor's value and its size.
    anchors: HashMap<usize, (Value, usize)>,
    /// The size of everything read so far, with aliases expanded.
    size: usize,
    allowance: usize,
    document: Document,
}

impl<'a> Builder<'a> {
    fn offset(&self, in_input: usize) -> usize {
        let at = in_input + self.skipped;
        (at - self.added.partition_point(|&added| added < at)).min(self.text.len())
    }

    fn range(&self, span: &Span) -> Range<usize> {
        let range = span.byte_range().unwrap_or_default();
        self.offset(range.start)..self.offset(range.end)
    }

    fn error(&self, at: usize, message: Text) -> SyntaxError {
        SyntaxError::at(self.text, at, message)
    }

    fn next(&mut self) -> Result<(Event<'a>, Span), SyntaxError> {
        while let Some(event) = self.events.next() {
            match event {
                Ok((Event::Comment { .. }, span)) => self.document.comments.push(self.range(&span)),
                Ok(event) => return Ok(event),
                Err(error) => {
                    let at = self.offset(error.marker().byte_offset().unwrap_or(0));
                    return Err(self.error(at, Text::verbatim(error.info())));
                }
            }
        }
        Err(self.error(self.text.len(), t::patch::yaml_ends_early()))
    }

    fn stream(&mut self) -> Result<(), SyntaxError> {
        loop {
            match self.next()? {
                (Event::StreamEnd { .. }, _) => return Ok(()),
                (Event::DocumentStart { .. }, span) if self.document.root.is_some() => {
                    let start = self.range(&span).start;
                    let message = if self.text[start..].starts_with("---") {
                        t::patch::yaml_documents()
                    } else {
                        t::patch::yaml_after_end()
                    };
                    return Err(self.error(start, message));
                }
                (event, span) if event.is_node() => {
                    let (root, value) = self.node(event, span)?;
                    self.document.root = Some(root);
                    self.document.value = value;
                }
                _ => {}
            }
        }
    }

    fn node(&mut self, event: Event<'a>, span: Span) -> Result<(Node, Value), SyntaxError> {
        let mut range = self.range(&span);
        let tag_start = span.tag_span().map(|tag| self.range(&tag).start);
        let (text, start) = (self.text, tag_start.unwrap_or(range.start));
        let error = |message| SyntaxError::at(text, start, message);
        let (anchor, first) = (event.anchor_id().unwrap_or(0), self.size);
        let tag = event.tag().map(tag_name);
        self.size += NODE_BYTES;
        let outer_indent = self.block_indent;
        if let Event::SequenceStart {
            style: StructureStyle::Block,
            ..
        }
        | Event::MappingStart {
            style: StructureStyle::Block,
            ..
        } = event
        {
            self.block_indent = Some(span.start.col());
        }
        let (kind, value) = match event {
            Event::Alias { anchor_id, .. } => {
                let &(_, size) = self
                    .anchors
                    .get(&anchor_id)
                    .ok_or_else(|| error(t::patch::yaml_alias_loop()))?;
                self.spend(size, start)?;
                self.size += size;
                self.document.aliased.insert(anchor_id);
                (Kind::Alias, self.anchors[&anchor_id].0.clone())
            }
            Event::Scalar { value, style, .. } => (
                Kind::Scalar(style),
                self.scalar(&value, style, tag.as_deref(), &mut range)
                    .map_err(error)?,
            ),
            Event::SequenceStart { style, .. } if matches!(tag.as_deref(), None | Some("seq")) => {
                self.list(style == StructureStyle::Flow, &mut range)?
            }
            Event::MappingStart { style, .. } if matches!(tag.as_deref(), None | Some("map")) => {
                self.map(style == StructureStyle::Flow, &mut range)?
            }
            _ => return Err(error(t::patch::yaml_tag())),
        };
        self.block_indent = outer_indent;
        if matches!(kind, Kind::Scalar(_)) {
            self.size += range.len();
            range.start = start;
        }
        if anchor != 0 {
            let size = self.size - first;
            self.spend(size, start)?;
            self.anchors.insert(anchor, (value.clone(), size));
        }
        let span = range.start..range.end.max(range.start);
        Ok((Node { kind, span, anchor }, value))
    }

    /// Limits copying, because aliases can expand a small file beyond the available memory.
    fn spend(&mut self, bytes: usize, at: usize) -> Result<(), SyntaxError> {
        self.allowance = self.allowance.saturating_sub(bytes);
        if self.allowance == 0 {
            return Err(self.error(at, t::patch::yaml_expands()));
        }
        Ok(())
    }

    /// Returns the scalar's value, and trims `range` to its source text.
    fn scalar(
        &self,
        value: &str,
        style: ScalarStyle,
        tag: Option<&str>,
        range: &mut Range<usize>,
    ) -> Result<Value, Text> {
        let is_plain = matches!(style, ScalarStyle::Plain { .. });
        let is_quoted = matches!(
            style,
            ScalarStyle::SingleQuoted { .. } | ScalarStyle::DoubleQuoted { .. }
        );
        let written = &self.text[range.clone()];
        if written.contains(|c| scalar::is_unprintable(c, is_quoted)) {
            return Err(t::patch::yaml_unprintable());
        }
        let written = written.trim_end_matches([' ', '\t', '\r', '\n']);
        let is_outdented = |line: &str| {
            let indent = line.len() - line.trim_start_matches(' ').len();
            !line.trim().is_empty() && Some(indent) <= self.block_indent
        };
        if is_plain && written.lines().skip(1).any(is_outdented) {
            return Err(t::patch::yaml_outdented());
        }
        // For an omitted value, the parser invents one and gives it the position of the next token.
        let is_absent = is_plain && !written.starts_with(|c| value.starts_with(c));
        range.end = range.start + if is_absent { 0 } else { written.len() };
        let typed = match tag {
            Some("js") if is_absent => None,
            Some(tag) => scalar::tagged(tag, if is_absent { "" } else { value }),
            None if is_plain => Some(scalar::plain(value)),
            None => Some(value.into()),
        };
        typed.ok_or_else(t::patch::yaml_tag)
    }

    /// Rejects keys that the YAML standard allows but js-yaml does not.
    fn check_key(&self, key: &Range<usize>, flow: bool) -> Result<(), SyntaxError> {
        let rest = &self.text[key.end..];
        let to_colon = &self.text[key.start..self.text.len() - rest.trim_start().len()];
        let is_split = flow && rest.trim_start().starts_with(':') && to_colon.contains('\n');
        let is_explicit = self.text[..key.start].trim_end().ends_with('?');
        if !is_explicit && (is_split || (!flow && key.is_empty())) {
            return Err(self.error(key.start, t::patch::yaml_key()));
        }
        self.check_indent(key.start, flow)
    }

    /// Tabs may indent only inside a flow collection.
    fn check_indent(&self, start: usize, flow: bool) -> Result<(), SyntaxError> {
        if !flow
            && self.text[..start]
                .trim_end_matches([' ', '-'])
                .ends_with('\t')
        {
            return Err(self.error(start, t::patch::yaml_tab()));
        }
        Ok(())
    }

    fn list(&mut self, flow: bool, range: &mut Range<usize>) -> Result<(Kind, Value), SyntaxError> {
        self.check_indent(range.start, flow)?;
        let (mut items, mut values) = (Vec::<Node>::new(), Vec::new());
        loop {
            let (event, span) = self.next()?;
            if !event.is_node() {
                range.end = if flow {
                    self.range(&span).start + 1
                } else {
                    items.last().map_or(range.end, |item| item.span.end)
                };
                return Ok((Kind::List { items, flow }, values.into()));
            }
            let (node, value) = self.node(event, span)?;
            items.push(node);
            values.push(value);
        }
    }

    fn map(&mut self, flow: bool, range: &mut Range<usize>) -> Result<(Kind, Value), SyntaxError> {
        let (mut pairs, mut values) = (Vec::<Pair>::new(), Map::new());
        loop {
            let (event, span) = self.next()?;
            if !event.is_node() {
                // `[a: b]` is a flow mapping without braces.
                let braced = flow && self.text[range.start..].starts_with('{');
                range.end = if braced {
                    self.range(&span).start + 1
                } else {
                    pairs.last().map_or(range.end, |pair| pair.value.span.end)
                };
                return Ok((Kind::Map { pairs, flow }, values.into()));
            }
            let (key, name) = self.node(event, span)?;
            let name = name.as_str().map_or_else(|| name.to_string(), String::from);
            // A collection used as a key becomes a string, whose escapes double at each level.
            if !matches!(key.kind, Kind::Scalar(_)) {
                self.spend(name.len(), key.span.start)?;
            }
            let (event, span) = self.next()?;
            let (mut node, value) = self.node(event, span)?;
            self.check_key(&key.span, flow)?;
            if node.span.is_empty() {
                let after = after_colon(self.text, key.span.end).unwrap_or(key.span.end);
                node.span = after..after;
            }
            if values.insert(name.clone(), value).is_some() {
                return Err(self.error(key.span.start, t::patch::yaml_duplicate_key()));
            }
            pairs.push(Pair {
                name,
                key: key.span,
                value: node,
            });
        }
    }
}

/// Returns the part after `!!`, or an empty string for a tag that the host does not know.
fn tag_name(tag: &Tag) -> String {
    match tag.suffix_in_namespace("tag:yaml.org,2002:") {
        Some(name) => name.into(),
        None if tag.original() == "!" => "str".into(),
        None => String::new(),
    }
}

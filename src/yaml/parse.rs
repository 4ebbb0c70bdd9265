//! Parses YAML, taking what the host's js-yaml takes and refusing what it refuses.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use granit_parser::{Event, Parser, ScalarStyle, Span, StrInput, StructureStyle, Tag};
use serde_json::{Map, Value};

use super::scalar;
use super::tree::{Document, Kind, Node, Pair, after_colon};
use crate::system::source::{self, Position};
use crate::text::{Text, t};

/// Aliases can multiply a small file into more nodes than memory holds.
const MAX_NODES: usize = 2_000_000;
/// How many departures from the standard are put up with. Each costs another parse.
const MAX_LIBERTIES: usize = 200;

/// Why the host would reject a text. It never quotes the text, which may hold keys.
#[derive(Clone, Debug)]
pub struct SyntaxError {
    pub message: Text,
    pub position: Position,
    offset: usize,
}

impl SyntaxError {
    fn at(text: &str, offset: usize, message: Text) -> Self {
        let offset = text.floor_char_boundary(offset);
        Self { message, position: source::position(text, offset), offset }
    }
}

impl Document {
    /// js-yaml allows what the standard does not: `[]# comment`, `{a:{b: 1}}`, and tabs
    /// that indent a flow collection. The parser is given the spaces that it wants there.
    pub fn parse(text: &str) -> Result<Self, SyntaxError> {
        if let Some(at) = text.find('\0') {
            return Err(SyntaxError::at(text, at, t::not_utf8()));
        }
        let (mut untabbed, mut spaces, mut tabs) = (text.to_owned(), Vec::new(), Vec::new());
        let document = loop {
            let fault = match build(text, &untabbed, &spaces) {
                Ok(document) => break document,
                Err(fault) if spaces.len() + tabs.len() >= MAX_LIBERTIES => return Err(fault),
                Err(fault) => fault,
            };
            let (before, after) = text.split_at(fault.offset);
            let line = source::line_around(text, fault.offset);
            let indent = line.start..line.end - untabbed[line].trim_start_matches([' ', '\t']).len();
            let cause = fault.message.english();
            if cause.starts_with("comments must be separated") && before.ends_with(['[', ']', '{', '}', ',', '"', '\''])
            {
                spaces.push(fault.offset);
            } else if cause.starts_with("':' may not precede") {
                spaces.push(fault.offset + usize::from(after.starts_with(':')));
            } else if cause.starts_with("tabs disallowed") && untabbed[indent.clone()].contains('\t') {
                untabbed.replace_range(indent.clone(), &" ".repeat(indent.len()));
                tabs.push(fault);
            } else {
                return Err(at_tab(text, tabs.into_iter().next().unwrap_or(fault)));
            }
            spaces.sort_unstable();
        };
        let outside_flow = |tab: &SyntaxError| !document.root.as_ref().is_some_and(|root| is_in_flow(root, tab.offset));
        tabs.into_iter().find(outside_flow).map_or(Ok(document), Err)
    }
}

/// The parser blames the value before a line that is indented with a tab.
fn at_tab(text: &str, fault: SyntaxError) -> SyntaxError {
    let mut starts = std::iter::successors(Some(source::line_around(text, fault.offset).start), |&at| {
        (at < text.len()).then(|| source::next_line(text, at))
    });
    let tabbed = starts
        .find(|&at| text[at..].trim_start_matches(' ').starts_with('\t'))
        .filter(|_| fault.message.english().contains("tab"));
    tabbed.map_or(fault, |at| SyntaxError::at(text, at, t::yaml_tab()))
}

fn is_in_flow(node: &Node, offset: usize) -> bool {
    match &node.kind {
        Kind::List { flow: true, .. } | Kind::Map { flow: true, .. } => node.span.contains(&offset),
        Kind::List { items, .. } => items.iter().any(|item| is_in_flow(item, offset)),
        Kind::Map { pairs, .. } => pairs.iter().any(|pair| is_in_flow(&pair.value, offset)),
        _ => false,
    }
}

/// Parses `untabbed`, which has the offsets of `text`, with a space added at each of `spaces`.
fn build(text: &str, untabbed: &str, spaces: &[usize]) -> Result<Document, SyntaxError> {
    let mut input = source::splice(untabbed, spaces.iter().map(|&at| (at..at, " ".into())).collect());
    // Like js-yaml, see to it that the last line ends, and skip a byte order mark.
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
        added: spaces.iter().enumerate().map(|(earlier, at)| at + earlier).collect(),
        block_indent: None,
        anchors: HashMap::new(),
        nodes: 0,
        document: Document {
            text: text.into(),
            value: Value::Null,
            root: None,
            comments: Vec::new(),
            aliased: HashSet::new(),
        },
    };
    builder.stream().map(|()| builder.document)
}

struct Builder<'a> {
    events: Parser<'a, StrInput<'a>>,
    text: &'a str,
    /// The length of a byte order mark, which the parser does not see.
    skipped: usize,
    /// Where the parser's input has a space that `text` has not.
    added: Vec<usize>,
    /// The column of the nearest block collection around the node being read.
    block_indent: Option<usize>,
    /// Each anchor's value and how many nodes it holds.
    anchors: HashMap<usize, (Value, usize)>,
    nodes: usize,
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

    fn next(&mut self) -> Result<(Event<'a>, Span), SyntaxError> {
        loop {
            match self.events.next() {
                Some(Ok((Event::Comment { .. }, span))) => self.document.comments.push(self.range(&span)),
                Some(Ok(event)) => return Ok(event),
                Some(Err(error)) => {
                    return Err(SyntaxError::at(
                        self.text,
                        self.offset(error.marker().byte_offset().unwrap_or(0)),
                        Text::verbatim(error.info()),
                    ));
                }
                None => return Err(SyntaxError::at(self.text, self.text.len(), t::yaml_ends_early())),
            }
        }
    }

    fn stream(&mut self) -> Result<(), SyntaxError> {
        loop {
            match self.next()? {
                (Event::StreamEnd { .. }, _) => return Ok(()),
                (Event::DocumentStart { .. }, span) if self.document.root.is_some() => {
                    let start = self.range(&span).start;
                    let message =
                        if self.text[start..].starts_with("---") { t::yaml_documents() } else { t::yaml_after_end() };
                    return Err(SyntaxError::at(self.text, start, message));
                }
                (event, span) if event.is_node() => {
                    let (root, value) = self.node(event, span)?;
                    (self.document.root, self.document.value) = (Some(root), value);
                }
                _ => {}
            }
        }
    }

    fn node(&mut self, event: Event<'a>, span: Span) -> Result<(Node, Value), SyntaxError> {
        let mut range = self.range(&span);
        let tag_start = span.tag_span().map(|tag| self.range(&tag).start);
        let (text, start) = (self.text, tag_start.unwrap_or(range.start));
        let fault = |message| SyntaxError::at(text, start, message);
        let (anchor, first) = (event.anchor_id().unwrap_or(0), self.nodes);
        let tag = event.tag().map(tag_name);
        self.nodes += 1;
        let outer_indent = self.block_indent;
        if let Event::SequenceStart { style: StructureStyle::Block, .. }
        | Event::MappingStart { style: StructureStyle::Block, .. } = event
        {
            self.block_indent = Some(span.start.col());
        }
        let (kind, value) = match event {
            Event::Alias { anchor_id, .. } => {
                let (value, nodes) = self.anchors.get(&anchor_id).ok_or_else(|| fault(t::yaml_alias_loop()))?;
                self.nodes += nodes;
                if self.nodes > MAX_NODES {
                    return Err(fault(t::yaml_alias_loop()));
                }
                self.document.aliased.insert(anchor_id);
                (Kind::Alias, value.clone())
            }
            Event::Scalar { value, style, .. } => {
                let quoted = matches!(style, ScalarStyle::SingleQuoted { .. } | ScalarStyle::DoubleQuoted { .. });
                if text[range.clone()].contains(|c| scalar::is_unprintable(c, quoted)) {
                    return Err(fault(t::yaml_unprintable()));
                }
                range.end = range.start + text[range.clone()].trim_end_matches([' ', '\t', '\r', '\n']).len();
                let is_outdented = |line: &str| {
                    !line.trim().is_empty() && Some(line.len() - line.trim_start_matches(' ').len()) <= outer_indent
                };
                if matches!(style, ScalarStyle::Plain { .. }) && text[range.clone()].lines().skip(1).any(is_outdented) {
                    return Err(fault(t::yaml_outdented()));
                }
                let absent = matches!(style, ScalarStyle::Plain { .. })
                    && !text[range.clone()].starts_with(|c| value.starts_with(c));
                let value = match tag.as_deref() {
                    Some("js") if absent => None,
                    Some(tag) => scalar::tagged(tag, if absent { "" } else { &value }),
                    None if matches!(style, ScalarStyle::Plain { .. }) => Some(scalar::plain(&value)),
                    None => Some(value.as_ref().into()),
                };
                if absent {
                    range.end = range.start;
                }
                (Kind::Scalar(style), value.ok_or_else(|| fault(t::yaml_tag()))?)
            }
            Event::SequenceStart { style, .. } if matches!(tag.as_deref(), None | Some("seq")) => {
                self.list(style == StructureStyle::Flow, &mut range)?
            }
            Event::MappingStart { style, .. } if matches!(tag.as_deref(), None | Some("map")) => {
                self.map(style == StructureStyle::Flow, &mut range)?
            }
            _ => return Err(fault(t::yaml_tag())),
        };
        self.block_indent = outer_indent;
        if anchor != 0 {
            self.anchors.insert(anchor, (value.clone(), self.nodes - first));
        }
        let start = if matches!(kind, Kind::Scalar(_)) { start } else { range.start };
        Ok((Node { kind, span: start..range.end.max(start), anchor }, value))
    }

    /// What the standard allows of a key and js-yaml does not.
    fn check_key(&self, key: &Range<usize>, flow: bool) -> Result<(), SyntaxError> {
        let rest = &self.text[key.end..];
        let to_colon = &self.text[key.start..self.text.len() - rest.trim_start().len()];
        let is_split = flow && rest.trim_start().starts_with(':') && to_colon.contains('\n');
        let is_explicit = self.text[..key.start].trim_end().ends_with('?');
        if !is_explicit && (is_split || (!flow && key.is_empty())) {
            return Err(SyntaxError::at(self.text, key.start, t::yaml_key()));
        }
        if flow { Ok(()) } else { self.check_indent(key.start) }
    }

    fn check_indent(&self, start: usize) -> Result<(), SyntaxError> {
        let lead = self.text[..start].chars().rev().take_while(|c| matches!(c, ' ' | '\t' | '-')).any(|c| c == '\t');
        if lead { Err(SyntaxError::at(self.text, start, t::yaml_tab())) } else { Ok(()) }
    }

    fn list(&mut self, flow: bool, range: &mut Range<usize>) -> Result<(Kind, Value), SyntaxError> {
        if !flow {
            self.check_indent(range.start)?;
        }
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
            let (event, span) = self.next()?;
            let (mut node, value) = self.node(event, span)?;
            self.check_key(&key.span, flow)?;
            if node.span.is_empty() {
                let after = after_colon(self.text, key.span.end).unwrap_or(key.span.end);
                node.span = after..after;
            }
            if values.insert(name.clone(), value).is_some() {
                return Err(SyntaxError::at(self.text, key.span.start, t::yaml_duplicate_key()));
            }
            pairs.push(Pair { name, key: key.span, value: node });
        }
    }
}

/// What follows `!!`, or nothing that the host knows.
fn tag_name(tag: &Tag) -> String {
    match tag.suffix_in_namespace("tag:yaml.org,2002:") {
        Some(name) => name.into(),
        None if tag.original() == "!" => "str".into(),
        None => String::new(),
    }
}

//! Parses one YAML document into its value and a tree of places.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use granit_parser::{Event, Parser, ScalarStyle, Span, StrInput, StructureStyle, Tag};
use serde_json::{Map, Value};

use super::{Step, scalar};
use crate::core::source;
use crate::text::{Text, t};

/// Aliases can multiply a small file into more nodes than memory holds.
const MAX_NODES: usize = 2_000_000;

#[derive(Clone, Debug)]
pub struct Document {
    pub text: String,
    pub value: Value,
    /// `None` for a file without a document, such as one of comments only.
    pub(super) root: Option<Node>,
    pub(super) comments: Vec<Range<usize>>,
    /// The anchors that some alias uses.
    pub(super) aliased: HashSet<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub kind: Kind,
    /// From its tag to its last character.
    pub span: Range<usize>,
    /// 0 for none.
    pub anchor: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Scalar(ScalarStyle),
    Alias,
    List { items: Vec<Node>, flow: bool },
    Map { pairs: Vec<Pair>, flow: bool },
}

#[derive(Clone, Debug)]
pub(super) struct Pair {
    pub name: String,
    pub key: Range<usize>,
    pub value: Node,
}

/// Why the host would reject a text. It never quotes the text, which may hold keys.
#[derive(Clone, Debug)]
pub struct Fault {
    pub message: Text,
    pub line: usize,
    pub column: usize,
}

impl Fault {
    fn at(text: &str, offset: usize, message: Text) -> Self {
        let (line, column) = source::position(text, text.floor_char_boundary(offset));
        Self { message, line, column }
    }
}

impl Document {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        if let Some(at) = text.find('\0') {
            return Err(Fault::at(text, at, t::not_utf8()));
        }
        // Like js-yaml, skip a byte order mark and see to it that the last line ends.
        let body = text.strip_prefix('\u{feff}').unwrap_or(text);
        let input = if body.ends_with(['\n', '\r']) { body.into() } else { format!("{body}\n") };
        let mut builder = Builder {
            events: Parser::new_from_str_with_options(
                &input,
                granit_parser::options! { max_buffered_comment_events: usize::MAX },
            ),
            text,
            shift: text.len() - body.len(),
            anchors: HashMap::new(),
            nodes: 0,
            document: Self {
                text: text.into(),
                value: Value::Null,
                root: None,
                comments: Vec::new(),
                aliased: HashSet::new(),
            },
        };
        builder.stream()?;
        Ok(builder.document)
    }

    pub fn is_blank(&self) -> bool {
        self.root.as_ref().is_none_or(|root| root.span.is_empty())
    }

    pub fn get(&self, path: &[Step]) -> Option<&Value> {
        path.iter().try_fold(&self.value, |value, step| match step {
            Step::Index(index) => value.get(index),
            Step::Key(key) => value.get(key),
        })
    }

    /// The nodes from the root along `path`, up to an alias or to where it leaves the tree.
    pub(super) fn trail(&self, path: &[Step]) -> Vec<&Node> {
        let mut steps = path.iter();
        std::iter::successors(self.root.as_ref(), |node| match (&node.kind, steps.next()?) {
            (Kind::List { items, .. }, Step::Index(index)) => items.get(*index),
            (Kind::Map { pairs, .. }, Step::Key(key)) => {
                pairs.iter().find(|pair| pair.name == *key).map(|pair| &pair.value)
            }
            _ => None,
        })
        .collect()
    }

    /// Line and column of the node at `path`, or of its key.
    pub fn position(&self, path: &[Step]) -> (usize, usize) {
        let trail = self.trail(path);
        let key = match (trail.get(path.len().wrapping_sub(1)).map(|parent| &parent.kind), path.last()) {
            (Some(Kind::Map { pairs, .. }), Some(Step::Key(name))) => {
                pairs.iter().find(|pair| pair.name == *name).map(|pair| pair.key.start)
            }
            _ => None,
        };
        source::position(&self.text, key.or(trail.last().map(|node| node.span.start)).unwrap_or(0))
    }

    /// The text of the rows with this id and of no other, since those may hold API keys.
    pub fn rows_with_id(&self, id: &str) -> String {
        let mut rows = String::new();
        let mut open: Vec<(&Node, &Value)> = self.root.iter().map(|root| (root, &self.value)).collect();
        while let Some((node, value)) = open.pop() {
            match &node.kind {
                Kind::Map { .. } if value["id"] == id => {
                    let before = &self.text[source::line_around(&self.text, node.span.start).start..node.span.start];
                    let before = before.trim_start_matches('\u{feff}');
                    let lead = if before.trim_matches([' ', '-']).is_empty() { before } else { "" };
                    rows.push_str(&format!("{lead}{}\n", self.text[node.span.clone()].replace("\r\n", "\n")));
                }
                Kind::Map { pairs, .. } => {
                    open.extend(pairs.iter().rev().map(|pair| (&pair.value, &value[&pair.name])))
                }
                Kind::List { items, .. } => {
                    open.extend(items.iter().enumerate().rev().map(|(index, item)| (item, &value[index])))
                }
                _ => {}
            }
        }
        rows
    }
}

struct Builder<'a> {
    events: Parser<'a, StrInput<'a>>,
    text: &'a str,
    /// From an offset in the parser's input to one in `text`.
    shift: usize,
    /// Each anchor's value and how many nodes it holds.
    anchors: HashMap<usize, (Value, usize)>,
    nodes: usize,
    document: Document,
}

impl<'a> Builder<'a> {
    fn range(&self, span: &Span) -> Range<usize> {
        let range = span.byte_range().unwrap_or_default();
        (range.start + self.shift).min(self.text.len())..(range.end + self.shift).min(self.text.len())
    }

    fn next(&mut self) -> Result<(Event<'a>, Span), Fault> {
        loop {
            match self.events.next() {
                Some(Ok((Event::Comment { .. }, span))) => self.document.comments.push(self.range(&span)),
                Some(Ok(event)) => return Ok(event),
                Some(Err(error)) => {
                    return Err(Fault::at(
                        self.text,
                        error.marker().byte_offset().unwrap_or(0) + self.shift,
                        Text::verbatim(error.info()),
                    ));
                }
                None => return Err(Fault::at(self.text, self.text.len(), t::yaml_ends_early())),
            }
        }
    }

    fn stream(&mut self) -> Result<(), Fault> {
        loop {
            match self.next()? {
                (Event::StreamEnd { .. }, _) => return Ok(()),
                (Event::DocumentStart { .. }, span) if self.document.root.is_some() => {
                    let start = self.range(&span).start;
                    let message =
                        if self.text[start..].starts_with("---") { t::yaml_documents() } else { t::yaml_after_end() };
                    return Err(Fault::at(self.text, start, message));
                }
                (event, span) if event.is_node() => {
                    let (root, value) = self.node(event, span)?;
                    (self.document.root, self.document.value) = (Some(root), value);
                }
                _ => {}
            }
        }
    }

    fn node(&mut self, event: Event<'a>, span: Span) -> Result<(Node, Value), Fault> {
        let mut range = self.range(&span);
        let tag_start = span.tag_span().map(|tag| self.range(&tag).start);
        let (text, start) = (self.text, tag_start.unwrap_or(range.start));
        let fault = |message| Fault::at(text, start, message);
        let (anchor, first) = (event.anchor_id().unwrap_or(0), self.nodes);
        let tag = event.tag().map(tag_name);
        self.nodes += 1;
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
        if anchor != 0 {
            self.anchors.insert(anchor, (value.clone(), self.nodes - first));
        }
        let start = if matches!(kind, Kind::Scalar(_)) { start } else { range.start };
        Ok((Node { kind, span: start..range.end.max(start), anchor }, value))
    }

    fn list(&mut self, flow: bool, range: &mut Range<usize>) -> Result<(Kind, Value), Fault> {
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

    fn map(&mut self, flow: bool, range: &mut Range<usize>) -> Result<(Kind, Value), Fault> {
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
            if node.span.is_empty() {
                let after = after_colon(self.text, key.span.end).unwrap_or(key.span.end);
                node.span = after..after;
            }
            if values.insert(name.clone(), value).is_some() {
                return Err(Fault::at(self.text, key.span.start, t::yaml_duplicate_key()));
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

pub(super) fn after_colon(text: &str, key_end: usize) -> Option<usize> {
    let rest = text[key_end..].trim_start_matches([' ', '\t']).strip_prefix(':')?;
    Some(text.len() - rest.len())
}

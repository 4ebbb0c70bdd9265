//! Turns a source's permissions into a tool filter that grants no more.
//! Whatever cannot be read or cannot be said in DSH counts as denied.

use serde_json::{Map, Value};

use super::foreign::{self, Format};
use crate::core::definition::filter::ToolFilter;
use crate::core::host::tools::{self, DEFAULT_TOOL_NAME, Presence};
use crate::text::{Text, t, visible};

pub struct Grants {
    format: Format,
    allow: Option<Vec<&'static str>>,
    deny: Vec<&'static str>,
    pub notes: Vec<Text>,
}

/// The items of a list, or of a string parted by commas or spaces outside brackets.
pub fn items(value: &Value) -> Option<Vec<String>> {
    match value {
        Value::Null => Some(Vec::new()),
        Value::Array(items) => items
            .iter()
            .map(|item| item.as_str().map(|name| name.trim().into()))
            .collect(),
        Value::String(text) => {
            let mut depth = 0;
            let parts = text.split(|c: char| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                depth <= 0 && matches!(c, ',' | '，' | '\n' | ' ' | '\t')
            });
            let mut items: Vec<String> = Vec::new();
            for part in parts
                .map(|part| part.trim_matches(['[', ']', '"', '\'']))
                .filter(|part| !matches!(*part, "" | "-"))
            {
                match items.last_mut() {
                    // In `Bash (git:*)` the scope still belongs to the tool.
                    Some(tool) if part.starts_with('(') => tool.push_str(part),
                    _ => items.push(part.into()),
                }
            }
            Some(items)
        }
        _ => None,
    }
}

/// `Bash(git diff:*)` is `Bash` with a scope. `Bash(*)` is the whole tool.
fn unscoped(item: &str) -> (&str, bool) {
    item.split_once('(')
        .map_or((item, false), |(name, scope)| (name.trim(), scope != "*)"))
}

/// OpenCode's later form, a list of `{action, resource, effect}`, as its earlier one.
fn rules_as_map(rules: &[Value]) -> Option<Value> {
    let mut map = Map::new();
    for rule in rules {
        let (action, effect) = (rule["action"].as_str()?, rule["effect"].clone());
        let earlier = map.shift_remove(action);
        let value = match rule.get("resource").map_or(Some("*"), Value::as_str)? {
            "*" => effect,
            resource => {
                let mut patterns = earlier.map_or_else(Map::new, |earlier| {
                    earlier
                        .as_object()
                        .cloned()
                        .unwrap_or_else(|| Map::from_iter([("*".into(), earlier)]))
                });
                patterns.insert(resource.into(), effect);
                patterns.into()
            }
        };
        map.insert(action.into(), value);
    }
    Some(map.into())
}

impl Grants {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            allow: None,
            deny: Vec::new(),
            notes: Vec::new(),
        }
    }

    fn restrict_to(&mut self, tools: Vec<&'static str>) {
        let before = self.allow.take();
        self.allow = Some(
            tools
                .into_iter()
                .filter(|tool| before.as_ref().is_none_or(|before| before.contains(tool)))
                .collect(),
        );
    }

    fn unreadable(&mut self, key: &str) {
        self.restrict_to(Vec::new());
        self.notes.push(t::import::limit_unreadable(key));
    }

    pub fn allow_list(&mut self, key: &str, value: &Value) {
        match items(value) {
            Some(items) if items.iter().any(|item| item == "*") => {}
            // A map that did not parse arrives as text, and its `bash: false` must not read as a
            // grant.
            Some(items)
                if items
                    .iter()
                    .any(|item| item.ends_with(':') || item == "false") =>
            {
                self.unreadable(key)
            }
            Some(items) => self.allow_only(items.iter().map(String::as_str)),
            None => self.unreadable(key),
        }
    }

    fn allow_only<'a>(&mut self, items: impl Iterator<Item = &'a str>) {
        let (mut granted, mut unknown) = (Vec::new(), Vec::new());
        for item in items {
            let (name, scoped) = unscoped(item);
            match foreign::granted(self.format, name) {
                own if own.is_empty() => unknown.push(visible::summary(item, 60)),
                _ if scoped => self
                    .notes
                    .push(t::import::scoped_not_granted(visible::summary(item, 60))),
                own => granted.extend(own),
            }
        }
        if !unknown.is_empty() {
            self.notes
                .push(t::import::tools_dropped(Text::list(unknown)));
        }
        if granted.is_empty() {
            self.notes.push(t::import::no_tools_left());
        }
        self.restrict_to(granted);
    }

    pub fn deny_list(&mut self, key: &str, value: &Value) {
        let Some(items) = items(value) else {
            return self.unreadable(key);
        };
        for item in &items {
            let (name, scoped) = unscoped(item);
            if scoped {
                self.notes
                    .push(t::import::denied_whole(visible::summary(item, 60)));
            }
            self.deny(name.trim_end_matches(':'));
        }
    }

    pub fn deny(&mut self, name: &str) {
        let own = foreign::denied(name);
        let is_external = name.contains(['*', '_']) && (own.is_empty() || name.contains('*'));
        if name == "*" {
            self.restrict_to(Vec::new());
        } else if is_external && self.allow.is_none() {
            // An MCP tool may go by another name here, so all of them go.
            self.restrict_to(
                tools::present(Presence::Common)
                    .into_iter()
                    .chain([DEFAULT_TOOL_NAME])
                    .collect(),
            );
            self.notes
                .push(t::import::denied_external(visible::summary(name, 60)));
        } else if own.is_empty() {
            self.notes
                .push(t::import::denial_without_counterpart(visible::summary(
                    name, 60,
                )));
        }
        self.deny.extend(own);
    }

    /// OpenCode's `tools`: a tool that it does not name is on, unless `*` is off.
    pub fn switches(&mut self, map: &Map<String, Value>) {
        let is_on = |value: &Value| *value == true;
        self.by_name(map, is_on);
        // There `edit` covers every way to change a file.
        if map.get("edit").is_some_and(|edit| !is_on(edit)) && !map.get("write").is_some_and(is_on)
        {
            self.deny("write");
        }
    }

    /// OpenCode's `permission`: allow, ask or deny, for a tool or for patterns of its input.
    pub fn permissions(&mut self, key: &str, value: &Value) {
        if let Some(rules) = value.as_array().and_then(|rules| rules_as_map(rules)) {
            return self.permissions(key, &rules);
        }
        let Some(map) = value.as_object() else {
            return match value.as_str() {
                Some("allow") => {}
                Some("ask" | "deny") => self.allow_only(std::iter::empty()),
                _ if value.is_null() => {}
                _ => self.unreadable(key),
            };
        };
        let is_allow = |value: &Value| *value == "allow";
        let by_default = map.get("*").is_none_or(is_allow);
        let is_whole = |value: &Value| match value.as_object() {
            Some(patterns) => {
                patterns.values().all(is_allow) && (by_default || patterns.contains_key("*"))
            }
            None => is_allow(value),
        };
        let mut tools = Map::new();
        for (name, value) in map {
            if ["external_directory", "doom_loop"].contains(&name.as_str()) {
                self.notes.push(t::import::denial_without_counterpart(name));
                continue;
            }
            let all_denied = value.as_object().is_some_and(|patterns| {
                patterns.get("*").is_some_and(|rule| *rule == "deny") && patterns.len() == 1
            });
            if !is_whole(value) && *value != "deny" && !all_denied {
                self.notes.push(t::import::denied_whole(format!(
                    "{key}.{}",
                    visible::summary(name, 60)
                )));
            }
            tools.insert(name.clone(), value.clone());
            if name == "edit" {
                tools.entry("write").or_insert_with(|| value.clone());
            }
        }
        self.by_name(&tools, is_whole);
    }

    fn by_name(&mut self, map: &Map<String, Value>, is_on: impl Fn(&Value) -> bool) {
        let named = || map.iter().filter(|(name, _)| *name != "*");
        if map.get("*").is_some_and(|all| !is_on(all)) {
            // The last rule that matches wins, so only a grant below the `*` counts.
            let below = map.iter().skip_while(|(name, _)| *name != "*").skip(1);
            self.allow_only(
                below
                    .filter(|(_, value)| is_on(value))
                    .map(|(name, _)| name.as_str()),
            );
        }
        for (name, _) in named().filter(|(_, value)| !is_on(value)) {
            self.deny(name);
        }
    }

    /// Claude Code's hooks can veto a call. They do not run here, so the tools that they guard go.
    pub fn hooks(&mut self, value: &Value) {
        let Some(guards) = value.get("PreToolUse") else {
            // Hooks that did not parse arrive as text, and may guard any tool.
            if value
                .as_str()
                .is_some_and(|typed| typed.contains("PreToolUse"))
            {
                self.unreadable("hooks");
            }
            return;
        };
        for guard in guards
            .as_array()
            .map_or(std::slice::from_ref(guards), Vec::as_slice)
        {
            let matcher = guard["matcher"]
                .as_str()
                .filter(|matcher| !matcher.is_empty())
                .unwrap_or("*")
                .replace(".*", "*");
            self.notes
                .push(t::import::guarded_by_hook(visible::summary(&matcher, 60)));
            let is_plain = matcher
                .chars()
                .all(|c| c.is_alphanumeric() || "_-*|, ".contains(c));
            for name in if is_plain { matcher.as_str() } else { "*" }.split(['|', ',']) {
                self.deny(name.trim());
            }
        }
    }

    pub fn filter(&self) -> Option<ToolFilter> {
        match &self.allow {
            Some(allow) => {
                let kept: Vec<&str> = allow
                    .iter()
                    .copied()
                    .filter(|tool| !self.deny.contains(tool))
                    .collect();
                Some(ToolFilter {
                    allow: Some(unique(&kept)),
                    ..ToolFilter::default()
                })
            }
            None => (!self.deny.is_empty()).then(|| ToolFilter {
                deny: Some(unique(&self.deny)),
                ..ToolFilter::default()
            }),
        }
    }
}

/// Each name once, in the order in which they first come.
fn unique(names: &[&str]) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    names
        .iter()
        .filter(|name| seen.insert(**name))
        .map(|name| name.to_string())
        .collect()
}

//! What a user should see of a file before approving it.

use super::diff::{self, DiffLine, Mark};
use super::snapshot::Snapshot;
use crate::core::catalog::approvals::ApprovalState;
use crate::core::catalog::entry::{Entry, Tier};
use crate::core::definition::fields::Definition;
use crate::core::host::powers::Powers;
use crate::core::settings::Settings;
use crate::text::visible::{self};
use crate::text::{Text, t};

pub struct Review {
    pub facts: Vec<Fact>,
    pub heading: Text,
    pub lines: Vec<DiffLine>,
}

pub struct Fact {
    pub text: Text,
    /// Whether it is a reason to be wary of the file.
    pub is_risk: bool,
}

impl Fact {
    fn risk(text: Text) -> Self {
        Self {
            text,
            is_risk: true,
        }
    }

    fn plain(text: Text) -> Self {
        Self {
            text,
            is_risk: false,
        }
    }
}

impl Review {
    /// With `whole`, a changed file is shown in full in place of its diff.
    pub fn new(snapshot: &Snapshot, entry: &Entry, whole: bool) -> Self {
        let facts = facts_about(snapshot, entry);
        let shows_changes = entry.approval == Some(ApprovalState::Changed) && !whole;
        let full_text = || {
            entry
                .text
                .split_terminator('\n')
                .map(|line| DiffLine::new(Mark::Same, line))
                .collect()
        };
        match snapshot.approvals.get(&entry.file) {
            Some(approved) if shows_changes && approved.text != entry.text => Self {
                facts,
                heading: t::trust::changes_since_approval(),
                lines: diff::lines(&approved.text, &entry.text),
            },
            Some(_) if shows_changes => Self {
                facts,
                heading: t::trust::only_bytes_changed(),
                lines: full_text(),
            },
            _ => Self {
                facts,
                heading: t::trust::full_text(),
                lines: full_text(),
            },
        }
    }
}

pub fn state_label(state: Option<ApprovalState>) -> Text {
    match state {
        Some(ApprovalState::Approved) => t::trust::approved(),
        Some(ApprovalState::Changed) => t::trust::changed(),
        Some(ApprovalState::New) | None => t::trust::new(),
    }
}

fn facts_about(snapshot: &Snapshot, entry: &Entry) -> Vec<Fact> {
    let mut facts = match entry.first_error() {
        Some(error) => vec![Fact::risk(t::trust::will_not_load(&error.message))],
        None => powers(&entry.definition, &snapshot.setup.settings),
    };
    if let Some(name) = entry.name() {
        let is_replaced = |user: &&Entry| user.name() == Some(name) && user.first_error().is_none();
        if let Some(user) = snapshot.resolution.in_tier(Tier::User).find(is_replaced) {
            facts.push(Fact::risk(t::trust::replaces_user_agent(name, &user.file)));
        }
    }
    if hides_characters(entry) {
        facts.push(Fact::risk(t::trust::has_hidden_characters()));
    }
    facts
}

/// The values count as well as the text, because an escape such as `\u202E` is hidden only once it
/// is read.
fn hides_characters(entry: &Entry) -> bool {
    let is_hidden = |c: char| visible::is_hidden(c) && !matches!(c, '\n' | '\t');
    let persona = entry.persona().unwrap_or_default();
    [&entry.text, &entry.definition.description, &persona]
        .iter()
        .any(|text| text.contains(is_hidden))
}

/// What the agent can do, and where it runs.
pub fn powers(definition: &Definition, settings: &Settings) -> Vec<Fact> {
    let Powers {
        writes,
        runs_commands,
        delegates,
    } = Powers::of(definition, settings);
    let either = |can: bool, yes: Text, no: Text| {
        if can {
            Fact::risk(yes)
        } else {
            Fact::plain(no)
        }
    };
    let model = match (&definition.llm_provider, &definition.model) {
        (Some(provider), Some(model)) => Text::verbatim(format!("{provider}/{model}")),
        (Some(only), None) | (None, Some(only)) => Text::verbatim(only),
        (None, None) => t::trust::parents_model(),
    };
    vec![
        either(
            writes,
            t::trust::can_write(),
            t::trust::cannot_write_files(),
        ),
        either(
            runs_commands,
            t::trust::can_run(),
            t::trust::cannot_run_commands(),
        ),
        either(
            delegates,
            t::trust::can_delegate(),
            t::trust::cannot_delegate(),
        ),
        Fact::plain(t::trust::provider_and_model(
            definition.provider_or(&settings.default_provider),
            model,
        )),
    ]
}

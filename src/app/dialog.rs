//! What can stand in front of the tabs. A question is data: its text, and a command for each answer.

use super::command::Command;
use super::form::Form;
use crate::core::catalog::tier::Entry;
use crate::error::Error;
use crate::ops::diff::{self, Mark};
use crate::ops::import::ImportPlan;
use crate::ops::snapshot::Snapshot;
use crate::ops::trust::{self, Review};
use crate::ops::undo;
use crate::storage::journal::Change;
use crate::text::{Text, t};

/// What a line means. The views choose how that looks.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Dim,
    Strong,
    Good,
    Wary,
    Bad,
}

pub type Paragraph = (Tone, String);

pub enum Answer {
    Run(Command),
    /// Go to the Trust tab instead.
    Review,
}

pub struct Choice {
    pub key: char,
    pub label: Text,
    pub answer: Answer,
}

pub enum Dialog {
    Help,
    /// Without choices it only informs.
    Question {
        title: Text,
        body: Vec<Paragraph>,
        choices: Vec<Choice>,
    },
    Profiles {
        selected: usize,
    },
    Form(Form),
    Import {
        plan: ImportPlan,
        chosen: Vec<bool>,
        selected: usize,
    },
}

fn choice(key: char, label: Text, command: Command) -> Choice {
    Choice { key, label, answer: Answer::Run(command) }
}

impl Dialog {
    pub fn error(error: Error) -> Self {
        let help = error
            .help
            .into_iter()
            .flat_map(|help| [(Tone::Plain, String::new()), (Tone::Plain, format!("{}: {help}", t::help()))]);
        Self::Question {
            title: t::could_not(),
            body: [(Tone::Bad, error.message.into())].into_iter().chain(help).collect(),
            choices: Vec::new(),
        }
    }

    pub(super) fn trust_on(title: Text, command: Command) -> Self {
        let body = vec![
            (Tone::Wary, t::trust_on_risk().into()),
            (Tone::Plain, String::new()),
            (Tone::Plain, t::trust_on_alternative().into()),
        ];
        let review = Choice { key: 'a', label: t::approve_instead(), answer: Answer::Review };
        Self::Question { title, body, choices: vec![review, choice('y', t::trust_everything(), command)] }
    }

    /// The command holds the very entries that the text shows.
    pub(super) fn approve(snapshot: &Snapshot, entries: Vec<Entry>) -> Self {
        let mut body = Vec::new();
        for entry in &entries {
            body.push((
                Tone::Strong,
                format!(
                    "{}  {}",
                    Text::verbatim(snapshot.approvals.key(&entry.file)),
                    trust::state_label(entry.approval)
                ),
            ));
            body.extend(review(Review::new(snapshot, entry, false)));
            body.push((Tone::Plain, String::new()));
        }
        body.pop();
        let title = match &entries[..] {
            [only] => t::approve_question(only.label()),
            all => t::approve_files(all.len()),
        };
        Self::Question { title, body, choices: vec![choice('y', t::key_approve(), Command::Approve(entries))] }
    }

    pub(super) fn remove(entry: &Entry) -> Self {
        let body = vec![(Tone::Plain, Text::verbatim(&entry.file).into()), (Tone::Dim, t::undo_hint().into())];
        Self::Question {
            title: t::remove_question(entry.label()),
            body,
            choices: vec![choice('y', t::key_remove(), Command::Remove(entry.clone().into()))],
        }
    }

    pub(super) fn fixed(entry: &Entry, change: &Change) -> Self {
        let (before, after) = undo::texts(change);
        let body = marked(diff::lines(&before, &after))
            .chain([(Tone::Plain, String::new()), (Tone::Dim, t::undo_hint().into())])
            .collect();
        Self::Question { title: t::fixed(entry.label()), body, choices: Vec::new() }
    }

    pub(super) fn first_profile() -> Self {
        let choices = [('h', "headless"), ('w', "web")]
            .map(|(key, name)| choice(key, Text::verbatim(name), Command::Install(name.into())));
        Self::Question {
            title: t::first_profile_title(),
            body: vec![(Tone::Plain, t::first_profile_body().into())],
            choices: choices.into(),
        }
    }

    pub(super) fn import(plan: ImportPlan) -> Self {
        if !plan.imported.is_empty() {
            return Self::Import { chosen: vec![true; plan.imported.len()], plan, selected: 0 };
        }
        let skipped = plan.skipped.iter().map(|item| (Tone::Dim, t::placed(&item.source, &item.reason).into()));
        Self::Question {
            title: t::import_title(),
            body: [(Tone::Plain, t::nothing_new().into())].into_iter().chain(skipped).collect(),
            choices: Vec::new(),
        }
    }
}

fn marked(lines: Vec<(Mark, String)>) -> impl Iterator<Item = Paragraph> {
    lines.into_iter().map(|(mark, line)| match mark {
        Mark::Same => (Tone::Plain, line),
        Mark::Removed => (Tone::Bad, line),
        Mark::Added => (Tone::Good, line),
    })
}

pub fn review(Review { facts, heading, lines }: Review) -> Vec<Paragraph> {
    let facts = facts
        .into_iter()
        .map(|(fact, wary)| if wary { (Tone::Wary, format!("! {fact}")) } else { (Tone::Plain, format!("· {fact}")) });
    facts.chain([(Tone::Plain, String::new()), (Tone::Strong, heading.into())]).chain(marked(lines)).collect()
}

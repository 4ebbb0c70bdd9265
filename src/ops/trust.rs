//! Reviewing, approving and revoking a project's files.

use std::path::Path;

use super::diff::{self, Mark};
use super::lookup::{self};
use super::snapshot::{Setup, Snapshot};
use crate::core::catalog::approvals::{Approval, ApprovalState, Approvals};
use crate::core::catalog::tier::{Entry, Tier};
use crate::core::definition::parse;
use crate::core::host::powers::Powers;
use crate::error::{Error, Result};
use crate::storage::journal::Change;
use crate::storage::store::Store;
use crate::system::source;
use crate::text::visible::{self};
use crate::text::{Text, t};

/// Why project files load, or do not.
#[derive(Clone, Copy, PartialEq)]
pub enum Basis {
    Everything,
    Approvals,
    Unknown,
}

impl Setup {
    pub fn trust_basis(&self) -> Basis {
        let broken = self.profile.as_ref().is_some_and(|profile| !profile.broken.is_empty());
        if broken || self.values[0].expression().is_some() {
            Basis::Unknown
        } else if self.settings.trust_all {
            Basis::Everything
        } else {
            Basis::Approvals
        }
    }

    /// In plain words, what loads and why.
    pub fn trust_sentence(&self) -> Text {
        let place = self.values[0].source().map(|place| place.text()).unwrap_or_default();
        match self.trust_basis() {
            Basis::Everything => t::trust_is_on(place),
            Basis::Unknown if self.values[0].expression().is_some() => t::trust_is_expression(place),
            Basis::Unknown => t::trust_is_unreadable(),
            Basis::Approvals if self.has_other_plugin() => t::trust_is_off_other_plugin(),
            Basis::Approvals => t::trust_is_off(),
        }
    }
}

pub fn state_label(state: Option<ApprovalState>) -> Text {
    match state {
        Some(ApprovalState::Approved) => t::approved(),
        Some(ApprovalState::Changed) => t::changed(),
        _ => t::new(),
    }
}

/// What a user should see before approving a file.
pub struct Review {
    /// Each with whether it is a power to be wary of.
    pub facts: Vec<(Text, bool)>,
    pub heading: Text,
    pub lines: Vec<(Mark, String)>,
}

impl Review {
    /// With `whole`, a changed file is shown in full in place of its diff.
    pub fn new(snapshot: &Snapshot, entry: &Entry, whole: bool) -> Self {
        let earlier =
            snapshot.approvals.get(&entry.file).filter(|_| entry.approval == Some(ApprovalState::Changed) && !whole);
        let (heading, lines) = match earlier {
            Some(earlier) if earlier.text != entry.text => {
                (t::changes_since_approval(), diff::lines(&earlier.text, &entry.text))
            }
            _ => {
                let text = entry
                    .text
                    .split_terminator('\n')
                    .map(|line| (Mark::Same, format!("  {}", visible::line(line))))
                    .collect();
                (if earlier.is_some() { t::only_bytes_changed() } else { t::full_text() }, text)
            }
        };
        Self { facts: facts_about(snapshot, entry), heading, lines }
    }
}

fn facts_about(snapshot: &Snapshot, entry: &Entry) -> Vec<(Text, bool)> {
    let mut facts = Vec::new();
    if let Some(error) = entry.first_error() {
        facts.push((t::will_not_load(&error.message), true));
    } else {
        facts.extend(powers(&snapshot.setup, entry));
    }
    if let Some(name) = entry.name() {
        let replaced = snapshot
            .resolution
            .in_tier(Tier::User)
            .find(|user| user.name() == Some(name) && user.first_error().is_none());
        facts.extend(replaced.map(|user| (t::replaces_user_agent(name, &user.file), true)));
    }
    // An escape such as \u202E is plain in the text, but hidden in what the model reads.
    let is_hidden = |c: char| visible::is_hidden(c) && !matches!(c, '\n' | '\t');
    if [&entry.text, &entry.definition.description, &entry.persona().unwrap_or_default()]
        .iter()
        .any(|text| text.contains(is_hidden))
    {
        facts.push((t::has_hidden_characters(), true));
    }
    facts
}

pub fn powers(setup: &Setup, entry: &Entry) -> Vec<(Text, bool)> {
    let definition = &entry.definition;
    let Powers { writes, runs_commands: commands, delegates } = Powers::of(definition, &setup.settings);
    let model =
        [&definition.llm_provider, &definition.model].into_iter().flatten().cloned().collect::<Vec<_>>().join("/");
    let model = if model.is_empty() { t::parents_model() } else { Text::verbatim(model) };
    vec![
        (if writes { t::can_write() } else { t::cannot_write_files() }, writes),
        (if commands { t::can_run() } else { t::cannot_run_commands() }, commands),
        (if delegates { t::can_delegate() } else { t::cannot_delegate() }, delegates),
        (t::provider_and_model(definition.provider_or(&setup.settings.default_provider), model), false),
    ]
}

/// The project's files with these names, or all of them.
pub fn select<'a>(snapshot: &'a Snapshot, names: &[String]) -> Result<Vec<&'a Entry>> {
    let project = || snapshot.resolution.in_tier(Tier::Project);
    let matches = |entry: &Entry, name: &str| lookup::is_called(entry, name, &snapshot.setup.scope.cwd);
    match names.iter().find(|name| !project().any(|entry| matches(entry, name))) {
        Some(name) => Err(Error::new(t::no_project_file(name), t::run("dsh-agents trust"))),
        None => {
            Ok(project().filter(|entry| names.is_empty() || names.iter().any(|name| matches(entry, name))).collect())
        }
    }
}

/// A file that was not read has no bytes to approve.
pub fn is_approvable(entry: &Entry) -> bool {
    entry.sha256.is_some() && entry.approval.is_some_and(|state| state != ApprovalState::Approved)
}

pub fn check_enforced(setup: &Setup) -> Result<()> {
    if setup.has_other_plugin() {
        return Err(Error::new(t::approvals_not_enforced(), t::replace_other_plugin()));
    }
    Ok(())
}

/// Approves the bytes that these entries were read from, whatever the files hold by now.
pub fn approve<'a>(setup: &Setup, entries: impl IntoIterator<Item = &'a Entry>) -> Result<()> {
    check_enforced(setup)?;
    Approvals::update(&setup.store, &setup.folders.root, |approvals| {
        for entry in entries {
            if let Some(sha256) = entry.sha256.clone() {
                approvals.files.insert(approvals.key(&entry.file), Approval::now(sha256, entry.text.clone()));
            }
        }
    })
}

/// Revokes by the approved name or the file's, so it works for a file that is gone. No names means all.
pub fn revoke(setup: &Setup, root: &Path, names: &[String]) -> Result<Vec<String>> {
    let approvals = Approvals::load(&setup.store, root)?;
    let is_called = |key: &str, approval: &Approval, name: &str| {
        let file = root.join(key);
        lookup::is_file(&file, name, &setup.scope.cwd) || parse::parse(&approval.text).definition.name == name
    };
    if let Some(name) =
        names.iter().find(|name| !approvals.files.iter().any(|(key, approval)| is_called(key, approval, name)))
    {
        return Err(Error::new(t::not_approved(name), t::run("dsh-agents trust list")));
    }
    let chosen = approvals
        .files
        .iter()
        .filter(|(key, approval)| names.is_empty() || names.iter().any(|name| is_called(key, approval, name)));
    let keys: Vec<String> = chosen.map(|(key, _)| key.clone()).collect();
    if !keys.is_empty() {
        Approvals::update(&setup.store, root, |approvals| approvals.files.retain(|key, _| !keys.contains(key)))?;
    }
    Ok(keys)
}

/// Keeps an approved file approved across the user's own `enable` or `disable`.
/// Otherwise disabling an override would bring the agent that it shadows to life.
pub fn carry_approval(store: &Store, change: &Change) -> Result<()> {
    let (Some(before), Some(after)) = (&change.before, &change.after) else { return Ok(()) };
    let was_approved =
        |approvals: &Approvals| approvals.state(&change.file, Some(&source::sha256(before))) == ApprovalState::Approved;
    // Of every project, as `undo` can be run from anywhere.
    Approvals::load_all(store).into_iter().flatten().filter(was_approved).try_for_each(|project| {
        Approvals::update(store, &project.root, |approvals| {
            if was_approved(approvals) {
                let approval = Approval::now(source::sha256(after), source::decode(after).0);
                approvals.files.insert(approvals.key(&change.file), approval);
            }
        })
    })
}

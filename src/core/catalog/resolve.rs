//! Decides, from both tiers and trust, which definitions the model gets.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::approvals::{ApprovalState, Approvals};
use super::tier::{self, Entry, Status, Stray, Tier};
use crate::core::code::Code;
use crate::core::definition::parse;
use crate::core::diagnostic::Diagnostic;
use crate::core::lint::deployment::Deployment;
use crate::core::settings::Settings;
use crate::system::{disk, paths};
use crate::text::{Text, t};

/// Where definitions are looked for.
#[derive(Clone, Debug)]
pub struct Folders {
    pub root: PathBuf,
    pub user: PathBuf,
    /// `None` where it is the user's folder, which counts once.
    pub project: Option<PathBuf>,
}

impl Folders {
    pub fn new(home: &Path, cwd: &Path, settings: &Settings) -> Self {
        let cwd = disk::real(cwd);
        let root = cwd.ancestors().find(|dir| dir.join(".git").exists()).unwrap_or(&cwd).to_owned();
        let user = settings.user_dir.clone().unwrap_or_else(|| home.join("agents"));
        let project = Some(paths::resolve(&root, &settings.project_dir))
            .filter(|project| disk::real(project) != disk::real(&user));
        Self { root, user, project }
    }

    pub fn of(&self, tier: Tier) -> &Path {
        match (tier, &self.project) {
            (Tier::Project, Some(project)) => project,
            _ => &self.user,
        }
    }

    /// The tiers that have a folder of their own.
    pub fn tiers(&self) -> Vec<Tier> {
        if self.project.is_some() { vec![Tier::User, Tier::Project] } else { vec![Tier::User] }
    }
}

#[derive(Debug, Default)]
pub struct Resolution {
    /// The user tier, then the project tier, each by file name.
    pub entries: Vec<Entry>,
    pub strays: Vec<Stray>,
}

impl Resolution {
    pub fn new(folders: &Folders, approvals: &Approvals, deployment: Deployment) -> Self {
        let (mut entries, mut strays) = tier::scan(Tier::User, &folders.user, None, deployment);
        fail_twins(&mut entries);
        if let Some(dir) = &folders.project {
            let (mut project, project_strays) = tier::scan(Tier::Project, dir, Some(approvals), deployment);
            for entry in &mut project {
                let state = approvals.state(&entry.file, entry.sha256.as_deref());
                entry.approval = Some(state);
                if !deployment.settings.trust_all && state != ApprovalState::Approved {
                    entry.status = Status::Untrusted;
                }
            }
            fail_twins(&mut project);
            shadow(&mut entries, &mut project, approvals);
            entries.append(&mut project);
            strays.extend(project_strays);
        }
        Self { entries, strays }
    }

    /// Files and folders named by the user. Those of one folder are judged as one tier.
    pub fn of_paths(paths: &[PathBuf], folders: &Folders, deployment: Deployment) -> Self {
        let mut found = Self::default();
        let tier_of =
            |dir: &Path| if disk::real(dir) == disk::real(&folders.user) { Tier::User } else { Tier::Project };
        for path in paths {
            if path.is_dir() {
                let (entries, strays) = tier::scan(tier_of(path), path, None, deployment);
                found.entries.extend(entries);
                found.strays.extend(strays);
            } else {
                found.entries.push(Entry::read(tier_of(paths::folder_of(path)), path, deployment));
            }
        }
        if paths.len() > 1 {
            found.entries.sort_by_cached_key(|entry| (paths::folder_of(&entry.file).to_owned(), entry.file.clone()));
            found.entries.dedup_by(|a, b| a.file == b.file);
        }
        found.entries.chunk_by_mut(|a, b| a.file.parent() == b.file.parent()).for_each(fail_twins);
        found
    }

    /// What the model is offered, by name.
    pub fn active(&self) -> Vec<&Entry> {
        let mut active: Vec<_> = self.with_status(Status::Active).collect();
        active.sort_by_key(|entry| entry.name());
        active
    }

    pub fn with_status(&self, status: Status) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.status == status)
    }

    pub fn count(&self, status: Status) -> usize {
        self.with_status(status).count()
    }

    pub fn in_tier(&self, tier: Tier) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.tier == tier)
    }

    /// The file that decides what `name` does, else the one that best explains why nothing does.
    pub fn in_effect(&self, name: &str) -> Option<&Entry> {
        let order = [Status::Active, Status::Disabled, Status::Failed, Status::Untrusted];
        order.into_iter().find_map(|status| self.with_status(status).find(|entry| entry.name_or_stem() == name))
    }
}

/// An untrusted file learns of its twins, but never harms or is named by a trusted one.
fn fail_twins(entries: &mut [Entry]) {
    let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| entry.first_error().is_none()) {
        by_name.entry(&entry.definition.name).or_default().push(index);
    }
    let groups: Vec<Vec<usize>> = by_name.into_values().filter(|group| group.len() > 1).collect();
    for group in groups {
        let trusted: Vec<usize> =
            group.iter().copied().filter(|&index| entries[index].status != Status::Untrusted).collect();
        for &index in &group {
            let is_trusted = entries[index].status != Status::Untrusted;
            let rivals = if is_trusted { &trusted } else { &group };
            let others: Vec<_> = rivals
                .iter()
                .filter(|&&other| other != index)
                .take(5)
                .map(|&other| paths::name_of(&entries[other].file))
                .collect();
            let entry = &mut entries[index];
            if !others.is_empty() {
                entry.add_at_name(Diagnostic::error(
                    Code::DuplicateName,
                    t::duplicate_name(entry.label(), Text::list(others)),
                    t::duplicate_name_help(),
                ));
                if is_trusted {
                    entry.status = Status::Failed;
                }
            }
        }
    }
}

fn shadow(user: &mut [Entry], project: &mut [Entry], approvals: &Approvals) {
    let is_valid = |entry: &Entry| matches!(entry.status, Status::Active | Status::Disabled);
    let by_name: HashMap<String, usize> = user
        .iter()
        .enumerate()
        .filter(|(_, entry)| is_valid(entry))
        .map(|(index, entry)| (entry.label(), index))
        .collect();
    for entry in project.iter().filter(|entry| is_valid(entry)) {
        if let Some(&index) = by_name.get(&entry.definition.name) {
            user[index].status = Status::Shadowed;
        }
    }
    for entry in project {
        let (name, message): (String, fn(String) -> Text) = match (entry.status, approvals.get(&entry.file)) {
            (Status::Failed, _) => (entry.name_or_stem().into(), t::override_failed),
            (Status::Untrusted, Some(approved)) => (parse::parse(&approved.text).definition.name, t::override_lapsed),
            _ => continue,
        };
        if by_name.get(&name).is_some_and(|&index| user[index].status == Status::Active) {
            let help = if entry.status == Status::Failed { t::override_failed_help() } else { t::review_and_approve() };
            entry.add_at_name(Diagnostic::warning(Code::OverrideInactive, message(name), help));
        }
    }
}

//! Gathers every finding about a profile and the definitions that it would load.

use std::path::Path;

use super::banner;
use super::snapshot::{Scope, Snapshot, unusable};
use crate::core::catalog::approvals::Approvals;
use crate::core::catalog::offer::LARGE_TOKENS;
use crate::core::catalog::tier::{Status, Tier};
use crate::core::code::Code;
use crate::error::Result;
use crate::profile::dsh::Dsh;
use crate::profile::finding::Finding;
use crate::storage::activity::Activity;
use crate::storage::journal::UndoRecord;
use crate::system::process::shell_word;
use crate::text::{Text, t};

/// `check` lists them all.
const MAX_DEFINITION_FINDINGS: usize = 50;

/// The most severe first.
pub fn examine(snapshot: &Snapshot, activity: &Activity) -> Vec<Finding> {
    let setup = &snapshot.setup;
    let mut found = Vec::new();
    // A home with profiles has a host, which need not be on PATH: npx and Desktop put none there.
    if setup.profile_names.is_empty()
        && let Err(error) = Dsh::find(setup.scope.dsh.as_deref())
    {
        found.push(Finding::error(Code::DshMissing, error.message, t::dsh_missing_help()));
    }
    match &setup.profile {
        None => found.push(Finding::error(Code::NoProfile, t::no_profile(&setup.scope.home.dir), t::no_profile_help())),
        Some(profile) => {
            let findings = profile.findings(setup.host()).into_iter();
            found.extend(findings.map(|finding| Finding { profile: Some(profile.name.clone()), ..finding }));
        }
    }
    found.extend(definitions(snapshot));
    found.extend(permissions(snapshot));
    if let Some(cost) =
        snapshot.tool().map(|tool| tool.cost(&snapshot.resolution)).filter(|cost| cost.tokens > LARGE_TOKENS)
    {
        let heaviest = Text::list(cost.heaviest.iter().map(|weight| &weight.name));
        found.push(Finding::warning(Code::ToolLarge, t::tool_large(cost.tokens, heaviest), t::tool_large_help()));
    }
    let others = Approvals::load_all(&setup.store)
        .into_iter()
        .filter_map(Result::err)
        .chain(UndoRecord::all(&setup.store).filter_map(Result::err))
        .chain(banner::read(&setup.scope.home).err());
    for fault in setup.faults.iter().chain(&activity.faults).cloned().chain(others) {
        add_once(&mut found, unusable(&fault));
    }
    found.sort_by_key(|finding| finding.severity);
    found
}

/// Every profile's findings, with those that they share said once.
pub fn examine_all(scope: &Scope, activity: &Activity) -> Result<Vec<Finding>> {
    let names = scope.home.profile_names();
    let profiles = if names.is_empty() { vec![None] } else { names.into_iter().map(Some).collect() };
    let mut found = Vec::new();
    for profile in profiles {
        for finding in examine(&Snapshot::load(&Scope { profile, ..scope.clone() })?, activity) {
            add_once(&mut found, finding);
        }
    }
    found.sort_by_key(|finding| finding.severity);
    Ok(found)
}

fn add_once(found: &mut Vec<Finding>, finding: Finding) {
    if !found.contains(&finding) {
        found.push(finding);
    }
}

fn definitions(snapshot: &Snapshot) -> Vec<Finding> {
    let mut found = Vec::new();
    for entry in &snapshot.resolution.entries {
        let failure =
            entry.first_error().filter(|_| entry.status == Status::Failed).map(|error| (Code::DefinitionFailed, error));
        let warnings = entry.diagnostics.iter().filter_map(|diagnostic| match diagnostic.code {
            Code::OverrideInactive => Some((diagnostic.code, diagnostic)),
            Code::NotEnforced if entry.status == Status::Active => Some((diagnostic.code, diagnostic)),
            Code::UnknownProvider | Code::MissingCapability | Code::UnknownTool if entry.status == Status::Active => {
                Some((Code::WouldBeRefused, diagnostic))
            }
            _ => None,
        });
        found.extend(failure.into_iter().chain(warnings).map(|(code, diagnostic)| {
            Finding::new(diagnostic.severity, code, diagnostic.message.clone(), diagnostic.help.clone())
                .at(&entry.file, (diagnostic.line, diagnostic.column))
        }));
    }
    found.sort_by_key(|finding| finding.severity);
    if let Some(first) = found.get(MAX_DEFINITION_FINDINGS) {
        let rest = Finding::new(
            first.severity,
            first.code,
            t::more_failed(found.len() - MAX_DEFINITION_FINDINGS),
            t::run("dsh-agents check"),
        );
        found.truncate(MAX_DEFINITION_FINDINGS);
        found.push(rest);
    }
    let untrusted = snapshot.resolution.count(Status::Untrusted);
    if untrusted > 0 {
        found.push(Finding::note(Code::UntrustedFiles, t::untrusted_files(untrusted), t::review_and_approve()));
    }
    found
}

fn permissions(snapshot: &Snapshot) -> Vec<Finding> {
    let folders = &snapshot.setup.folders;
    let files = snapshot.resolution.in_tier(Tier::User).map(|entry| entry.file.as_path());
    let paths = [Some(folders.user.as_path()), folders.project.as_deref()].into_iter().flatten().chain(files);
    let finding = |path: &Path| {
        let command = format!("chmod go-w {}", shell_word(&path.to_string_lossy()));
        Finding::warning(Code::WritableFolder, t::writable_by_others(), t::run(command)).in_file(path)
    };
    paths.filter(|path| others_can_write(path)).take(5).map(finding).collect()
}

/// A group with the owner's own number is taken to hold nobody else.
#[cfg(unix)]
fn others_can_write(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    path.metadata().is_ok_and(|metadata| {
        metadata.mode() & 0o002 != 0 || (metadata.mode() & 0o020 != 0 && metadata.gid() != metadata.uid())
    })
}

#[cfg(not(unix))]
fn others_can_write(_: &Path) -> bool {
    false
}

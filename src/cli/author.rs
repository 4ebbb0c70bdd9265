//! `new`, `adopt`, `edit`, `enable`, `disable` and `remove`.

use std::path::Path;

use super::args::Target;
use super::out::Out;
use super::report::text::render;
use super::verdict::Verdict;
use crate::core::catalog::tier::{Status, Tier};
use crate::error::Result;
use crate::ops::snapshot::Snapshot;
use crate::ops::starter::Starter;
use crate::ops::{author, editor, lookup};
use crate::system::paths;
use crate::text::t;

pub fn new(
    snapshot: &Snapshot,
    name: &str,
    starter: Option<Starter>,
    description: Option<&str>,
    tier: Tier,
    out: &mut Out,
) -> Result<()> {
    let starter =
        starter.or_else(|| Starter::ALL.into_iter().find(|starter| starter.name() == name)).unwrap_or(Starter::Blank);
    author::place_for(snapshot, tier, name)?;
    let file = author::create(snapshot, tier, starter.filled(name, description).as_bytes())?;
    out.changed(true, &file, t::created_from(&file, starter.name()));
    out.note(t::next_edit(name));
    report(snapshot, &file, out).map(drop)
}

pub fn adopt(snapshot: &Snapshot, draft: &Path, tier: Tier, out: &mut Out) -> Result<()> {
    let file = author::adopt(snapshot, tier, &paths::resolve(&snapshot.setup.scope.cwd, draft))?;
    out.changed(true, &file, t::moved(draft, &file));
    report(snapshot, &file, out).map(drop)
}

pub fn edit(snapshot: &Snapshot, target: &Target, out: &mut Out) -> Result<Verdict> {
    // A failed override is likelier to be meant than the agent that runs in its place.
    let failed =
        lookup::find_all(snapshot, &target.name, target.tier)?.into_iter().find(|entry| entry.status == Status::Failed);
    let entry = failed.map_or_else(|| lookup::find(snapshot, &target.name, target.tier, true), Ok)?;
    editor::edit(entry)?;
    let (status, changed) = report(snapshot, &entry.file, out)?;
    out.changed(changed, &entry.file, t::placed(&entry.file, status.map_or_else(t::gone, Status::label)));
    Ok(Verdict::problems_if(status == Some(Status::Failed)))
}

/// Reads everything again, and tells what is wrong with `file` now. Gives its status, and whether its text changed.
fn report(before: &Snapshot, file: &Path, out: &mut Out) -> Result<(Option<Status>, bool)> {
    let after = Snapshot::load(&before.setup.scope)?;
    let [old, new] =
        [before, &after].map(|snapshot| snapshot.resolution.entries.iter().find(|entry| entry.file == file));
    if let Some(entry) = new {
        entry
            .diagnostics
            .iter()
            .for_each(|diagnostic| out.tell(format_args!("{}\n", render(file, &entry.text, diagnostic))));
        match entry.status {
            Status::Untrusted => out.note(t::needs_approval(entry.label())),
            Status::Shadowed => out.note(t::is_shadowed()),
            _ => {}
        }
    }
    out.caveats(&after.setup);
    Ok((new.map(|entry| entry.status), old.map(|entry| &entry.text) != new.map(|entry| &entry.text)))
}

pub fn switch(snapshot: &Snapshot, target: &Target, enabled: bool, out: &mut Out) -> Result<()> {
    let entry = lookup::find(snapshot, &target.name, target.tier, true)?;
    let changed = author::set_enabled(&snapshot.setup, entry, enabled)?;
    let summary = match (changed, enabled) {
        (true, true) => t::now_enabled(&entry.file),
        (true, false) => t::now_disabled(&entry.file),
        (false, _) => t::already_so(&entry.file, enabled.to_string()),
    };
    out.changed(changed, &entry.file, summary);
    if entry.status == Status::Untrusted {
        out.note(t::needs_approval(entry.label()));
    }
    Ok(())
}

pub fn remove(snapshot: &Snapshot, target: &Target, yes: bool, out: &mut Out) -> Result<()> {
    let entry = lookup::find(snapshot, &target.name, target.tier, false)?;
    // A script need not say --yes: nothing is lost that `undo` cannot bring back.
    if !yes && out.can_ask() && !out.ask(t::remove_question(&entry.file)) {
        return Err(t::nothing_done().into());
    }
    author::remove(&snapshot.setup, entry)?;
    out.changed(true, &entry.file, t::removed(&entry.file, "dsh-agents undo"));
    Ok(())
}

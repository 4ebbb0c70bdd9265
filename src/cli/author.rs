//! `new`, `adopt`, `edit`, `enable`, `disable` and `remove`.

use std::path::Path;

use super::args::Target;
use super::out::Out;
use super::report::located::Located;
use super::report::text;
use super::verdict::Verdict;
use crate::core::catalog::entry::{Entry, Status};
use crate::core::catalog::tier::Tier;
use crate::error::{Error, Result};
use crate::ops::snapshot::Snapshot;
use crate::ops::starter::Starter;
use crate::ops::{author, editor, lookup, switch};
use crate::system::paths;
use crate::system::process::shell_argument;
use crate::text::t;

pub fn new(
    snapshot: &Snapshot,
    name: &str,
    starter: Option<Starter>,
    description: Option<&str>,
    tier: Tier,
    out: &mut Out,
) -> Result<()> {
    let starter = starter
        .or_else(|| {
            Starter::ALL
                .into_iter()
                .find(|starter| starter.name() == name)
        })
        .unwrap_or(Starter::Blank);
    author::place_for(snapshot, tier, name)?;
    let file = author::create(snapshot, tier, starter.filled(name, description).as_bytes())?;
    out.changed(true, &file, t::author::created_from(&file, starter.name()));
    out.note(t::author::next_edit(name));
    reread(snapshot, &file, out)?;
    Ok(())
}

pub fn adopt(snapshot: &Snapshot, draft: &Path, tier: Tier, out: &mut Out) -> Result<()> {
    let file = author::adopt(
        snapshot,
        tier,
        &paths::resolve(&snapshot.setup.scope.cwd, draft),
    )?;
    out.changed(true, &file, t::author::moved(draft, &file));
    reread(snapshot, &file, out)?;
    Ok(())
}

pub fn edit(snapshot: &Snapshot, target: &Target, out: &mut Out) -> Result<Verdict> {
    let matching = lookup::find_all(snapshot, &target.name, target.tier)?;
    // A failed override is likelier to be meant than the agent that runs in its place.
    let entry = match matching
        .into_iter()
        .find(|entry| entry.status == Status::Failed)
    {
        Some(failed) => failed,
        None => lookup::find_in_effect(snapshot, &target.name, target.tier)?,
    };
    editor::edit(&snapshot.setup, entry)?;
    let edited = reread(snapshot, &entry.file, out)?;
    let changed = edited
        .as_ref()
        .is_none_or(|edited| edited.text != entry.text);
    let status = edited.map(|edited| edited.status);
    out.changed(
        changed,
        &entry.file,
        t::common::placed(
            &entry.file,
            status.map_or_else(t::common::gone, Status::label),
        ),
    );
    Ok(Verdict::problems_if(status == Some(Status::Failed)))
}

/// Reads everything again, and tells what is wrong with `file` now. `None` if it is gone.
fn reread(before: &Snapshot, file: &Path, out: &mut Out) -> Result<Option<Entry>> {
    let Snapshot {
        setup, resolution, ..
    } = Snapshot::load(&before.setup.scope)?;
    let entry = resolution
        .entries
        .into_iter()
        .find(|entry| entry.file == file);
    if let Some(entry) = &entry {
        for located in Located::in_entry(entry) {
            out.tell(format_args!("{}\n", text::diagnostic(&located)));
        }
        match entry.status {
            Status::Untrusted => {
                out.note(t::author::needs_approval(shell_argument(&entry.label())))
            }
            Status::Shadowed => out.note(t::author::is_shadowed()),
            Status::Withheld(lapse) => out.note(lapse.message(&entry.definition.name)),
            _ => {}
        }
    }
    out.caveats(&setup);
    Ok(entry)
}

pub fn switch(snapshot: &Snapshot, target: &Target, enabled: bool, out: &mut Out) -> Result<()> {
    let entry = lookup::find_in_effect(snapshot, &target.name, target.tier)?;
    let changed = switch::set_enabled(&snapshot.setup, entry, enabled)?;
    let summary = match (changed, enabled) {
        (true, true) => t::author::now_enabled(&entry.file),
        (true, false) => t::author::now_disabled(&entry.file),
        (false, _) => t::author::already_so(&entry.file, enabled.to_string()),
    };
    out.changed(changed, &entry.file, summary);
    if entry.status == Status::Untrusted {
        out.note(t::author::needs_approval(shell_argument(&entry.label())));
    }
    Ok(())
}

pub fn remove(snapshot: &Snapshot, target: &Target, yes: bool, out: &mut Out) -> Result<()> {
    let entry = lookup::find_only(snapshot, &target.name, target.tier)?;
    // A script need not say --yes: nothing is lost that `undo` cannot bring back.
    if !yes && out.can_ask() && !out.ask(t::author::remove_question(&entry.file)) {
        return Err(Error::Declined);
    }
    author::remove(&snapshot.setup, entry)?;
    out.changed(
        true,
        &entry.file,
        t::author::removed(&entry.file, "dsh-agents undo"),
    );
    Ok(())
}

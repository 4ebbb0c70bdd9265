//! `trust` and its subcommands.

use serde_json::{Value, json};

use super::args::Trust;
use super::out::{self, BOLD, DIM, GOOD, Out, WARY, paint};
use crate::core::catalog::approvals::{ApprovalState, Approvals};
use crate::core::catalog::tier::{Entry, Tier};
use crate::error::{Error, Result};
use crate::ops::snapshot::Snapshot;
use crate::ops::trust::{self, Basis, Review};
use crate::system::{disk, paths};
use crate::text::{Text, local_time, t, visible};

pub fn trust(snapshot: &Snapshot, command: Option<Trust>, out: &mut Out) -> Result<()> {
    match command {
        None => status(snapshot, out),
        Some(Trust::Diff { names, .. }) => diff(snapshot, &names, out)?,
        Some(Trust::Approve { files, yes }) => approve(snapshot, &files.names, yes, out)?,
        Some(Trust::Revoke { files, root, .. }) => {
            let setup = &snapshot.setup;
            let root = root
                .map_or_else(|| setup.folders.root.clone(), |root| disk::real(&paths::resolve(&setup.scope.cwd, root)));
            let revoked = trust::revoke(setup, &root, &files.names)?;
            let summary = if revoked.is_empty() { t::nothing_to_revoke() } else { t::revoked(Text::list(&revoked)) };
            finish(snapshot, !revoked.is_empty(), summary, out)?;
        }
        Some(Trust::List) => projects(snapshot, out),
    }
    Ok(())
}

fn file_json(entry: &Entry) -> Value {
    json!({"file": out::path_json(&entry.file), "name": entry.name(), "state": entry.approval, "status": entry.status})
}

fn status_json(snapshot: &Snapshot) -> Value {
    let basis = snapshot.setup.trust_basis();
    json!({
        "root": out::path_json(&snapshot.setup.folders.root),
        "trust_all": (basis != Basis::Unknown).then_some(basis == Basis::Everything),
        "files": snapshot.resolution.in_tier(Tier::Project).map(file_json).collect::<Value>(),
    })
}

fn status(snapshot: &Snapshot, out: &mut Out) {
    let setup = &snapshot.setup;
    if out.json {
        out.result(status_json(snapshot));
    } else {
        out.line(format_args!(
            "{}\n\n{}",
            setup.trust_sentence(),
            paint(BOLD, out::path(setup.folders.project.as_ref().unwrap_or(&setup.folders.root)))
        ));
        let row = |entry: &Entry| {
            let style = if entry.approval == Some(ApprovalState::Approved) { GOOD } else { WARY };
            vec![
                (style, trust::state_label(entry.approval).into()),
                (BOLD, visible::summary(&paths::name_of(&entry.file), 64)),
                (DIM, entry.status.label().into()),
            ]
        };
        let rows: Vec<_> = snapshot.resolution.in_tier(Tier::Project).map(row).collect();
        if rows.is_empty() {
            out.line(format_args!("  {}", paint(DIM, t::none_here())));
        }
        out.table("  ", &rows);
        if setup.trust_basis() != Basis::Everything && snapshot.resolution.entries.iter().any(trust::is_approvable) {
            out.note(t::review_and_approve());
        }
    }
    out.caveats(setup);
}

fn review(snapshot: &Snapshot, entry: &Entry) -> String {
    let Review { facts, heading, lines } = Review::new(snapshot, entry, false);
    let facts: Vec<_> = facts
        .into_iter()
        .map(|(fact, wary)| if wary { paint(WARY, format_args!("! {fact}")) } else { format!("· {fact}") })
        .collect();
    let title = format!("{}  {}", paint(BOLD, out::path(&entry.file)), trust::state_label(entry.approval));
    format!("{title}\n{}\n{}\n{}\n", facts.join("\n"), paint(BOLD, heading), out::diff_lines(&lines))
}

fn diff(snapshot: &Snapshot, names: &[String], out: &mut Out) -> Result<()> {
    let mut entries = trust::select(snapshot, names)?;
    entries.retain(|entry| !names.is_empty() || entry.approval != Some(ApprovalState::Approved));
    if out.json {
        let with_text = |entry: &&Entry| {
            let mut file = file_json(entry);
            file["text"] = entry.text.as_str().into();
            file["approved_text"] = json!(snapshot.approvals.get(&entry.file).map(|approval| &approval.text));
            file
        };
        out.result(json!({"files": entries.iter().map(with_text).collect::<Value>()}));
    } else if entries.is_empty() {
        out.line(t::nothing_to_approve());
    } else {
        entries.iter().for_each(|entry| out.line(review(snapshot, entry)));
    }
    snapshot.setup.faults.iter().for_each(|fault| out.error(fault));
    Ok(())
}

fn approve(snapshot: &Snapshot, names: &[String], yes: bool, out: &mut Out) -> Result<()> {
    let setup = &snapshot.setup;
    trust::check_enforced(setup)?;
    Approvals::load(&setup.store, &setup.folders.root)?;
    let mut entries = trust::select(snapshot, names)?;
    for (entry, error) in
        entries.iter().filter(|entry| entry.sha256.is_none()).filter_map(|entry| Some((entry, entry.first_error()?)))
    {
        let unread = Error::new(t::placed(&entry.file, &error.message), error.help.clone());
        if !names.is_empty() {
            return Err(unread);
        }
        out.note(unread.message);
    }
    entries.retain(|entry| trust::is_approvable(entry));
    if entries.is_empty() {
        return finish(snapshot, false, t::nothing_to_approve(), out);
    }
    if !yes && !out.can_ask() {
        return Err(Error::new(t::approve_needs_terminal(), t::approve_needs_terminal_help()));
    }
    for entry in &entries {
        // Beside the question, so that a redirected stdout cannot hide what is approved.
        if yes { out.show(review(snapshot, entry)) } else { out.tell(review(snapshot, entry)) }
    }
    let labels = Text::list(entries.iter().map(|entry| entry.label()));
    if !yes && !out.ask(t::approve_question(&labels)) {
        return Err(t::nothing_done().into());
    }
    trust::approve(setup, entries)?;
    finish(snapshot, true, t::now_approved(labels), out)
}

fn finish(before: &Snapshot, changed: bool, summary: Text, out: &mut Out) -> Result<()> {
    if out.json {
        let mut fields = status_json(&Snapshot::load(&before.setup.scope)?);
        fields["changed"] = changed.into();
        out.result(fields);
    } else {
        out.line(summary);
    }
    if before.setup.trust_basis() != Basis::Approvals {
        out.note(before.setup.trust_sentence());
    }
    Ok(())
}

fn projects(snapshot: &Snapshot, out: &mut Out) {
    let loaded = Approvals::load_all(&snapshot.setup.store).into_iter();
    let mut projects: Vec<Approvals> =
        loaded.filter_map(|project| project.map_err(|fault| out.error(&fault)).ok()).collect();
    projects.sort_by(|a, b| a.root.cmp(&b.root));
    if out.json {
        let project = |project: &Approvals| {
            let files = project.files.iter().map(|(key, approval)| json!({"file": out::path_json(&project.root.join(key)), "sha256": approval.sha256, "time": approval.time}));
            json!({"root": out::path_json(&project.root), "files": files.collect::<Value>()})
        };
        return out.result(json!({"projects": projects.iter().map(project).collect::<Value>()}));
    }
    if projects.is_empty() {
        out.line(t::no_approvals());
    }
    for project in &projects {
        out.line(paint(BOLD, out::path(&project.root)));
        let rows: Vec<_> = project
            .files
            .iter()
            .map(|(key, approval)| vec![(DIM, local_time(approval.time)), (GOOD, visible::line(key).into())])
            .collect();
        out.table("  ", &rows);
    }
}

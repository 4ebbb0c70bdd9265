//! `check`.

use serde_json::{Value, json};

use super::agents;
use super::args::{Check, Format};
use super::out::{self, BOLD, Out, paint};
use super::report::ci::{self, Placed};
use super::report::text::render;
use super::verdict::Verdict;
use crate::core::catalog::approvals::Approvals;
use crate::core::catalog::resolve::Resolution;
use crate::core::diagnostic::Severity;
use crate::error::{Error, Result};
use crate::ops::snapshot::Setup;
use crate::ops::{author, diff, undo};
use crate::system::paths;
use crate::text::{local_time, t};

pub fn check(setup: &Setup, args: &Check, out: &mut Out) -> Result<Verdict> {
    let format = if out.json && args.format == Format::Text { Format::Json } else { args.format };
    out.json = format != Format::Text;
    let paths: Vec<_> = args.paths.iter().map(|path| paths::resolve(&setup.scope.cwd, path)).collect();
    paths.iter().try_for_each(|path| path.symlink_metadata().map(drop).map_err(Error::reading(path)))?;
    let read = || {
        if !paths.is_empty() {
            return Resolution::of_paths(&paths, &setup.folders, setup.deployment());
        }
        let approvals =
            Approvals::load(&setup.store, &setup.folders.root).unwrap_or_else(|_| Approvals::none(&setup.folders.root));
        Resolution::new(&setup.folders, &approvals, setup.deployment())
    };
    let mut resolution = read();
    if args.fix && fix(setup, &resolution, args.dry_run, out)? {
        resolution = read();
    }

    let of_entries = resolution.entries.iter().flat_map(|entry| {
        entry.diagnostics.iter().map(|diagnostic| (entry.file.as_path(), entry.text.as_str(), diagnostic))
    });
    let found: Vec<Placed> =
        of_entries.chain(resolution.strays.iter().map(|stray| (stray.file.as_path(), "", &stray.note))).collect();
    let count = |severity| found.iter().filter(|(.., diagnostic)| diagnostic.severity == severity).count();
    let (errors, warnings) = (count(Severity::Error), count(Severity::Warning));
    match format {
        Format::Text => {
            found
                .iter()
                .for_each(|(file, text, diagnostic)| out.line(format_args!("{}\n", render(file, text, diagnostic))));
            out.line(t::checked(resolution.entries.len(), errors, warnings));
            if resolution.entries.is_empty() && !paths.is_empty() {
                out.note(t::no_toml_here());
            }
            if !args.fix && resolution.entries.iter().any(author::is_fixable) {
                out.note(t::some_fixable());
            }
        }
        Format::Json => out.result(json!({
            "errors": errors,
            "warnings": warnings,
            "host_seen": setup.deployment().note.map(|note| note.time),
            "agents": resolution.entries.iter().map(agents::entry_json).collect::<Value>(),
            "notes": agents::strays_json(&resolution.strays),
        })),
        Format::Github => found.iter().for_each(|placed| out.line(ci::annotation(placed, &setup.folders.root))),
        Format::Sarif => out.document(&ci::sarif(&found, &setup.folders.root)),
    }
    out.which_profile(setup);
    // The tiers' folders are settings, so other files may have been checked than the host would load.
    for fault in setup.profile.iter().flat_map(|profile| &profile.broken).filter(|_| paths.is_empty()) {
        out.tell(out::finding(fault));
    }
    if let Some(note) = setup.deployment().note.filter(|_| format == Format::Text) {
        out.note(t::host_seen(note.host.dsh_version.as_deref().unwrap_or("?"), local_time(note.time)));
    }
    // Freeing thousands of entries one by one takes longer than the exit that frees them anyway.
    std::mem::forget(resolution);
    Ok(Verdict::problems_if(errors > 0 || (args.strict && warnings > 0)))
}

/// Says whether any file was written. One that cannot be written does not hold up the others.
fn fix(setup: &Setup, resolution: &Resolution, dry_run: bool, out: &mut Out) -> Result<bool> {
    let mut written = false;
    for entry in &resolution.entries {
        let Some(change) = author::plan_fix(setup, entry)? else { continue };
        if let Some(error) = (!dry_run).then(|| author::apply(setup, &change, "check --fix")).and_then(Result::err) {
            out.error(&error);
            continue;
        }
        written = !dry_run;
        let (before, after) = undo::texts(&change);
        let heading = if dry_run { t::would_fix(&entry.file) } else { t::fixed(&entry.file) };
        out.show(format_args!("{}\n{}\n", paint(BOLD, heading), out::diff_lines(&diff::lines(&before, &after))));
    }
    Ok(written)
}

//! `check`, and a diagnostic as a compiler prints one.

use std::path::Path;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::args::{Check, Format};
use super::out::{self, ACCENT, BOLD, Out, paint, severity_style};
use super::{Verdict, agents, ci};
use crate::core::approvals::Approvals;
use crate::core::diagnostic::{Diagnostic, Severity};
use crate::core::disk;
use crate::core::error::{Error, Result};
use crate::core::resolve::Resolution;
use crate::ops::snapshot::Setup;
use crate::ops::{author, diff, undo};
use crate::text::{local_time, t};

/// A diagnostic with its file and that file's text.
pub type Placed<'a> = (&'a Path, &'a str, &'a Diagnostic);

pub fn check(setup: &Setup, args: &Check, out: &mut Out) -> Result<Verdict> {
    let format = if out.json && args.format == Format::Text { Format::Json } else { args.format };
    out.json = format != Format::Text;
    let paths: Vec<_> = args.paths.iter().map(|path| disk::resolve(&setup.site.cwd, path)).collect();
    paths.iter().try_for_each(|path| path.symlink_metadata().map(drop).map_err(Error::reading(path)))?;
    let read = || {
        if !paths.is_empty() {
            return Resolution::of_paths(&paths, &setup.folders, setup.context());
        }
        let approvals =
            Approvals::load(&setup.store, &setup.folders.root).unwrap_or_else(|_| Approvals::none(&setup.folders.root));
        Resolution::new(&setup.folders, &approvals, setup.context())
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
            "host_seen": setup.context().note.map(|note| note.time),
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
    if let Some(note) = setup.context().note.filter(|_| format == Format::Text) {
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

pub fn render(file: &Path, text: &str, diagnostic: &Diagnostic) -> String {
    let style = severity_style(diagnostic.severity);
    let head = paint(style, format_args!("{}[{}]", diagnostic.severity.label(), diagnostic.code.name()));
    let gutter = " ".repeat(diagnostic.line.to_string().len());
    let bar = paint(ACCENT, "|");
    let mut lines = vec![
        format!("{head}: {}", paint(BOLD, &diagnostic.message)),
        format!("{gutter}{} {}:{}:{}", paint(ACCENT, "-->"), out::path(file), diagnostic.line, diagnostic.column),
    ];
    if let Some(excerpt) = diagnostic.excerpt(text, 60) {
        lines.push(format!("{gutter} {bar}"));
        lines.push(format!(
            "{} {bar} {}{}{}",
            paint(ACCENT, diagnostic.line),
            excerpt.before,
            excerpt.marked,
            excerpt.after
        ));
        lines.push(format!(
            "{gutter} {bar} {}{}",
            " ".repeat(excerpt.before.width()),
            paint(style, "^".repeat(excerpt.marked.width().max(1)))
        ));
    }
    lines.push(format!("{gutter} {} {}: {}", paint(ACCENT, "="), paint(BOLD, t::help()), diagnostic.help));
    lines.join("\n")
}

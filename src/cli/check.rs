//! `check`.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::args::{self, Format};
use super::out::Out;
use super::report::located::Located;
use super::report::{github, json, sarif, text};
use super::verdict::Verdict;
use crate::core::catalog::approvals::Approvals;
use crate::core::catalog::resolve::Resolution;
use crate::core::code::Code;
use crate::core::diagnostic::Severity;
use crate::core::lint;
use crate::error::{Error, Result};
use crate::ops::agents::fix::{self, Fixes};
use crate::ops::diff;
use crate::ops::setup::Setup;
use crate::ops::trust::against;
use crate::system::typed;
use crate::text::t;

pub fn check(setup: &Setup, args: &args::Check, out: &mut Out) -> Result<Verdict> {
    let format = match (out.json, args.format) {
        (true, Format::Text) => Format::Json,
        // SARIF is JSON too.
        (true, Format::Github) => {
            return Err(t::usage::conflict("--json", "--format github").into());
        }
        (_, format) => format,
    };
    // The other formats are machine-readable too, so nothing else may go to stdout.
    out.json = format != Format::Text;
    let named = (!args.paths.is_empty())
        .then(|| existing(setup, args))
        .transpose()?;
    let mut resolution = read(setup, named.as_deref());
    if args.fix && fix(setup, &resolution, args.dry_run, out)? {
        resolution = read(setup, named.as_deref());
    }

    if let Some(commit) = &args.against {
        against::compare(setup, commit, &mut resolution)?;
    }

    let policies: Vec<_> = (setup.settings.policy.files.iter())
        .map(|file| (file, lint::of_policy(setup.deployment(), file)))
        .collect();
    let mut found = Vec::new();
    for (file, diagnostics) in &policies {
        found.extend(diagnostics.iter().map(|diagnostic| Located {
            file: &file.path,
            text: &file.text,
            diagnostic,
        }));
    }
    // A broken policy fails every agent, but it was already reported once above.
    let of_agents = Located::all(&resolution);
    found.extend(of_agents.filter(|located| located.diagnostic.code != Code::PolicyInvalid));
    let count = |severity| {
        found
            .iter()
            .filter(|located| located.diagnostic.severity == severity)
            .count()
    };
    let (errors, warnings) = (count(Severity::Error), count(Severity::Warning));
    let note = setup.deployment().note;
    match format {
        Format::Text => {
            for located in &found {
                out.line(format_args!("{}\n", text::diagnostic(located)));
            }
            out.line(t::listing::checked(
                resolution.entries.len(),
                errors,
                warnings,
            ));
            if resolution.entries.is_empty() && named.is_some() {
                out.note(t::listing::no_toml_here());
            }
            if !args.fix && resolution.entries.iter().any(fix::is_fixable) {
                out.note(t::listing::some_fixable());
            }
        }
        Format::Json => {
            let host_seen = note.map(|note| note.time);
            let policies = policies
                .iter()
                .map(|(file, found)| json::PolicyReport::new(&file.path, found));
            out.report_in(
                setup,
                json::Check {
                    policies: policies.collect(),
                    errors,
                    warnings,
                    host_seen,
                    files: json::Files::new(&resolution, setup.deployment()),
                },
            );
        }
        Format::Github => {
            for located in &found {
                out.line(github::annotation(located, &setup.folders.root));
            }
        }
        Format::Sarif => out.document(&sarif::log(&found, &setup.folders.root)),
    }
    out.which_profile(setup);
    // The agent folders are settings. If a patch layer is unreadable, the files checked here may
    // not be the ones that the host loads.
    if named.is_none()
        && let Some(profile) = &setup.profile
    {
        for finding in &profile.broken {
            out.finding(finding);
        }
    }
    if format == Format::Text
        && let Some(note) = note
    {
        out.note(note.when_seen());
    }
    // Freeing thousands of entries one by one is slow, and the process is about to exit anyway.
    std::mem::forget(resolution);
    Ok(Verdict::problems_if(
        errors > 0 || (args.strict && warnings > 0),
    ))
}

/// Returns the paths given, which must exist. With `--against`, the project's agent folder may be
/// missing, because Git deletes it along with its last agent.
fn existing(setup: &Setup, args: &args::Check) -> Result<Vec<PathBuf>> {
    let mut named = Vec::new();
    for path in typed::paths(&setup.invocation.cwd, &args.paths) {
        let is_of_project = setup.folders.project.as_ref() == Some(&path);
        match path.symlink_metadata() {
            Ok(_) => named.push(path),
            Err(cause)
                if cause.kind() == ErrorKind::NotFound
                    && is_of_project
                    && args.against.is_some() => {}
            Err(cause) => return Err(Error::reading(&path)(cause)),
        }
    }
    Ok(named)
}

/// Reads the given files and folders, or else both tiers.
fn read(setup: &Setup, named: Option<&[PathBuf]>) -> Resolution {
    if let Some(named) = named {
        return Resolution::of_paths(named, &setup.folders, &setup.guard(), setup.deployment());
    }
    // Untrusted files are checked too, so unreadable approvals do not stop the check.
    let root = &setup.folders.root;
    let approvals =
        Approvals::load(&setup.store, root).unwrap_or_else(|_| Approvals::unreadable(root));
    Resolution::new(&setup.folders, &approvals, setup.deployment())
}

/// Returns whether any file was written.
fn fix(setup: &Setup, resolution: &Resolution, dry_run: bool, out: &mut Out) -> Result<bool> {
    let mut fixes = Fixes::plan(setup, &resolution.entries);
    if !dry_run {
        fixes.write(setup)?;
    }
    for change in &fixes.changes {
        let heading = if dry_run {
            t::listing::would_fix(&change.file)
        } else {
            t::listing::fixed(&change.file)
        };
        out.show(text::diff(heading, &diff::of_definition(change)) + "\n");
    }
    for error in &fixes.failures {
        out.error(error);
    }
    Ok(!dry_run && !fixes.changes.is_empty())
}

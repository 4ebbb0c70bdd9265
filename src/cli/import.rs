//! `import`.

use super::args;
use super::out::Out;
use super::report::json;
use super::style::{BOLD, DIM, GOOD, WARY, paint, shown};
use crate::core::catalog::entry::Tier;
use crate::error::Result;
use crate::ops::import::{self, ImportPlan};
use crate::ops::snapshot::Snapshot;
use crate::system::paths;
use crate::text::t;

pub fn import(snapshot: &Snapshot, args: &args::Import, out: &mut Out) -> Result<()> {
    let setup = &snapshot.setup;
    let tier = args.into.tier;
    let sources = if args.paths.is_empty() {
        import::usual_folders(&setup.folders.root, setup.scope.user_home.as_deref())
    } else {
        args.paths
            .iter()
            .map(|path| paths::resolve(&setup.scope.cwd, path))
            .collect()
    };
    if sources.is_empty() {
        out.note(t::import::nothing_to_import());
    }
    let plan = ImportPlan::new(snapshot, &sources, tier, &args.model)?;
    let count = plan.imported.len();
    if !out.json {
        print_plan(&plan, out);
    }

    // What the user did not name is only offered.
    let needs_consent = args.paths.is_empty() && !args.yes && !args.dry_run && count > 0;
    let writes = if needs_consent {
        !out.json && out.can_ask() && out.ask(t::import::import_question(count))
    } else {
        !args.dry_run
    };
    if writes {
        plan.write()?;
    }
    let changed = writes && count > 0;
    let (dir, skipped) = (setup.folders.of(tier), plan.skipped.len());
    if out.json {
        out.report(json::Import::new(&plan, changed));
    } else if writes {
        out.line(t::import::imported(count, dir, skipped));
    } else {
        out.line(t::import::would_import(count, dir, skipped));
    }
    if needs_consent && !writes {
        out.note(t::import::import_needs_yes());
    } else if changed && tier == Tier::Project && !setup.settings.trust_all {
        out.note(t::listing::see_trust());
    }
    Ok(())
}

fn print_plan(plan: &ImportPlan, out: &mut Out) {
    for item in &plan.imported {
        out.line(format_args!(
            "{} {}  {}",
            paint(GOOD, "+"),
            paint(BOLD, &item.name),
            paint(DIM, shown(&item.source))
        ));
        for note in &item.notes {
            out.line(format_args!("    {}", paint(WARY, note)));
        }
    }
    for item in &plan.skipped {
        out.line(paint(
            DIM,
            format_args!("- {}", t::common::placed(&item.source, &item.reason)),
        ));
    }
}

//! `import`.

use super::args;
use super::out::Out;
use super::report::json;
use super::style::{BOLD, DIM, GOOD, WARY, paint, shown};
use crate::core::catalog::tier::Tier;
use crate::error::Result;
use crate::ops::import::{ImportPlan, sources};
use crate::ops::snapshot::Snapshot;
use crate::system::paths;
use crate::text::{Text, t};

pub fn import(snapshot: &Snapshot, args: &args::Import, out: &mut Out) -> Result<()> {
    let setup = &snapshot.setup;
    let resolve = |path| paths::resolve(&setup.scope.cwd, path);
    let sources = sources::choose(setup, args.paths.iter().map(resolve).collect(), args.tier);
    if sources.is_empty() {
        out.note(t::import::nothing_to_import());
    }
    let mut plan = ImportPlan::new(snapshot, &sources, &args.model)?;

    // What the user did not name is only offered.
    let needs_consent =
        args.paths.is_empty() && !args.yes && !args.dry_run && !plan.imported.is_empty();
    let asks = needs_consent && !out.json && out.can_ask();
    let writes = if asks {
        print_plan(&plan, out);
        out.ask(t::import::import_question(plan.imported.len()))
    } else {
        !needs_consent && !args.dry_run
    };
    if writes {
        plan = plan.write(setup)?;
    }
    let (count, skipped) = (plan.imported.len(), plan.skipped.len());
    let changed = writes && count > 0;
    let mut tiers: Vec<Tier> = plan.imported.iter().map(|item| item.tier).collect();
    tiers.dedup();
    if tiers.is_empty() {
        tiers.push(args.tier.unwrap_or(Tier::User));
    }
    let folders = Text::list(tiers.iter().map(|&tier| setup.folders.of(tier)));
    if out.json {
        out.report(json::Import::new(&plan, changed));
    } else {
        if !asks {
            print_plan(&plan, out);
        }
        out.line(if writes {
            t::import::imported(count, folders, skipped)
        } else {
            t::import::would_import(count, folders, skipped)
        });
    }
    if needs_consent && !writes {
        out.note(t::import::import_needs_yes());
    } else if changed && tiers.contains(&Tier::Project) && !setup.settings.trust_all {
        out.note(t::listing::see_trust());
    }
    Ok(())
}

fn print_plan(plan: &ImportPlan, out: &mut Out) {
    for item in &plan.imported {
        out.line(format_args!(
            "{} {}  {}  {}",
            paint(GOOD, "+"),
            paint(BOLD, &item.name),
            item.tier.label(),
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

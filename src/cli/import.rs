//! `import`.

use std::path::Path;

use serde_json::{Value, json};

use super::args::Import;
use super::out::{self, BOLD, DIM, GOOD, Out, WARY, paint};
use crate::core::catalog::tier::Tier;
use crate::error::Result;
use crate::ops::import::{self, ImportPlan};
use crate::ops::snapshot::Snapshot;
use crate::system::paths;
use crate::text::t;

pub fn import(snapshot: &Snapshot, args: &Import, user_home: Option<&Path>, out: &mut Out) -> Result<()> {
    let setup = &snapshot.setup;
    let offering = args.paths.is_empty();
    let paths = if offering {
        import::usual_folders(&setup.folders.root, user_home)
    } else {
        args.paths.iter().map(|path| paths::resolve(&setup.scope.cwd, path)).collect()
    };
    if paths.is_empty() {
        out.note(t::nothing_to_import());
    }
    let plan = ImportPlan::new(snapshot, &paths, args.into.tier, &args.model)?;
    let count = plan.imported.len();
    let must_ask = offering && !args.yes && !args.dry_run && count > 0;
    if !out.json {
        print(&plan, out);
    }
    let write = !args.dry_run && (!must_ask || (!out.json && out.can_ask() && out.ask(t::import_question(count))));
    if write {
        plan.write()?;
    }
    if out.json {
        let imported = plan.imported.iter().map(|item| json!({"source": out::path_json(&item.source), "name": item.name, "file": out::path_json(&item.file), "notes": item.notes}));
        let skipped =
            plan.skipped.iter().map(|item| json!({"source": out::path_json(&item.source), "reason": item.reason}));
        out.result(json!({"changed": write && count > 0, "imported": imported.collect::<Value>(), "skipped": skipped.collect::<Value>()}));
    } else {
        let dir = setup.folders.of(args.into.tier);
        out.line(if write {
            t::imported(count, dir, plan.skipped.len())
        } else {
            t::would_import(count, dir, plan.skipped.len())
        });
    }
    if must_ask && !write {
        out.note(t::import_needs_yes());
    } else if write && count > 0 && args.into.tier == Tier::Project && !setup.settings.trust_all {
        out.note(t::see_trust());
    }
    Ok(())
}

fn print(plan: &ImportPlan, out: &mut Out) {
    for item in &plan.imported {
        out.line(format_args!(
            "{} {}  {}",
            paint(GOOD, "+"),
            paint(BOLD, &item.name),
            paint(DIM, out::path(&item.source))
        ));
        item.notes.iter().for_each(|note| out.line(format_args!("    {}", paint(WARY, note))));
    }
    for item in &plan.skipped {
        out.line(paint(DIM, format_args!("- {}", t::placed(&item.source, &item.reason))));
    }
}

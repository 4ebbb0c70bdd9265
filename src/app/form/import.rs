//! The form for choosing what to import.

use std::path::{PathBuf, is_separator};

use super::row::{Row, RowKind, Rows};
use crate::app::command::Command;
use crate::core::catalog::tier::Tier;
use crate::error::{Error, Result};
use crate::import::mapping::ModelMapping;
use crate::import::plan::Options;
use crate::import::read::sources;
use crate::ops::invocation::Invocation;
use crate::ops::setup::Setup;
use crate::system::{disk, paths, typed};
use crate::text::{Text, t, visible};

const TIERS: [Option<Tier>; 3] = [None, Some(Tier::User), Some(Tier::Project)];

pub fn rows() -> Vec<Row> {
    use t::dialogs::*;
    let tiers = TIERS.map(|tier| tier.map_or_else(usual_tier, Tier::label));
    vec![
        Row::text(RowKind::Path, path(), "", usual_folders()),
        Row::text(RowKind::Models, models(), "", models_placeholder()),
        Row::choice(RowKind::Tier, tier(), tiers, 0),
        Row::choice(
            RowKind::State,
            new_agents(),
            [switched_on(), t::common::disabled()],
            0,
        ),
        Row::choice(RowKind::Earlier, earlier_imports(), [leave(), update()], 0),
    ]
}

pub fn plan(rows: &Rows, setup: &Setup) -> Result<(Command, Text)> {
    let named = Vec::from_iter(
        rows.value(RowKind::Path)
            .map(|typed| path_of(typed, &setup.invocation)),
    );
    for path in &named {
        path.metadata().map_err(Error::reading(path))?;
    }
    let sources = sources::choose(setup, named, TIERS[rows.chosen(RowKind::Tier)]);
    if sources.is_empty() {
        return Err(t::import::nothing_to_import().into());
    }
    let pairs = rows
        .value(RowKind::Models)
        .unwrap_or_default()
        .split([',', ' ']);
    let models = pairs
        .filter(|pair| !pair.is_empty())
        .map(ModelMapping::parse)
        .collect::<Result<_>>()?;
    let options = Options {
        models,
        disabled: rows.chosen(RowKind::State) == 1,
        update: rows.chosen(RowKind::Earlier) == 1,
    };
    let summary = t::dialogs::will_read(Text::list(sources.iter().map(|source| &source.path)));
    Ok((Command::PlanImport { sources, options }, summary))
}

/// Expands `~` itself, because no shell has seen the path.
fn path_of(typed: &str, invocation: &Invocation) -> PathBuf {
    let in_home = typed
        .strip_prefix('~')
        .and_then(|rest| rest.strip_prefix(is_separator));
    match (in_home, &invocation.user_home) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => typed::path(&invocation.cwd, typed),
    }
}

/// Returns the typed path extended by the common prefix of all matching names, and those names.
/// Matching ignores case unless some name matches in the typed case.
pub fn complete(typed: &str, invocation: &Invocation) -> (String, Vec<String>) {
    let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let mut names = Vec::new();
    for path in disk::children(&path_of(folder, invocation)) {
        let name = paths::name_of(&path);
        let fits = name.to_lowercase().starts_with(&start.to_lowercase());
        if fits && !name.contains(visible::is_hidden) {
            names.push(if path.is_dir() { name + "/" } else { name });
        }
    }
    if names.iter().any(|name| name.starts_with(start)) {
        names.retain(|name| name.starts_with(start));
    }
    let mut shared = names.first().map_or(start, String::as_str).to_owned();
    while !names.iter().all(|name| name.starts_with(&shared)) {
        shared.pop();
    }
    // If the names differ in case, their common prefix can be shorter than what was typed.
    if shared.chars().count() < start.chars().count() {
        shared = start.into();
    }
    (format!("{folder}{shared}"), names)
}

//! The form that says what to import.

use std::path::{PathBuf, is_separator};

use super::row::{Asks, Row, Rows};
use crate::app::command::Command;
use crate::core::catalog::tier::Tier;
use crate::error::{Error, Result};
use crate::import::mapping::ModelMapping;
use crate::import::plan::Options;
use crate::import::read::sources;
use crate::ops::invocation::Scope;
use crate::ops::setup::Setup;
use crate::system::{disk, paths, typed};
use crate::text::{Text, t, visible};

const TIERS: [Option<Tier>; 3] = [None, Some(Tier::User), Some(Tier::Project)];

pub fn rows() -> Vec<Row> {
    use t::dialogs::*;
    let tiers = TIERS.map(|tier| tier.map_or_else(usual_tier, Tier::label));
    vec![
        Row::text(Asks::Path, path(), "", usual_folders()),
        Row::text(Asks::Models, models(), "", models_placeholder()),
        Row::choice(Asks::Tier, tier(), tiers, 0),
        Row::choice(
            Asks::State,
            new_agents(),
            [switched_on(), t::common::disabled()],
            0,
        ),
        Row::choice(Asks::Earlier, earlier_imports(), [leave(), update()], 0),
    ]
}

pub fn plan(rows: &Rows, setup: &Setup) -> Result<(Command, Text)> {
    let named = Vec::from_iter(
        rows.value(Asks::Path)
            .map(|typed| path_of(typed, &setup.scope)),
    );
    for path in &named {
        path.metadata().map_err(Error::reading(path))?;
    }
    let sources = sources::choose(setup, named, TIERS[rows.chosen(Asks::Tier)]);
    if sources.is_empty() {
        return Err(t::import::nothing_to_import().into());
    }
    let pairs = rows
        .value(Asks::Models)
        .unwrap_or_default()
        .split([',', ' ']);
    let models = pairs
        .filter(|pair| !pair.is_empty())
        .map(ModelMapping::parse)
        .collect::<Result<_>>()?;
    let options = Options {
        models,
        disabled: rows.chosen(Asks::State) == 1,
        update: rows.chosen(Asks::Earlier) == 1,
    };
    let summary = t::dialogs::will_read(Text::list(sources.iter().map(|source| &source.path)));
    Ok((Command::PlanImport { sources, options }, summary))
}

/// No shell is here to expand the tilde.
fn path_of(typed: &str, scope: &Scope) -> PathBuf {
    let in_home = typed
        .strip_prefix('~')
        .and_then(|rest| rest.strip_prefix(is_separator));
    match (in_home, &scope.user_home) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => typed::path(&scope.cwd, typed),
    }
}

/// The typed path, as far as all names that fit it agree, and those names. Case counts only where
/// some name fits exactly.
pub fn complete(typed: &str, scope: &Scope) -> (String, Vec<String>) {
    let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let mut names = Vec::new();
    for path in disk::children(&path_of(folder, scope)) {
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
    // Names that differ in case can agree on less than was typed.
    if shared.chars().count() < start.chars().count() {
        shared = start.into();
    }
    (format!("{folder}{shared}"), names)
}

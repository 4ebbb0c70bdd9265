//! Remembers for which profiles the Agent Teams banner was dismissed.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::profile::home::Home;
use crate::profile::manifest::Manifest;
use crate::profile::names::TEAMS_BUNDLE;
use crate::storage::store;

#[derive(Default, Serialize, Deserialize)]
pub struct Dismissed {
    pub teams_banner_dismissed: BTreeSet<String>,
}

fn file(home: &Home) -> PathBuf {
    home.store().dir.join("ui.json")
}

pub fn read(home: &Home) -> Result<Dismissed> {
    Ok(store::read(&file(home))?.unwrap_or_default())
}

pub fn dismiss(home: &Home, profile: &str) -> Result<()> {
    let mut dismissed = read(home)?;
    dismissed.teams_banner_dismissed.insert(profile.into());
    store::write(&file(home), &dismissed)
}

/// The profiles still dismissed. One seen without the bundle is forgotten, so that its banner can return.
pub fn review(home: &Home) -> Result<BTreeSet<String>> {
    let mut dismissed = read(home)?;
    let before = dismissed.teams_banner_dismissed.len();
    let may_have_it = |name: &String| {
        Manifest::read(&home.profile_dir(name))
            .map_or(true, |manifest| manifest.bundles.iter().any(|bundle| bundle == TEAMS_BUNDLE))
    };
    dismissed.teams_banner_dismissed.retain(may_have_it);
    if dismissed.teams_banner_dismissed.len() < before {
        store::write(&file(home), &dismissed)?;
    }
    Ok(dismissed.teams_banner_dismissed)
}

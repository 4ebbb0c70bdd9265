//! Remembers for which profiles the Agent Teams banner was dismissed.

use std::collections::BTreeSet;

use crate::error::Result;
use crate::profile::home::Home;
use crate::profile::manifest::Manifest;
use crate::profile::names::TEAMS_BUNDLE;
use crate::storage::ui::UiState;

pub fn dismiss(home: &Home, profile: &str) -> Result<()> {
    let mut state = UiState::load(&home.store())?;
    state.teams_banner_dismissed.insert(profile.into());
    state.save(&home.store())
}

/// Returns the profiles whose banner is dismissed. A profile that no longer has the bundle is
/// forgotten, so that its banner can return.
pub fn still_dismissed(home: &Home) -> Result<BTreeSet<String>> {
    let mut state = UiState::load(&home.store())?;
    let before = state.teams_banner_dismissed.len();
    state
        .teams_banner_dismissed
        .retain(|name| may_have_teams(home, name));
    if state.teams_banner_dismissed.len() < before {
        state.save(&home.store())?;
    }
    Ok(state.teams_banner_dismissed)
}

fn may_have_teams(home: &Home, profile: &str) -> bool {
    match Manifest::read(&home.profile_dir(profile)) {
        Ok(manifest) => manifest.bundles.iter().any(|bundle| bundle == TEAMS_BUNDLE),
        Err(_) => true,
    }
}

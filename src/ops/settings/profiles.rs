//! Loads and summarizes all the profiles of a home.

use serde::Serialize;

use crate::core::code::Code;
use crate::error::{Error, Result};
use crate::ops::invocation::Invocation;
use crate::ops::setup::Setup;
use crate::ops::trust::approve::TrustSource;
use crate::profile::finding::Finding;
use crate::profile::loaded::Plugin;
use crate::text::{Text, t};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PluginState {
    Installed,
    Disabled,
    Dangling,
    Other,
    Missing,
    /// A file of the profile cannot be read.
    Unknown,
}

impl PluginState {
    pub fn of(setup: &Setup) -> Self {
        let finding = setup
            .profile
            .as_ref()
            .and_then(|profile| profile.plugin_finding());
        match (&setup.plugin, finding.map(|finding| finding.code)) {
            (Plugin::Missing, _) if setup.broken_layer().is_some() => Self::Unknown,
            (Plugin::Missing, _) => Self::Missing,
            (Plugin::Other { .. }, _) => Self::Other,
            (Plugin::Dangling, _) | (_, Some(Code::PluginDangling)) => Self::Dangling,
            (_, Some(Code::PluginDisabled)) => Self::Disabled,
            _ => Self::Installed,
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Installed => t::fleet::installed(),
            Self::Disabled => t::common::disabled(),
            Self::Dangling => t::fleet::dangling(),
            Self::Other => t::fleet::other(),
            Self::Missing => t::fleet::missing(),
            Self::Unknown => t::fleet::unknown(),
        }
    }
}

pub fn all(invocation: &Invocation) -> Vec<Setup> {
    let names = invocation.home.profile_names();
    // Loading fails only for a profile that is gone by now.
    names
        .iter()
        .filter_map(|name| Setup::load(&invocation.with_profile(name)).ok())
        .collect()
}

/// Returns the profiles for `--all-profiles`, including unreadable ones so that they are reported.
pub fn with_plugin(invocation: &Invocation) -> Result<Vec<Setup>> {
    if invocation.profile.is_some() {
        return Err(t::fleet::one_or_all().into());
    }
    let mut setups = all(invocation);
    setups.retain(|setup| PluginState::of(setup) != PluginState::Missing);
    if setups.is_empty() {
        return Err(Error::refused(
            t::fleet::none_has_plugin(),
            t::fleet::none_has_plugin_help(),
        ));
    }
    Ok(setups)
}

/// Returns the names of the profiles that trust, or may trust, every project.
pub fn trusting_all(invocation: &Invocation) -> Vec<String> {
    let setups = all(invocation)
        .into_iter()
        .filter(|setup| setup.trust_source() != TrustSource::Approvals);
    setups
        .filter_map(|setup| setup.invocation.profile)
        .collect()
}

pub fn conflict(setup: &Setup) -> Option<Finding> {
    setup.profile.as_ref()?.teams_conflict()
}

pub fn host_version(setup: &Setup) -> Option<&str> {
    setup.note.as_ref()?.host.dsh_version.as_deref()
}

//! The JSON of `profiles`, and of a command with `--all-profiles`.

use std::borrow::Cow;

use serde::Serialize;

use super::json::Settings;
use crate::core::code::Code;
use crate::ops::settings::profiles::{self, PluginState};
use crate::ops::setup::Setup;
use crate::text::Text;

#[derive(Serialize)]
pub struct Profiles<'a> {
    pub profiles: Vec<Profile<'a>>,
}

#[derive(Serialize)]
pub struct Profile<'a> {
    name: Option<&'a str>,
    host: Option<&'a str>,
    plugin: PluginState,
    /// `None` if the setting's value is unknown.
    trust_all: Option<bool>,
    conflict: Option<Code>,
    /// `None` if a patch layer cannot be read.
    settings: Option<Settings<'a>>,
}

impl<'a> Profile<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        Self {
            name: setup.profile_name(),
            host: profiles::host_version(setup),
            plugin: PluginState::of(setup),
            trust_all: setup.trust_source().trusts_all(),
            conflict: profiles::conflict(setup).map(|finding| finding.code),
            settings: setup.broken_layer().is_none().then_some(Settings(setup)),
        }
    }
}

#[derive(Serialize)]
pub struct ProfileResults<'a> {
    pub changed: bool,
    pub profiles: Vec<ProfileResult<'a>>,
}

#[derive(Serialize)]
pub struct ProfileResult<'a> {
    pub name: &'a str,
    pub changed: bool,
    pub file: Option<Cow<'a, str>>,
    pub error: Option<Text>,
}

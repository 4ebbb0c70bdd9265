//! Everything that decides what the model gets, read at one moment.

use std::path::PathBuf;

use crate::core::catalog::approvals::Approvals;
use crate::core::catalog::offer::DelegationTool;
use crate::core::catalog::resolve::{Folders, Resolution};
use crate::core::code::Code;
use crate::core::diagnostic::Severity;
use crate::core::host::facts::{Host, HostNote};
use crate::core::lint::deployment::Deployment;
use crate::core::settings::Settings;
use crate::error::{Error, Result};
use crate::profile::finding::Finding;
use crate::profile::home::{Home, TEMPLATES};
use crate::profile::loaded::{Plugin, Profile};
use crate::profile::values::Setting;
use crate::storage::store::Store;
use crate::text::{Text, t};

/// What the user pointed the program at.
#[derive(Clone, Debug)]
pub struct Scope {
    pub home: Home,
    pub cwd: PathBuf,
    pub profile: Option<String>,
    pub overlays: Vec<PathBuf>,
    /// The host's command, where it is not `dsh` on PATH.
    pub dsh: Option<String>,
}

/// The profile and its settings, without the cost of reading definitions.
#[derive(Debug)]
pub struct Setup {
    pub scope: Scope,
    pub store: Store,
    pub profile_names: Vec<String>,
    pub profile: Option<Profile>,
    /// The profiles that would have done as well, this one included. Empty if it was clear.
    pub candidates: Vec<String>,
    pub plugin: Plugin,
    pub note: Option<HostNote>,
    pub settings: Settings,
    pub values: Vec<Setting>,
    pub folders: Folders,
    /// ApprovalState that could not be read.
    pub faults: Vec<Error>,
}

#[derive(Debug)]
pub struct Snapshot {
    pub setup: Setup,
    pub approvals: Approvals,
    pub resolution: Resolution,
}

impl Setup {
    pub fn load(scope: &Scope) -> Result<Self> {
        let profile_names = scope.home.profile_names();
        let load = |name: &String| Profile::load(&scope.home, name, &scope.overlays);
        let mut profiles: Vec<Profile> = match &scope.profile {
            // The host makes a template's profile on first use, so that one is only empty.
            Some(name) if profile_names.contains(name) || TEMPLATES.contains(&name.as_str()) => vec![load(name)],
            Some(name) => {
                let help = if name == "desktop" {
                    t::no_desktop_help()
                } else if profile_names.is_empty() {
                    t::no_profile_help()
                } else {
                    t::profiles_are(Text::list(&profile_names))
                };
                return Err(Error::new(t::no_such_profile(name, &scope.home.dir), help));
            }
            None => profile_names.iter().map(load).collect(),
        };
        if profiles.iter().any(|profile| profile.composition.row.is_some()) {
            profiles.retain(|profile| profile.composition.row.is_some());
        }
        let candidates =
            if profiles.len() > 1 { profiles.iter().map(|profile| profile.name.clone()).collect() } else { Vec::new() };
        let profile = profiles.into_iter().next();

        let store = scope.home.store();
        let mut faults = Vec::new();
        let note = profile.as_ref().map(|profile| profile.note.clone());
        let note = note.and_then(|note| note.map_err(|fault| faults.push(fault)).ok()).flatten();
        let host = usable(note.as_ref()).map(|note| &note.host);
        let settings = Settings::new(profile.as_ref().map_or(&serde_json::Value::Null, Profile::config), host);
        Ok(Self {
            values: Setting::all(profile.as_ref(), host),
            folders: Folders::new(&scope.home.dir, &scope.cwd, &settings),
            plugin: profile.as_ref().map_or(Plugin::Missing, Profile::plugin),
            scope: scope.clone(),
            store,
            profile_names,
            profile,
            candidates,
            note,
            settings,
            faults,
        })
    }

    /// A command that writes never guesses the profile.
    pub fn chosen_profile(&self) -> Result<&Profile> {
        if !self.candidates.is_empty() {
            return Err(Error::new(t::which_profile(Text::list(&self.candidates)), t::which_profile_help()));
        }
        self.profile.as_ref().ok_or_else(|| Error::new(t::no_profile(&self.scope.home.dir), t::no_profile_help()))
    }

    pub fn host(&self) -> Option<&Host> {
        usable(self.note.as_ref()).map(|note| &note.host)
    }

    pub fn has_other_plugin(&self) -> bool {
        matches!(self.plugin, Plugin::Other { .. })
    }

    pub fn deployment(&self) -> Deployment<'_> {
        Deployment {
            settings: &self.settings,
            note: usable(self.note.as_ref()),
            headless: self.profile.as_ref().is_some_and(Profile::is_headless),
            other_plugin: self.has_other_plugin(),
            for_model: false,
        }
    }

    /// Whether a host that starts now would boot and run the plugin.
    pub fn offers_agents(&self) -> bool {
        let runs = |profile: &Profile| {
            let mut findings = profile.plugin_finding().into_iter().chain(profile.missing_services());
            profile.boot_faults().is_empty() && findings.all(|finding| finding.severity != Severity::Error)
        };
        self.profile.as_ref().is_some_and(runs)
    }

    /// Why the model may not get what is shown.
    pub fn caveats(&self) -> Vec<Finding> {
        let mut found = Vec::new();
        match &self.profile {
            None => {
                found.push(Finding::warning(Code::NoProfile, t::no_profile(&self.scope.home.dir), t::no_profile_help()))
            }
            Some(profile) => {
                let affects_list = |finding: &Finding| {
                    use Code::*;
                    !matches!(
                        finding.code,
                        AgentTeams
                            | FollowUpDisabled
                            | TrustAll
                            | SettingUnknown
                            | SettingHidden
                            | SettingBesideConfig
                            | RowSkipped
                    )
                };
                found.extend(profile.findings(self.host()).into_iter().filter(affects_list));
            }
        }
        found.extend(self.faults.iter().map(unusable));
        found
    }
}

/// A host that lacks part of the contract could not say what it offers.
fn usable(note: Option<&HostNote>) -> Option<&HostNote> {
    note.filter(|note| note.host.missing.is_empty())
}

pub fn unusable(fault: &Error) -> Finding {
    Finding::error(Code::StoreUnusable, fault.message.clone(), fault.help.clone().unwrap_or_else(t::unreadable_help))
}

impl Snapshot {
    pub fn load(scope: &Scope) -> Result<Self> {
        Setup::load(scope).map(Self::new)
    }

    pub fn new(mut setup: Setup) -> Self {
        let root = &setup.folders.root;
        let stored =
            if setup.has_other_plugin() { Ok(Approvals::none(root)) } else { Approvals::load(&setup.store, root) };
        let approvals = stored.unwrap_or_else(|fault| {
            setup.faults.push(fault);
            Approvals::none(root)
        });
        let resolution = Resolution::new(&setup.folders, &approvals, setup.deployment());
        Self { setup, approvals, resolution }
    }

    pub fn tool(&self) -> Option<DelegationTool> {
        DelegationTool::new(&self.resolution, &self.setup.settings)
    }
}

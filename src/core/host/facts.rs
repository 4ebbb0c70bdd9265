//! What a running host reported of itself.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::capability::Capability;
use super::tools;
use crate::text::{Text, local_time, t};

pub const DEEPSEEK_EFFORTS: [&str; 4] = ["off", "low", "high", "max"];

/// The programs that keep a read-only command from changing even a file's mode or time: bubblewrap,
/// and Seatbelt on macOS. Landlock does not, and DSH calls its Windows sandbox partial.
pub const TIGHT_SANDBOXES: [&str; 2] = ["bwrap", "sandbox-exec"];
/// Where the host has none, it runs no command for a read-only agent.
pub const NO_SANDBOX: &str = "none";

/// What the plugin found in a running host.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HostFacts", optional_fields = nullable))]
pub struct Host {
    pub dsh_version: Option<String>,
    /// Each provider with what it can do, by itself or through the plugin.
    pub providers: BTreeMap<String, Vec<String>>,
    /// Without the plugin's own.
    pub tools: Vec<String>,
    /// Parts of the host's contract that the plugin needs and did not find.
    pub missing: Vec<String>,
    /// Each model provider with its models, and each model with its reasoning efforts.
    #[serde(default)]
    pub models: BTreeMap<String, BTreeMap<String, Vec<String>>>,
    /// The program with which the host confines commands, or `none`. Older notes do not say.
    pub sandbox: Option<String>,
}

/// The two kinds of DSH whose behaviour is known from running them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Generation {
    /// Up to 0.1.5. A faulty bundle or an id that is inserted twice stops the boot.
    Early,
    /// From 0.2.1. It boots despite those, and its headless profile can resume a session.
    Current,
}

impl Host {
    pub fn has_tool(&self, name: &str) -> bool {
        self.tools.iter().any(|tool| tool == name)
    }

    /// The host's sandbox, if it is known to let a read-only command change something.
    pub fn weak_sandbox(&self) -> Option<&str> {
        self.sandbox
            .as_deref()
            .filter(|sandbox| !TIGHT_SANDBOXES.contains(sandbox))
    }

    /// `None` for a provider that is not registered.
    pub fn provider_can(&self, provider: &str, capability: Capability) -> Option<bool> {
        let capability = match capability {
            Capability::InProcess => Capability::PrepareContinuable,
            other => other,
        };
        Some(
            self.providers
                .get(provider)?
                .iter()
                .any(|name| name == capability.name()),
        )
    }

    /// `None` for a host that did not say its version, or whose version lies between the two kinds.
    pub fn generation(&self) -> Option<Generation> {
        let version = semver::Version::parse(self.dsh_version.as_deref()?).ok()?;
        let release = (version.major, version.minor, version.patch);
        if release <= (0, 1, 5) {
            Some(Generation::Early)
        } else if release >= (0, 2, 1) {
            Some(Generation::Current)
        } else {
            None
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HostNote {
    pub time: Timestamp,
    #[serde(flatten)]
    pub host: Host,
}

impl HostNote {
    pub fn when_seen(&self) -> Text {
        t::doctor::host_seen(
            self.host.dsh_version.as_deref().unwrap_or("?"),
            local_time(self.time),
        )
    }
}

/// Whether `name` is one of the host's tools, here or in another deployment.
pub fn is_host_tool(name: &str, host: Option<&Host>) -> bool {
    tools::presence(name).is_some() || host.is_some_and(|host| host.has_tool(name))
}

//! The requests and replies. `plugin/src/types.js` has the other side of each.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::core::catalog::offer::DelegationTool;
use crate::core::catalog::tier::Tier;
use crate::core::host::facts::Host;
use crate::core::host::launch::LaunchPlan;
use crate::core::limits::combined::{Enforced, Limits};
use crate::core::limits::judge::Attempt;
use crate::ops::settings::card::FormerPatch;
use crate::storage::delegation::Delegation;

/// The protocol is private to a binary and the plugin that it installed.
pub const PROTOCOL: u64 = 3;

#[derive(Deserialize)]
pub struct Request {
    pub id: u64,
    pub home: PathBuf,
    pub profile: Option<String>,
    #[serde(flatten)]
    pub op: Op,
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
pub enum Op {
    /// Has the definitions read while the host still boots.
    Prepare {
        cwd: PathBuf,
        #[serde(default)]
        config: Value,
    },
    /// Asks for the tool that the model gets in its next step.
    List(Box<Session>),
    /// Asks for the launch plan of one call.
    Call(Box<Call>),
    /// Writes the records of calls. Each is decoded by itself, so that a bad one fails no other.
    Record { records: Vec<Value> },
    /// Keeps a child's persona and limits for a resume.
    Bind { session: String, terms: Value },
    /// Asks what binds a child that is resumed.
    Enforce(Resume),
    /// Asks whether one call of a scoped tool may go ahead.
    Judge { limits: Limits, attempt: Attempt },
    /// Tells what the host offers, for the screens.
    Note { host: Host },
    /// Tells that the host has saved the settings card.
    Saved { former: FormerPatch },
}

/// The agent that asks, and the host around it.
#[derive(Deserialize)]
pub struct Session {
    pub cwd: PathBuf,
    /// The plugin's settings, as the host composed them.
    #[serde(default)]
    pub config: Value,
    pub host: Host,
    /// The agent's limits.
    pub caller: Option<Limits>,
}

#[derive(Deserialize)]
pub struct Call {
    #[serde(flatten)]
    pub session: Session,
    /// As the model wrote them.
    pub arguments: Value,
    /// The session id of the agent that calls.
    pub parent: Option<String>,
    /// The host's process.
    pub pid: u32,
}

#[derive(Deserialize)]
pub struct Resume {
    /// As they were stored.
    pub limits: Option<Limits>,
    /// Those of the agent and the ones above it. Version 0.1 stored none.
    pub tiers: Option<Vec<Tier>>,
    pub cwd: PathBuf,
    #[serde(default)]
    pub config: Value,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reply {
    pub id: u64,
    /// Lines for the host's stderr.
    pub problems: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    pub listing: Option<Listing>,
    pub plan: Option<LaunchPlan>,
    pub record: Option<Delegation>,
    pub limits: Option<Enforced>,
    /// The policy that makes `trustProjectAgents` count as off, for the web UI's card.
    pub trust_forbidden_by: Option<String>,
}

impl Reply {
    pub fn to(id: u64) -> Self {
        Self {
            id,
            ..Self::default()
        }
    }
}

#[derive(Serialize)]
pub struct Listing {
    pub name: String,
    /// `None` where no agent is active.
    pub tool: Option<DelegationTool>,
}

//! The stored configuration of one child.

use serde::{Deserialize, Serialize};

use crate::core::catalog::tier::Tier;
use crate::core::host::launch::Route;
use crate::core::limits::combined::Limits;

/// What a child was started with. A key that this version does not know may be a limit, so it
/// makes the file unreadable.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct SessionConfig {
    pub limits: Limits,
    pub persona: Option<String>,
    pub route: Route,
    /// The tiers of the agent and of the agents above it. Their policy applies when it is resumed.
    pub tiers: Vec<Tier>,
}

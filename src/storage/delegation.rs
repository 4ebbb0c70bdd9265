//! The record of one call.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::store::StoredFormat;
use crate::core::catalog::entry::Tier;
use crate::text::{t, visible};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    #[default]
    Running,
    Completed,
    Failed,
    Cancelled,
    Refused,
}

impl Outcome {
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Failed | Self::Refused)
    }

    pub fn label(self) -> String {
        let (symbol, word) = match self {
            Self::Running => ("▸", t::activity::running()),
            Self::Completed => ("✓", t::activity::completed()),
            Self::Failed => ("✗", t::common::failed()),
            Self::Cancelled => ("○", t::activity::cancelled()),
            Self::Refused => ("⊘", t::activity::refused()),
        };
        format!("{symbol} {word}")
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tokens {
    pub input: u64,
    pub output: u64,
}

/// Every line is a whole record, and the last one with an id holds.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Delegation {
    pub id: String,
    pub time: Timestamp,
    pub profile: Option<String>,
    pub project: String,
    pub agent: Option<String>,
    pub tier: Option<Tier>,
    pub provider: Option<String>,
    pub model: Option<String>,
    pub outcome: Outcome,
    pub reason: Option<String>,
    pub duration_ms: Option<u64>,
    pub tokens: Option<Tokens>,
    /// The child's session id.
    pub child: Option<String>,
    /// The host's, to tell a run that goes on from one whose host died.
    pub pid: Option<u32>,
}

impl StoredFormat for Delegation {
    const VERSION: u64 = 1;
}

/// How far a call has come.
#[derive(PartialEq, PartialOrd)]
pub enum Stage {
    Accepted,
    Started,
    Ended,
}

impl Delegation {
    pub fn stage(&self) -> Stage {
        match (self.outcome, &self.child) {
            (Outcome::Running, None) => Stage::Accepted,
            (Outcome::Running, Some(_)) => Stage::Started,
            _ => Stage::Ended,
        }
    }

    pub fn duration(&self) -> String {
        match self.duration_ms {
            None => String::new(),
            Some(ms @ ..1000) => format!("{ms}ms"),
            Some(ms @ ..60_000) => format!("{:.1}s", ms as f64 / 1000.0),
            Some(ms) => format!("{}m{:02}s", ms / 60_000, ms / 1000 % 60),
        }
    }

    pub fn agent_label(&self) -> String {
        visible::summary(self.agent.as_deref().unwrap_or("-"), 64)
    }
}

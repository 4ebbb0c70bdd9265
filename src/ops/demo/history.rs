//! The sample's past calls. The last one has a transcript.

use jiff::{SignedDuration, Timestamp};

use crate::core::catalog::tier::Tier;
use crate::error::{Error, Result};
use crate::ops::scope::Scope;
use crate::storage::activity;
use crate::storage::delegation::{Delegation, Outcome, Tokens};
use crate::system::source::sha256;
use crate::system::{access, disk};

const SESSION: &str = "sample-session";

pub fn write(scope: &Scope) -> Result<()> {
    let mut records = HISTORY.map(|call| call.record(scope));
    let [.., last] = &mut records;
    last.label = Some("Review the cart change".into());
    last.child = Some(SESSION.into());
    last.steps = Some(4);
    last.tool_calls = ["bash", "grep", "edit"].map(|tool| (tool.into(), 1)).into();
    last.denied_calls = [("edit".into(), 1)].into();
    for record in &records {
        activity::write::record(&scope.home.store(), record)?;
    }
    let log = scope
        .home
        .dir
        .join("sessions/shop")
        .join(SESSION)
        .join("session.jsonl");
    disk::replace(&log, include_bytes!("session.jsonl"), access::PRIVATE)
        .map_err(Error::writing(&log))
}

struct PastCall {
    minutes_ago: i64,
    agent: &'static str,
    tier: Tier,
    outcome: Outcome,
    duration_ms: u64,
    reason: Option<&'static str>,
}

const HISTORY: [PastCall; 7] = [
    PastCall {
        minutes_ago: 610,
        agent: "reviewer",
        tier: Tier::Project,
        outcome: Outcome::Completed,
        duration_ms: 41_200,
        reason: None,
    },
    PastCall {
        minutes_ago: 540,
        agent: "explorer",
        tier: Tier::User,
        outcome: Outcome::Completed,
        duration_ms: 95_300,
        reason: None,
    },
    PastCall {
        minutes_ago: 480,
        agent: "tester",
        tier: Tier::User,
        outcome: Outcome::Refused,
        duration_ms: 0,
        reason: Some(
            "subagent \"tester\" failed to load: `max_depth` stands under [tools] (line 6)",
        ),
    },
    PastCall {
        minutes_ago: 470,
        agent: "translator",
        tier: Tier::User,
        outcome: Outcome::Failed,
        duration_ms: 18_900,
        reason: Some("reached its token limit (max-tokens)"),
    },
    PastCall {
        minutes_ago: 95,
        agent: "translator",
        tier: Tier::User,
        outcome: Outcome::Completed,
        duration_ms: 12_400,
        reason: None,
    },
    PastCall {
        minutes_ago: 30,
        agent: "triage",
        tier: Tier::User,
        outcome: Outcome::Cancelled,
        duration_ms: 3_100,
        reason: Some("was cancelled (aborted)"),
    },
    PastCall {
        minutes_ago: 4,
        agent: "reviewer",
        tier: Tier::Project,
        outcome: Outcome::Completed,
        duration_ms: 37_800,
        reason: None,
    },
];

impl PastCall {
    fn record(&self, scope: &Scope) -> Delegation {
        let ran = self.outcome != Outcome::Refused;
        Delegation {
            id: sha256(&self.minutes_ago.to_le_bytes())[..16].into(),
            time: Timestamp::now() - SignedDuration::from_mins(self.minutes_ago),
            profile: scope.profile.clone(),
            project: scope.cwd.to_string_lossy().into(),
            agent: Some(self.agent.into()),
            tier: Some(self.tier),
            provider: Some("spawn".into()),
            model: ran.then(|| "deepseek-flash".into()),
            outcome: self.outcome,
            reason: self.reason.map(String::from),
            duration_ms: Some(self.duration_ms),
            tokens: ran.then_some(Tokens {
                input: self.duration_ms / 3,
                cached: self.duration_ms / 5,
                output: self.duration_ms / 40,
            }),
            ..Delegation::default()
        }
    }
}

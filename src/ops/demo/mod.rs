//! A sample home and project in a temporary folder, which need no DSH.

use std::path::Path;

use jiff::{SignedDuration, Timestamp};
use serde_json::json;
use tempfile::TempDir;

use crate::core::catalog::entry::Tier;
use crate::error::{Error, Result};
use crate::ops::scope::Scope;
use crate::ops::snapshot::Snapshot;
use crate::ops::starter::Starter;
use crate::ops::trust;
use crate::profile::home::Home;
use crate::profile::names::{PACKAGE, TEAMS_BUNDLE, WEB_BUNDLE};
use crate::profile::{bundle, layer, manifest};
use crate::storage::activity;
use crate::storage::delegation::{Delegation, Outcome, Tokens};
use crate::system::{access, disk};

const USER_AGENTS: [(&str, &str); 4] = [
    ("benchmarker.toml", include_str!("user/benchmarker.toml")),
    ("docs-writer.toml", include_str!("user/docs-writer.toml")),
    ("tester.toml", include_str!("user/tester.toml")),
    ("translator.toml", include_str!("user/translator.toml")),
];
const MIGRATOR: &str = include_str!("project/migrator.toml");

/// The sample lasts as long as the folder that comes with it.
pub fn build() -> Result<(TempDir, Scope)> {
    let created = tempfile::Builder::new()
        .prefix("dsh-demo-")
        .rand_bytes(4)
        .tempdir();
    let temp = created.map_err(Error::writing(&std::env::temp_dir()))?;
    let base = disk::real(temp.path());
    let scope = Scope {
        home: Home {
            dir: base.join("home"),
        },
        cwd: base.join("shop"),
        is_demo: true,
        user_home: None,
        profile: Some("web".into()),
        overlays: Vec::new(),
        dsh: None,
    };
    write_home(&scope.home)?;
    write_project(&scope)?;
    for call in HISTORY {
        activity::write::record(&scope.home.store(), &call.record(&scope))?;
    }
    Ok((temp, scope))
}

fn write(file: &Path, text: &str) -> Result<()> {
    disk::replace(file, text.as_bytes(), access::SHARED).map_err(Error::writing(file))
}

fn write_home(home: &Home) -> Result<()> {
    let profiles = [
        ("web", vec![WEB_BUNDLE, TEAMS_BUNDLE, PACKAGE]),
        ("headless", vec!["@deepseek-ai/dsh-headless"]),
    ];
    for (name, bundles) in profiles {
        let dir = home.profile_dir(name);
        let manifest =
            json!({"dependencies": {TEAMS_BUNDLE: "*"}, "dsh": {"profile": {"bundles": bundles}}});
        write(&dir.join(manifest::FILE_NAME), &manifest.to_string())?;
        write(
            &dir.join(layer::FILE_NAME),
            "# This profile's own rows.\n[]\n",
        )?;
    }
    bundle::write(&home.profile_dir("web").join("node_modules").join(PACKAGE))?;

    let agents = home.dir.join("agents");
    for starter in [Starter::Reviewer, Starter::Explorer, Starter::Triage] {
        write(
            &agents.join(format!("{}.toml", starter.name())),
            starter.text(),
        )?;
    }
    for (name, text) in USER_AGENTS {
        write(&agents.join(name), text)?;
    }
    Ok(())
}

/// Leaves one file approved, one changed since its approval, and one new.
fn write_project(scope: &Scope) -> Result<()> {
    let agents = scope.cwd.join(".dsh/agents");
    write(&scope.cwd.join(".git/HEAD"), "ref: refs/heads/main\n")?;
    write(
        &agents.join("reviewer.toml"),
        include_str!("project/reviewer.toml"),
    )?;
    write(&agents.join("migrator.toml"), MIGRATOR)?;
    let snapshot = Snapshot::load(scope)?;
    trust::approve(&snapshot.setup, snapshot.resolution.in_tier(Tier::Project))?;

    let changed = MIGRATOR
        .replace("Never run it.", "Then run it.")
        .replace(r#""write""#, r#""write", "bash""#);
    write(&agents.join("migrator.toml"), &changed)?;
    // The review shows this invisible character.
    let deployer = include_str!("project/deployer.toml").replace("deploy.sh", "deploy.sh\u{200b}");
    write(&agents.join("deployer.toml"), &deployer)?;
    write(
        &scope.cwd.join(".claude/agents/debugger.md"),
        include_str!("project/debugger.md"),
    )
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
            id: format!("sample-{}", self.minutes_ago),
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
            child: ran.then(|| format!("sample-session-{}", self.minutes_ago)),
            ..Delegation::default()
        }
    }
}

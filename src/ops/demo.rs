//! A sample home and project in a temporary folder, which need no DSH.

use std::path::Path;

use jiff::{SignedDuration, Timestamp};
use serde_json::json;
use tempfile::TempDir;

use super::scope::Scope;
use super::snapshot::Snapshot;
use super::starter::Starter;
use super::trust;
use crate::core::catalog::tier::Tier;
use crate::error::{Error, Result};
use crate::profile::bundle::{self};
use crate::profile::home::Home;
use crate::profile::names::{PACKAGE, TEAMS_BUNDLE};
use crate::storage::activity;
use crate::storage::delegation::{Delegation, Outcome, Tokens};
use crate::system::disk;

const USER: [(&str, &str); 4] = [
    (
        "translator",
        "name = \"translator\"\ndescription = \"把文档翻译成简体中文，保留代码和链接。\"\nmodel = \"deepseek-flash\"\nreasoning_effort = \"low\"\n",
    ),
    (
        "benchmarker",
        "name = \"benchmarker\"\ndescription = \"Runs the benchmarks and compares them with main.\"\nenabled = false\n",
    ),
    (
        "docs-writer",
        "name = \"docs-writer\"\ndescription = \"Writes and updates documentation.\"\npersnoa = \"You write short, exact manuals.\"\nread_only = \"false\"\n\n[tools]\ndeny = [\"bash\"]\n",
    ),
    (
        "tester",
        "name = \"tester\"\ndescription = \"Runs the tests and explains each failure.\"\n\n[tools]\nallow = [\"read\", \"grep\", \"bash\"]\nmax_depth = 1\n",
    ),
];
const REVIEWER: &str = "name = \"reviewer\"\ndescription = \"Reviews a change against this shop's payment rules.\"\nread_only = true\npersona = '''\nYou review changes to the checkout.\nMoney is always in whole cents.\n'''\n\n[tools]\nallow = [\"read\", \"grep\", \"glob\"]\n";
const MIGRATOR: &str = "name = \"migrator\"\ndescription = \"Writes database migrations.\"\npersona = \"Write a reversible migration. Never run it.\"\n\n[tools]\nallow = [\"read\", \"write\"]\n";
const DEPLOYER: &str = "name = \"deployer\"\ndescription = \"Deploys the shop to staging.\"\npersona = \"Deploy with ./deploy.sh\u{200b} and report the URL.\"\n";

/// The sample lasts as long as the folder that comes with it.
pub fn build() -> Result<(TempDir, Scope)> {
    let temp = tempfile::Builder::new()
        .prefix("dsh-demo-")
        .rand_bytes(4)
        .tempdir()
        .map_err(Error::writing(&std::env::temp_dir()))?;
    let base = disk::real(temp.path());
    let scope = Scope {
        home: Home { dir: base.join("home") },
        cwd: base.join("shop"),
        profile: Some("web".into()),
        overlays: Vec::new(),
        dsh: None,
    };
    let write =
        |file: &Path, text: &str| disk::replace(file, text.as_bytes(), disk::SHARED).map_err(Error::writing(file));

    for (name, bundles) in [
        ("web", vec!["@deepseek-ai/dsh-web-app", TEAMS_BUNDLE, PACKAGE]),
        ("headless", vec!["@deepseek-ai/dsh-headless"]),
    ] {
        let dir = scope.home.profile_dir(name);
        write(
            &dir.join("package.json"),
            &json!({"dependencies": {TEAMS_BUNDLE: "*"}, "dsh": {"profile": {"bundles": bundles}}}).to_string(),
        )?;
        write(&dir.join("cordis.patch.yml"), "# This profile's own rows.\n[]\n")?;
    }
    let plugin = scope.home.profile_dir("web").join("node_modules").join(PACKAGE);
    bundle::write(&plugin)?;

    let (user, project) = (scope.home.dir.join("agents"), scope.cwd.join(".dsh/agents"));
    for starter in &Starter::ALL[..3] {
        write(&user.join(format!("{}.toml", starter.name())), starter.text())?;
    }
    USER.iter().try_for_each(|(name, text)| write(&user.join(format!("{name}.toml")), text))?;
    write(&scope.cwd.join(".git/HEAD"), "ref: refs/heads/main\n")?;
    write(&project.join("reviewer.toml"), REVIEWER)?;
    write(&project.join("migrator.toml"), MIGRATOR)?;
    let snapshot = Snapshot::load(&scope)?;
    trust::approve(&snapshot.setup, snapshot.resolution.in_tier(Tier::Project))?;
    write(
        &project.join("migrator.toml"),
        &MIGRATOR.replace("Never run it.", "Then run it.").replace("\"write\"", "\"write\", \"bash\""),
    )?;
    write(&project.join("deployer.toml"), DEPLOYER)?;
    write(
        &scope.cwd.join(".claude/agents/debugger.md"),
        "---\nname: debugger\ndescription: Finds the cause of a failing test.\ntools: Read, Grep, Bash(git log:*)\nmodel: sonnet\n---\nYou find root causes.\n",
    )?;
    record_history(&scope)?;
    Ok((temp, scope))
}

fn record_history(scope: &Scope) -> Result<()> {
    let history = [
        (610, "reviewer", Tier::Project, Outcome::Completed, 41_200, None),
        (540, "explorer", Tier::User, Outcome::Completed, 95_300, None),
        (
            480,
            "tester",
            Tier::User,
            Outcome::Refused,
            0,
            Some("subagent \"tester\" failed to load: `max_depth` stands under [tools] (line 6)"),
        ),
        (470, "translator", Tier::User, Outcome::Failed, 18_900, Some("reached its token limit (max-tokens)")),
        (95, "translator", Tier::User, Outcome::Completed, 12_400, None),
        (30, "triage", Tier::User, Outcome::Cancelled, 3_100, Some("was cancelled (aborted)")),
        (4, "reviewer", Tier::Project, Outcome::Completed, 37_800, None),
    ];
    history.into_iter().try_for_each(|(minutes_ago, agent, tier, outcome, duration, reason)| {
        let ran = outcome != Outcome::Refused;
        let record = Delegation {
            id: format!("sample-{minutes_ago}"),
            time: Timestamp::now() - SignedDuration::from_mins(minutes_ago),
            profile: Some("web".into()),
            project: scope.cwd.to_string_lossy().into(),
            agent: Some(agent.into()),
            tier: Some(tier),
            provider: Some("spawn".into()),
            model: ran.then(|| "deepseek-flash".into()),
            outcome,
            reason: reason.map(String::from),
            duration_ms: Some(duration),
            tokens: ran.then_some(Tokens { input: duration / 3, output: duration / 40 }),
            child: ran.then(|| format!("sample-session-{minutes_ago}")),
            pid: None,
        };
        activity::append(&scope.home.store(), &record)
    })
}

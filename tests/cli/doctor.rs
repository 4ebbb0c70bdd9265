//! Each finding, alone.

use serde_json::json;

use crate::world::{PATCH, TEAMS, World, column, items};

const MANIFEST: &str = "home/profiles/p/package.json";
const PLUGIN: &str = "home/profiles/p/node_modules/dsh-agents-core";

#[track_caller]
fn finds(world: &World, code: &str, exit: i32, said: &str) {
    let findings = &world.json("doctor")["findings"];
    assert_eq!(column(findings, "code"), [code], "{findings:#}");
    assert!(!column(findings, "help")[0].is_empty());
    world.run("doctor").exits(exit).says(said);
}

#[test]
fn a_healthy_profile_has_no_findings_though_the_hosts_bundles_are_out_of_sight() {
    assert_eq!(World::new().json("doctor")["findings"], json!([]));
    assert_eq!(column(&World::empty().json("doctor")["findings"], "code"), ["dsh-not-installed", "no-profile"]);
}

#[test]
fn faults_of_the_patch() {
    let world = World::new();
    let own = |fields: &str| format!("- id: dsh-agents-toml\n  {fields}\n");
    for (patch, code, exit, said) in [
        ("# nothing\n".into(), "patch-invalid", 1, "add a line with []"),
        ("[]\n- id: a\n".into(), "patch-invalid", 1, "cordis.patch.yml:2:1"),
        ("- insert: {id: a}".into(), "patch-invalid", 1, "`insert` must be a list"),
        ("- insert: [{id: a}]\n- insert:\n  - id: a".into(), "duplicate-id", 1, "cordis.patch.yml:3:5"),
        (own("disabled: 'false'"), "plugin-disabled", 1, "even \"false\" in quotes"),
        (own("disabled: !!js x"), "plugin-disabled", 0, "!!js"),
        (own("config: {watchDefinitions: yes}"), "setting-mistyped", 1, "counts as the default, true"),
        (own("config: {userAgentsDir: ~/agents}"), "setting-mistyped", 1, "absolute"),
        (own("config: [a]"), "setting-mistyped", 1, "not a mapping"),
        (own("config: {trustProjectAgent: true}"), "setting-unknown", 0, "did you mean `trustProjectAgents`"),
        (own("confg: {}"), "setting-unknown", 0, "did you mean `config`"),
        (own("toolName: a"), "setting-beside-config", 0, "cordis.patch.yml:2:3"),
        (own("config: {toolName: a}") + &own("config: {}"), "setting-hidden", 0, "cordis.patch.yml:3 replaces it"),
        (own("config: {toolName: !!js x}"), "setting-expression", 0, "assumes the default"),
        ("- {id: dsh-agents-core, config: {}}".into(), "row-skipped", 0, "id: dsh-agents-toml"),
        ("- {id: dsh-agent-toml, config: {}}".into(), "row-skipped", 0, "lacks its id"),
        (own("name: other"), "row-skipped", 0, "delete the `name` line"),
        (own("config: {toolName: grep}"), "tool-name-clash", 1, "host tool"),
        (own("config: {trustProjectAgents: true}"), "trust-all-projects", 0, "set trustProjectAgents false -p p"),
        ("- {id: tool-subagent-control, disabled: true}".into(), "subagent-control-disabled", 0, "cannot follow up"),
    ] {
        world.write(PATCH, patch);
        finds(&world, code, exit, said);
    }
}

#[test]
fn faults_of_the_manifest_and_the_plugin() {
    let world = World::new();
    let listing = |bundle: &str, dependencies| {
        json!({"dependencies": dependencies, "dsh": {"profile": {"bundles": ["dsh-agents-core", bundle]}}}).to_string()
    };
    for (manifest, code, said) in [
        ("{\n  \"a\": 1,\n}".into(), "manifest-invalid", "package.json:3:1"),
        ("\u{feff}{}".into(), "manifest-invalid", "byte order mark"),
        ("{}".into(), "plugin-missing", "dsh-agents install -p p"),
        (listing("gone", json!({})), "bundle-missing", "gone is listed"),
        (listing(TEAMS, json!({})), "agent-teams-conflict", "from dsh.profile.bundles"),
        (
            listing(TEAMS, json!({TEAMS: "1"})),
            "agent-teams-conflict",
            &format!("dsh plugin --profile p remove {TEAMS}"),
        ),
    ] {
        world.write(MANIFEST, manifest);
        finds(&world, code, 1, said);
    }
    world.profile("p", &["dsh-agents-core"]);
    world.write(
        &format!("{PLUGIN}/package.json"),
        r#"{"version": "0.0.9", "dsh": {"bundle": {"patch": "cordis.patch.yml"}}}"#,
    );
    finds(&world, "plugin-version", 0, "0.0.9, older than this binary");
    world.ok("list").says("may resolve differently");
    world.ok("tool").says("may resolve differently");
    std::fs::remove_dir_all(world.path(PLUGIN)).unwrap();
    finds(&world, "plugin-dangling", 1, "gone or damaged");
}

#[test]
fn what_a_fault_does_to_the_boot_depends_on_the_host_that_last_ran_the_profile() {
    for (version, exit, said, set_exit) in [
        (None, 1, "DSH 0.2.1 or later boots with", 0),
        (Some("0.1.7-rc.2"), 1, "while 0.1.5 or earlier does not start", 0),
        (Some("0.1.5-rc.1"), 1, "DSH 0.1.5-rc.1, which last ran this profile, will not boot", 2),
        (Some("0.2.1-rc.2"), 0, "DSH 0.2.1-rc.2, which last ran this profile, boots with", 0),
    ] {
        let world = World::new();
        if let Some(version) = version {
            world.last_ran_on(version);
        }
        world.write(PATCH, "- insert: [{id: a}, {id: a}]\n");
        finds(&world, "duplicate-id", exit, said);
        world.run("set toolName crew").exits(set_exit);
        world.profile("p", &["dsh-agents-core", "gone"]);
        finds(&world, "bundle-missing", exit, said);
        world.write("home/profiles/p/node_modules/gone/package.json", "{");
        finds(&world, "manifest-invalid", exit, said);
    }
}

#[test]
fn what_an_earlier_host_left_in_the_home_is_not_held_against_the_profile() {
    let world = World::new();
    let base = "home/profiles/node_modules/@deepseek-ai/dsh-base";
    world.write(&format!("{base}/package.json"), r#"{"version": "0.1.5-rc.1", "dsh": {"moduleFallback": {}}}"#);
    world.ok("doctor").says("No problems");

    let linked = r#"{"version": "0.1.0-rc.8", "dsh": {"bundle": {"patch": "a.yml"}}}"#;
    world.write(&format!("{base}/package.json"), linked);
    for patch in [&format!("{base}/a.yml"), PATCH] {
        world.write(patch, "- insert: [{id: tool-ralph}]");
    }
    world.last_ran_on("0.1.0-rc.8");
    finds(&world, "duplicate-id", 1, "will not boot");
    world.last_ran_on("0.2.1-rc.2");
    world.ok("doctor").says("No problems");
}

#[test]
fn faults_of_the_definitions() {
    let world = World::new();
    world.user("a", "x = 1");
    finds(&world, "definition-failed", 1, "a.toml:3:1");
    world.user("a", "provider = 'codex'\nmodel = 'x'");
    finds(&world, "call-would-be-refused", 0, "agentOptions");
    world.user("a", "");
    world.chmod("home/agents", 0o777);
    finds(&world, "folder-writable", 0, "chmod go-w");
}

#[test]
fn all_profiles_are_examined_and_what_they_share_is_said_once() {
    let world = World::new();
    world.profile("q", &[]);
    world.profile("r", &["dsh-agents-core", TEAMS]);
    world.user("a", "x = 1");
    let report = world.json("doctor --all-profiles");
    let found: Vec<_> = items(&report["findings"])
        .iter()
        .map(|finding| (finding["profile"].as_str(), finding["code"].as_str().unwrap()))
        .collect();
    assert_eq!(
        found,
        [(None, "definition-failed"), (Some("q"), "plugin-missing"), (Some("r"), "agent-teams-conflict")]
    );
}

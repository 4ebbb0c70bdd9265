//! Each finding, alone.

use serde_json::json;

use crate::world::{PATCH, TEAMS, World, column, items};

const MANIFEST: &str = "home/profiles/p/package.json";
const PLUGIN: &str = "home/profiles/p/node_modules/dsh-agents-core";

fn healthy() -> World {
    let world = World::new();
    world.script("bin/dsh", "");
    world
}

#[track_caller]
fn finds(world: &World, code: &str, exit: i32, said: &str) {
    let findings = &world.json("doctor")["findings"];
    assert_eq!(column(findings, "code"), [code], "{findings:#}");
    assert!(!column(findings, "help")[0].is_empty());
    world.run("doctor").exits(exit).says(said);
}

#[test]
fn a_healthy_profile_has_no_findings_though_the_hosts_bundles_are_out_of_sight() {
    assert_eq!(healthy().json("doctor")["findings"], json!([]));
    finds(&World::new(), "dsh-not-installed", 0, "DSH is not installed");
    assert_eq!(column(&World::empty().json("doctor")["findings"], "code"), ["dsh-not-installed", "no-profile"]);
}

#[test]
fn faults_of_the_patch() {
    let world = healthy();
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
    let world = healthy();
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
    finds(&world, "plugin-dangling", 1, "stops the boot");
}

#[test]
fn faults_of_the_definitions() {
    let world = healthy();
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
    let world = healthy();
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

//! Commands that cover every profile, and the output that monitoring scripts rely on.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::runs::activity::{call, write};
use crate::world::{PATCH, World, column};

fn three_profiles() -> World {
    let world = World::new();
    world.profile("bare", &["@deepseek-ai/dsh-base"]);
    world.profile("q", &["@deepseek-ai/dsh-base", "dsh-agents-core"]);
    world
}

#[test]
fn profiles_lists_each_and_json_names_the_one_that_it_is_about() {
    let world = three_profiles();
    world.user("a", "");
    world.last_ran_on("0.2.1-rc.2");
    world.ok("set -p q trustProjectAgents true");
    let profiles = &world.json("profiles")["profiles"];
    assert_eq!(column(profiles, "name"), ["bare", "p", "q"]);
    assert_eq!(
        column(profiles, "plugin"),
        ["missing", "installed", "installed"]
    );
    assert_eq!(
        (&profiles[1]["host"], &profiles[2]["trust_all"]),
        (&json!("0.2.1-rc.2"), &json!(true))
    );
    assert_eq!(
        profiles[2]["settings"],
        world.json("settings -p q")["settings"]
    );
    world.ok("profiles").says("ALL projects");
    for command in [
        "list",
        "show a",
        "check",
        "tool",
        "trust",
        "trust diff",
        "doctor",
        "settings",
    ] {
        assert_eq!(world.json(command)["profile"], "p", "{command}");
    }
    assert_eq!(world.json("trust")["trusting_profiles"], json!(["q"]));
    world.ok("trust").says("may trust every project: q");
}

#[test]
fn a_setting_changes_in_each_profile_that_has_the_plugin_as_one_command() {
    let world = three_profiles();
    let patches = || {
        ["bare", "p", "q"].map(|name| world.read(&format!("home/profiles/{name}/cordis.patch.yml")))
    };
    let before = patches();
    let set = "set --all-profiles watchDefinitions false";
    assert_eq!(world.json(&format!("{set} --dry-run"))["changed"], true);
    assert_eq!(patches(), before);
    assert_eq!(column(&world.json(set)["profiles"], "name"), ["p", "q"]);
    assert_eq!(
        patches().map(|patch| patch.contains("false")),
        [false, true, true]
    );
    assert_eq!(world.json(set)["changed"], false);
    world.ok("undo");
    assert_eq!(patches(), before);

    world.ok(set);
    world.write("home/profiles/p/cordis.patch.yml", "- [");
    let ran = world.run("unset --all-profiles watchDefinitions").exits(2);
    ran.says("could not be done for: p");
    assert_eq!(patches()[2], before[2]);
    world.run(&format!("{set} -p q")).exits(2).says("not both");
}

#[test]
fn install_upgrades_those_that_have_the_plugin() {
    let world = World::empty();
    for name in ["a", "b", "bare"] {
        world.write(
            &format!("home/profiles/{name}/package.json"),
            r#"{"dsh": {"profile": {"bundles": []}}}"#,
        );
    }
    world
        .run("install --all-profiles")
        .exits(2)
        .says("no profile has the plugin");
    world.ok("install -p a");
    world.ok("install -p b");
    world.write("home/dsh-agents-plugin/bin/dsh-agents", "another build");
    let report = world.json("install --all-profiles");
    assert_eq!(
        (column(&report["profiles"], "name"), &report["changed"]),
        (vec!["a", "b"], &json!(true))
    );
    assert_eq!(world.json("install --all-profiles")["changed"], false);
}

#[test]
fn doctor_fails_on_a_warning_only_if_strict_and_never_on_a_profile_without_the_plugin() {
    let world = three_profiles();
    world.ok("doctor --all-profiles --strict");
    world.run("doctor -p bare").exits(1);
    world.config(json!({"trustProjectAgents": true}));
    world.ok("doctor --all-profiles");
    world.run("doctor --all-profiles --strict").exits(1);
}

#[test]
fn calls_are_streamed_once_as_they_end() {
    let world = World::new();
    world.ok("activity --exit-code");
    write(
        &world,
        &[
            call("old", "failed", json!({})),
            call("fine", "completed", json!({})),
        ],
    );
    world.run("activity --failed --exit-code").exits(1);
    world.ok("activity --agent nobody --exit-code");
    world
        .run("activity --follow --since 1h --exit-code")
        .exits(1)
        .says("fine");

    let mut command = world.command("activity --follow --failed --since 1h --json");
    let mut follower = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(follower.stdout.take().unwrap()).lines();
    let mut next_id =
        || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap()["id"].clone();
    assert_eq!(next_id(), "old");
    for id in ["one", "two"] {
        write(
            &world,
            &[
                call(id, "running", json!({"pid": 1})),
                call("ok", "completed", json!({})),
            ],
        );
        write(&world, &[call(id, "failed", json!({}))]);
        assert_eq!(next_id(), id);
    }
    follower.kill().unwrap();
    follower.wait().unwrap();
}

#[test]
fn an_edit_of_the_homes_row_changes_no_other_setting_of_another_profile() {
    let world = three_profiles();
    let home = "home/cordis.patch.yml";
    let trusts = |name: &str| {
        world.json(&format!("settings -p {name}"))["settings"]["trustProjectAgents"]["value"].take()
    };
    world.write(home, "- {id: dsh-agents-toml, disabled: false}\n");
    world.ok("set -p q trustProjectAgents true");
    for name in ["p", "q"] {
        let line = format!("set -p {name} --layer home toolName team");
        world
            .run(&line)
            .exits(2)
            .says("would replace the other settings");
    }
    assert_eq!([trusts("p"), trusts("q")], [false, true]);

    // After its last key is unset, the home's `config` must still hide the `config` of `q`.
    world.write(home, "- {id: dsh-agents-toml, config: {toolName: team}}\n");
    world.ok("unset -p p --layer home toolName");
    assert_eq!([trusts("p"), trusts("q")], [false, false]);
    world.ok("undo").says("toolName is team again");

    // The same holds while `q` lacks the plugin, or has a patch that cannot be read.
    let keeps_config = || {
        world.write(home, "- {id: dsh-agents-toml, config: {toolName: crew}}\n");
        world.ok("unset -p p --layer home toolName");
        assert!(world.read(home).contains("config"));
    };
    world.ok("uninstall -p q");
    keeps_config();
    world.write("home/profiles/q/cordis.patch.yml", "- 'open");
    keeps_config();
}

#[test]
fn undo_takes_back_a_change_of_all_profiles_that_only_one_needed() {
    let world = three_profiles();
    world.ok("set -p q toolName team");
    let before = world.read(PATCH);
    world.ok("set --all-profiles toolName team");
    world.ok("undo").says("toolName is subagent_custom again");
    assert_eq!(world.read(PATCH), before);
}

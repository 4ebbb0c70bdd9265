//! A mistake must never be reported as "no problems".

use std::fs;

use serde_json::json;

use crate::world::{BINARY, Ran, World, column, definition};

const READING: [&str; 12] = [
    "",
    "list",
    "check",
    "check .",
    "tool",
    "settings",
    "trust",
    "trust diff",
    "trust list",
    "activity --failed",
    "doctor",
    "doctor --all-profiles",
];

#[test]
fn a_home_or_profile_that_is_named_must_exist() {
    let world = World::new();
    for command in READING {
        for (flag, cause) in [
            ("--home ../typo", "no DSH home"),
            ("--home .git/HEAD", "no DSH home"),
            ("-p typo", "the profiles are p"),
            ("-p headless", "install -p headless"),
        ] {
            let ran = world.run(&format!("{command} {flag}")).exits(2).says(cause);
            assert_eq!(ran.stdout, "");
        }
    }
    world.ok("new a --home ../fresh");
    // A CI machine has no DSH home and passes no `--home`.
    World::empty().ok("check");
}

#[test]
fn the_calls_of_a_deleted_profile_can_still_be_listed() {
    let world = World::new();
    let record = json!({"id": "1", "time": "2026-01-01T00:00:00Z", "project": "/p", "profile": "old", "outcome": "failed"});
    world.as_plugin(json!({"op": "record", "records": [record]}));
    world.ok("activity -p old").says("failed");
}

#[test]
fn doctor_reports_an_approval_that_has_lapsed() {
    let world = World::new();
    world.user("override", "");
    for name in ["override", "plain", "removed"] {
        world.project(name, "");
    }
    world.ok("trust approve --all --yes");
    world.ok("doctor").says("No problems found");
    world.project("plain", "# changed");
    world.ok("remove removed");
    world.ok("remove override --tier project");
    world
        .ok("doctor")
        .says("plain.toml: it has changed since you approved it")
        .says("your own \"override\" runs")
        .says("trust revoke override.toml")
        .says("warnings: 2");
    world.ok("trust revoke override.toml");
    world.ok("doctor").says("warnings: 1");
}

#[test]
fn doctor_reports_another_build_of_the_same_version() {
    let world = World::new();
    let binary = &format!(
        "home/profiles/p/node_modules/dsh-agents-core/bin/dsh-agents{}",
        std::env::consts::EXE_SUFFIX
    );
    let mut bytes = fs::read(BINARY).unwrap();
    fs::remove_file(world.path(binary)).unwrap();
    world.write(binary, &bytes);
    world.ok("doctor").says("No problems found");
    *bytes.last_mut().unwrap() ^= 1;
    world.write(binary, &bytes);
    world
        .run("doctor")
        .exits(1)
        .says("plugin-version")
        .says("install -p p");
    world.ok("install");
    world.ok("doctor").says("No problems found");
}

#[test]
fn trust_list_marks_what_has_changed_or_is_gone() {
    let world = World::new();
    for name in ["a", "b", "c"] {
        world.project(name, "");
    }
    world.ok("trust approve --all --yes");
    world.project("b", "# changed");
    world.ok("remove c");
    let project = &world.json("trust list")["projects"][0];
    assert_eq!(project["exists"], true);
    assert_eq!(
        column(&project["files"], "state"),
        ["approved", "changed", "gone"]
    );

    world.write("old/.dsh/agents/a.toml", "");
    world.ok("-C ../old trust approve --all --yes");
    fs::remove_dir_all(world.path("old")).unwrap();
    assert_eq!(world.json("trust list")["projects"][0]["exists"], false);
    world
        .ok("trust list")
        .says("old  gone")
        .says("changed   .dsh/agents/b.toml");
}

#[test]
fn an_option_that_would_be_ignored_is_refused() {
    let world = World::new();
    for (line, option) in [
        ("doctor --all-profiles -p p", "--all-profiles"),
        ("check --json --format github", "--format github"),
        ("activity show last -n 2", "--limit"),
        ("activity -n 2 stop last", "--limit"),
        ("--demo list --home ../home", "--home"),
        ("-C . list --demo", "-C"),
        ("--demo settings --patch a.yml", "--patch"),
        ("--demo doctor --dsh dsh", "--dsh"),
        ("--demo settings -p typo", "typo"),
    ] {
        world.run(line).exits(2).says(option);
    }
    assert_eq!(
        world.json("--demo settings -p headless")["profile"],
        "headless"
    );
}

#[test]
fn the_demo_changes_no_file_outside_itself() {
    let world = World::new();
    let draft = world.write("draft.toml", definition("draft", ""));
    let typo = world.write("typo.toml", definition("typo", "tools = ['read']"));
    let before = world.files();
    for (command, file, code) in [("adopt", draft, 2), ("check --fix", typo, 1)] {
        let mut command = world.command(&format!("--demo {command}"));
        let ran = Ran::of(command.arg(file));
        ran.exits(code).says("not part of the demo");
    }
    assert_eq!(world.files(), before);
}

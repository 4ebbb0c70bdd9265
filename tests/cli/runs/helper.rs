//! The binary as the plugin keeps it running: what it remembers never hides a change.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};

use crate::world::{World, definition};

/// Gives the names on offer before and after `change`, from one run of the binary.
fn offered_around(world: &World, change: impl Fn(&World)) -> [String; 2] {
    let mut command = world.command("__plugin");
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut binary = command.spawn().unwrap();
    let mut replies = BufReader::new(binary.stdout.take().unwrap()).lines();
    let request = json!({
        "protocol": 2, "op": "list", "home": world.path("home"), "cwd": world.path("project"),
        "host": {"providers": {}, "tools": [], "missing": []},
    });
    let mut offered = || {
        writeln!(binary.stdin.as_ref().unwrap(), "{request}").unwrap();
        let reply: Value = serde_json::from_str(&replies.next().unwrap().unwrap()).unwrap();
        let names = &reply["listing"]["tool"]["parameters"]["properties"]["agent_type"]["enum"];
        names.to_string().replace(['[', ']', '"'], "")
    };
    // Only files that have lain still for two seconds are remembered.
    std::thread::sleep(Duration::from_millis(2100));
    let before = offered();
    assert_eq!(offered(), before);
    change(world);
    let after = offered();
    assert!(binary.wait().unwrap().success());
    [before, after]
}

/// With the same size, file and time of modification.
fn rename_a_unnoticeably(world: &World, path: &str) {
    let modified = world.path(path).metadata().unwrap().modified().unwrap();
    let file = world.write(path, definition("z", ""));
    let file = fs::File::options().write(true).open(file).unwrap();
    file.set_modified(modified).unwrap();
}

#[test]
fn a_changed_file_approval_or_policy_applies_to_the_very_next_step() {
    type Change = fn(&World);
    let changes: [(Change, &str); 8] = [
        (
            |world| rename_a_unnoticeably(world, "home/agents/a.toml"),
            "p,z",
        ),
        (
            |world| rename_a_unnoticeably(world, "project/.dsh/agents/p.toml"),
            "a",
        ),
        (|world| drop(world.user("b", "")), "a,b,p"),
        (|world| drop(world.ok("remove a")), "p"),
        (|world| drop(world.ok("trust revoke p")), "a"),
        (|world| drop(world.ok("trust approve q --yes")), "a,p,q"),
        (
            |world| drop(world.write("home/dsh-agents-policy.toml", "broken")),
            "null",
        ),
        (
            |world| fs::rename(world.path("home/agents"), world.path("away")).unwrap(),
            "p",
        ),
    ];
    std::thread::scope(|threads| {
        for (change, expected) in changes {
            threads.spawn(move || {
                let world = World::new();
                world.user("a", "");
                world.project("p", "");
                world.project("q", "");
                world.ok("trust approve p --yes");
                assert_eq!(offered_around(&world, change), ["a,p", expected]);
            });
        }
    });
}

#[test]
#[cfg(unix)]
fn so_does_a_change_behind_a_link() {
    let world = World::new();
    world.write("shared/a.toml", definition("a", ""));
    world.link("home/agents/a.toml", "shared/a.toml");
    let change = |world: &World| rename_a_unnoticeably(world, "shared/a.toml");
    assert_eq!(offered_around(&world, change), ["a", "z"]);
}

#[test]
fn preparing_reports_nothing_and_writes_nothing() {
    let world = World::new();
    world.write("home/agents/broken.toml", "name =");
    world.project("unapproved", "");
    let before = world.files();
    let reply = world.as_plugin(json!({"op": "prepare", "cwd": world.path("project")}));
    assert_eq!(reply["problems"], json!([]));
    assert_eq!(world.files(), before);
}

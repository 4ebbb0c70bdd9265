//! When a trusted override stops loading, the user's agent does not run in its place.

use std::fs;

use serde_json::{Value, json};

use crate::world::{World, definition};

const OVERRIDE: &str = "project/.dsh/agents/strict.toml";

/// The user has an unlimited `a`, and has approved the project's read-only one.
fn overridden() -> World {
    let world = World::new();
    world.user("a", "");
    world.user("b", "");
    world.write(OVERRIDE, definition("a", "read_only = true"));
    world.ok("trust approve --all --yes");
    world
}

fn ask(world: &World, op: &str) -> Value {
    world.as_plugin(json!({
        "op": op,
        "cwd": world.path("project"),
        "host": {"providers": {"spawn": ["sandbox"]}, "tools": [], "missing": [], "sandbox": "bwrap"},
        "arguments": {"agent_type": "a", "description": "d", "prompt": "p"},
        "pid": 1,
    }))
}

fn assert_withheld(world: &World, reason: &str) {
    assert_eq!(world.statuses()[..2], ["user a withheld", "user b active"]);
    let offered = &ask(world, "list")["tool"];
    assert_eq!(
        offered["parameters"]["properties"]["agent_type"]["enum"],
        json!(["b"])
    );
    assert_eq!(offered, &world.json("tool")["tool"]);
    let reply = ask(world, "call");
    assert_eq!(reply["plan"], Value::Null);
    assert!(reply["error"].as_str().unwrap().contains(reason), "{reply}");
    for command in ["list", "doctor", "show a --tier user"] {
        world.run(command).says(reason);
    }
}

#[test]
fn any_change_to_an_approved_override_withholds_its_name() {
    let changes = [
        definition("a", "read_only = true # a comment"),
        // The new name was never approved, so the user's `b` stays active.
        definition("b", ""),
        "<<<<<<< HEAD".into(),
        String::new(),
    ];
    for text in changes {
        let world = overridden();
        world.write(OVERRIDE, text);
        assert_withheld(&world, "changed since its approval");
    }
}

#[test]
#[cfg(unix)]
fn an_override_that_cannot_be_read_withholds_its_name() {
    let world = overridden();
    fs::remove_file(world.path(OVERRIDE)).unwrap();
    world.link(OVERRIDE, "nowhere");
    assert_withheld(&world, "changed since its approval");

    let world = overridden();
    fs::rename(world.path("project/.dsh/agents"), world.path("outside")).unwrap();
    world.link("project/.dsh/agents", "outside");
    assert_withheld(&world, "changed since its approval");

    let world = overridden();
    fs::remove_dir_all(world.path("project/.dsh")).unwrap();
    world.link("project/.dsh", "nowhere");
    assert_withheld(&world, "changed since its approval");
}

#[test]
fn a_renamed_override_withholds_its_name_until_it_is_approved_again() {
    let world = overridden();
    fs::rename(
        world.path(OVERRIDE),
        world.path("project/.dsh/agents/new.toml"),
    )
    .unwrap();
    world.project("b", "");
    assert_withheld(&world, "changed since its approval");
    world.ok("trust approve a --yes");
    assert_eq!(
        ask(&world, "call")["plan"]["rules"]["needs"],
        json!(["read_only"])
    );
}

#[test]
fn where_all_projects_are_trusted_an_error_that_hides_the_name_still_withholds_it() {
    for start in [
        "<<<<<<< HEAD\nname = 'a'",
        "name = \"a",
        "nmae = 'a'",
        "name: a",
    ] {
        let world = World::new();
        world.config(json!({"trustProjectAgents": true}));
        world.user("a", "");
        world.user("b", "");
        world.write(
            OVERRIDE,
            format!("{start}\ndescription = 'Not b.'\nread_only = true\n"),
        );
        assert_eq!(
            world.statuses()[..2],
            ["user a withheld", "user b active"],
            "{start}"
        );
    }
}

#[test]
fn approvals_that_cannot_be_read_withhold_every_name_that_the_project_has() {
    let world = overridden();
    for store in world.path("home/dsh-agents/approvals").read_dir().unwrap() {
        fs::write(store.unwrap().path(), "{").unwrap();
    }
    assert_withheld(&world, "the approvals cannot be read");
}

#[test]
fn an_approved_override_that_fails_withholds_its_name() {
    let world = overridden();
    world.write("project/.dsh/agents/twin.toml", definition("a", ""));
    world.ok("trust approve --all --yes");
    assert_withheld(&world, "failed to load");
}

#[test]
fn approving_revoking_or_deleting_frees_the_name() {
    let changed = || {
        let world = overridden();
        world.write(OVERRIDE, definition("a", "read_only = true # a comment"));
        world
    };
    let world = changed();
    world.ok("trust approve a --yes");
    assert_eq!(
        ask(&world, "call")["plan"]["rules"]["needs"],
        json!(["read_only"])
    );

    let world = changed();
    world.ok("trust revoke a");
    assert_eq!(ask(&world, "call")["record"]["tier"], "user");

    let world = changed();
    fs::remove_file(world.path(OVERRIDE)).unwrap();
    assert_eq!(ask(&world, "call")["record"]["tier"], "user");
}

#[test]
fn a_file_that_was_never_trusted_withholds_nothing() {
    let world = World::new();
    world.user("a", "");
    world.project("a", "broken =");
    assert_eq!(world.statuses(), ["user a active", "project a untrusted"]);
    assert_eq!(ask(&world, "call")["plan"]["name"], "a");
}

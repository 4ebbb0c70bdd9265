//! Reading and changing settings. In `tests/host/once/patches.test.js`, the host's own code judges
//! the edits.

use std::fs;

use serde_json::json;

use crate::world::{PATCH, World, repository};

const PLUGIN_ROW: &str = "- id: dsh-agents-toml\n";

#[test]
fn edits_look_as_a_person_would_have_made_them() {
    let world = World::new();
    struct Edit {
        before: &'static str,
        command: &'static str,
        after: &'static str,
    }
    let edits = [
        Edit {
            before: "# mine\n[]\n",
            command: "set toolName crew",
            after: "# mine\n- id: dsh-agents-toml\n  config:\n    toolName: crew\n",
        },
        Edit {
            before: "# only a comment",
            command: "set toolName no",
            after: "# only a comment\n- id: dsh-agents-toml\n  config:\n    toolName: \"no\"\n",
        },
        Edit {
            before: "[]# close\n",
            command: "set toolName 1",
            after: "# close\n- id: dsh-agents-toml\n  config:\n    toolName: \"1\"\n",
        },
        Edit {
            before: "- {id: dsh-agents-toml, config:{toolName: 'a'}}",
            command: "set toolName b",
            after: "- {id: dsh-agents-toml, config:{toolName: 'b'}}",
        },
        Edit {
            before: "[\n\t{\"id\": \"x\"}\n]\n",
            command: "set toolName b",
            after: "[\n\t{\"id\": \"x\"},\n\t{ \"id\": \"dsh-agents-toml\", \"config\": { \"toolName\": \"b\" } }\n]\n",
        },
        Edit {
            before: "- id: dsh-agents-toml\n  config:\n    trustProjectAgents: 'true' # x\n",
            command: "set trustProjectAgents false",
            after: "- id: dsh-agents-toml\n  config:\n    trustProjectAgents: false # x\n",
        },
        Edit {
            before: "- id: dsh-agents-toml\n  config:\n    toolName: a\n",
            command: "unset toolName",
            after: "[]\n",
        },
        Edit {
            before: "- id: x\n- id: dsh-agents-toml\n  config:\n    toolName: a\n# end\n",
            command: "unset toolName",
            after: "- id: x\n# end\n",
        },
        Edit {
            before: "[{id: x}, {id: dsh-agents-toml, config: {toolName: a}}]",
            command: "unset toolName",
            after: "[{id: x}]",
        },
        Edit {
            before: "- id: dsh-agents-toml # mine\n  config:\n    toolName: a\n",
            command: "unset toolName",
            after: "- id: dsh-agents-toml # mine\n",
        },
        Edit {
            before: "- {id: dsh-agents-toml, config: {toolName: a}}\n- {id: dsh-agents-toml, config: {toolName: b}}",
            command: "unset toolName",
            after: "- {id: dsh-agents-toml, config: {toolName: a}}\n- {id: dsh-agents-toml, config: {}}",
        },
        Edit {
            before: "- id: dsh-agents-toml\n  config:\n    toolName: a\n    x: 1\n",
            command: "unset toolName",
            after: "- id: dsh-agents-toml\n  config:\n    x: 1\n",
        },
        Edit {
            before: "- {id: x, on: &f true}\n- {id: dsh-agents-toml, config: {watchDefinitions: *f}}",
            command: "set watchDefinitions off",
            after: "- {id: x, on: &f true}\n- {id: dsh-agents-toml, config: {watchDefinitions: false}}",
        },
    ];
    for Edit {
        before,
        command,
        after,
    } in edits
    {
        world.write(PATCH, before);
        assert_eq!(
            world.json(command),
            json!({"version": 1, "profile": "p", "changed": true, "file": world.path(PATCH)})
        );
        assert_eq!(world.read(PATCH), after);
    }
}

#[test]
fn set_then_unset_restores_the_exact_bytes() {
    let samples = repository("tests/cases/patches").read_dir().unwrap();
    let mut patches: Vec<_> = samples
        .map(|item| item.unwrap().path())
        .filter(|file| file.extension().unwrap() == "yml")
        .map(|file| Some(fs::read(file).unwrap()))
        .collect();
    patches.extend([None, Some("[ ] # none".into()), Some("- id: x".into())]);
    let mut round_trips = 0;
    for patch in patches {
        let world = World::new();
        fs::remove_file(world.path(PATCH)).unwrap();
        if let Some(bytes) = &patch {
            world.write(PATCH, bytes);
        }
        // Skip patches that the host would reject, because `set` refuses or repairs those.
        let is_invalid = world.run("doctor").stdout.contains("patch-invalid");
        if is_invalid || world.run("set reportFailuresToModel false").code != 0 {
            continue;
        }
        if world.json("settings")["settings"]["toolName"]["source"] == "default" {
            world.ok("set toolName crew");
            world.ok("unset reportFailuresToModel");
            world.ok("unset toolName");
        } else {
            world.ok("unset reportFailuresToModel");
        }
        assert_eq!(fs::read(world.path(PATCH)).ok(), patch);
        round_trips += 1;
    }
    assert!(round_trips > 12, "{round_trips}");
}

#[test]
fn a_setting_can_be_unset_after_uninstall() {
    let world = World::new();
    world.config(json!({"trustProjectAgents": true}));
    world.ok("uninstall");
    world.run("set toolName a").exits(2).says("not installed");
    world.ok("unset trustProjectAgents");
    assert_eq!(world.read(PATCH), "[]");
}

#[test]
fn a_value_in_effect_writes_nothing_at_all() {
    let world = World::new();
    world.write(
        "home/cordis.patch.yml",
        format!("{PLUGIN_ROW}  config: {{toolName: crew}}"),
    );
    let before = world.files();
    for command in [
        "set toolName crew",
        "set watchDefinitions true",
        "unset trustProjectAgents",
    ] {
        assert_eq!(world.json(command)["changed"], false);
    }
    assert_eq!(world.files(), before);
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let world = World::new();
    let refuses = |command: &str, cause: &str| {
        let before = world.files();
        world.run(command).exits(2).says(cause).never_says("SECRET");
        assert_eq!(world.files(), before);
    };
    refuses("set toolname x", "did you mean `toolName`");
    refuses("set defaultProvider fork", "not edited here");
    refuses("set toolName bash", "name of a host tool");
    refuses("set toolName 'a b'", "1 to 64");
    refuses("set watchDefinitions maybe", "true or false");
    refuses("set toolName x --layer home", "has no row for the plugin");
    refuses("undo", "nothing to undo");
    for (patch, cause) in [
        (&b"- {id: a, key: SECRET, key: SECRET}"[..], ":1:24: DSH will not boot: duplicate key"),
        (b"- id: a\n---\n- id: SECRET", "second YAML document"),
        (b"- id: !secret SECRET", "unknown tag"),
        (b"- id: a\n-\n", "row 2 is empty"),
        (b"key: SECRET", "not a list"),
        (b"- id: dsh-agents-toml\n  config:\n    toolName:\n      - id: llm\n        key: SECRET", "another row"),
        (b"- id: dsh-agents-toml\n  config:\n    toolName:a", "where settings belong"),
        (b"- id: dsh-agents-toml\r  config:\r    a: 1\r", "lone CR"),
        (b"- id: a\n\tkey: SECRET", ":2:1: DSH will not boot: indented with a tab"),
        (b"- {id: a, key: SECRET} # \xc9\xf3", "not UTF-8"),
        (b"- {id: dsh-agents-toml, config: !!js load()}", "!!js"),
        (b"- {id: dsh-agents-toml, config: &c {a: 1}}\n- {id: b, config: *c}", "alias"),
        (b"- {id: b, config: &c {a: 1}}\n- {id: dsh-agents-toml, config: *c}", "alias"),
        (b"- {id: dsh-agents-toml, config: {toolName: &n a}}\n- {id: b, name: *n}", "alias"),
        (format!("#{}", "x".repeat(4 << 20)).as_bytes(), "4 MiB"),
    ] {
        world.write(PATCH, patch);
        refuses("set toolName x", cause);
    }

    // Each row holds the one before it twice, so the expanded patch doubles in size with every row.
    let mut doubling = String::from("- &a0 {}\n");
    for level in 1..40 {
        let previous = level - 1;
        doubling += &format!("- &a{level} {{a: *a{previous}, b: *a{previous}}}\n");
    }
    world.write(PATCH, doubling);
    refuses("settings", "expand to more than");

    world.write(PATCH, "[]");
    world.write("project/over.yml", format!("{PLUGIN_ROW}  config: {{}}"));
    refuses(
        "set toolName x --patch over.yml",
        "over.yml is a higher layer",
    );
    world.make_read_only(PATCH);
    refuses("set toolName x", "read-only");
    world.write("home/profiles/p/package.json", "{}");
    refuses("set toolName x", "dsh-agents install -p p");
}

#[test]
fn the_home_layer_is_edited_only_when_asked() {
    let world = World::new();
    let home = world.write(
        "home/cordis.patch.yml",
        format!("{PLUGIN_ROW}  config:\n    toolName: a\n"),
    );
    world.run("set toolName b").exits(2).says("--layer home");
    world.ok("set toolName b --layer home");
    let setting = &world.json("settings")["settings"]["toolName"];
    assert_eq!(setting["value"], "b");
    assert_eq!(setting["source"], json!(home));
    assert_eq!(setting["line"], 3);
    assert_eq!(world.read(PATCH), "[]\n");
}

#[test]
fn trust_behind_an_expression_is_unknown_not_off() {
    let world = World::new();
    world.write(
        PATCH,
        format!("{PLUGIN_ROW}  config:\n    trustProjectAgents: !!js process.exit(1)\n"),
    );
    world.ok("settings").says("unknown: !!js process.exit(1)");
    assert_eq!(world.json("trust")["trust_all"], json!(null));
    world
        .ok("list")
        .says("whether every project is trusted is unknown");
    world.write(PATCH, "[");
    assert_eq!(world.json("trust")["trust_all"], json!(null));
}

#[test]
fn a_dry_run_shows_only_the_plugins_row() {
    let world = World::new();
    world.write(
        PATCH,
        "[{id: llm, key: SECRET}, {id: dsh-agents-toml, config: {toolName: a}}, {key: SECRET}]",
    );
    world
        .ok("set toolName b --dry-run")
        .says("+ {id: dsh-agents-toml, config: {toolName: b}}")
        .never_says("SECRET");
    world.ok("set toolName b");
    world
        .ok("undo --dry-run")
        .says("+ {id: dsh-agents-toml, config: {toolName: a}}")
        .never_says("SECRET");
}

#[test]
fn a_dry_run_hides_an_api_key_misplaced_in_the_plugins_row() {
    let world = World::new();
    world.write(
        PATCH,
        format!("{PLUGIN_ROW}  config:\n    apiKey: SECRET\n"),
    );
    world
        .ok("set toolName b --dry-run")
        .says("+     toolName: b")
        .never_says("SECRET");
}

#[test]
fn a_profile_is_guessed_for_reading_but_never_for_writing() {
    let world = World::new();
    world.profile("bare", &[]);
    assert_eq!(world.ok("set toolName a").stderr, "");
    world.profile("q", &["dsh-agents-core", "@deepseek-ai/dsh-web-app"]);
    world.ok("settings").says("showing profile \"p\"");
    world
        .run("set toolName b")
        .exits(2)
        .says("p, q")
        .says("--profile");
    world
        .run("list -p ../p")
        .exits(2)
        .says("the profiles are bare, p, q");
    world.ok("set toolName b -p q").says("at once");
    world.ok("set toolName b -p p").says("may need a restart");
    world.last_ran_on("0.1.0-rc.8");
    world.ok("set toolName c -p p").says("at once");
    assert_eq!(
        World::empty().json("settings")["settings"]["toolName"]["source"],
        "default"
    );
}

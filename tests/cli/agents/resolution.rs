//! Tiers, shadowing and the tool that results.

use std::process::Command;

use serde_json::json;

use crate::world::{Ran, World, column, definition, items};

#[test]
fn a_trusted_valid_project_definition_shadows_and_no_other_does() {
    let world = World::new();
    for (name, rest) in [("broken", "x = 1"), ("off", "enabled = false"), ("on", "")] {
        world.user(name, "");
        world.project(name, rest);
    }
    assert_eq!(
        world.statuses(),
        [
            "user broken active",
            "user off active",
            "user on active",
            "project broken untrusted",
            "project off untrusted",
            "project on untrusted"
        ]
    );
    world.run("check").exits(1).says("unknown key `x`");
    world.ok("tool").never_says("broken.toml");

    world.config(json!({"trustProjectAgents": true}));
    assert_eq!(
        world.statuses(),
        [
            "user broken withheld",
            "user off shadowed",
            "user on shadowed",
            "project broken failed",
            "project off disabled",
            "project on active"
        ]
    );
    assert_eq!(
        world.json("tool")["tool"]["parameters"]["properties"]["agent_type"]["enum"],
        json!(["on"])
    );
    assert_eq!(world.json("show on")["tier"], "project");
    for command in ["list", "doctor"] {
        world
            .run(command)
            .says("override of \"broken\" failed to load, so that name is withheld");
    }
}

#[test]
fn a_failed_or_untrusted_file_of_the_same_name_displaces_nothing() {
    let world = World::new();
    world.user("a", "");
    world.write("home/agents/b.toml", definition("a", "x = 1"));
    world.project("c", "");
    world.ok("trust approve c --yes");
    world.write("project/.dsh/agents/sneaky.toml", definition("c", ""));
    assert_eq!(
        world.statuses(),
        [
            "user a active",
            "user a failed",
            "project c active",
            "project c untrusted"
        ]
    );
    world.ok("tool").never_says("sneaky");
}

#[test]
fn a_tier_loads_only_its_own_toml_files() {
    let world = World::new();
    for file in [
        ".hidden.toml",
        "sub/deep.toml",
        "saved.toml.txt",
        "other.md",
        "Loud.TOML",
    ] {
        world.write(&format!("home/agents/{file}"), definition("a", ""));
    }
    assert_eq!(world.statuses(), ["user a active"]);
    assert_eq!(
        column(&world.json("list")["notes"], "message"),
        [
            "not loaded: its name ends in .txt",
            "not loaded: subfolders are not read"
        ]
    );
    world.ok("check --strict").never_says("other.md");
}

#[test]
#[cfg(unix)]
fn links_are_followed_but_not_out_of_a_project() {
    let world = World::new();
    world.config(json!({"trustProjectAgents": true}));
    world.write("secret.toml", definition("SECRET", ""));
    world.write("project/shared/in.toml", definition("in", ""));
    world.link("project/.dsh/agents/in.toml", "project/shared/in.toml");
    world.link("project/.dsh/agents/out.toml", "secret.toml");
    world.link("home/agents/a.toml", "project/shared/in.toml");
    world.link("home/agents/dangling.toml", "nowhere");
    world.write("home/agents/folder.toml/x", "");
    Ran::of(Command::new("mkfifo").arg(world.path("home/agents/pipe.toml"))).exits(0);
    assert_eq!(
        world.statuses(),
        [
            "user in shadowed",
            "user - failed",
            "user - failed",
            "user - failed",
            "project in active",
            "project - failed"
        ]
    );
    world
        .run("check")
        .says("points to nothing")
        .says("not a regular file")
        .says("outside the project")
        .never_says("SECRET");

    std::fs::remove_dir_all(world.path("project/.dsh")).unwrap();
    // Now the whole folder is a link, to the folder above the project.
    world.link("project/.dsh/agents", "");
    world
        .run("check")
        .says("outside the project")
        .never_says("SECRET");
    world
        .run("new x --tier project")
        .exits(2)
        .says("outside the project");
}

#[test]
fn the_root_is_the_nearest_git_ancestor_else_the_working_directory() {
    let world = World::new();
    world.write("project/a/worktree/.git", "gitdir: elsewhere");
    world.write("project/a/worktree/b/x", "");
    world.write("loose/x", "");
    for (cwd, root) in [
        ("a", "project"),
        ("a/worktree/b", "project/a/worktree"),
        ("../loose", "loose"),
    ] {
        assert_eq!(
            world.json(&format!("-C {cwd} list"))["root"],
            json!(world.path(root))
        );
    }
    world.run("-C nowhere list").exits(2).says("not a folder");
}

#[test]
fn the_home_comes_from_the_flag_the_variable_or_the_user() {
    let world = World::empty();
    world.write("user/.dsh/agents/a.toml", definition("default", ""));
    world.write("user/x/agents/a.toml", definition("tilde", ""));
    for (variable, flag, expected) in [
        ("  ", "", "default"),
        ("~/x", "", "tilde"),
        ("~\\x", "", "tilde"),
        ("~/x", "--home ~/.dsh", "default"),
    ] {
        Ran::of(
            world
                .command(&format!("list {flag}"))
                .env("DSH_HOME", variable),
        )
        .exits(0)
        .says(expected);
    }
    // In the user's home both tiers are the same folder, and its files must be listed only once.
    let list = world.json("list --home ~/.dsh -C ../user");
    assert_eq!(column(&list["agents"], "tier"), ["user"]);
}

#[test]
fn the_tool_depends_only_on_what_the_files_say() {
    let tool_from_files = |file_of_b: &str, file_of_a: &str| {
        let world = World::new();
        world.write(
            &format!("home/agents/{file_of_b}.toml"),
            "name = 'b'\ndescription = '''\nTwo\nz — lines\n'''\nmode = 'continuable'",
        );
        world.write(
            &format!("home/agents/{file_of_a}.toml"),
            definition("a", ""),
        );
        world.write(
            "home/agents/bad.toml",
            "name = 'bad'\ndescription = SECRET line",
        );
        world.json("tool")["tool"].clone()
    };
    let first = tool_from_files("1", "2");
    assert_eq!(first.to_string(), tool_from_files("2", "1").to_string());
    assert_eq!(
        first["parameters"]["properties"]["agent_type"]["description"],
        "The subagent to run:\na — The a agent.\nb — Two z — lines"
    );
    assert_eq!(
        first["parameters"]["required"],
        json!(["agent_type", "description", "prompt"])
    );
    assert!(
        first["description"]
            .as_str()
            .unwrap()
            .contains("- bad (bad.toml): `description`")
    );
    assert!(!first.to_string().contains("SECRET"));
    assert_eq!(World::new().json("tool")["tool"], json!(null));
}

#[test]
fn a_large_list_shows_its_cost_and_its_heaviest() {
    let world = World::new();
    world.user("light", "");
    world.run("doctor").never_says("tool-list-large");
    world.write(
        "home/agents/heavy.toml",
        format!("name = 'heavy'\ndescription = '{}'", "word ".repeat(8000)),
    );
    let size = &world.json("tool")["size"];
    assert_eq!(column(&size["heaviest"], "name"), ["heavy", "light"]);
    assert!((12_000..12_500).contains(&size["tokens"].as_u64().unwrap()));
    world
        .run("doctor")
        .says("tool-list-large")
        .says("heavy, light");
}

#[test]
fn check_warns_of_descriptions_by_which_the_model_cannot_choose() {
    let world = World::new();
    let write = |folder: &str, name: &str, rest: &str| {
        let text = format!("name = '{name}'\n{rest}");
        world.write(&format!("{folder}/agents/{name}.toml"), text);
    };
    write("home", "a", "description = 'Finds bugs.'");
    write("home", "b", "description = ' finds  BUGS'");
    write(
        "home",
        "off",
        "description = 'Finds bugs.'\nenabled = false",
    );
    write("home", "kept", "description = 'Writes docs.'");
    write("home", "replaced", "description = 'Runs tests.'");
    write("project/.dsh", "replaced", "description = 'Runs tests.'");
    write("project/.dsh", "stranger", "description = 'Writes docs.'");
    world.ok("new fresh").says("placeholder-description");
    world.ok("new second");

    let mut found = Vec::new();
    for file in items(&world.json("check")["agents"]) {
        let codes = column(&file["diagnostics"], "code");
        found.extend(codes.iter().map(|code| format!("{} {code}", file["name"])));
    }
    assert_eq!(
        found,
        [
            r#""a" duplicate-description"#,
            r#""b" duplicate-description"#,
            r#""fresh" placeholder-description"#,
            r#""second" placeholder-description"#,
            r#""stranger" duplicate-description"#,
        ]
    );
    world
        .run("check --strict ../home/agents")
        .exits(1)
        .says("\"b\" has the same description");
}

#[test]
fn files_are_listed_without_regard_to_case() {
    let world = World::new();
    for name in ["b", "C", "a"] {
        world.user(name, "");
    }
    assert_eq!(
        column(&world.json("list")["agents"], "name"),
        ["a", "b", "C"]
    );
}

#[test]
#[cfg(unix)]
fn a_folder_that_the_system_cannot_look_at_is_not_taken_for_absent() {
    let world = World::new();
    world.config(serde_json::json!({"projectAgentsDir": "x".repeat(300)}));
    world.run("check").exits(1).says("too long");
}

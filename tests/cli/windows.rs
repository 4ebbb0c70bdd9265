//! What Windows and its shells do differently.

use std::fs::File;
use std::time::Duration;

use crate::import::basics::markdown;
use crate::world::{PATCH, Ran, World, items};

#[test]
fn a_write_waits_for_another_program_to_close_the_file() {
    let world = World::new();
    let reader = File::open(world.path(PATCH)).unwrap();
    let closing = std::thread::spawn(move || {
        std::thread::sleep(Duration::from_millis(1500));
        drop(reader);
    });
    world.ok("set toolName team");
    closing.join().unwrap();
    assert!(world.read(PATCH).contains("team"));
}

#[test]
fn wildcards_are_expanded() {
    let world = World::new();
    world.project("a", "");
    world.project("b", "");
    world.write("project/in [1]/a.md", markdown(""));
    world.ok(r"check '.dsh\agents\*.TOML'").says("files: 2");
    assert_eq!(
        items(&world.json(r"import 'in [1]\*.md'")["imported"]).len(),
        1
    );
    world.run(r"check '.dsh\*.none'").exits(2).says("*.none");
}

#[test]
fn a_path_means_its_file_in_any_case() {
    let world = World::new();
    world.project("a", "");
    world
        .ok(r"check .dsh/agents '.DSH\Agents\A.toml'")
        .says("files: 1, errors: 0");
    for typed in [r"'.DSH\Agents\A.toml'", "A.TOML"] {
        world.ok(&format!("trust approve {typed} --yes"));
        assert_eq!(world.statuses(), ["project a active"]);
        world.ok(&format!("trust revoke {typed}"));
        assert_eq!(world.statuses(), ["project a untrusted"]);
    }
}

#[test]
fn a_suggested_command_suits_cmd_and_powershell() {
    let world = World::new();
    world.profile("my own", &["@deepseek-ai/dsh-base"]);
    world
        .run("doctor -p 'my own'")
        .says("install -p \"my own\"");
}

#[test]
fn a_printed_path_has_one_kind_of_separator() {
    let world = World::new();
    world.project("a", "modle = 1");
    world.write("project/.claude/agents/b.md", markdown(""));
    for command in [
        "list",
        "check",
        "trust",
        "settings",
        "doctor",
        "import --dry-run",
    ] {
        for options in [
            "",
            "--json",
            "--demo",
            "--home ../home",
            "-C ../project/.dsh",
        ] {
            let printed = world.run(&format!("{command} {options}")).stdout;
            let is_mixed = |word: &&str| word.contains(":\\") && word.contains('/');
            assert_eq!(
                printed.split_whitespace().find(is_mixed),
                None,
                "{command} {options}"
            );
        }
    }
}

#[test]
fn either_shell_gives_powershell() {
    let world = World::new();
    world.user("a", "tools.allow = ['bash']");
    let host = serde_json::json!({"providers": {"spawn": ["toolFilter", "prepareContinuable"]}, "tools": ["pwsh"], "missing": []});
    let arguments = serde_json::json!({"agent_type": "a", "description": "d", "prompt": "p"});
    let reply = world.as_plugin(serde_json::json!({
        "op": "call", "cwd": world.path("project"), "host": host, "arguments": arguments, "pid": 1,
    }));
    assert!(
        reply["plan"]["rules"].to_string().contains("pwsh"),
        "{reply}"
    );
}

#[test]
fn ci_formats_name_a_projects_file_with_slashes() {
    let world = World::new();
    world.project("a", "modle = 1");
    for format in ["github", "sarif"] {
        let printed = world.run(&format!("check --format {format}")).stdout;
        assert!(printed.contains(".dsh/agents/a.toml"), "{printed}");
    }
}

#[test]
fn a_variable_does_not_move_the_policy_of_the_system() {
    let world = World::new();
    world.user("a", "");
    world.write("elsewhere/dsh-agents/policy.toml", "broken");
    let mut check = world.command("check");
    check.env("ProgramData", world.path("elsewhere"));
    Ran::of(&mut check).exits(0);
}

//! Undoing the last command.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::json;

#[cfg(unix)]
use crate::tui::terminal::Terminal;
use crate::world::{PATCH, Ran, World, definition, items};

const RECORDS: &str = "home/dsh-agents/undo";
const OVERRIDE: &str = "project/.dsh/agents/a.toml";

/// Returns every file outside the state folder. Folders are left out, because undo keeps them.
fn users_files(world: &World) -> Vec<(PathBuf, Option<Vec<u8>>)> {
    let mut files = world.files();
    files.retain(|(path, _)| !path.is_dir() && !path.starts_with(world.path("home/dsh-agents")));
    files
}

fn record_count(world: &World) -> usize {
    world.path(RECORDS).read_dir().unwrap().count()
}

#[cfg(windows)]
fn copy(world: &World, from: &str, to: &str) {
    let from = world.path(from);
    for item in walkdir::WalkDir::new(&from).into_iter().flatten() {
        let copy = world
            .path(to)
            .join(item.path().strip_prefix(&from).unwrap());
        match item.file_type().is_dir() {
            true => fs::create_dir_all(copy).unwrap(),
            false => drop(fs::copy(item.path(), copy).unwrap()),
        }
    }
}

#[cfg(unix)]
fn copy(world: &World, from: &str, to: &str) {
    Ran::of(
        Command::new("cp")
            .arg("-a")
            .args([world.path(from), world.path(to)]),
    )
    .exits(0);
}

#[test]
fn each_command_is_taken_back_whole_and_in_turn() {
    let world = World::new();
    world.user("a", "");
    for name in ["x", "y"] {
        let agent = format!("---\nname: {name}\ndescription: d\n---\nBody.\n");
        world.write(&format!("project/.claude/agents/{name}.md"), agent);
        world.user(&format!("typo-{name}"), "persnoa = 'p'");
    }
    world.write("project/draft.toml", definition("draft", ""));
    // This editor saves and then exits with an error, like `:w` and `:cq` in Vim.
    #[cfg(unix)]
    let editor = world.script("bin/editor", "echo '# more' >> \"$2\"; exit 1");
    #[cfg(windows)]
    let editor = world.write("bin/editor.cmd", "@echo # more>> %2\r\n@exit 1\r\n");
    let commands = [
        "set toolName crew",
        "new oops",
        "new theirs --tier project",
        "import --yes",
        "adopt draft.toml",
        "edit a",
        "check --fix",
        "disable a",
        "remove a",
        "unset toolName",
    ];
    let mut states = Vec::new();
    for command in commands {
        states.push(users_files(&world));
        Ran::of(world.command(command).env("EDITOR", &editor));
        assert_ne!(states.last(), Some(&users_files(&world)), "{command}");
    }
    for command in commands.iter().rev() {
        let word = command.split(' ').next().unwrap();
        let now = world.files();
        world
            .ok("undo --dry-run")
            .says(&format!("Would undo `{word}"));
        assert_eq!(world.files(), now);
        world.ok("undo").says(&format!("Undid `{word}"));
        assert_eq!(users_files(&world), states.pop().unwrap(), "{command}");
    }
    world.run("undo").exits(2).says("nothing to undo");
}

#[test]
fn a_command_is_taken_back_whole_or_not_at_all() {
    let world = World::new();
    for name in ["a", "b", "c"] {
        world.user(name, "persnoa = 'p'");
    }
    world.ok("check --fix");
    world.user("b", "# by hand");
    let before = world.files();
    world.run("undo").exits(2).says("b.toml has changed since");
    assert_eq!(world.files(), before);
    // A file that already has its old content, as after a killed undo, does not block the undo.
    world.user("b", "persnoa = 'p'");
    assert_eq!(items(&world.json("undo")["files"]).len(), 3);
    assert_eq!(
        world.read("home/agents/c.toml"),
        definition("c", "persnoa = 'p'")
    );
}

#[test]
fn no_amount_of_other_work_evicts_a_removed_agent() {
    let world = World::new();
    world.user("precious", "");
    world.ok("remove precious");
    for number in 0..210 {
        world.user(&format!("a{number}"), "persnoa = 'p'");
    }
    world.ok("check --fix");
    assert_eq!(record_count(&world), 2);
    // These stand for 205 later commands, each on a file of its own.
    world.ok("new last");
    let newest = world.read(&format!("{RECORDS}/0000000003.undo"));
    for number in 4..208 {
        let record = newest.replace("last", &format!("n{number}"));
        world.write(&format!("{RECORDS}/{number:010}.undo"), record);
    }
    world.ok("new one-more");
    assert_eq!(record_count(&world), 201);
    assert!(
        world
            .read(&format!("{RECORDS}/0000000001.undo"))
            .contains("The precious agent")
    );
}

#[test]
#[cfg(unix)]
fn an_undo_that_would_trust_every_project_asks_or_needs_yes() {
    for command in ["set trustProjectAgents false", "unset trustProjectAgents"] {
        let world = World::new();
        world.config(json!({"trustProjectAgents": true}));
        world.ok(command);
        let off = world.read(PATCH);
        world.run("undo").exits(2).says("--yes");
        world.ok("undo --dry-run").says("trust every project");
        let mut terminal = Terminal::open(&world, "undo", &[]);
        terminal.shows("and so trust every project?").press("n\n");
        assert_eq!(terminal.ends(), 2);
        assert_eq!(world.read(PATCH), off);
        world
            .ok("undo --yes")
            .says("trustProjectAgents is true again");
    }
    let world = World::new();
    world.ok("set trustProjectAgents true");
    world.ok("undo").says("trustProjectAgents is false again");
}

#[test]
fn trust_that_would_return_in_another_profile_needs_yes_too() {
    let world = World::new();
    world.profile("q", &[]);
    world.write(
        "home/cordis.patch.yml",
        "- id: dsh-agents-toml\n  config:\n    trustProjectAgents: true\n",
    );
    world.ok("set trustProjectAgents false --layer home");
    world.profile("p", &[]);
    world.run("undo -p q").exits(2).says("--yes");
}

#[test]
fn a_copied_or_moved_home_undoes_its_own_files() {
    let world = World::new();
    world.user("a", "");
    world.user("b", "");
    for command in ["set toolName crew", "disable a", "remove b"] {
        world.ok(command);
    }
    copy(&world, "home", "copy");
    fs::rename(world.path("home"), world.path("moved")).unwrap();
    for home in ["copy", "moved"] {
        for _ in 0..3 {
            world.ok(&format!("undo --home ../{home}"));
        }
        for name in ["a", "b"] {
            assert_eq!(
                world.read(&format!("{home}/agents/{name}.toml")),
                definition(name, "")
            );
        }
        assert_eq!(
            world.read(&format!("{home}/profiles/p/cordis.patch.yml")),
            "[]\n"
        );
        assert!(!world.path("home").exists());
    }
}

/// Writes an undo record in the format of version 0.1.
fn write_format_1(world: &World, number: u32, action: &str, file: &str, before: &str) {
    let after_sha256 = fs::read(world.path(file))
        .ok()
        .map(crate::files::stored::sha256);
    let header = json!({
        "version": 1, "time": "2026-12-31T09:00:00Z", "file": world.path(file), "action": action,
        "existed": true, "after_sha256": after_sha256, "mode": 0o600, "link": null,
    });
    world.write(
        &format!("{RECORDS}/{number:010}.undo"),
        format!("{header}\n{before}"),
    );
}

#[test]
#[cfg(unix)]
fn records_of_format_1_undo_in_their_own_home_and_in_a_copy() {
    let world = World::new();
    world.config(json!({"toolName": "crew"}));
    world.user("a", "enabled = false");
    write_format_1(&world, 1, "set toolName", PATCH, "[]\n");
    write_format_1(
        &world,
        2,
        "disable a",
        "home/agents/a.toml",
        &definition("a", ""),
    );
    write_format_1(
        &world,
        3,
        "remove b",
        "home/agents/b.toml",
        &definition("b", ""),
    );
    copy(&world, "home", "copy");
    write_format_1(&world, 4, "remove a", OVERRIDE, &definition("a", ""));
    world.ok("undo");
    assert_eq!(world.mode(OVERRIDE), 0o600);

    for home in ["copy", "home"] {
        assert!(!world.path("home/agents/b.toml").exists());
        for _ in 0..3 {
            world.ok(&format!("undo --home ../{home}")).says("Undid");
        }
        assert_eq!(
            world.read(&format!("{home}/agents/a.toml")),
            definition("a", "")
        );
        assert_eq!(
            world.read(&format!("{home}/agents/b.toml")),
            definition("b", "")
        );
        assert_eq!(
            world.read(&format!("{home}/profiles/p/cordis.patch.yml")),
            "[]\n"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_symlink_created_later_cannot_redirect_an_undo() {
    for is_format_1 in [false, true] {
        for (link, target) in [
            ("project/.dsh/agents", "home/agents"),
            ("project/.dsh", "home"),
            (OVERRIDE, "home/agents/a.toml"),
        ] {
            let world = World::new();
            world.user("mine", "");
            if is_format_1 {
                write_format_1(&world, 1, "remove a", OVERRIDE, &definition("a", ""));
            } else {
                world.project("a", "");
                world.ok("remove a");
                fs::remove_dir_all(world.path("project/.dsh")).unwrap();
            }
            world.link(link, target);
            world.run("undo").exits(2).says("leads to another place");
            assert!(!world.path("home/agents/a.toml").exists());
        }
    }
}

#[test]
fn a_project_that_has_moved_is_not_made_again() {
    let world = World::new();
    world.project("a", "");
    world.ok("remove a");
    fs::rename(world.path("project"), world.path("moved")).unwrap();
    Ran::of(world.command("undo").current_dir(world.path("moved")))
        .exits(2)
        .says("is gone");
    assert!(!world.path("project").exists());
}

#[test]
fn a_damaged_record_restores_nothing_and_can_be_skipped() {
    let damages: [fn(String) -> String; 3] = [
        |_| "not json".into(),
        |record| record[..record.len() - 5].into(),
        |record| record.replace("The b agent", "The X agent"),
    ];
    for damage in damages {
        let world = World::new();
        world.user("b", "");
        world.ok("new a");
        world.ok("remove b");
        let record = format!("{RECORDS}/0000000002.undo");
        let damaged = damage(world.read(&record));
        world.write(&record, &damaged);
        world
            .run("undo")
            .exits(2)
            .says("is damaged")
            .says("--forget");
        world.ok("undo --forget");
        assert_eq!(world.read(&record.replace(".undo", ".unreadable")), damaged);
        world.ok("undo").says("new a");
        assert!(world.statuses().is_empty());
    }
}

#[test]
fn a_kill_at_any_moment_of_a_switch_leaves_the_file_approved() {
    let world = World::new();
    for round in 0.. {
        world.project("a", "");
        world.ok("trust approve --all --yes");
        let finished = world.kill_after("disable a", round);
        assert_eq!(
            world.json("trust")["files"][0]["state"],
            "approved",
            "{round}"
        );
        if finished {
            break;
        }
    }
    // Once the command has finished, only the new bytes are approved.
    world.project("a", "");
    assert_eq!(world.statuses(), ["project a untrusted"]);
}

#[test]
fn undo_steps_back_within_its_bound_and_never_over_a_later_edit() {
    let world = World::new();
    for number in 1..=25 {
        world.ok(&format!("set toolName t{number}"));
    }
    assert_eq!(record_count(&world), 20);
    world.ok("undo");
    world.ok("undo");
    assert!(world.read(PATCH).contains("t23"));

    let edited = world.read(PATCH) + "# by hand\n";
    world.write(PATCH, &edited);
    world.run("undo").exits(2).says("has changed since");
    assert_eq!(world.json("undo --forget")["changed"], false);
    assert_eq!(world.read(PATCH), edited);
}

#[test]
fn undo_keeps_to_its_profile_and_removes_a_patch_that_was_not_there() {
    let world = World::new();
    world.profile("q", &["dsh-agents-core"]);
    std::fs::remove_file(world.path(PATCH)).unwrap();
    world.ok("set toolName a -p p");
    world.ok("set toolName b -p q");
    world.ok("set toolName c -p q");
    world.ok("undo").says("toolName is b again");
    world.ok("undo -p p");
    assert!(!world.path(PATCH).exists());
    assert!(
        world
            .read("home/profiles/q/cordis.patch.yml")
            .contains("toolName: b")
    );
}

#[test]
#[cfg(unix)]
fn a_record_of_format_1_undoes_under_another_spelling_of_the_home() {
    let world = World::new();
    world.link("alias", "home");
    write_format_1(
        &world,
        1,
        "remove a",
        "alias/agents/a.toml",
        &definition("a", ""),
    );
    world.ok("undo");
    assert_eq!(world.statuses(), ["user a active"]);
}

#[test]
#[cfg(unix)]
fn a_link_that_the_editor_replaced_or_deleted_returns() {
    for script in [
        "/usr/bin/sed s/The/An/ \"$2\" > \"$2.new\" && /bin/mv \"$2.new\" \"$2\"",
        "/bin/rm \"$2\"",
    ] {
        let world = World::new();
        world.write("dotfiles/a.toml", definition("a", ""));
        world.link("home/agents/a.toml", "dotfiles/a.toml");
        let editor = world.script("bin/editor", script);
        let before = users_files(&world);
        Ran::of(world.command("edit a").env("EDITOR", editor)).exits(0);
        world.ok("undo").says("Undid");
        assert_eq!(users_files(&world), before);
    }
}

#[test]
#[cfg(unix)]
fn undo_does_not_skip_an_edit_that_a_signal_ended() {
    for (signal, code, said) in [("HUP", 0, "Undid `edit a`"), ("KILL", 2, "before `edit a`")] {
        let world = World::new();
        world.user("a", "");
        world.ok("set toolName crew");
        let script = format!("echo '# saved' >> \"$2\"; kill -{signal} $PPID");
        Ran::of(
            world
                .command("edit a")
                .env("EDITOR", world.script("bin/editor", &script)),
        );
        world.run("undo").exits(code).says(said);
    }
    // An editor that saved nothing leaves nothing to undo.
    let world = World::new();
    world.user("a", "");
    Ran::of(world.command("edit a").env("EDITOR", "/usr/bin/true")).exits(0);
    world.run("undo").exits(2).says("nothing to undo");
}

#[test]
#[cfg(unix)]
fn the_diff_of_a_patch_under_another_name_shows_no_other_row() {
    let world = World::new();
    let rows = "- {id: llm, config: {apiKey: sk-secret}}\n- {id: dsh-agents-toml, config: {toolName: 1}}\n";
    world.write("project/keys.yml", rows);
    let editor = world.script("bin/ed", "echo '# edited' >> \"$2\"");
    let env = [("EDITOR", editor.to_str().unwrap())];
    let mut terminal = Terminal::open(&world, "--patch keys.yml", &env);
    terminal
        .shows("Agents")
        .press("5")
        .shows("keys.yml")
        .press("e");
    crate::tui::terminal::until(
        || world.run("undo --dry-run").stdout.contains("Would undo"),
        || "the edit was not recorded".into(),
    );
    world.ok("undo --dry-run").never_says("sk-secret");
}

//! The user's own changes keep a project file approved, and approve nothing else.

use serde_json::json;

#[cfg(unix)]
use crate::tui::keys::*;
#[cfg(unix)]
use crate::tui::terminal::Terminal;
use crate::world::{Ran, World, definition};

const FILE: &str = "project/.dsh/agents/a.toml";

fn approved(rest: &str) -> World {
    let world = World::new();
    world.project("a", rest);
    world.ok("trust approve a --yes");
    world
}

#[test]
fn a_file_that_the_user_creates_is_approved_until_that_is_undone() {
    let world = World::new();
    world.ok("new a --tier project").never_says("approve");
    assert_eq!(world.statuses(), ["project a active"]);
    world.ok("undo");
    world.ok("trust list").says("No project has approvals");
}

#[test]
fn an_approved_file_stays_approved_through_each_change_and_its_undo() {
    let world = approved("persnoa = 'x'");
    let steps = [
        ("check --fix", "project a active"),
        ("edit a --set tools.allow=read", "project a active"),
        ("rename a b", "project b active"),
        ("disable b", "project b disabled"),
    ];
    for (command, status) in steps {
        world.ok(command);
        assert_eq!(world.statuses(), [status], "{command}");
        world.ok("trust list").never_says("gone");
    }
    for status in ["b active", "a active", "a active", "a failed"] {
        world.ok("undo");
        assert_eq!(world.statuses(), [format!("project {status}")]);
        world.ok("trust list").never_says("gone");
    }
}

#[test]
fn no_change_approves_a_file_that_is_new_or_has_changed() {
    for world in [World::new(), approved("")] {
        world.project("a", "persnoa = 'from a stranger'");
        for command in [
            "check --fix",
            "edit a --set model=m",
            "disable a",
            "enable a",
            "copy a c",
            "rename a b",
        ] {
            world.ok(command);
            let statuses = world.statuses();
            assert!(
                statuses.iter().all(|one| one.ends_with("untrusted")),
                "{command}"
            );
        }
    }
}

#[test]
fn an_undo_does_not_approve_bytes_that_were_never_approved() {
    for change in ["edit a --unset persona", "rename a b", "disable a"] {
        let world = World::new();
        world.project("a", "persona = 'from a stranger'");
        world.ok(change);
        world.ok("trust approve --all --yes");
        world.ok("undo");
        assert_eq!(world.statuses(), ["project a untrusted"], "{change}");
    }
}

#[test]
fn adopted_and_imported_files_are_not_approved() {
    let world = World::new();
    world.write("project/draft.toml", definition("a", ""));
    world.write("project/b.md", "---\nname: b\ndescription: d\n---\nBody");
    world.ok("adopt draft.toml --tier project");
    world.ok("import b.md --tier project");
    assert_eq!(
        world.statuses(),
        ["project a untrusted", "project b untrusted"]
    );
}

#[test]
fn only_an_approved_file_is_copied_into_the_user_tier() {
    let world = World::new();
    world.project("a", "");
    for trusts_all in [true, false] {
        world.config(json!({"trustProjectAgents": trusts_all}));
        world
            .run("copy a b --tier user")
            .exits(2)
            .says("trust approve a");
    }
    world.ok("trust approve a --yes");
    world.ok("copy a b --tier user");
    assert_eq!(world.statuses(), ["user b active", "project a active"]);
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_the_approval_as_it_was() {
    let world = approved("");
    world.chmod(FILE, 0o444);
    world.run("edit a --set model=m").exits(2).says("read-only");
    world.run("rename a b").exits(2).says("read-only");
    assert_eq!(world.statuses(), ["project a active"]);
}

#[test]
#[cfg(unix)]
fn after_the_editor_the_diff_is_shown_and_one_question_is_asked() {
    for (answer, status) in [(YES, "project a active"), (NO, "project a untrusted")] {
        let world = approved("");
        let editor = world.script("bin/ed", "echo 'max_turns = 5' >> \"$2\"");
        let env = [("EDITOR", editor.to_str().unwrap())];
        let mut terminal = Terminal::open(&world, "edit a", &env);
        terminal
            .shows("+ max_turns = 5")
            .shows("Approve your change to a?");
        assert_eq!(terminal.press(answer).press(ENTER).ends(), 0);
        assert_eq!(world.statuses(), [status]);
        world.ok("undo");
        assert_eq!(world.statuses(), ["project a active"]);
    }
}

#[test]
#[cfg(unix)]
fn the_editor_approves_nothing_unasked_and_asks_nothing_of_a_strangers_file() {
    let world = approved("");
    let editor = world.script("bin/ed", "echo '# more' >> \"$2\"");
    Ran::of(world.command("edit a").env("EDITOR", &editor)).says("trust approve a");
    let mut terminal = Terminal::open(&world, "edit a", &[("EDITOR", editor.to_str().unwrap())]);
    assert_eq!(terminal.ends(), 0);
    assert_eq!(world.statuses(), ["project a untrusted"]);
}

#[test]
fn a_removed_file_comes_back_approved_though_another_had_its_name_meanwhile() {
    let world = approved("");
    for command in ["remove a", "new a --tier project", "undo", "undo"] {
        world.ok(command);
    }
    assert_eq!(world.statuses(), ["project a active"]);
}

#[test]
fn only_an_approved_file_of_the_project_is_adopted_into_the_user_tier() {
    let world = World::new();
    world.project("a", "");
    world
        .run("adopt .dsh/agents/a.toml")
        .exits(2)
        .says("not approved");
    world.ok("trust approve a --yes");
    world.ok("adopt .dsh/agents/a.toml");
    assert_eq!(world.statuses(), ["user a active"]);
}

#[test]
#[cfg(unix)]
fn ctrl_c_ends_the_question_after_the_editor() {
    let world = approved("");
    let editor = world.script("bin/ed", "echo 'max_turns = 5' >> \"$2\"");
    let mut terminal = Terminal::open(&world, "edit a", &[("EDITOR", editor.to_str().unwrap())]);
    terminal.shows("Approve your change to a?");
    assert_ne!(terminal.press(CTRL_C).ends(), 0);
    assert_eq!(world.statuses(), ["project a untrusted"]);
}

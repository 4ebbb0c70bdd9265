//! No command lets a project's symlinks redirect a read or a write outside the project.

use crate::world::{Ran, World, column, definition};

/// This file has a typo, which `check` would quote and `--fix` would correct.
const SECRET: &str = "nmae = 'hunter2'\ndescription = 'd'\n";
const AGENT: &str = "---\nname: hunter2\ndescription: d\n---\nBody.\n";

fn with_secret() -> World {
    let world = World::new();
    world.write("private/x.toml", SECRET);
    world.write("private/x.md", AGENT);
    world
}

#[track_caller]
fn assert_guarded(world: &World, line: &str) {
    let before = world.files();
    world
        .run(line)
        .says("outside the project root")
        .never_says("hunter2");
    assert_eq!(world.files(), before, "{line}");
}

#[test]
fn check_reads_nothing_outside_however_the_path_is_spelt() {
    for (link, target) in [
        (".dsh/agents/x.toml", "private/x.toml"),
        (".dsh/agents", "private"),
        (".dsh", "nest"),
        (".dsh/agents/x.toml", "project/.git/config"),
    ] {
        let world = with_secret();
        world.write("nest/agents/x.toml", SECRET);
        world.write("project/.git/config", SECRET);
        world.write("project/sub/file", "");
        world.link(&format!("project/{link}"), target);
        world.link("alias", "project");
        world.link("shortcut", "project/.dsh/agents");
        let full = world.path("project/.dsh/agents");
        for spelling in [
            "",
            ".dsh/agents",
            "./.dsh/agents/",
            ".dsh/agents/x.toml",
            "sub/../.dsh/agents",
            "-C sub ../.dsh/agents",
            "-C .. project/.dsh/agents/x.toml",
            "-C ../home ../alias/.dsh/agents",
            "../shortcut",
            full.to_str().unwrap(),
        ] {
            assert_guarded(&world, &format!("check {spelling}"));
            assert_guarded(&world, &format!("check --fix {spelling}"));
        }
    }
}

#[test]
fn a_project_without_git_is_guarded_too() {
    let world = with_secret();
    world.link("unpacked/.dsh/agents/x.toml", "private/x.toml");
    world.link("pack/x.toml", "private/x.toml");
    world.link("pack/x.md", "private/x.md");
    for line in [
        "check ../unpacked/.dsh/agents/x.toml",
        "check ../pack",
        "check --fix ../pack/x.toml",
        "-C ../pack check x.toml",
        "import ../pack",
    ] {
        assert_guarded(&world, line);
    }
}

#[test]
fn a_checkout_in_another_tools_folder_is_a_project() {
    let world = with_secret();
    let worktree = "user/.codex/worktrees/one";
    world.write(&format!("{worktree}/.git"), "");
    world.link(&format!("{worktree}/.dsh/agents/x.toml"), "private/x.toml");
    assert_guarded(&world, &format!("-C ../{worktree} check --fix .dsh/agents"));
}

#[test]
fn a_projects_link_is_no_folder_to_work_in() {
    let world = with_secret();
    world.link("project/.dsh/agents", "private");
    assert_guarded(&world, "-C .dsh/agents check --fix .");
}

#[test]
fn import_and_adopt_follow_no_link_outward() {
    for link in [
        ".claude/agents/x.md",
        ".claude/agents/sub",
        ".claude/agents",
    ] {
        let world = with_secret();
        let target = if link.ends_with(".md") {
            "private/x.md"
        } else {
            "private"
        };
        world.link(&format!("project/{link}"), target);
        for line in ["--yes", ".claude/agents --tier project", ".", link] {
            assert_guarded(&world, &format!("import {line}"));
        }
    }
    let world = World::new();
    world.write("private/x.toml", definition("hunter2", ""));
    world.link("project/draft.toml", "private/x.toml");
    assert_guarded(&world, "adopt draft.toml --tier project");
}

#[test]
fn the_editor_is_not_given_a_link_that_leads_out_or_nowhere() {
    for target in ["private/x.toml", "private/to-be-created"] {
        let world = with_secret();
        let editor = world.script("bin/editor", "for last; do :; done; echo x > \"$last\"");
        world.link("project/.dsh/agents/x.toml", target);
        let before = world.files();
        Ran::of(world.command("edit x.toml").env("EDITOR", editor)).exits(2);
        assert_eq!(world.files(), before);
    }
}

#[test]
fn a_project_folder_that_is_linked_to_the_users_takes_no_project_agent() {
    let world = World::new();
    world.user("mine", "");
    world.link("project/.dsh/agents", "home/agents");
    world.write("project/x.md", AGENT);
    world.write("project/draft.toml", definition("draft", ""));
    for line in ["import x.md", "new a", "adopt draft.toml"] {
        world
            .run(&format!("{line} --tier project"))
            .exits(2)
            .says("no tier of its own");
    }
    world.write("project/.claude/agents/x.md", AGENT);
    world.write(
        "user/.claude/agents/own.md",
        AGENT.replace("hunter2", "own"),
    );
    world.ok("import --yes").says("no tier of its own");
    assert_eq!(world.statuses(), ["user mine active", "user own active"]);
}

#[test]
fn the_users_own_links_and_those_within_a_project_are_followed() {
    let world = World::new();
    // Both the user's home and DSH's are kept in git, as dotfiles are.
    world.write("user/.git/HEAD", "");
    world.write("home/.git/HEAD", "");
    world.write("dotfiles/a.toml", definition("a", ""));
    world.write("dotfiles/b.md", AGENT);
    world.link("home/agents/a.toml", "dotfiles/a.toml");
    world.link("elsewhere/agents/b.md", "dotfiles/b.md");
    world.link("user/.claude", "elsewhere");
    world.write("project/shared/c.toml", definition("c", ""));
    world.link("project/.dsh/agents/c.toml", "project/shared/c.toml");
    world.link("user/work", "project");
    for path in [
        "../home/agents",
        "../home/agents/a.toml",
        ".dsh/agents",
        "-C ../user work/.dsh/agents",
    ] {
        let checked = world.json(&format!("check {path}"));
        assert_eq!(column(&checked["agents"], "status"), ["active"], "{path}");
    }
    world.ok("disable a");
    world.ok("import --yes").says("+ hunter2");
}

#[test]
fn a_linked_subfolder_gets_a_note_that_names_nothing_outside_the_project() {
    let world = with_secret();
    world.write("project/shared/inner.toml", "");
    world.link("project/.dsh/agents/in", "project/shared");
    world.link("project/.dsh/agents/out", "private");
    world.link("home/agents/team", "private");
    let notes = &world.json("check")["notes"];
    let expected = [
        "home/agents/team/x.toml",
        "project/.dsh/agents/in/inner.toml",
        "project/.dsh/agents/out",
    ]
    .map(|file| world.path(file).display().to_string());
    assert_eq!(column(notes, "file"), expected);
}

#[test]
fn a_suggested_command_takes_a_strange_name_as_text() {
    for (name, suggested) in [
        ("a;touch PWNED;.toml", "approve 'a;touch PWNED;.toml'`"),
        ("--all.toml", "approve -- --all.toml`"),
    ] {
        let world = World::new();
        let editor = world.script("bin/editor", "");
        world.write(&format!("project/.dsh/agents/{name}"), "broken =");
        let mut edit = world.command("edit --");
        Ran::of(edit.arg(name).env("EDITOR", editor)).says(suggested);
    }
    let world = World::new();
    world.write("project/x.md", AGENT.replace("name:", "model: a;b\nname:"));
    world.ok("import x.md").says("--model 'a;b'=TO");
}

//! The key that deals with each finding on the Doctor tab.

use serde_json::json;

use super::keys::*;
use super::terminal::Terminal;
use crate::world::{PATCH, TEAMS, World};

/// Opens the Doctor tab, and presses Enter on the first finding once the footer offers `remedy`.
/// The fake editor replaces the file with `[]`, and records the line number that it was given.
fn apply_remedy(world: &World, remedy: &str) -> Terminal {
    let script = format!(
        "echo $1 > '{}'; echo '[]' > \"$2\"",
        world.path("line").display()
    );
    let editor = world.script("bin/ed", &script);
    let mut terminal = Terminal::open(world, "", &[("EDITOR", editor.to_str().unwrap())]);
    terminal.shows("1 Agents").press(DOCTOR_TAB);
    terminal.shows(&format!("Enter {remedy}")).press(ENTER);
    terminal
}

#[test]
fn enter_goes_to_a_failed_agent_and_f_fixes_it() {
    let world = World::new();
    world.user("a", "");
    world.user("b", "persnoa = 'x'");
    let mut terminal = apply_remedy(&world, "go to agent");
    terminal.shows("╭ b ").shows("2/2");
    terminal.press(DOCTOR_TAB).press(FIX).shows("+ persona");
    terminal.press(ENTER).shows("No problems found");
}

#[test]
fn enter_goes_to_a_setting() {
    let world = World::new();
    world.config(json!({"watchDefinitions": "no"}));
    apply_remedy(&world, "go to setting").shows("╭ watchDefinitions ");
}

#[test]
fn a_patch_opens_at_its_error_and_the_edit_can_be_undone() {
    let world = World::new();
    let patch = "- id: dsh-agents-toml\n  config:\n    toolNme: x\n";
    world.write(PATCH, patch);
    let mut terminal = apply_remedy(&world, "open file");
    terminal.shows("No problems found");
    assert_eq!(world.read("line"), "+3\n");
    terminal.press(UNDO).shows("toolNme");
    assert_eq!(world.read(PATCH), patch);
}

#[test]
fn a_missing_plugin_is_installed() {
    let world = World::empty();
    world.write(
        "home/profiles/q/package.json",
        r#"{"dsh": {"profile": {"bundles": []}}}"#,
    );
    apply_remedy(&world, "install").shows("✓ installed");
}

#[test]
fn enter_goes_to_the_review_of_an_unapproved_file() {
    let world = World::new();
    world.project("a", "");
    world.ok("trust approve a --yes");
    world.project("b", "");
    apply_remedy(&world, "review").shows("╭ b.toml ");
}

#[test]
fn the_approval_of_a_lost_override_is_revoked_after_a_question() {
    let world = World::new();
    world.user("a", "");
    let file = world.project("a", "");
    world.ok("trust approve a --yes");
    std::fs::remove_file(file).unwrap();
    apply_remedy(&world, "revoke")
        .shows("y revoke")
        .press(YES)
        .shows("No problems found");
}

#[test]
fn a_folder_that_others_can_write_to_is_protected_after_a_question() {
    let world = World::new();
    world.user("a", "");
    world.chmod("home/agents", 0o777);
    apply_remedy(&world, "protect")
        .shows("y protect")
        .press(YES)
        .shows("No problems found");
    assert_eq!(world.mode("home/agents"), 0o755);
}

#[test]
fn a_large_list_shows_its_heaviest_descriptions() {
    let world = World::new();
    let text = format!("name = 'heavy'\ndescription = '{}'", "word ".repeat(6000));
    world.write("home/agents/a.toml", text);
    apply_remedy(&world, "model's view")
        .shows("What the model sees")
        .shows("■■■");
}

#[test]
fn removing_agent_teams_is_shown_and_left_to_the_user() {
    let world = World::new();
    world.profile("p", &["dsh-agents-core", TEAMS]);
    let manifest = world.read("home/profiles/p/package.json");
    apply_remedy(&world, "show how")
        .shows("Esc close")
        .shows("dsh.profile.bundles");
    assert_eq!(world.read("home/profiles/p/package.json"), manifest);
}

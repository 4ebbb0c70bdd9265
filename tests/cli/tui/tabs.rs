//! The terminal UI, driven by keys and the mouse.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::json;

use super::keys::*;
use super::terminal::{CLICK, Size, Terminal, WHEEL_DOWN, until};
use crate::runs::activity::record;
use crate::world::{PATCH, Ran, TEAMS, World, definition, repository};

const UI_STATE: &str = "home/dsh-agents/ui.json";
const RED: vt100::Color = vt100::Color::Idx(1);

pub fn open(world: &World) -> Terminal {
    let mut terminal = Terminal::open(world, "", &[]);
    terminal.shows("1 Agents");
    terminal
}

fn real_host() -> PathBuf {
    let dsh = match std::env::var_os("DSH_AGENTS_TEST_DSH") {
        Some(path) => PathBuf::from(path),
        None => repository("tests/host/dsh/node_modules/.bin/dsh"),
    };
    assert!(
        dsh.exists(),
        "there is no host at {dsh:?}; scripts/test installs it"
    );
    dsh
}

#[test]
fn a_toggle_reaches_the_real_hosts_composition() {
    let world = World::empty();
    let dsh = real_host();
    let path = format!(
        "{}:{}:{}",
        dsh.parent().unwrap().display(),
        repository("node_modules/.bin").display(),
        std::env::var("PATH").unwrap()
    );
    let env = [
        ("PATH", path.as_str()),
        ("DSH_TELEMETRY_DISABLED", "1"),
        ("npm_config_offline", "true"),
        ("npm_config_update_notifier", "false"),
    ];
    let mut terminal = Terminal::open(&world, "", &env);
    terminal.shows("No agents yet").shows("✗ not installed");
    terminal.press(INSTALL).shows("which profile");
    terminal.press(CHOOSE_HEADLESS).shows("✓ installed");
    terminal
        .press(SETTINGS_TAB)
        .press(NEXT_ITEM)
        .press(NEXT_ITEM);
    terminal.press(SPACE).shows("watchDefinitions is now false");
    assert_eq!(terminal.press(QUIT).ends(), 0);

    let mut dump = Command::new(dsh);
    dump.args(["--profile", "headless", "--dump-config"]);
    dump.env_clear()
        .envs(world.env())
        .envs(env)
        .current_dir(&world.dir);
    Ran::of(&mut dump)
        .exits(0)
        .says("name: dsh-agents-core\n  config:\n    watchDefinitions: false");
}

#[test]
fn the_screen_follows_files_and_folders_that_did_not_exist() {
    let world = World::empty();
    let mut terminal = open(&world);
    terminal.shows("No agents yet");
    world.user("first", "");
    terminal.shows("● first");
    world.user("first", "persnoa = 'x'");
    terminal
        .shows("✗ first")
        .shows("3 │ persnoa = 'x'")
        .shows("│ ^^^^^^^");
    world.project("second", "");
    terminal.shows("? second");
    world.profile("p", &["dsh-agents-core"]);
    world.config(json!({"trustProjectAgents": true}));
    terminal
        .shows("profile p")
        .shows("ALL projects (profile patch)")
        .shows("● second");
    fs::rename(world.path("project/.dsh"), world.path("project/away")).unwrap();
    terminal.lacks("second");

    world.write("elsewhere/x.toml", definition("linked", ""));
    world.link(
        "project/.dsh/agents/x.toml",
        "project/away/agents/second.toml",
    );
    world.link("home/agents/x.toml", "elsewhere/x.toml");
    terminal.shows("● second").shows("● linked");
    world.write("elsewhere/x.toml", definition("retitled", ""));
    terminal.shows("● retitled");
    world.write("home/dsh-agents-policy.toml", "[user]\nproviders = []");
    terminal.shows("✗ retitled");

    record(&world, "1", "first", "completed", "2020-01-01T00:00:00Z");
    terminal.press(ACTIVITY_TAB).shows("✓ completed");
    record(&world, "2", "first", "failed", "2020-01-02T00:00:00Z");
    terminal.shows("✗ failed");
    terminal.press(FAILURES_ONLY).lacks("✓ completed");
    terminal.press(AGENTS_TAB).point(CLICK, "first").press(ZOOM);
    terminal.shows("runs: 2, failed: 1 (50%)").shows("why 2");
}

#[test]
fn settings_are_edited_over_an_outside_edit_and_undone() {
    let world = World::new();
    let mut terminal = open(&world);
    terminal
        .press(SETTINGS_TAB)
        .press(NEXT_ITEM)
        .press(ENTER)
        .shows("Enter confirm");
    terminal
        .press(CLEAR_FIELD)
        .press("bash")
        .shows("name of a host tool");
    // Enter does nothing while the name is invalid, so the form is still there to be corrected.
    terminal.press(ENTER).press(CLEAR_FIELD).press("crew");
    world.write(PATCH, "- id: outside # kept\n");
    terminal.press(ENTER).shows("toolName is now crew");
    assert_eq!(
        world.read(PATCH),
        "- id: outside # kept\n- id: dsh-agents-toml\n  config:\n    toolName: crew\n"
    );
    terminal.press(UNDO).shows("Undid");
    terminal
        .press(LAST_ITEM)
        .press(PREVIOUS_ITEM)
        .press(SPACE)
        .shows("not edited here");

    terminal.press(&PREVIOUS_ITEM.repeat(3));
    // One write carries both keys, so that the UI quits while the change is still under way.
    terminal.press(&[SPACE, QUIT].concat());
    assert_eq!(terminal.ends(), 0);
    assert!(
        world
            .read(PATCH)
            .ends_with("  config:\n    reportFailuresToModel: false\n"),
        "a change made just before quitting is written"
    );
}

#[test]
fn turning_trust_on_asks_first_and_offers_approval() {
    let world = World::new();
    world.project("a", "");
    let mut terminal = open(&world);
    terminal
        .press(SETTINGS_TAB)
        .press(SPACE)
        .shows("Trust every project?");
    // Enter is too easily pressed by habit to count as a yes.
    terminal
        .press(ENTER)
        .press(APPROVE_INSTEAD)
        .shows("Project files");
    assert_eq!(world.read(PATCH), "[]\n");

    terminal
        .press(SETTINGS_TAB)
        .press(SPACE)
        .press(YES)
        .shows("ALL projects");
    terminal.press(SPACE).shows("approved only (0 of 1)");
    terminal.press(UNDO).shows("and so trust every project?");
    terminal
        .press(NO)
        .lacks("and so trust")
        .shows("approved only");
}

#[test]
fn what_is_approved_is_what_was_shown() {
    let world = World::new();
    world.project("a", "# seen \u{202e}");
    let mut terminal = open(&world);
    terminal
        .press(TRUST_TAB)
        .press(SPACE)
        .shows("Approve a?")
        .shows("# seen <U+202E>");
    world.project("a", "# swapped");
    terminal.press(YES).shows("~ changed");
    terminal.press(ZOOM).shows("+ # swapped").press(ZOOM);
    assert_eq!(world.statuses(), ["project a untrusted"]);
    terminal
        .press(APPROVE)
        .press(YES)
        .shows("✓ approved")
        .shows("(1 of 1)");
    terminal.press(REVOKE).shows("+ new");
}

#[test]
fn a_long_file_is_paged_through_before_it_can_be_approved() {
    let world = World::new();
    world.project("a", &format!("{}# the small print", "#\n".repeat(20)));
    let mut terminal = open(&world);
    terminal.press(TRUST_TAB).press(APPROVE).shows("y read on");
    terminal
        .press(YES)
        .shows("the small print")
        .shows("y approve");
    assert_eq!(world.statuses(), ["project a untrusted"]);
    terminal.press(YES).shows("✓ approved");
    terminal.press(UNDO).shows("u does not undo approvals");
}

#[test]
fn the_banner_is_red_stays_dismissed_and_returns_after_off_and_on() {
    let world = World::new();
    world.profile("p", &["dsh-agents-core", TEAMS]);
    let mut terminal = open(&world);
    let (row, column) = terminal.find("Agent Teams conflicts");
    assert_eq!(terminal.screen().cell(row, column).unwrap().bgcolor(), RED);
    terminal.press(DISMISS_BANNER).shows("Dismissed");
    terminal.press(QUIT).ends();
    assert_eq!(
        world.read(UI_STATE),
        fs::read_to_string(repository("tests/formats/1/ui.json")).unwrap()
    );

    let mut terminal = open(&world);
    terminal.shows("q quit");
    assert!(!terminal.screen().contents().contains("Agent Teams"));
    world.profile("p", &["dsh-agents-core"]);
    until(
        || world.read(UI_STATE).contains("[]"),
        || "the dismissal was kept".into(),
    );
    world.profile("p", &["dsh-agents-core", TEAMS]);
    terminal.shows("Agent Teams conflicts");
}

#[test]
fn filter_mouse_help_and_profiles() {
    let world = World::new();
    world.profile("q", &[]);
    for number in 0..40 {
        world.user(&format!("agent{number:02}"), "");
    }
    let mut terminal = open(&world);
    terminal.point(CLICK, "agent07").shows("8/40");
    terminal.point(WHEEL_DOWN, "agent03").shows("9/40");
    terminal
        .press(LAST_ITEM)
        .shows("● agent39")
        .lacks("● agent01");

    // The filter ignores case, and it takes "1" and "q" as text where they would otherwise be
    // commands.
    terminal.press(FILTER).press("T2").shows("1/10");
    terminal.press("1q").shows("Nothing matches");
    terminal.press(ESC).shows("/40");

    terminal.press(HELP).shows("Enable or disable the agent");
    terminal.press(ESC).lacks("Enable or disable");

    terminal.point(CLICK, "Doctor").shows("No problems found");
    terminal
        .press(ALL_PROFILES)
        .shows("[q] the plugin is not installed");
    terminal
        .press(PROFILES)
        .press(NEXT_ITEM)
        .press(ENTER)
        .shows("profile q")
        .shows("✗ not installed");
}

#[test]
fn agents_are_created_switched_fixed_edited_and_removed() {
    let world = World::new();
    // This editor appends one typed line to the file, which shows that it had the keyboard.
    let editor = world.script(
        "bin/ed",
        "echo \"editing $1\"; read line; echo \"$line\" >> \"$2\"",
    );
    let mut terminal = Terminal::open(&world, "", &[("EDITOR", editor.to_str().unwrap())]);
    terminal.shows("No agents yet");

    terminal
        .press(NEW_AGENT)
        .press("my agent")
        .shows("`name` must be");
    // Enter does nothing while the name is invalid, so the form is still there to be corrected.
    terminal.press(ENTER).press(CLEAR_FIELD).press("mine");
    terminal.press(TAB).press("Does things.");
    terminal.shows("Only a name");
    terminal.press(ENTER).shows("● mine");
    assert_eq!(world.json("show mine")["description"], "Does things.");

    terminal.press(SPACE).shows("○ mine");
    terminal.press(SPACE).shows("● mine");

    terminal.press(EDIT).shows("editing +1");
    terminal.press("bogus = 1\n").shows("✗ mine");

    terminal.press(REMOVE).shows("Remove mine?");
    terminal.press(YES).shows("No agents yet");
    // The footer returns with the next key.
    terminal.press(ESC).shows("u undo remove mine");
    terminal.press(UNDO).shows("✗ mine");
    terminal.press(ESC).shows("u undo edit mine");

    world.user("mine", "persnoa = 'x'");
    terminal.shows("persnoa");
    terminal.press(FIX).shows("+ persona = 'x'");
    terminal.press(ENTER).shows("● mine");
}

#[test]
fn import_offers_what_it_finds() {
    let world = World::new();
    for name in ["a", "b"] {
        world.write(
            &format!("user/.claude/agents/{name}.md"),
            format!("---\nname: {name}\ndescription: d\nmodel: opus\n---\nBody"),
        );
    }
    let mut terminal = open(&world);
    terminal.press(IMPORT).shows(".claude/agents");
    terminal
        .press(ENTER)
        .shows("[x] b")
        .shows("model \"opus\" dropped");
    // Space unticks the first agent, so only the second is imported.
    terminal.press(SPACE).press(ENTER).shows("● b");
    assert_eq!(world.statuses(), ["user b active"]);
}

#[test]
fn approving_on_the_command_line_shows_the_text_and_asks() {
    let world = World::new();
    world.project("a", "");
    let exit_code_after = |answer: &str| {
        let mut terminal = Terminal::open(&world, "trust approve a", &[]);
        terminal.shows("The a agent.").shows("[y/N]");
        terminal.press(answer).press(ENTER).ends()
    };
    assert_eq!(exit_code_after(""), 2);
    assert_eq!(world.statuses(), ["project a untrusted"]);
    assert_eq!(exit_code_after(YES), 0);
    assert_eq!(world.statuses(), ["project a active"]);
}

#[test]
fn a_bug_restores_the_terminal_and_says_what_to_report() {
    let world = World::new();
    let mut terminal = Terminal::open(&world, "", &[("DSH_AGENTS_TEST_PANIC", "1")]);
    assert_eq!(terminal.ends(), 2);
    terminal
        .shows("a test asked for a panic")
        .shows("src/app/mod.rs")
        .shows("This is a bug in dsh-agents");
}

#[test]
fn nothing_is_approved_in_a_window_too_small_to_show_it() {
    let world = World::new();
    world.project("a", "");
    let mut terminal = open(&world);
    terminal
        .resize(Size {
            columns: 30,
            rows: 8,
        })
        .shows("too small");
    terminal.press(TRUST_TAB).press(APPROVE_ALL).press(YES);
    assert_eq!(terminal.press(CTRL_C).ends(), 0);
    assert_eq!(world.statuses(), ["project a untrusted"]);
}

#[test]
fn a_late_result_waits_until_the_open_form_is_closed() {
    let world = World::new();
    world.user("a", "tools = ['read']");
    let lock = fs::File::open(world.write("home/dsh-agents/write.lock", "")).unwrap();
    lock.lock().unwrap();
    let mut terminal = open(&world);
    terminal
        .press(FIX)
        .press(NEW_AGENT)
        .press("typed")
        .shows("typed");
    drop(lock);
    terminal.shows("● a ").press("-on").shows("typed-on");
    terminal.press(ESC).shows("Fixed").shows("tools.allow");
}

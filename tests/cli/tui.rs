//! The terminal UI, driven by keys and the mouse.

use std::process::Command;

use crate::activity::record;
use crate::terminal::{Terminal, until};
use crate::world::{PATCH, Ran, TEAMS, World, definition, repository};

const ESC: &str = "\x1b";

fn open(world: &World) -> Terminal {
    let mut terminal = Terminal::open(world, "", &[]);
    terminal.shows("1 Agents");
    terminal
}

#[test]
fn a_toggle_reaches_the_real_hosts_composition() {
    let world = World::empty();
    let dsh = std::env::var_os("DSH_AGENTS_TEST_DSH")
        .map_or_else(|| repository("tests/host/dsh/node_modules/.bin/dsh"), Into::into);
    assert!(dsh.exists(), "there is no host at {dsh:?}; scripts/test installs it");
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
    terminal
        .shows("No agents yet")
        .shows("✗ not installed")
        .press("I")
        .shows("which profile")
        .press("h")
        .shows("✓ installed");
    terminal.press("2jj ").shows("watchDefinitions is now false").press("q");
    assert_eq!(terminal.ends(), 0);
    let dump = Ran::of(
        Command::new(dsh)
            .args(["--profile", "headless", "--dump-config"])
            .env_clear()
            .envs(world.env())
            .envs(env)
            .current_dir(&world.dir),
    );
    dump.exits(0).says("name: dsh-agents-core\n  config:\n    watchDefinitions: false");
}

#[test]
fn the_screen_follows_files_and_folders_that_did_not_exist() {
    let world = World::empty();
    let mut terminal = open(&world);
    terminal.shows("No agents yet");
    world.user("first", "");
    terminal.shows("● first");
    world.user("first", "persnoa = 'x'");
    terminal.shows("✗ first").shows("3 │ persnoa = 'x'").shows("│ ^^^^^^^");
    world.project("second", "");
    terminal.shows("? second");
    world.profile("p", &["dsh-agents-core"]);
    world.config(serde_json::json!({"trustProjectAgents": true}));
    terminal.shows("profile p").shows("ALL projects (profile patch)").shows("● second");
    std::fs::rename(world.path("project/.dsh"), world.path("project/away")).unwrap();
    terminal.lacks("second");
    world.write("elsewhere/x.toml", definition("linked", ""));
    world.link("project/.dsh/agents/x.toml", "project/away/agents/second.toml");
    world.link("home/agents/x.toml", "elsewhere/x.toml");
    terminal.shows("● second").shows("● linked");
    world.write("elsewhere/x.toml", definition("retitled", ""));
    terminal.shows("● retitled");

    record(&world, "1", "first", "completed", "2020-01-01T00:00:00Z");
    terminal.press("4").shows("✓ completed");
    record(&world, "2", "first", "failed", "2020-01-02T00:00:00Z");
    terminal
        .shows("✗ failed")
        .press("f")
        .lacks("✓ completed")
        .press("1gz")
        .shows("runs: 2, failed: 1 (50%)")
        .shows("why 2");
}

#[test]
fn settings_are_edited_over_an_outside_edit_and_undone() {
    let world = World::new();
    let mut terminal = open(&world);
    terminal.press("2j\r").shows("Enter confirm").press("\x15bash").shows("name of a host tool").press("\r\x15crew");
    world.write(PATCH, "- id: outside # kept\n");
    terminal.press("\r").shows("toolName is now crew");
    assert_eq!(world.read(PATCH), "- id: outside # kept\n- id: dsh-agents-toml\n  config:\n    toolName: crew\n");
    terminal.press("u").shows("Undid");
    terminal.press("G ").shows("not edited here").press("kkk q");
    assert_eq!(terminal.ends(), 0);
    assert!(
        world.read(PATCH).ends_with("  config:\n    reportFailuresToModel: false\n"),
        "a change made just before quitting is written"
    );
}

#[test]
fn turning_trust_on_asks_first_and_offers_approval() {
    let world = World::new();
    world.project("a", "");
    let mut terminal = open(&world);
    terminal.press("2 ").shows("Trust every project?").press("\r").press("a").shows("Project files");
    assert_eq!(world.read(PATCH), "[]\n");
    terminal.press("2 y").shows("ALL projects").press(" ").shows("approved only (0 of 1)");
    terminal.press("u").shows("and so trust every project?").press("n").lacks("and so trust").shows("approved only");
}

#[test]
fn what_is_approved_is_what_was_shown() {
    let world = World::new();
    world.project("a", "# seen \u{202e}");
    let mut terminal = open(&world);
    terminal.press("3 ").shows("Approve a?").shows("# seen <U+202E>");
    world.project("a", "# swapped");
    terminal.press("y").shows("~ changed").press("z").shows("+ # swapped").press("z");
    assert_eq!(world.statuses(), ["project a untrusted"]);
    terminal.press("ay").shows("✓ approved").shows("(1 of 1)").press("r").shows("+ new");
}

#[test]
fn a_long_file_is_paged_through_before_it_can_be_approved() {
    let world = World::new();
    world.project("a", &format!("{}# the small print", "#\n".repeat(20)));
    let mut terminal = open(&world);
    terminal.press("3a").shows("y read on").press("y").shows("the small print").shows("y approve");
    assert_eq!(world.statuses(), ["project a untrusted"]);
    terminal.press("y").shows("✓ approved").press("u").shows("u does not undo approvals");
}

#[test]
fn the_banner_is_red_stays_dismissed_and_returns_after_off_and_on() {
    let world = World::new();
    world.profile("p", &["dsh-agents-core", TEAMS]);
    let mut terminal = open(&world);
    let (row, column) = terminal.find("Agent Teams conflicts");
    assert_eq!(terminal.screen().cell(row, column).unwrap().bgcolor(), vt100::Color::Idx(1));
    terminal.press("x").shows("Dismissed").press("q").ends();
    assert_eq!(
        world.read("home/dsh-agents/ui.json"),
        std::fs::read_to_string(repository("tests/formats/1/ui.json")).unwrap()
    );

    let mut terminal = open(&world);
    assert!(!terminal.shows("q quit").screen().contents().contains("Agent Teams"));
    world.profile("p", &["dsh-agents-core"]);
    until(|| world.read("home/dsh-agents/ui.json").contains("[]"), || "the dismissal was kept".into());
    world.profile("p", &["dsh-agents-core", TEAMS]);
    terminal.shows("Agent Teams conflicts");
}

#[test]
fn filter_mouse_help_and_profiles() {
    let world = World::new();
    world.profile("q", &[]);
    (0..40).for_each(|number| drop(world.user(&format!("agent{number:02}"), "")));
    let mut terminal = open(&world);
    terminal
        .point(0, "agent07")
        .shows("8/40")
        .point(65, "agent03")
        .shows("9/40")
        .press("G")
        .shows("● agent39")
        .lacks("● agent01");
    terminal.press("/T2").shows("1/10").press("1q").shows("Nothing matches").press(ESC).shows("/40");
    terminal.press("?").shows("Enable or disable the agent").press(ESC).lacks("Enable or disable");
    terminal.point(0, "Doctor").shows("No problems found").press("a").shows("[q] the plugin is not installed");
    terminal.press("pj\r").shows("profile q").shows("✗ not installed");
}

#[test]
fn agents_are_created_switched_fixed_edited_and_removed() {
    let world = World::new();
    let editor = world.script("bin/ed", "echo \"editing $1\"; read line; echo \"$line\" >> \"$2\"");
    let mut terminal = Terminal::open(&world, "", &[("EDITOR", editor.to_str().unwrap())]);
    terminal
        .shows("No agents yet")
        .press("nmy agent")
        .shows("`name` must be")
        .press("\r\x15mine\tDoes things.\t\x1b[D")
        .shows("Only a name")
        .press("\r")
        .shows("● mine");
    assert_eq!(world.json("show mine")["description"], "Does things.");
    terminal.press(" ").shows("○ mine").press(" ").shows("● mine");
    terminal.press("e").shows("editing +1").press("bogus = 1\n");
    terminal
        .shows("✗ mine")
        .press("d")
        .shows("Remove mine?")
        .press("y")
        .shows("No agents yet")
        .press("u")
        .shows("✗ mine");
    world.user("mine", "persnoa = 'x'");
    terminal.shows("persnoa").press("f").shows("+ persona = 'x'").press("\r").shows("● mine");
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
    open(&world)
        .press("i")
        .shows(".claude/agents")
        .press("\r")
        .shows("[x] b")
        .shows("model \"opus\" dropped")
        .press(" \r")
        .shows("● b");
    assert_eq!(world.statuses(), ["user b active"]);
}

#[test]
fn every_screen_draws_at_every_size_in_chinese_and_without_colour() {
    let world = World::empty();
    let mut terminal = Terminal::open(
        &world,
        "--demo",
        &[("LANG", "zh_CN.UTF-8"), ("NO_COLOR", "1"), ("TMPDIR", world.dir.to_str().unwrap())],
    );
    terminal.shows("1 代理").shows("✗ docs-writer 失败").shows("q 退出");
    let screen = terminal.screen();
    let cells: Vec<_> = (0..24)
        .flat_map(|row| (0..80).map(move |column| (row, column)))
        .map(|(row, column)| screen.cell(row, column).unwrap())
        .collect();
    assert!(
        cells.iter().all(|cell| (cell.fgcolor(), cell.bgcolor()) == Default::default())
            && cells.iter().any(|cell| cell.inverse())
    );
    for (columns, rows) in [(160, 45), (41, 11), (40, 10), (200, 12), (8, 3), (80, 24)] {
        terminal.resize(columns, rows).press("1jGzJz?Gqdnpq2 n3jAGn4G5G1");
        terminal.press("n").shows(if columns < 40 { "窗口" } else { "新建代理" }).press(ESC).lacks("新建代理");
    }
    terminal.shows("q 退出").press("\x03");
    assert_eq!(terminal.ends(), 0);
}

#[test]
fn a_signal_restores_the_terminal() {
    let world = World::new();
    for signal in ["-TERM", "-HUP", "-INT"] {
        let mut terminal = open(&world);
        assert!(
            Command::new("kill")
                .args([signal, &terminal.child.process_id().unwrap().to_string()])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(terminal.ends(), 0);
    }
}

#[test]
fn approving_on_the_command_line_shows_the_text_and_asks() {
    let world = World::new();
    world.project("a", "");
    for (answer, code, status) in [("\r", 2, "untrusted"), ("y\r", 0, "active")] {
        assert_eq!(
            Terminal::open(&world, "trust approve a", &[]).shows("The a agent.").shows("[y/N]").press(answer).ends(),
            code
        );
        assert_eq!(world.statuses(), [format!("project a {status}")]);
    }
}

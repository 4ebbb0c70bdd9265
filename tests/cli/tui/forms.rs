//! The terminal UI's forms: fields, rename, copy, a new agent, and paths.

use serde_json::json;

use super::keys::*;
use super::tabs::open;
use super::terminal::Terminal;
use crate::world::{World, definition};

const FILE: &str = "home/agents/a.toml";

/// Moves down until the row of `key` has the focus.
fn go_to<'a>(terminal: &'a mut Terminal, key: &str) -> &'a mut Terminal {
    let focus = |frame: &str| Some(frame.split_once("› ")?.1.split(' ').next()?.to_owned());
    let mut now = focus(&terminal.frame_where("the form", |frame| focus(frame).is_some()));
    for _ in 0..30 {
        if now.as_deref() == Some(key) {
            return terminal;
        }
        terminal.press(DOWN);
        now = focus(&terminal.frame_where("the next row", |frame| focus(frame) != now));
    }
    panic!("the form has no row {key}");
}

fn with_editor(world: &World, script: &str) -> Terminal {
    let editor = world.script("bin/ed", script);
    let mut terminal = Terminal::open(world, "", &[("EDITOR", editor.to_str().unwrap())]);
    terminal.shows("1 Agents");
    terminal
}

#[test]
fn pickers_offer_what_the_host_has_and_the_powers_follow() {
    let world = World::new();
    world.write(FILE, "name = 'a' # mine\r\ndescription = 'd'\r\n");
    let can = ["agentOptions", "toolFilter", "prepareContinuable"];
    let host = json!({
        "providers": {"spawn": can}, "tools": ["bash", "read", "mcp__db__query"], "missing": [],
        "models": {"one": {"small": ["brief"]}, "two": {"large": ["deep", "deeper"]}},
        "sandbox": "bwrap",
    });
    world.as_plugin(json!({"op": "note", "profile": "p", "host": host}));
    let mut terminal = open(&world);
    terminal
        .press(CHANGE)
        .shows("Change a")
        .shows("can run commands");

    go_to(&mut terminal, "model").press(ENTER).shows("○ small");
    terminal
        .press("lar")
        .lacks("small")
        .press(ENTER)
        .shows("▾ two");
    go_to(&mut terminal, "reasoning_effort")
        .press(ENTER)
        .shows("○ deeper")
        .lacks("brief");
    terminal.press(DOWN).press(ENTER).shows("▾ deep");
    go_to(&mut terminal, "tools.allow")
        .press(ENTER)
        .shows("[ ] mcp__db__query");
    terminal
        .press("read")
        .press(SPACE)
        .shows("[x] read")
        .shows("cannot run commands");
    terminal.press(ENTER).press(SAVE).shows("Changed");
    assert_eq!(
        world.read(FILE),
        "name = 'a' # mine\r\ndescription = 'd'\r\nllm_provider = \"two\"\r\nmodel = \"large\"\r\n\
         reasoning_effort = \"deep\"\r\n\r\n[tools]\r\nallow = [\"read\"]\r\n"
    );

    // Removing the last tool leaves the agent with no tools, not with all of them.
    terminal.shows("large").press(CHANGE).shows("Change a");
    go_to(&mut terminal, "tools.allow")
        .press(ENTER)
        .shows("[x] read");
    terminal
        .press(SPACE)
        .shows("[ ] read")
        .press(SAVE)
        .shows("Changed");
    assert!(world.read(FILE).ends_with("allow = []\r\n"));
}

#[test]
fn an_invalid_value_is_not_saved_and_leaving_asks_once() {
    let world = World::new();
    world.user("a", "");
    let mut terminal = open(&world);
    terminal.press(CHANGE);
    go_to(&mut terminal, "timeout")
        .press("30")
        .shows("needs a unit");
    terminal.press(ENTER).press("m").lacks("needs a unit");
    terminal.press(ESC).shows("Esc again discards");
    terminal.press(ESC).lacks("Change a");
    assert_eq!(world.read(FILE), definition("a", ""));
}

#[test]
fn an_outside_edit_is_kept_and_one_of_the_same_key_stops_the_form() {
    let world = World::new();
    world.user("a", "max_turns = 1");
    let mut terminal = open(&world);
    terminal.press(CHANGE);
    go_to(&mut terminal, "max_turns")
        .press("0")
        .shows("max_turns *");
    world.user("a", "max_turns = 2");
    terminal
        .shows("was changed in the file meanwhile")
        .press_and_await_frame(ENTER);
    assert_eq!(world.read(FILE), definition("a", "max_turns = 2"));

    world.user("a", "max_turns = 1\nmodel = 'outside'");
    terminal.lacks("meanwhile").press(ENTER).shows("Changed");
    assert_eq!(
        world.read(FILE),
        definition("a", "max_turns = 10\nmodel = 'outside'")
    );
}

#[test]
fn a_form_that_cannot_be_saved_comes_back() {
    let world = World::new();
    world.user("a", "");
    world.chmod(FILE, 0o444);
    let mut terminal = open(&world);
    terminal.press(CHANGE);
    go_to(&mut terminal, "max_turns")
        .press("77")
        .press(ENTER)
        .shows("read-only")
        .shows("77");
    world.chmod(FILE, 0o644);
    terminal.press(ENTER).shows("Changed");
    assert!(world.read(FILE).contains("max_turns = 77"));
}

#[test]
fn the_persona_opens_in_the_editor_by_itself() {
    let world = World::new();
    world.user("a", "persona = '''\n# Role\n'''");
    let mut terminal = with_editor(&world, "echo 'Say \"hi\".' >> \"$2\"");
    terminal.press(CHANGE);
    go_to(&mut terminal, "persona")
        .press(ENTER)
        .shows("# Role Say \"hi\".");
    terminal.press(SAVE).shows("Changed");
    assert_eq!(
        world.json("show a")["definition"]["persona"],
        "# Role\nSay \"hi\".\n"
    );
}

#[test]
fn an_agent_is_renamed_and_copied_and_both_are_undone() {
    let world = World::new();
    world.user("a", "");
    let mut terminal = open(&world);
    terminal.press(RENAME).press(" b").shows("`name` must be");
    terminal
        .press(CLEAR_FIELD)
        .press("b")
        .press(ENTER)
        .shows("● b");
    terminal
        .press(COPY)
        .shows("b-2")
        .press(DOWN)
        .press(RIGHT)
        .press(ENTER)
        .shows("● b-2");
    assert_eq!(world.statuses(), ["user b active", "project b-2 active"]);
    terminal.press(UNDO).lacks("● b-2").press(UNDO).shows("● a");
    assert_eq!(world.statuses(), ["user a active"]);
}

#[test]
fn a_new_agent_has_the_starter_that_new_would_give_it() {
    for name in ["explorer", "explorers"] {
        let (by_key, by_command) = (World::new(), World::new());
        by_command.ok(&format!("new {name}"));
        open(&by_key)
            .press(NEW_AGENT)
            .press(name)
            .press(ENTER)
            .shows("Created");
        let file = format!("home/agents/{name}.toml");
        assert_eq!(by_key.read(&file), by_command.read(&file));
    }
}

#[test]
fn a_path_completes_with_tab() {
    let world = World::new();
    for name in ["reader", "reviewer"] {
        let text = format!("---\nname: {name}\ndescription: d\n---\nBody");
        world.write(&format!("user/my agents/{name}.md"), text);
    }
    let mut terminal = open(&world);
    terminal
        .press(IMPORT)
        .press("~/m")
        .press(TAB)
        .shows("~/my agents/");
    terminal.press(TAB).shows("~/my agents/re");
    terminal.press(TAB).shows("reader.md  reviewer.md");
    terminal
        .press("v")
        .press(TAB)
        .press(ENTER)
        .shows("[x] reviewer");
}

#[test]
fn a_path_completes_in_another_case_where_none_fits_as_typed() {
    let world = World::new();
    for folder in ["Documents", "Notes", "notebook", "ABx", "Aby"] {
        world.write(&format!("user/{folder}/a.md"), "");
    }
    for (typed, shown) in [
        ("~/doc", "~/Documents/"),
        ("~/not", "~/notebook/"),
        ("~/ab", "ABx/  Aby/"),
    ] {
        let mut terminal = open(&world);
        terminal.press(IMPORT).press(typed).press(TAB).shows(shown);
    }
}

#[test]
fn space_on_an_untrusted_row_opens_its_review_and_writes_nothing() {
    let world = World::new();
    world.project("a", "");
    let mut terminal = open(&world);
    terminal
        .shows("Space review")
        .press(SPACE)
        .shows("Approve a?");
    terminal.press(YES).shows("● a");
    assert_eq!(
        world.read("project/.dsh/agents/a.toml"),
        definition("a", "")
    );
}

#[test]
fn after_the_editor_an_approved_file_shows_its_diff_and_asks() {
    let world = World::new();
    world.ok("new a --tier project -d mine");
    let mut terminal = with_editor(&world, "echo 'max_depth = 1' >> \"$2\"");
    terminal
        .press(EDIT)
        .shows("Approve your change to a?")
        .shows("+ max_depth = 1");
    terminal.press(YES).shows("Approved a");
    assert_eq!(world.statuses(), ["project a active"]);
}

#[test]
fn a_list_that_is_typed_or_pasted_into_a_picker_only_adds() {
    for typed in ["write, bash, read", "\x1b[200~write, bash,read\x1b[201~"] {
        let world = World::new();
        world.user("a", "tools.deny = ['bash']");
        let mut terminal = open(&world);
        terminal.press(CHANGE);
        go_to(&mut terminal, "tools.deny")
            .press(typed)
            .press(SAVE)
            .shows("Changed");
        let tools = &world.json("show a")["definition"]["tools"];
        assert_eq!(tools["deny"], json!(["bash", "write", "read"]));
    }
}

#[test]
fn an_accidental_del_or_ctrl_c_does_not_lose_the_persona() {
    let world = World::new();
    world.user("a", "persona = 'Old.'");
    let mut terminal = with_editor(&world, "echo New. > \"$2\"");
    terminal.press(CHANGE);
    go_to(&mut terminal, "persona").press(ENTER).shows("¶ New.");
    terminal
        .press(DELETE)
        .lacks("¶ New.")
        .press(DELETE)
        .shows("¶ New.");
    terminal.press(CTRL_C).shows("again discards");
    terminal.press(SAVE).shows("Changed");
    assert_eq!(world.json("show a")["definition"]["persona"], "New.\n");
}

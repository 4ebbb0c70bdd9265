//! What happens to a patch that the host saves from the web UI's settings card.
//! `tests/host/card.test.js` tests this with the real host.

use std::fs;

use serde_json::{Value, json};

use crate::world::{PATCH, World};

const MINE: &str = "\
# Keys
- {id: llm, config: {apiKey: 'k'}}

# Ours
- id: dsh-agents-toml
  config:
    # Short, to save tokens
    toolName: crew   # was team
    watchDefinitions: false
";

/// `MINE` as the host saves it, with a new `toolName` and without `watchDefinitions`.
const BY_HOST: &str = "\
# Keys
- { id: llm, config: { apiKey: 'k' } }

# Ours
- id: dsh-agents-toml
  config:
    toolName: band
";

fn wanted() -> String {
    MINE.replace("crew", "band")
        .replace("    watchDefinitions: false\n", "")
}

/// Replaces the patch as the host does, and returns the lines for the host's stderr.
fn save(world: &World, text: &str) -> Value {
    let patch = world.path(PATCH);
    let former = json!({"bytes": fs::read(&patch).ok(), "link": fs::read_link(&patch).ok()});
    fs::rename(world.write("staged", text), patch).unwrap();
    world.as_plugin(json!({"op": "saved", "profile": "p", "former": former}))["problems"].take()
}

#[test]
fn comments_and_layout_return_and_each_setting_can_be_undone() {
    for newline in ["\n", "\r\n"] {
        let world = World::new();
        let mine = MINE.replace('\n', newline);
        world.write(PATCH, &mine);
        assert_eq!(save(&world, BY_HOST), json!([]));
        assert_eq!(world.read(PATCH), wanted().replace('\n', newline));
        let undone = world.ok("undo").stdout + &world.ok("undo").stdout;
        assert!(undone.contains("`set toolName`") && undone.contains("`unset watchDefinitions`"));
        assert_eq!(world.read(PATCH), mine);
    }
}

#[test]
fn a_save_that_changes_no_setting_leaves_the_bytes() {
    let world = World::new();
    world.write(PATCH, wanted());
    assert_eq!(save(&world, BY_HOST), json!([]));
    assert_eq!(world.read(PATCH), wanted());
    world.run("undo").says("othing to undo");
}

#[test]
fn the_first_save_of_a_profile_without_a_patch_can_be_undone() {
    let world = World::new();
    let _ = fs::remove_file(world.path(PATCH));
    let row = "- id: dsh-agents-toml\n  name: dsh-agents-core\n  config:\n    toolName: band\n";
    assert_eq!(save(&world, row), json!([]));
    assert_eq!(
        world.json("settings")["settings"]["toolName"]["value"],
        "band"
    );
    world.ok("undo");
    assert!(!world.path(PATCH).exists());
}

#[test]
fn what_another_program_wrote_meanwhile_stays() {
    for theirs in [
        BY_HOST.replace("'k'", "'new'"),
        format!("{BY_HOST}    defaultProvider: fork\n"),
        format!("{BY_HOST}  disabled: true\n"),
    ] {
        let world = World::new();
        world.write(PATCH, MINE);
        let problems = save(&world, &theirs).to_string();
        assert!(problems.contains("stays as DSH saved it") && !problems.contains("undo"));
        world.run("undo").says("othing to undo");
        assert_eq!(world.read(PATCH), theirs);
    }
}

#[test]
fn where_set_would_refuse_the_save_holds_and_undo_brings_the_file_back() {
    let world = World::new();
    let gbk = [b"# \xd7\xa2\xca\xcd\n", MINE.as_bytes()].concat();
    world.write(PATCH, &gbk);
    let problems = save(&world, BY_HOST).to_string();
    assert!(problems.contains("UTF-8") && problems.contains("dsh-agents undo"));
    assert_eq!(world.read(PATCH), BY_HOST);
    world.ok("undo");
    assert_eq!(fs::read(world.path(PATCH)).unwrap(), gbk);
}

#[test]
#[cfg(unix)]
fn a_symlink_returns_and_its_target_has_the_settings() {
    for is_read_only in [false, true] {
        let world = World::new();
        world.write("dotfiles/dsh.yml", MINE);
        world.chmod("dotfiles/dsh.yml", if is_read_only { 0o444 } else { 0o644 });
        let _ = fs::remove_file(world.path(PATCH));
        world.link(PATCH, "dotfiles/dsh.yml");
        save(&world, BY_HOST);
        if is_read_only {
            assert_eq!(world.read(PATCH), BY_HOST);
        } else {
            assert!(world.path(PATCH).is_symlink());
            assert_eq!(world.read("dotfiles/dsh.yml"), wanted());
            world.ok("undo");
        }
        world.ok("undo");
        assert!(world.path(PATCH).is_symlink());
        assert_eq!(world.read("dotfiles/dsh.yml"), MINE);
    }
}

#[test]
fn under_a_busy_lock_undo_takes_back_the_save_and_not_the_command_before() {
    let world = World::new();
    world.write(PATCH, MINE);
    world.ok("new a");
    let lock = world.write(
        "home/profiles/p/package.json.lock",
        std::process::id().to_string(),
    );
    assert!(
        save(&world, BY_HOST)
            .to_string()
            .contains("dsh-agents undo")
    );
    fs::remove_file(lock).unwrap();
    world.ok("undo").says("`web save`");
    assert_eq!(world.read(PATCH), MINE);
    assert_eq!(world.statuses(), ["user a active"]);
}

#[test]
#[cfg(unix)]
fn unset_and_the_trust_question_still_work_after_a_save_replaced_a_symlink() {
    let with_key = |config: &str| format!("- {{id: llm, config: {{apiKey: k}}}}\n{config}");
    let row = |config: &str| {
        with_key(&format!(
            "- {{id: dsh-agents-toml, config: {{{config}}}}}\n"
        ))
    };
    let saved_over = |mine: String, by_host: String| {
        let world = World::new();
        world.write("store/dsh.yml", mine);
        world.chmod("store/dsh.yml", 0o444);
        fs::remove_file(world.path(PATCH)).unwrap();
        world.link(PATCH, "store/dsh.yml");
        save(&world, &by_host);
        world
    };
    let world = saved_over(with_key(""), row("toolName: band"));
    world.ok("unset toolName");
    assert_eq!(world.read(PATCH), with_key(""));

    let world = saved_over(
        row("trustProjectAgents: true"),
        row("trustProjectAgents: false"),
    );
    world.ok("undo --dry-run").says("true");
    world.run("undo").exits(2).says("--yes");
}

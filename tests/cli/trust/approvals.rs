//! Approving a project's files, which lets exactly those bytes load.

use std::fs::{self, File, FileTimes};

use serde_json::json;

use crate::world::{World, column, definition};

/// Lists the approval state of each project file, in the order of their names.
fn states(world: &World) -> String {
    column(&world.json("trust")["files"], "state").join(" ")
}

#[test]
fn only_the_approved_bytes_at_the_approved_place_load() {
    let world = World::new();
    world.project("a", "");
    world.project("b", "");
    world.run("trust approve a").exits(2).says("--yes");
    world.run("trust approve --yes").exits(2);
    world
        .run("trust approve c --yes")
        .exits(2)
        .says("no definition \"c\"");
    world
        .ok("trust approve a --yes")
        .says("description = \"The a agent.\"");
    assert_eq!(states(&world), "approved new");
    assert_eq!(
        world.statuses(),
        ["project a active", "project b untrusted"]
    );
    assert_eq!(
        world.path("project").read_dir().unwrap().count(),
        2,
        "nothing is stored in the project"
    );

    world.write(
        "project/.dsh/agents/a.toml",
        definition("a", "").replace('\n', "\r\n"),
    );
    world.write("project/.dsh/agents/copy.toml", definition("a", ""));
    assert_eq!(states(&world), "changed new new");
    world
        .ok("trust diff a.toml")
        .says("only its encoding or line ends changed");
    world.write("elsewhere/.dsh/agents/a.toml", definition("a", ""));
    assert_eq!(
        column(&world.json("-C ../elsewhere trust")["files"], "state"),
        ["new"]
    );
}

#[test]
fn a_review_shows_the_diff_the_powers_and_what_is_hidden() {
    let world = World::new();
    world.user("a", "");
    world.project("a", "read_only = true\ntools.allow = ['read']");
    world
        .ok("trust diff")
        .says("cannot write files")
        .says("cannot run commands")
        .says("cannot delegate")
        .says("replaces your agent \"a\"");
    world.ok("trust approve --all --yes");
    world.ok("trust diff").says("Nothing awaits");

    world.project("a", "model = 'big' # \u{202e}\u{e0041}");
    world
        .ok("trust diff")
        .says("- read_only = true")
        .says("+ model = 'big' # <U+202E><U+E0041>")
        .says("invisible")
        .says("! can write files")
        .says("! can run commands")
        .says("! can delegate")
        .says("provider spawn, model big");
    world
        .ok("list")
        .says("override of \"a\" changed since its approval, so that name is withheld");
}

#[test]
fn approvals_are_listed_and_revoked_also_for_what_is_gone() {
    let world = World::new();
    let gone = world.project("a", "");
    world.project("b", "");
    world.write("other/.dsh/agents/c.toml", definition("c", ""));
    world.ok("trust approve --all --yes");
    world.ok("trust approve --all --yes -C ../other");
    assert_eq!(
        json!(column(&world.json("trust list")["projects"], "root")),
        json!([world.path("other"), world.path("project")])
    );

    fs::remove_file(gone).unwrap();
    fs::remove_dir_all(world.path("other")).unwrap();
    world.ok("trust revoke a");
    world.run("trust revoke a").exits(2);
    assert_eq!(states(&world), "approved");
    world.ok("trust revoke --all --root ../other");
    world.ok("trust revoke --all");
    assert_eq!(states(&world), "new");
    assert_eq!(world.json("trust list")["projects"], json!([]));
}

#[test]
fn the_plugin_never_opens_a_file_that_nobody_approved() {
    let world = World::new();
    world.user("mine", "");
    let file = File::open(world.project("theirs", "")).unwrap();
    // Reading the file would move an access time as old as this one.
    let never_read = std::time::UNIX_EPOCH;
    file.set_times(FileTimes::new().set_accessed(never_read))
        .unwrap();
    let host = json!({"providers": {}, "tools": [], "missing": []});
    let reply = world.as_plugin(json!({"op": "list", "cwd": world.path("project"), "host": host}));
    assert_eq!(file.metadata().unwrap().accessed().unwrap(), never_read);
    assert_eq!(reply["tool"], world.json("tool")["tool"]);
    assert!(
        reply["problems"][0]
            .as_str()
            .unwrap()
            .contains("untrusted project definitions are ignored")
    );
}

#[test]
fn switching_an_approved_file_keeps_its_approval_but_grants_none() {
    let world = World::new();
    world.user("a", "");
    world.project("a", "");
    world.ok("disable a --tier project");
    assert_eq!(states(&world), "new");
    world.ok("undo");
    world.ok("trust approve a --yes");
    world.ok("disable a");
    assert_eq!(world.statuses(), ["user a shadowed", "project a disabled"]);
    world.ok("undo -C ..");
    assert_eq!(world.statuses(), ["user a shadowed", "project a active"]);
}

#[test]
fn a_review_shows_the_powers_of_a_file_that_shares_its_name_with_an_unapproved_one() {
    let world = World::new();
    world.project("a", "");
    world.write(
        "project/.dsh/agents/b.toml",
        crate::world::definition("a", ""),
    );
    assert_eq!(world.json("list")["agents"][0]["powers"]["run"], "yes");
    world
        .ok("trust approve .dsh/agents/a.toml --yes")
        .says("can run commands")
        .says("b.toml")
        .never_says("not load");
    assert_eq!(
        world.statuses(),
        ["project a active", "project a untrusted"]
    );
}

#[test]
fn revoking_for_another_root_reports_on_that_one_and_needs_it_to_have_approvals() {
    let world = World::new();
    world.project("a", "");
    world.ok("trust approve a --yes");
    world.write("other/.git/HEAD", "");
    for root in ["../typo", ".dsh"] {
        let line = format!("trust revoke --all --root {root}");
        world.run(&line).exits(2).says("trust list");
    }
    let report = world.json("-C ../other trust revoke --all --root ../project");
    assert_eq!(report["root"], world.json("list")["root"]);
    assert_eq!(report["changed"], true);
    // A provisioning script may run the same command again.
    let again = world.json("-C ../other trust revoke --all --root ../project");
    assert_eq!(again["changed"], false);
}

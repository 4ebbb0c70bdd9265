//! `trust export` and `trust approve --pinned`.

use std::process::Command;

use serde_json::json;

use crate::world::{Ran, World, column, utf16};

fn states(world: &World) -> String {
    column(&world.json("trust")["files"], "state").join(" ")
}

#[test]
fn pins_carry_approvals_to_another_machine_and_no_more() {
    let (here, there) = (World::new(), World::new());
    for name in ["a", "b", "c", "d"] {
        here.project(name, "");
        there.project(name, "");
    }
    here.ok("trust approve a b c --yes");
    let pins = here.ok("trust export").stdout;
    there.write("pins", &pins);
    there.project("b", "# changed");
    std::fs::remove_file(there.path("project/.dsh/agents/c.toml")).unwrap();
    for changed in [true, false] {
        let ran = there.run("trust approve --pinned ../pins").exits(1);
        let ran = ran
            .says("b.toml does not match")
            .says("c.toml is not a definition");
        assert_eq!(ran.stdout.is_empty(), !changed);
        assert_eq!(states(&there), "approved new new");
    }
    there.project("b", "");
    there.project("c", "");
    assert_eq!(
        there.json("trust approve --pinned ../pins")["changed"],
        true
    );
    let before = there.files();
    let again = there.json("trust approve --pinned ../pins");
    assert_eq!(
        (&again["changed"], &again["mismatched"]),
        (&json!(false), &json!([]))
    );
    assert_eq!(there.files(), before);
    assert_eq!(there.ok("trust export").stdout, pins);

    here.project("a", "# changed");
    assert_eq!(
        here.ok("trust export")
            .says("left out")
            .stdout
            .lines()
            .count(),
        2
    );
}

#[test]
#[cfg(target_os = "linux")]
fn the_format_is_that_of_sha256sum_however_it_is_saved() {
    let world = World::new();
    let odd = ".dsh/agents/a b\\c\n.toml";
    world.write(&format!("project/{odd}"), "name = 'a'\ndescription = 'd'");
    let sums = |dir: &str, args: &[&str]| {
        Ran::of(
            Command::new("sha256sum")
                .args(args)
                .current_dir(world.path(dir)),
        )
        .stdout
    };
    let plain = sums("project", &[odd]);
    for bytes in [
        plain.clone().into_bytes(),
        utf16(&format!("# Reviewed\n\n{plain}").replace('\n', "\r\n")),
        sums("project", &["--binary", &format!("./{odd}")]).into_bytes(),
        sums("project/.dsh/agents", &["a b\\c\n.toml"]).into_bytes(),
    ] {
        world.ok("trust revoke --all");
        world.write("pins", bytes);
        world.ok("trust approve --pinned ../pins");
        assert_eq!(world.ok("trust export").stdout, plain);
    }
    world.ok("trust revoke --all");
    world.write("pins", format!("{plain}abc  a.toml"));
    world
        .run("trust approve --pinned ../pins")
        .exits(2)
        .says("pins:2 is not");
    world.run("trust approve --pinned ../pins --all").exits(2);
    world.write("pins", "");
    world
        .run("trust approve --pinned ../pins")
        .exits(2)
        .says("lists no file");
    assert_eq!(states(&world), "new");
}

//! Creating, editing, switching, fixing and removing.

use crate::world::{Ran, World, definition, utf16};

const FILE: &str = "home/agents/a.toml";

#[test]
fn new_makes_a_valid_agent_from_each_starter_and_overwrites_nothing() {
    let world = World::new();
    for starter in ["reviewer", "explorer", "triage", "blank"] {
        world.ok(&format!("new my-{starter} --starter {starter}"));
    }
    world.ok("check --strict");
    world
        .ok(r#"new a --tier project -d 'Says "hi" \ there
enabled = false'"#)
        .says("trust approve a");
    assert_eq!(world.json("show a")["definition"]["description"], "Says \"hi\" \\ there\nenabled = false");
    world.ok("new nul").says("nul-agent.toml");

    world.write("home/agents/b.toml", definition("c", ""));
    let before = world.files();
    for (command, cause) in [
        ("new b", "exists already"),
        ("new c", "is taken by"),
        ("new ../x", "did you mean `x`"),
        ("new d -d ' '", "blank"),
        ("adopt ../home/agents/b.toml", "is taken by"),
    ] {
        world.run(command).exits(2).says(cause);
    }
    assert_eq!(world.files(), before);
}

#[test]
fn edit_opens_the_faulty_line_and_reports_afresh() {
    let world = World::new();
    world.user("a", "\npersnoa = 'x'");
    world.script(
        "my editor/ed",
        "echo \"$@\"; for last; do :; done; printf \"name = 'a'\\ndescription = 'd'\" > \"$last\"",
    );
    let edit = |visual: String| Ran::of(world.command("edit a").env("VISUAL", visual).env("EDITOR", "/bin/false"));
    edit("/bin/true".into()).exits(1).says("unknown key `persnoa`");
    edit(String::new()).exits(2).says("/bin/false ended with");
    edit(format!("'{}' -x", world.path("my editor/ed").display()))
        .exits(0)
        .says(&format!("-x +4 {}", world.path(FILE).display()))
        .says("active");
}

#[test]
fn switching_keeps_comments_encoding_and_line_ends() {
    let world = World::new();
    let text = |line: &str| {
        format!("# 注释\r\nname = 'a'\r\ndescription = '''\r\nenabled = true''' # why\r\n{line}[tools]\r\nallow = []")
    };
    for encode in [utf16, |text: &str| format!("\u{feff}{text}").into_bytes()] {
        let bytes = || std::fs::read(world.path(FILE)).unwrap();
        world.write(FILE, encode(&text("")));
        assert_eq!(world.json("enable a")["changed"], false);
        world.ok("disable a");
        assert_eq!(bytes(), encode(&text("enabled = false\r\n")));
        world.write(FILE, encode(&text("enabled=false  # later\r\n")));
        world.ok("enable a");
        assert_eq!(bytes(), encode(&text("enabled=true  # later\r\n")));
    }
    world.user("a", "x = ");
    world.run("disable a").exits(2).says("must be mended first");
}

#[test]
fn remove_can_be_undone_but_not_over_a_new_file() {
    let world = World::new();
    let bytes = utf16(&definition("a", ""));
    world.write(FILE, &bytes);
    world.chmod(FILE, 0o600);
    world.project("a", "");
    world.run("remove a").exits(2).says("--tier");
    world.ok("remove a --tier user");
    world.user("a", "# new");
    world.run("undo").exits(2).says("has changed since");
    std::fs::remove_file(world.path(FILE)).unwrap();
    world.ok("undo");
    assert_eq!((std::fs::read(world.path(FILE)).unwrap(), world.mode(FILE)), (bytes, 0o600));

    let target = world.write("dotfiles/b.toml", definition("b", ""));
    world.link("home/agents/b.toml", "dotfiles/b.toml");
    world.ok("remove b");
    assert!(target.exists() && !world.path("home/agents/b.toml").is_symlink());
    world.ok("undo");
    assert_eq!(world.path("home/agents/b.toml").read_link().unwrap(), target);
}

#[test]
fn fix_mends_what_has_one_right_fix() {
    let world = World::new();
    for (before, after) in [
        (
            "persnoa = 'x' # c\nenabled = \"False\"\nmax_depth = '2'",
            "persona = 'x' # c\nenabled = false\nmax_depth = 2",
        ),
        (
            "\n# limits\n[tools]\n# why\npersona = '''\n[x]\n'''\nallow = 'read'",
            "# why\npersona = '''\n[x]\n'''\n\n# limits\n[tools]\nallow = [\"read\"]",
        ),
        ("tools = ['Read', 'WebSearch']", "tools.allow = [\"read\", \"web_search\"]"),
        ("tools = ['read']\nmodel = 'm'", "tools.allow = ['read']\nmodel = 'm'"),
        ("persona = “说“你好”吧”\nread_only = True", "persona = \"说“你好”吧\"\nread_only = true"),
        ("persona = \"C:\\Users\\new\"", "persona = 'C:\\Users\\new'"),
    ] {
        let saved = |rest| utf16(&definition("a", rest).replace('\n', "\r\n"));
        world.write(FILE, saved(before));
        world.run("check --fix --dry-run").exits(1).says("\n+ ");
        world.ok("check --fix").says("\n- ");
        assert_eq!(std::fs::read(world.path(FILE)).unwrap(), saved(after), "{after}");
        world.ok("undo");
        assert_eq!(std::fs::read(world.path(FILE)).unwrap(), saved(before));
    }
}

#[test]
fn fix_does_not_guess() {
    let world = World::new();
    for rest in [
        "modl = 'x'",
        "persona = 'a'\npersnoa = 'b'",
        "disabled = true",
        "enabled = 'yes'",
        "max_depth = 0",
        "tools = { allow = [], model = 'x' }",
        "model = 'a'\n[tools]\nmodel = 'b'",
        "persona = \"a\\n\\d\"",
    ] {
        world.user("a", rest);
        world.run("check --fix").exits(1);
        assert_eq!(world.read(FILE), definition("a", rest));
    }
}

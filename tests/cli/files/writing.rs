//! Writes that meet locks, kills, a full disk and other bad conditions.

#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::process::{Child, Command, Stdio};

use crate::world::{BINARY, PATCH, Ran, World};

const LOCK: &str = "home/profiles/p/package.json.lock";

fn spawn(world: &World, line: &str) -> Child {
    world.command(line).stdout(Stdio::null()).spawn().unwrap()
}

fn file_names(world: &World, dir: &str) -> Vec<String> {
    let mut names = Vec::new();
    for item in world.path(dir).read_dir().unwrap() {
        names.push(item.unwrap().file_name().into_string().unwrap());
    }
    names.sort();
    names
}

#[test]
fn parallel_writers_lose_no_update() {
    let world = World::new();
    let values = [
        ("trustProjectAgents", "true"),
        ("toolName", "crew"),
        ("watchDefinitions", "false"),
        ("reportFailuresToModel", "false"),
    ];
    for _ in 0..5 {
        world.write(PATCH, "[]");
        let mut writers = Vec::new();
        for _ in 0..3 {
            for (key, value) in values {
                writers.push(spawn(&world, &format!("set {key} {value}")));
            }
        }
        for mut writer in writers {
            assert!(writer.wait().unwrap().success());
        }
        let patch = world.read(PATCH);
        for (key, value) in values {
            assert!(patch.contains(&format!("{key}: {value}")), "{patch}");
        }
        assert_eq!(patch.lines().count(), 6, "{patch}");
    }
}

#[test]
fn the_hosts_lock_is_honoured_and_a_dead_holders_is_taken_over() {
    let world = World::new();
    let held = format!("{}\n", std::process::id());
    world.write(LOCK, &held);
    world
        .run("set toolName a")
        .exits(2)
        .says("locked by another process");
    assert_eq!(world.read(PATCH), "[]\n");
    assert_eq!(world.read(LOCK), held);

    // A change that the lock's holder makes before releasing it is kept.
    let mut waiting = spawn(&world, "set toolName a");
    world.write(PATCH, "- id: by-the-host\n");
    std::fs::remove_file(world.path(LOCK)).unwrap();
    assert!(waiting.wait().unwrap().success());
    assert!(
        world
            .read(PATCH)
            .starts_with("- id: by-the-host\n- id: dsh-agents-toml")
    );

    // That process has ended by now, so a lock in its name is stale.
    world.write(LOCK, format!("{}\n", waiting.id()));
    world.ok("set toolName b");
    assert_eq!(
        file_names(&world, "home/profiles/p"),
        ["cordis.patch.yml", "node_modules", "package.json"]
    );
}

#[test]
fn a_kill_at_any_moment_leaves_a_complete_file_and_does_not_block_the_next_write() {
    let world = World::new();
    let text = |name: &str| {
        format!(
            "# {}\n- id: dsh-agents-toml\n  config:\n    toolName: {name}\n",
            "x".repeat(20_000)
        )
    };
    for round in 0.. {
        world.write(PATCH, text("old"));
        let finished = world.kill_after("set toolName new", round);
        assert!([text("old"), text("new")].contains(&world.read(PATCH)));
        if finished {
            break;
        }
    }
    world.ok("set toolName last");
    assert_eq!(
        file_names(&world, "home/profiles/p"),
        ["cordis.patch.yml", "node_modules", "package.json"]
    );
}

#[test]
#[cfg(unix)]
fn a_write_that_runs_out_of_room_leaves_the_old_file() {
    let world = World::new();
    // `ulimit` simulates a full disk. The first patch below is too large for the undo record. The
    // second fits, but its replacement does not, because it copies this large config from the
    // bundle.
    let config = format!(
        "- insert: [{{id: dsh-agents-toml, name: dsh-agents-core, config: {{notes: {}}}}}]",
        "x".repeat(9000)
    );
    world.write(
        "home/profiles/p/node_modules/dsh-agents-core/cordis.patch.yml",
        config,
    );
    for before in [format!("# {}\n[]", "x".repeat(9000)), "[]".into()] {
        world.write(PATCH, &before);
        let mut shell = Command::new("/bin/sh");
        shell
            .args([
                "-c",
                "trap '' XFSZ; ulimit -f 4; exec \"$0\" set toolName a",
                BINARY,
            ])
            .env_clear()
            .envs(world.env());
        Ran::of(&mut shell).exits(2).says("cannot write");
        assert_eq!(world.read(PATCH), before);
        assert_eq!(file_names(&world, "home/profiles/p").len(), 3);
        world.run("undo").says("nothing to undo");
    }
}

#[test]
#[cfg(unix)]
fn symlink_and_mode_survive_and_the_previous_text_is_private() {
    let world = World::new();
    world.write("dotfiles/patch.yml", "[]");
    world.chmod("dotfiles/patch.yml", 0o640);
    std::fs::remove_file(world.path(PATCH)).unwrap();
    world.link(PATCH, "dotfiles/patch.yml");
    world.ok("set toolName a");
    assert!(world.path(PATCH).is_symlink());
    assert!(world.read("dotfiles/patch.yml").contains("toolName: a"));
    assert_eq!(world.mode("dotfiles/patch.yml"), 0o640);
    assert_eq!(world.mode("home/dsh-agents"), 0o700);
    assert_eq!(world.mode("home/dsh-agents/undo/0000000001.undo"), 0o600);
    world.ok("undo");
    assert!(world.path(PATCH).is_symlink());
    assert_eq!(world.read(PATCH), "[]");
}

#[test]
#[ignore = "needs root; scripts/test runs it when it is"]
#[cfg(unix)]
fn root_leaves_a_service_users_home_to_that_user() {
    let world = World::new();
    world.project("theirs", "");
    let (user, group) = (4321, 8765);
    let everything_in_the_home = || {
        walkdir::WalkDir::new(world.path("home"))
            .into_iter()
            .flatten()
    };
    for item in everything_in_the_home() {
        std::os::unix::fs::lchown(item.path(), Some(user), Some(group)).unwrap();
    }
    for command in [
        "set toolName a",
        "new a",
        "disable a",
        "remove a",
        "undo",
        "trust approve --all --yes",
    ] {
        world.ok(command);
    }
    for item in everything_in_the_home() {
        let metadata = item.path().symlink_metadata().unwrap();
        assert_eq!(
            (metadata.uid(), metadata.gid()),
            (user, group),
            "{:?}",
            item.path()
        );
    }
}

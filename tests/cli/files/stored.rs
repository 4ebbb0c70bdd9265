//! `tests/formats/1` is a state folder in format 1, and each later folder holds the files that
//! changed since. Every later version must read them all without loss.

use serde_json::json;

use crate::runs::activity::record;
use crate::world::{PATCH, World, column, definition, repository, slashed};

/// The sample's paths start with `/sample`, and an approval's file is named after its root.
fn with_sample() -> World {
    let world = World::new();
    let sample = repository("tests/formats/1");
    for item in walkdir::WalkDir::new(&sample)
        .into_iter()
        .flatten()
        .filter(|item| item.path().is_file())
    {
        let text = std::fs::read_to_string(item.path())
            .unwrap()
            .replace("/sample", &slashed(world.dir.to_str().unwrap()));
        let name = item.path().strip_prefix(&sample).unwrap().to_str().unwrap();
        world.write(
            &if name.starts_with("approvals") {
                approvals(&world)
            } else {
                format!("home/dsh-agents/{name}")
            },
            text,
        );
    }
    world.project("kept", "");
    world.write(
        PATCH,
        "- id: dsh-agents-toml\n  config:\n    toolName: crew\n",
    );
    world
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    let hash = <sha2::Sha256 as sha2::Digest>::digest(bytes);
    hash.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn approvals(world: &World) -> String {
    let hash = sha256(world.path("project").to_str().unwrap());
    format!("home/dsh-agents/approvals/{hash}.json")
}

#[test]
fn the_sample_of_format_1_opens_whole() {
    let world = with_sample();
    assert_eq!(world.statuses(), ["project kept active"]);
    let delegations = &world.json("activity")["delegations"];
    assert_eq!(column(delegations, "outcome"), ["refused", "completed"]);
    assert_eq!(
        delegations[1]["tokens"],
        json!({"input": 100, "cached": 0, "output": 7})
    );
    world.user("a", "tools.allow = ['mcp__db__query', 'mcp__db__drop']");
    world
        .ok("check")
        .says("\"mcp__db__drop\" under [tools]")
        .never_says("\"mcp__db__query\" under")
        .says("2026-12-31 09:00");
    world.run("doctor").never_says("store-unusable");
    world.ok("undo");
    assert_eq!(world.read(PATCH), "[]\n");
}

#[test]
fn the_sample_of_format_2_undoes() {
    let world = World::new();
    let record = "undo/0000000001.undo";
    let sample = std::fs::read_to_string(repository("tests/formats/2").join(record)).unwrap();
    world.write(
        &format!("home/dsh-agents/{record}"),
        sample.replace("/sample", &slashed(world.dir.to_str().unwrap())),
    );
    world.user("a", "");
    world.ok("undo").says("adopt a");
    assert_eq!(world.read("project/draft.toml"), definition("a", ""));
    #[cfg(unix)]
    assert_eq!(world.mode("project/draft.toml"), 0o600);
    assert!(world.statuses().is_empty());
}

#[test]
fn the_sample_of_a_receipt_opens_whole() {
    let world = World::new();
    let day = "activity/2027-01-01.jsonl";
    let sample = std::fs::read_to_string(repository("tests/formats/2").join(day)).unwrap();
    world.write(&format!("home/dsh-agents/{day}"), &sample);
    let mut shown = world.json("activity")["delegations"][0].clone();
    shown["version"] = 1.into();
    let mut stored: serde_json::Value = serde_json::from_str(&sample).unwrap();
    stored["failure"] = json!(null);
    stored["powers"]["secrets"] = "maybe".into();
    assert_eq!(shown, stored);
}

#[test]
fn a_damaged_or_later_file_is_reported_and_never_overwritten() {
    for (content, said) in [
        ("not json\n", "is damaged"),
        ("{\"version\":99,\"new\":[]}\n", "format version 99"),
    ] {
        let world = with_sample();
        let files = [
            "activity.jsonl",
            "activity/2020-01-01.jsonl",
            "hosts/p.json",
            "sessions/child-1.json",
            "ui.json",
            "undo/0000000001.undo",
        ]
        .map(|name| format!("home/dsh-agents/{name}"));
        let files = [&files[..], &[approvals(&world)]].concat();
        files
            .iter()
            .for_each(|file| drop(world.write(file, content)));

        assert_eq!(world.statuses(), ["project kept untrusted"]);
        for command in ["trust approve --all --yes", "trust revoke --all", "undo"] {
            world.run(command).exits(2).says(said);
        }
        world.run("activity").exits(1).says(said);
        assert_eq!(
            column(&world.json("doctor")["findings"], "code")
                .iter()
                .filter(|code| **code == "store-unusable")
                .count(),
            6
        );
        let note = json!({"op": "note", "profile": "p", "host": {"providers": {}, "tools": [], "missing": [], "sandbox": "bwrap"}});
        let bind = json!({"op": "store", "session": "child-1", "config": {"limits": [], "route": {}, "tiers": []}});
        for reply in [
            record(&world, "x", "a", "failed", "2020-01-01T00:00:00Z"),
            world.as_plugin(note),
            world.as_plugin(bind),
        ] {
            assert!(
                reply["problems"][0].as_str().unwrap().contains(said),
                "{reply}"
            );
        }
        (0..25).for_each(|number| drop(world.ok(&format!("set toolName t{number}"))));
        assert!(files.iter().all(|file| world.read(file) == content));
    }
}

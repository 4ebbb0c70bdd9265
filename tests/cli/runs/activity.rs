//! The record of delegations.

use std::fs::File;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::files::stored::sha256;
use crate::world::{Ran, World, column, definition, items, utf16};

const LOG: &str = "home/dsh-agents/activity/2020-01-01.jsonl";

pub fn record(world: &World, id: &str, agent: &str, outcome: &str, time: &str) -> Value {
    let record = json!({"id": id, "time": time, "project": "/p", "agent": agent, "tier": "user", "outcome": outcome, "reason": format!("why {id}")});
    world.as_plugin(json!({"op": "record", "records": [record]}))
}

/// Returns a record with the current time, and with `fields` merged in.
pub fn call(id: &str, outcome: &str, fields: Value) -> Value {
    let mut record = json!({"id": id, "time": days_ago(0), "project": "/p", "outcome": outcome});
    for (key, value) in fields.as_object().unwrap() {
        record[key] = value.clone();
    }
    record
}

pub fn write(world: &World, records: &[Value]) {
    let reply = world.as_plugin(json!({"op": "record", "records": records}));
    assert_eq!(reply["problems"], json!([]));
}

fn days_ago(days: i64) -> String {
    (Timestamp::now() - SignedDuration::from_hours(days * 24)).to_string()
}

fn ask_for(world: &World, agent: &str, caller: Value) -> Value {
    let can = ["toolFilter", "prepareContinuable"];
    world.as_plugin(json!({
        "op": "call", "cwd": world.path("project"), "pid": 1, "parent": "root", "limits": caller,
        "host": {"providers": {"spawn": can}, "tools": ["write", "bash"], "missing": [], "sandbox": "bwrap"},
        "arguments": {"agent_type": agent, "description": "a task", "prompt": "p"},
    }))
}

fn ids(world: &World, flags: &str) -> String {
    column(
        &world.json(&format!("activity {flags}"))["delegations"],
        "id",
    )
    .join(" ")
}

#[test]
fn it_filters_by_failure_agent_and_time() {
    let world = World::new();
    record(&world, "1", "a", "running", "2020-01-01T10:00:00Z");
    record(&world, "2", "b", "refused", "2020-01-02T10:00:00Z");
    record(&world, "3", "a", "running", &days_ago(0));
    record(&world, "1", "a", "failed", "2020-01-01T10:00:00Z");
    record(&world, "2", "b", "running", "2020-01-02T10:00:00Z");
    for (flags, expected) in [
        ("", "3 2 1"),
        ("--failed", "2 1"),
        ("--agent a", "3 1"),
        ("--since 12h", "3"),
        ("--since 2020-01-02 --until 7d", "2"),
        ("--until '2020-01-01 10:00'", "1"),
        ("-n 1", "3"),
    ] {
        assert_eq!(ids(&world, flags), expected, "{flags}");
    }
    world.run("activity --since soon").exits(2).says("12h");
    #[cfg(unix)]
    assert_eq!(world.mode(LOG), 0o600);
}

#[test]
fn an_earlier_state_that_is_written_late_does_not_hide_the_progress() {
    let world = World::new();
    let later = call(
        "1",
        "running",
        json!({"duration_ms": 9, "steps": 2, "tool": "bash"}),
    );
    write(
        &world,
        &[later, call("1", "running", json!({"duration_ms": 1}))],
    );
    world.ok("activity").says("step 2: bash");
}

#[test]
fn many_writers_lose_nothing_and_a_torn_line_harms_no_other() {
    let world = World::new();
    world.write(
        LOG,
        "{\"version\":1,\"id\":\"torn\",\"reason\":\"\u{5ba1}"
            .bytes()
            .take(37)
            .collect::<Vec<_>>(),
    );
    std::thread::scope(|scope| {
        for writer in 0..8 {
            let world = &world;
            scope.spawn(move || {
                (0..10).for_each(|number| {
                    drop(record(
                        world,
                        &format!("{writer}-{number}"),
                        "a",
                        "completed",
                        "2020-01-01T00:00:00Z",
                    ))
                })
            });
        }
    });
    assert_eq!(world.ok("activity").stderr, "");
    assert_eq!(items(&world.json("activity")["delegations"]).len(), 80);
}

#[test]
fn a_lock_that_stays_busy_loses_no_record() {
    let world = World::new();
    let outcomes = || column(&world.json("activity")["delegations"], "outcome").join(" ");
    let lock = File::open(world.write("home/dsh-agents/activity.lock", "")).unwrap();
    lock.lock().unwrap();
    let mut held = call("held", "running", json!({}));
    write(&world, &[held.clone()]);
    assert_eq!(outcomes(), "running");
    held["outcome"] = "completed".into();
    write(&world, &[held]);
    assert_eq!(outcomes(), "completed");

    drop(lock);
    write(&world, &[call("later", "refused", json!({}))]);
    assert_eq!(outcomes(), "refused completed");
    let running = world.path("home/dsh-agents/running");
    assert_eq!(running.read_dir().unwrap().count(), 0);
}

#[test]
fn a_damaged_day_loses_no_outcome_and_holds_up_no_pruning() {
    let world = World::new();
    let day = |days| format!("home/dsh-agents/activity/{}.jsonl", &days_ago(days)[..10]);
    record(&world, "old", "a", "failed", &days_ago(92));
    world.write(&day(2), "\0\0\0\n");
    record(&world, "1", "a", "running", &days_ago(2));
    let reply = record(&world, "1", "a", "completed", &days_ago(2));
    assert_eq!(items(&reply["problems"]).len(), 1);
    record(&world, "2", "a", "refused", &days_ago(0));

    let listed = world.json("activity");
    assert_eq!(
        column(&listed["delegations"], "outcome"),
        ["refused", "completed"]
    );
    assert_eq!(world.read(&day(2)), "\0\0\0\n");
    assert!(!world.path(&day(92)).exists());
}

#[test]
fn it_keeps_90_days_and_says_when_a_query_reaches_further() {
    let world = World::new();
    for (id, days) in [("1", 92), ("2", 89), ("3", 0)] {
        record(&world, id, "a", "failed", &days_ago(days));
    }
    assert_eq!(ids(&world, ""), "3 2");
    for command in ["activity", "activity stats"] {
        world
            .ok(&format!("{command} --since 100d"))
            .says("the record starts at");
        world
            .ok(&format!("{command} --until 95d"))
            .says("the record starts at");
        assert_eq!(world.ok(&format!("{command} --since 80d")).stderr, "");
    }
    assert!(world.json("activity --since 100d")["record_starts"].is_string());
}

#[test]
fn the_record_starts_with_the_call_that_began_first_though_it_ended_last() {
    let world = World::new();
    let day = &days_ago(1)[..10];
    record(&world, "1", "a", "failed", &format!("{day}T10:00:09Z"));
    record(&world, "2", "a", "failed", &format!("{day}T10:00:01Z"));
    assert_eq!(
        world.json("activity --since 5d")["record_starts"],
        format!("{day}T10:00:01Z")
    );
}

#[test]
fn the_oldest_days_are_deleted_when_the_record_is_too_large() {
    let world = World::new();
    for (id, days) in [("1", 3), ("2", 2), ("3", 1)] {
        record(&world, id, "a", "failed", &days_ago(days));
    }
    // The file is sparse, and pruning deletes it without reading it.
    let second = format!("home/dsh-agents/activity/{}.jsonl", &days_ago(2)[..10]);
    let file = File::options().write(true).open(world.path(&second));
    file.unwrap().set_len(513 << 20).unwrap();
    record(&world, "4", "a", "failed", &days_ago(0));
    assert_eq!(ids(&world, ""), "4 3");
}

#[test]
fn a_query_reads_only_its_own_days() {
    let world = World::new();
    for (id, days) in [("1", 2), ("2", 0)] {
        record(&world, id, "a", "failed", &days_ago(days));
    }
    world.write("home/dsh-agents/activity/2020-01-01.jsonl", "damaged");
    world.run("activity").exits(1).says("is damaged");
    world.ok("activity --since 1d");
    world.ok("activity -n 1");
}

#[test]
fn a_call_whose_host_is_gone_has_failed_even_if_its_pid_is_in_use() {
    let world = World::new();
    let mut ended = world
        .command("--version")
        .stdout(std::process::Stdio::null())
        .spawn()
        .unwrap();
    ended.wait().unwrap();
    let (own, tokens) = (std::process::id(), json!({"input": 5, "output": 1}));
    write(
        &world,
        &[
            call(
                "reused",
                "running",
                json!({"pid": own, "time": days_ago(1)}),
            ),
            call(
                "gone",
                "running",
                json!({"pid": ended.id(), "tokens": tokens}),
            ),
            call("alive", "running", json!({"pid": own})),
        ],
    );
    let failed = world.json("activity --failed");
    assert_eq!(ids(&world, "--failed"), "gone reused");
    assert_eq!(failed["delegations"][0]["tokens"]["input"], 5);
    // When the next call ends, the dead calls are moved into their days' files.
    write(&world, &[call("next", "completed", json!({}))]);
    assert_eq!(
        world
            .path("home/dsh-agents/running")
            .read_dir()
            .unwrap()
            .count(),
        1
    );
    assert_eq!(world.json("activity --failed"), failed);
}

#[test]
fn stats_add_up_by_each_grouping_and_take_the_filters() {
    let world = World::new();
    let used = |agent, ms, day: u32| {
        let tokens = json!({"input": 100, "cached": 60, "output": 7});
        json!({"agent": agent, "model": "m", "duration_ms": ms, "tokens": tokens, "time": format!("2026-01-0{day}T23:00:00Z")})
    };
    write(
        &world,
        &[
            call("1", "completed", used("a", 1000, 1)),
            call("2", "failed", used("a", 4000, 2)),
            call(
                "3",
                "refused",
                json!({"agent": "a", "duration_ms": 0, "time": "2026-01-02T01:00:00Z"}),
            ),
            call("4", "cancelled", used("b", 50, 2)),
        ],
    );
    assert_eq!(
        world.json("activity stats --by agent")["groups"][0],
        json!({"key": "a", "runs": 3, "failed": 2, "median_ms": 2500, "tokens": {"input": 200, "cached": 120, "output": 14}})
    );
    for (line, keys) in [
        ("stats --by model", "m -"),
        ("stats --by project", "/p"),
        ("stats --by day", "2026-01-02 2026-01-01"),
        ("stats --failed", "a"),
        ("--agent b stats", "b"),
        ("stats --by day --until 2026-01-02", "2026-01-01"),
    ] {
        let groups = &world.json(&format!("activity {line}"))["groups"];
        assert_eq!(column(groups, "key").join(" "), keys, "{line}");
    }
    let mut in_beijing = world.command("activity stats --by day -n 1");
    Ran::of(in_beijing.env("TZ", "CST-8")).says("2026-01-03");
    world.ok("activity stats").says("2 (67%)").says("2.5s");
    world.ok("activity").says("107 tokens");
}

#[test]
fn a_receipt_has_the_definition_and_the_powers_under_its_caller() {
    let world = World::new();
    let bytes = utf16(&definition("a", "tools.allow = ['write', 'bash']"));
    world.write("home/agents/a.toml", &bytes);
    let record = |caller| ask_for(&world, "a", caller)["record"].clone();
    let free = record(json!([]));
    assert_eq!(free["definition_sha256"], sha256(&bytes));
    assert_eq!(
        (&free["label"], &free["parent"]),
        (&json!("a task"), &json!("root"))
    );
    assert_eq!(free["powers"], world.json("show a")["powers"]);
    let limited = record(json!([{"limits": [{"allow": ["read"]}]}]));
    assert_eq!(
        limited["powers"],
        json!({"write": "no", "run": "no", "network": "no", "delegate": "no", "secrets": "no"})
    );
}

#[test]
fn a_call_of_an_unapproved_agent_says_so_only_in_the_record() {
    let world = World::new();
    world.write("project/.dsh/agents/other-name.toml", definition("a", ""));
    let told = ask_for(&world, "a", json!([]))["error"].clone();
    assert_eq!(told, "unknown subagent \"a\"; available: none");
    world.ok("activity").says("other-name.toml is not approved");
}

#[test]
fn a_record_that_does_not_decode_fails_neither_its_request_nor_the_other_records() {
    let world = World::new();
    let record = |id: &str, outcome: &str, output: f64| {
        let tokens = json!({"input": 1, "output": output});
        json!({"id": id, "time": "2026-01-01T00:00:00Z", "project": "/p", "outcome": outcome, "tokens": tokens})
    };
    let records = [
        record("fraction", "completed", 7.5),
        record("garbled", "exploded", 1.0),
    ];
    let reply = world.as_plugin(json!({"op": "record", "records": records}));
    assert!(
        reply["problems"][0]
            .as_str()
            .unwrap()
            .contains("a record was dropped"),
        "{reply}"
    );
    let delegations = &world.json("activity")["delegations"];
    assert_eq!(
        (column(delegations, "id"), &delegations[0]["tokens"]),
        (vec!["fraction"], &json!(null))
    );
}

#[test]
fn a_failure_is_recorded_with_its_code_and_shown_in_the_users_language() {
    let world = World::new();
    world.user("a", "max_turns = 'many'");
    let arguments = json!({"agent_type": "a", "description": "d", "prompt": "p"});
    let host = json!({"providers": {}, "tools": [], "missing": []});
    world.as_plugin(json!({
        "op": "call", "profile": "p", "cwd": world.path("project"), "host": host,
        "arguments": arguments, "pid": 1,
    }));
    for command in ["activity", "activity show last"] {
        let ran = world.ok(&format!("{command} --lang zh"));
        ran.says("加载失败")
            .says("（第 3 行）")
            .never_says("integer");
    }
    world.ok("activity --json --lang zh").says("failed to load");
    let failure = &world.json("activity")["delegations"][0]["failure"];
    assert_eq!(failure["code"], "definition-failed");
    assert_eq!(failure["parameters"]["name"], "a");
}

#[test]
fn a_record_without_a_known_code_shows_the_reason_that_it_has() {
    let world = World::new();
    let later = json!({"code": "later", "parameters": {}});
    write(
        &world,
        &[
            call("1", "failed", json!({"reason": "an early reason"})),
            call(
                "2",
                "failed",
                json!({"reason": "a later reason", "failure": later}),
            ),
        ],
    );
    world
        .ok("activity --lang zh")
        .says("an early reason")
        .says("a later reason");
}

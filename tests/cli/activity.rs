//! The record of delegations.

use serde_json::{Value, json};

use crate::world::{World, column, items};

const LOG: &str = "home/dsh-agents/activity.jsonl";

pub fn record(world: &World, id: &str, agent: &str, outcome: &str, time: &str) -> Value {
    let record = json!({"id": id, "time": time, "project": "/p", "agent": agent, "tier": "user", "outcome": outcome, "reason": format!("why {id}")});
    world.as_plugin(json!({"op": "record", "records": [record]}))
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
    record(
        &world,
        "3",
        "a",
        "cancelled",
        &jiff::Timestamp::now().to_string(),
    );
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
    assert_eq!(world.mode(LOG), 0o600);
}

#[test]
fn an_earlier_state_that_is_written_late_does_not_hide_the_child() {
    let world = World::new();
    let accepted =
        json!({"id": "1", "time": "2026-01-01T00:00:00Z", "project": "/p", "outcome": "running"});
    let mut started = accepted.clone();
    started["child"] = json!("session");
    world.as_plugin(json!({"op": "record", "records": [started, accepted]}));
    assert_eq!(world.json("activity")["delegations"][0]["child"], "session");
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
fn it_is_bounded_by_dropping_the_oldest() {
    let world = World::new();
    for id in ["1", "2", "3"] {
        record(
            &world,
            id,
            "a",
            "completed",
            &format!("2020-01-0{id}T00:00:00Z"),
        );
        let line = world.read(LOG);
        world.write(LOG, line.repeat((2 << 20) / line.len() + 1));
    }
    assert_eq!(ids(&world, ""), "3 2");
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
    assert_eq!(reply["protocol"], 2);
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

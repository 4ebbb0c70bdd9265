//! When the binary has the host probe its sandbox.

use serde_json::{Value, json};

use crate::world::World;

const NOTE: &str = "home/dsh-agents/hosts/p.json";

fn host(sandbox: Option<&str>) -> Value {
    let can = ["toolFilter", "prepareContinuable", "sandbox"];
    json!({"providers": {"spawn": can}, "tools": ["bash"], "missing": [], "sandbox": sandbox})
}

fn note_needs_it(world: &World, host: Value) -> bool {
    let reply = world.as_plugin(json!({"op": "note", "profile": "p", "host": host}));
    reply["needsSandbox"] == true
}

fn noted(world: &World) -> Value {
    serde_json::from_str(&world.read(NOTE)).unwrap()
}

#[test]
fn only_a_fresh_and_equal_note_of_a_tight_sandbox_spares_the_probe() {
    let world = World::new();
    assert!(note_needs_it(&world, host(None)));
    assert!(!world.path(NOTE).exists());
    for (sandbox, is_probed_again) in [("none", true), ("landlock-run", true), ("bwrap", false)] {
        assert!(!note_needs_it(&world, host(Some(sandbox))));
        assert_eq!(note_needs_it(&world, host(None)), is_probed_again);
        assert_eq!(noted(&world)["sandbox"], sandbox);
    }

    let mut changed = host(None);
    changed["tools"] = json!([]);
    assert!(note_needs_it(&world, changed));

    let mut old = noted(&world);
    old["time"] = "2020-01-01T00:00:00Z".into();
    world.write(NOTE, old.to_string());
    assert!(note_needs_it(&world, host(None)));
}

#[test]
fn a_read_only_child_always_has_it_probed_and_that_corrects_the_note() {
    let world = World::new();
    world.user("free", "");
    world.user("reader", "read_only = true");
    note_needs_it(&world, host(Some("bwrap")));
    let call = |agent: &str, sandbox, caller: &Value| {
        world.as_plugin(json!({
            "op": "call", "profile": "p", "cwd": world.path("project"), "pid": 1,
            "host": host(sandbox), "caller": caller,
            "arguments": {"agent_type": agent, "description": "d", "prompt": "p"},
        }))
    };
    assert_eq!(call("free", None, &Value::Null)["plan"]["name"], "free");

    let weak = call("reader", Some("landlock-run"), &Value::Null);
    assert_eq!(weak["record"]["powers"]["run"], "maybe");
    assert_eq!(noted(&world)["sandbox"], "landlock-run");

    for (agent, caller) in [("reader", &Value::Null), ("free", &weak["plan"]["limits"])] {
        let reply = call(agent, None, caller);
        assert_eq!(reply["needsSandbox"], true, "{agent}");
        assert!(reply["plan"].is_null() && reply["record"].is_null());
    }
}

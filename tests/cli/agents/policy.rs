//! The operator's policy, as it is read, checked and shown.

use std::process::Command;

use serde_json::{Value, json};

use crate::world::{BINARY, Ran, World, column, utf16};

const POLICY: &str = "home/dsh-agents-policy.toml";

fn run_powers(listed: &Value) -> Vec<&str> {
    let agents = listed["agents"].as_array().unwrap().iter();
    agents
        .map(|agent| agent["powers"]["run"].as_str().unwrap())
        .collect()
}

#[test]
fn a_section_binds_its_tier_and_says_where_it_comes_from() {
    let world = World::new();
    world.user("mine", "tools.allow = ['bash']");
    world.project("theirs", "max_turns = 99\ntools.allow = ['bash']");
    let policy = "[all]\r\nmax-turns = 7\r\n[project.tools]\r\ndeny = ['bash']\r\n";
    for bytes in [
        policy.into(),
        utf16(policy),
        format!("\u{feff}{policy}").into_bytes(),
    ] {
        world.write(POLICY, bytes);
        assert_eq!(run_powers(&world.json("list")), ["yes", "no"]);
    }
    world
        .ok("show theirs")
        .says("at most 7 turns")
        .says("by the policy ([project] in")
        .says("tools.deny = [\"bash\"]");
    world
        .ok("trust diff")
        .says("cannot run commands")
        .says("by the policy");
    assert_eq!(
        world.json("show mine")["policy"][0]["limits"],
        json!({"max_turns": 7})
    );
}

#[test]
#[cfg(target_os = "linux")]
fn the_policy_of_the_system_applies_beside_that_of_the_home() {
    let world = World::new();
    world.user("a", "");
    world.write(POLICY, "trust_all = true\n[all]\nread_only = true");
    world.write(
        "etc/dsh-agents/policy.toml",
        "[all]\nread_only = false\ntools.deny = ['bash']",
    );
    let mut command = Command::new("bwrap");
    command
        .args(["--dev-bind", "/", "/", "--bind"])
        .arg(world.path("etc"))
        .args(["/etc", BINARY]);
    command
        .arg("--home")
        .arg(world.path("home"))
        .args(["--lang", "en", "show", "a"]);
    Ran::of(command.current_dir(world.path("project")))
        .exits(0)
        .says("cannot write files · cannot run commands")
        .says("/etc/dsh-agents/policy.toml");
}

#[test]
fn trust_all_false_makes_the_setting_count_as_off() {
    let world = World::new();
    world.project("a", "");
    world.config(json!({"trustProjectAgents": true}));
    assert_eq!(world.json("list")["agents"][0]["status"], "active");
    world.write(POLICY, "trust_all = false");
    assert_eq!(world.json("list")["agents"][0]["status"], "untrusted");
    assert_eq!(world.json("trust")["trust_all"], false);
    world.ok("trust").says("counts as off");
    world.ok("settings").says("counts as off");
    world
        .ok("set trustProjectAgents false")
        .never_says("counts as off");
    world
        .ok("set trustProjectAgents true")
        .says("counts as off");
    world.ok("doctor").never_says("trust-all-projects");
}

#[test]
fn check_and_doctor_report_a_list_of_models_that_does_not_match_the_host() {
    let world = World::new();
    let models = json!({"one": {"deepseek-flash": [], "deepseek-v4-pro": []}});
    let host = json!({
        "providers": {}, "tools": [], "missing": [], "sandbox": "bwrap", "models": models,
    });
    world.as_plugin(json!({"op": "note", "profile": "p", "host": host}));
    for (list, said) in [
        ("'deepseek-flsh'", Some("did you mean `deepseek-flash`?")),
        ("'deepseek-v4-pro', 'deepseek-flsh'", Some("deepseek-flsh")),
        ("'of-another-host'", Some("of-another-host")),
        ("'deepseek-flash', 'of-another-host'", None),
        ("'deepseek-v4-pro', 'deepseek-v5-pro'", None),
    ] {
        world.write(POLICY, format!("[all]\nmodels = [{list}]"));
        let (check, doctor) = (world.run("check --strict"), world.run("doctor"));
        match said {
            Some(said) => {
                check.exits(1).says("unknown-model").says(said);
                doctor.says("call-would-be-refused").says(said);
            }
            None => {
                check.exits(0);
                doctor.never_says("call-would-be-refused");
            }
        }
    }
}

#[test]
fn an_agent_that_the_policy_refuses_fails_the_check_and_is_not_offered() {
    let world = World::new();
    for (policy, fields, said) in [
        (
            "models = ['small']",
            "model = 'large'",
            "model \"large\"; it allows: small",
        ),
        (
            "providers = ['spawn']",
            "provider = 'fork'",
            "provider \"fork\"",
        ),
        ("providers = []", "", "it allows: none"),
        ("max_turns = 5", "provider = 'codex'", "cannot be enforced"),
        (
            "models = ['small']",
            "provider = 'acp'",
            "cannot be enforced",
        ),
    ] {
        world.write(POLICY, format!("[user]\n{policy}"));
        world.user("a", fields);
        world
            .run("check")
            .exits(1)
            .says("policy-refused")
            .says(said);
        assert_eq!(world.json("tool")["tool"], Value::Null);
        world.ok("disable a");
        world.ok("check");
    }
    world.write(POLICY, "[user]\nproviders = ['codex']");
    world.user("a", "provider = 'codex'");
    world.ok("check --strict");
}

#[test]
fn an_invalid_policy_lets_no_agent_run() {
    let world = World::new();
    world.user("a", "");
    let assert_refused = |said| {
        world
            .run("check")
            .exits(1)
            .says(said)
            .says("errors: 1,")
            .says("dsh-agents-policy.toml");
        world.run("doctor").exits(1).says("policy-invalid");
        assert_eq!(world.json("tool")["tool"], Value::Null);
    };
    for (policy, said) in [
        ("[porject]\nread_only = true", "`project`"),
        ("[all]\nreadonly = true", "`read_only`"),
        ("[all]\npersona = 'x'", "unknown key `persona`"),
        ("read_only = true", "belongs in a section"),
        ("[all]\ndeny = ['bash']", "[all.tools]"),
        ("[all]\ntrust_all = false", "misplaced-key"),
        ("trust_all = 'false'", "wrong-type"),
        ("all = true", "a table"),
        ("[all]\ntimeout = 60", "needs a unit"),
        ("[all]\nmodels = 'a'", "[\"deepseek-flash\"]"),
        ("[all]\ntimeout = “1m”", "curly-quotes"),
    ] {
        world.write(POLICY, policy);
        assert_refused(said);
    }
    std::fs::remove_file(world.path(POLICY)).unwrap();
    #[cfg(unix)]
    {
        world.link(POLICY, "gone");
        assert_refused("unreadable");
    }
}

#[test]
fn a_policy_gets_the_same_warnings_as_a_definition() {
    let world = World::new();
    world.write(POLICY, "[all.tools]\ndeny = ['bsah']");
    assert_eq!(
        column(&world.json("check")["policies"][0]["diagnostics"], "code"),
        ["unknown-tool"]
    );
    world.run("doctor --strict").exits(1).says("bsah");
}

#[test]
fn enabling_an_agent_that_the_policy_refuses_says_so() {
    let world = World::new();
    world.user("a", "enabled = false\nmodel = 'large'");
    world.write("home/dsh-agents-policy.toml", "[all]\nmodels = ['small']");
    world.ok("enable a").says("policy-refused");
}

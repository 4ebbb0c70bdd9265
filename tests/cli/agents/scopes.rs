//! `commands`, `read_paths`, `write_paths`, `agents` and patterns, as they are checked and shown.

use serde_json::json;

use crate::world::{Ran, World, column};

#[test]
fn powers_are_limited_and_never_less_than_a_listed_command_could_do() {
    let world = World::new();
    world.user("tester", "");
    let cases = [
        (
            "read_only = true\ntools = { allow = ['bash'], commands = ['git diff', 'git log'] }",
            ["no", "limited", "yes", "no", "no"],
            "can run only `git diff`, `git log`",
        ),
        (
            "tools.write-paths = ['docs/**', '!docs/secret*']",
            ["limited", "no", "yes", "yes", "no"],
            "can write only `docs/**`, `!docs/secret*`",
        ),
        (
            "tools = { write_paths = ['docs'], commands = ['git diff'], agents = ['tester'] }",
            ["limited", "limited", "yes", "limited", "no"],
            "can delegate only to `tester`",
        ),
        (
            "tools = { allow = ['write', 'mcp__a__*'], write_paths = ['docs'] }",
            ["maybe"; 5],
            "not known: mcp__a__*",
        ),
        (
            "tools = { write_paths = [], commands = [], agents = [] }",
            ["no", "no", "yes", "no", "no"],
            "cannot run commands",
        ),
        (
            "network = false\ntools = { allow = ['bash'], write_paths = [], commands = ['git commit'] }",
            ["limited", "limited", "no", "no", "no"],
            "can change only the git repository",
        ),
        (
            "tools = { allow = ['bash'], commands = ['npm test'] }",
            ["yes", "limited", "yes", "no", "maybe"],
            "DSH has not reported its sandbox yet",
        ),
        (
            "read_secrets = true\ntools = { allow = ['read'], read_paths = ['**'] }",
            ["no", "no", "no", "no", "yes"],
            "can read only the project",
        ),
        (
            "tools = { allow = ['bash'], read_paths = ['src', '~/notes'] }",
            ["yes", "yes", "yes", "no", "no"],
            "can read only `src`, `~/notes`, and what git has committed",
        ),
        ("tools.deny = ['*']", ["no"; 5], "cannot write files"),
    ];
    for (fields, [write, run, network, delegate, secrets], words) in cases {
        world.user("a", fields);
        assert_eq!(
            world.json("list")["agents"][0]["powers"],
            json!({"write": write, "run": run, "network": network, "delegate": delegate, "secrets": secrets}),
            "{fields}"
        );
        world.ok("show a").says(words);
        world.ok("check --strict");
    }
}

#[test]
fn an_entry_that_cannot_mean_what_it_says_is_an_error() {
    let world = World::new();
    for (fields, said) in [
        ("tools.commands = ['git diff *']", "needs no `*`"),
        ("tools.write_paths = ['**', '!*.env, !*.key']", "several"),
        ("tools.write_paths = ['**', '!*.env !*.key']", "several"),
        ("tools.write_paths = ['**', '!*.env,*.key']", "several"),
        ("tools.write_paths = ['**', '!*.env *.key']", "several"),
        ("tools.write_paths = ['**', '!.env;.key']", "several"),
        ("tools.write_paths = ['**', '!*.{env, key}']", "several"),
        ("tools.write_paths = ['**', 'a，！a/b']", "several"),
        ("tools.write_paths = ['**', '![机密].md']", "only ASCII"),
        ("tools.write_paths = ['**', '!a/[!a-z]*']", "be negated"),
        ("tools.write_paths = ['**', '!!']", "write an entry"),
        ("tools.write_paths = [' !a']", "only excludes"),
        (
            "tools.commands = ['git diff | cat']",
            "not one simple command",
        ),
        (
            "tools.commands = ['git diff, git log']",
            "not one simple command",
        ),
        ("tools.commands = ['CI=1 make']", "not one simple command"),
        ("tools.commands = ['']", "non-empty"),
        ("tools.commands = 'git diff'", "[\"git diff\"]"),
        ("commands = ['git diff']", "belongs under [tools]"),
        ("tools.command = ['git diff']", "`commands`"),
        ("tools.write_paths = ['/docs']", "from the project root"),
        ("tools.write_paths = ['../docs']", "from the project root"),
        (
            "tools.write_paths = ['**', '!~/a']",
            "from the project root",
        ),
        ("tools.read_paths = ['../docs']", "from `~/` or from `/`"),
        (
            "tools.read_paths = ['~other/docs']",
            "from `~/` or from `/`",
        ),
        ("tools.read_paths = ['!*.env, !*.key']", "several"),
        ("tools.network = false", "above [tools]"),
        ("network = 'false'", "false"),
        (r"tools.write_paths = ['docs\a']", "backslash"),
        ("tools.write_paths = ['docs/[']", "not a valid pattern"),
        ("tools.write_paths = ['!docs']", "only excludes"),
        (
            "tools = { write_paths = [], write-paths = [] }",
            "duplicate-key",
        ),
        ("tools.agents = ['test*']", "not an agent's name"),
        ("tools.deny = ['mcp__*__delete']", "only a final `*`"),
    ] {
        world.user("a", fields);
        world.run("check").exits(1).says(said);
    }
}

#[test]
fn a_scope_that_would_do_nothing_is_a_warning() {
    let world = World::new();
    world.user("tester", "");
    for (fields, code) in [
        (
            "tools = { allow = ['read'], commands = ['ls'] }",
            "scope-ineffective",
        ),
        (
            "read_only = true\ntools.write_paths = ['a']",
            "scope-ineffective",
        ),
        (
            "max_depth = 1\ntools.agents = ['tester']",
            "scope-ineffective",
        ),
        (
            "tools = { allow = ['edit', 'terminal_open'], write_paths = ['a'] }",
            "allow-ineffective",
        ),
        ("tools.agents = ['testr']", "unknown-agent"),
        (
            "provider = 'acp'\ntools.commands = ['ls']",
            "missing-capability",
        ),
    ] {
        world.user("a", fields);
        let listed = world.json("list");
        assert_eq!(
            column(&listed["agents"][0]["diagnostics"], "code"),
            [code],
            "{fields}"
        );
    }
}

#[test]
fn a_refusal_names_only_the_agents_that_the_caller_may_call() {
    let world = World::new();
    world.user("lead", "max_depth = 2\ntools.agents = ['gone', 'tester']");
    world.user("tester", "");
    world.user("other", "");
    let call = |agent: &str, caller: &serde_json::Value| {
        let can = ["toolFilter", "prepareContinuable", "depthLimit"];
        world.as_plugin(json!({
            "op": "call", "cwd": world.path("project"), "pid": 1, "limits": caller,
            "host": {"providers": {"spawn": can}, "tools": [], "missing": []},
            "arguments": {"agent_type": agent, "description": "a task", "prompt": "p"},
        }))
    };
    let lead = call("lead", &json!([]));
    let refusal = call("gone", &lead["plan"]["rules"]["limits"])["error"].to_string();
    assert!(
        refusal.contains("tester") && !refusal.contains("other"),
        "{refusal}"
    );
}

#[test]
fn check_warns_of_a_listed_agent_that_could_not_do_its_job() {
    let world = World::new();
    for (planner, coder, said) in [
        ("read_only = true", "", Some("cannot write files")),
        (
            "network = false",
            "tools.allow = ['web_search']",
            Some("cannot use the network"),
        ),
        (
            "",
            "tools.agents = ['planner']",
            Some("cannot call planner"),
        ),
        ("", "max_depth = 1", Some("no agent can call")),
        ("read_only = true", "tools.allow = ['read']", None),
    ] {
        world.user("planner", &format!("{planner}\ntools.agents = ['coder']"));
        world.user("coder", coder);
        let shown = world.ok("show planner");
        match said {
            Some(said) => shown.says("agent-narrowed").says(said),
            None => shown.never_says("agent-narrowed"),
        };
    }
}

#[test]
fn an_entry_in_quotes_of_its_own_is_refused() {
    let world = World::new();
    world.user("a", "");
    let before = world.read("home/agents/a.toml");
    for typed in [
        r#"tools.write_paths="**", "!secret""#,
        r#"tools.deny="write, edit""#,
        "tools.read_paths=!“a”",
    ] {
        let mut command = world.command("edit a --set");
        Ran::of(command.arg(typed))
            .exits(2)
            .says("quotes of its own");
    }
    assert_eq!(world.read("home/agents/a.toml"), before);
}

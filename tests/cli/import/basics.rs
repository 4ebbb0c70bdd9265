//! Importing other tools' agents.

use serde_json::{Value, json};

use crate::world::{World, column, items, utf16};

const SHELLS: [&str; 2] = ["bash", "pwsh"];
const WRITERS: [&str; 4] = ["write", "edit", "str_replace_editor", "apply_patch"];
const DELEGATORS: [&str; 5] = [
    "subagent",
    "subagent_fork",
    "workflow",
    "ralph",
    "subagent_custom",
];

pub struct Imported {
    pub definition: Value,
    pub powers: Value,
    /// The list of notes as JSON text, in which quotes are escaped.
    pub notes: String,
}

/// Imports one file into a fresh world, and asserts that the result passes `check`.
pub fn import(text: impl AsRef<[u8]>, flags: &str) -> Imported {
    let world = World::new();
    world.write("project/source.md", text);
    let report = world.json(&format!("import source.md {flags}"));
    assert_eq!(report["skipped"], json!([]));
    world.ok("check");
    let agent = &report["imported"][0];
    let shown = world.json(&format!("show {}", agent["name"].as_str().unwrap()));
    Imported {
        definition: shown["definition"].clone(),
        powers: shown["powers"].clone(),
        notes: agent["notes"].to_string(),
    }
}

pub fn markdown(fields: &str) -> String {
    format!("---\nname: a\ndescription: Does things.\n{fields}\n---\nBody.\n")
}

pub fn permits(definition: &Value, tool: &str) -> bool {
    let tools = &definition["tools"];
    let is_listed = |key: &str| {
        let mut entries = tools[key]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_str);
        entries.any(|entry| {
            entry == tool
                || entry
                    .strip_suffix('*')
                    .is_some_and(|start| tool.starts_with(start))
        })
    };
    let is_allowed = tools["allow"].is_null() || is_listed("allow");
    is_allowed && !is_listed("deny")
}

#[test]
fn tool_lists_become_allow_lists_that_grant_no_more() {
    for (fields, allow, noted) in [
        (
            "tools: Read, Grep, MultiEdit",
            json!(["read", "grep", "edit"]),
            "",
        ),
        (
            "tools: Read Bash (git log, git diff) Bash(ls)",
            json!(["read"]),
            "git log",
        ),
        ("tools: Bash(*)", json!(["bash"]), ""),
        ("tools: []", json!([]), ""),
        ("tools:", json!([]), ""),
        ("tools: NotebookEdit", json!([]), "NotebookEdit"),
        ("tools: 5", json!([]), "could not be read"),
        (
            "tools: Read, Write\ndisallowedTools: Write",
            json!(["read"]),
            "",
        ),
        (
            "kind: local\ntools:\n  - read_file\n  - list_directory",
            json!(["read", "glob"]),
            "",
        ),
        ("tools:\n  '*': false\n  read: true", json!(["read"]), ""),
        (
            "tools:\n  *: false\n  bash: false",
            json!([]),
            "could not be read",
        ),
        (
            "permission:\n  '*': ask\n  grep: allow\n  bash: {'git status': allow}",
            json!(["grep"]),
            "bash",
        ),
        (
            "permission:\n  bash: allow\n  '*': deny\n  read: allow",
            json!(["read"]),
            "",
        ),
        (" tools: Read", json!(["read"]), ""),
        ("Allowed_Tools: Read", json!(["read"]), ""),
        ("permission: deny", json!([]), ""),
        (
            "permission:\n  bash:\n    *: deny",
            json!([]),
            "could not be read",
        ),
        (
            "tools: Bash, Read\nhooks:\n  PreToolUse:\n    - matcher: Bash\n      hooks: [{command: ./check}]",
            json!(["read"]),
            "hook",
        ),
    ] {
        let Imported {
            definition, notes, ..
        } = import(markdown(fields), "");
        assert_eq!(definition["tools"], json!({"allow": allow}), "{fields}");
        assert!(notes.contains(noted), "{fields}: {notes}");
    }
    for fields in [
        "tools: '*'",
        "permission: {bash: {'*': allow}}",
        "tools: {bash: true}",
    ] {
        let definition = import(markdown(fields), "").definition;
        assert!(
            permits(&definition, "bash") && permits(&definition, "mcp__db__query"),
            "{fields}"
        );
    }
}

#[test]
fn a_denial_removes_every_tool_of_its_kind_and_no_other() {
    for (fields, denied) in [
        ("disallowedTools: Write, Edit", &WRITERS[..]),
        ("disallowedTools: Bash(rm:*)", &SHELLS),
        ("disallowedTools: [Task]", &DELEGATORS),
        ("disallowedTools: mcp__db", &["mcp__db__query"]),
        (
            "tools: {edit: false, 'mymcp_*': false}",
            &["write", "edit", "mcp__mymcp__x"],
        ),
        ("permission: {subagent: deny}", &DELEGATORS),
        ("disallowed_tools: Bash", &SHELLS),
        (
            "permissions: [{action: shell, resource: '*', effect: allow}, {action: shell, resource: 'rm *', effect: deny}]",
            &SHELLS,
        ),
        ("features: {multi_agent: false}", &DELEGATORS),
        ("permission: {edit: ask}", &WRITERS),
        (
            "permissions:\n  bash:\n    '*': allow\n    'rm *': deny",
            &SHELLS,
        ),
    ] {
        let definition = import(markdown(fields), "").definition;
        for tool in denied {
            assert!(
                !permits(&definition, tool),
                "{tool} after {fields}: {definition}"
            );
        }
        assert!(permits(&definition, "grep"), "{fields}: {definition}");
    }
}

#[test]
fn sandboxes_models_and_switches_carry_over() {
    let codex = "name = 'a.b'\ndescription = 'd'\nmodel = 'gpt'\nmodel_reasoning_effort = 'high'\nsandbox_mode = 'read-only'\ndeveloper_instructions = 'Look.'\n[mcp_servers.x]\nurl = 'u'";
    let Imported {
        definition, notes, ..
    } = import(codex, "");
    assert_eq!(definition["name"], "a-b");
    assert_eq!(definition["read_only"], true);
    assert_eq!(definition["model"], json!(null));
    assert_eq!(definition["reasoning_effort"], "high");
    assert_eq!(definition["persona"], "Look.");
    for loss in ["renamed from \\\"a.b\\\"", "gpt", "mcp_servers"] {
        assert!(notes.contains(loss), "{loss} in {notes}");
    }
    assert_eq!(
        import(codex, "--model gpt=deepseek-v4-pro").definition["model"],
        "deepseek-v4-pro"
    );
    assert_eq!(
        import(markdown("permissionMode: plan"), "").definition["read_only"],
        true
    );
    let Imported {
        definition, notes, ..
    } = import("---\nmode: primary\ndisable: true\n---\n", "");
    assert_eq!(definition["name"], "source");
    assert_eq!(definition["enabled"], false);
    assert_eq!(definition["persona"], json!(null));
    assert!(notes.contains("primary"), "{notes}");
    assert!(notes.contains("no description"), "{notes}");
}

#[test]
fn front_matter_that_is_not_yaml_imports() {
    for description in [
        "Use it. Triggers on: 'a', \"b\"",
        "Paints it #f00",
        "Use it.\nuser: help\nassistant: sure",
        "Examples: <example>\nContext: x\n\nuser: \"a: b\"\n</example>",
    ] {
        let text = format!(
            "---\nname: a\ndescription: {description}\ntools:\n  - Read\ncolor: red\n---\nBody"
        );
        let definition = import(text, "").definition;
        assert_eq!(definition["description"], description);
        assert_eq!(definition["tools"], json!({"allow": ["read"]}));
    }
}

#[test]
fn the_persona_arrives_intact_and_readable() {
    for body in [
        "Plain\n\n---\n  indented 审\n",
        "Has \"\"\" and \\d+\nand {{x}}\n",
        "Both \"\"\" and '''\nand \\ too\"",
        "Bell \x07\n\ttab\n",
    ] {
        let text = format!("---\nname: a\ndescription: d\n---\n\n{body}");
        for bytes in [
            text.clone().into_bytes(),
            utf16(&text.replace('\n', "\r\n")),
        ] {
            assert_eq!(import(bytes, "").definition["persona"], body);
        }
    }
    let world = World::new();
    world.write(
        "project/a.md",
        "---\nname: a\ndescription: d\n---\nSay \"hi\".\nMatch \\d+.\n",
    );
    world.ok("import a.md");
    assert!(
        world
            .read("home/agents/a.toml")
            .contains("\nSay \"hi\".\nMatch \\d+.\n")
    );
}

#[test]
fn a_folder_imports_once_overwrites_nothing_and_says_what_it_skips() {
    let world = World::new();
    world.user("a", "");
    let mine = world.read("home/agents/a.toml");
    world.write("project/in/one/x.md", markdown(""));
    world.write("project/in/two/x.md", markdown("tools: Read"));
    world.write("project/in/two/y.md", markdown(""));
    world.write(
        "project/in/z/agent/review/deep.md",
        "---\ndescription: d\n---\nBody",
    );
    for (file, text) in [
        ("README.md", "# Agents".into()),
        ("remote.md", markdown("kind: remote")),
        ("SKILL.md", markdown("")),
        ("own.toml", mine.clone()),
    ] {
        world.write(&format!("project/in/{file}"), text);
    }
    let before = world.files();
    assert_eq!(world.json("import in --dry-run")["changed"], false);
    assert_eq!(world.files(), before);

    let report = world.json("import in");
    assert_eq!(
        column(&report["imported"], "name"),
        ["a-2", "a-3", "review-deep"]
    );
    let reasons = column(&report["skipped"], "reason").join("\n");
    for reason in [
        "no front matter",
        "remote",
        "skill",
        "already a dsh-agents",
        "same agent",
    ] {
        assert!(reasons.contains(reason), "{reason} in {reasons}");
    }
    assert_eq!(world.read("home/agents/a.toml"), mine);

    world.ok("disable a-2");
    let after = world.files();
    assert!(items(&world.json("import in")["imported"]).is_empty());
    assert_eq!(world.files(), after);
}

#[test]
fn another_agent_of_the_same_file_name_imports_later_too() {
    let world = World::new();
    for (dir, tools, name) in [("one", "Read", "a"), ("two", "Grep", "a-2")] {
        world.write(
            &format!("project/{dir}/a.md"),
            markdown(&format!("tools: {tools}")),
        );
        assert_eq!(
            column(&world.json(&format!("import {dir}"))["imported"], "name"),
            [name]
        );
    }
}

#[test]
fn without_a_path_it_offers_what_is_in_the_usual_folders() {
    let world = World::new();
    world.write("user/.claude/agents/team/a.md", markdown(""));
    world.write(
        "project/.opencode/agent/b.md",
        "---\ndescription: d\n---\nBody",
    );
    world.ok("import").says("+ a").says("+ b").says("--yes");
    assert!(world.statuses().is_empty());
    world.ok("import --yes --tier project");
    assert_eq!(
        world.statuses(),
        ["project a untrusted", "project b untrusted"]
    );
}

#[test]
fn what_is_found_in_the_project_goes_into_its_tier_and_awaits_approval() {
    let world = World::new();
    world.write("user/.claude/agents/a.md", markdown(""));
    world.write("project/.claude/agents/a.md", markdown("tools: Bash"));
    world.ok("import --yes").says("dsh-agents trust");
    assert_eq!(world.statuses(), ["user a active", "project a untrusted"]);
    assert_eq!(world.json("import --yes")["changed"], false);
}

#[test]
fn parallel_imports_of_the_same_agents_give_each_once() {
    let world = World::new();
    for number in 0..50 {
        let text = markdown("").replace("name: a", &format!("name: a{number}"));
        world.write(&format!("project/in/{number}.md"), text);
    }
    std::thread::scope(|scope| {
        for _ in 0..10 {
            scope.spawn(|| world.ok("import in"));
        }
    });
    assert_eq!(world.statuses().len(), 50);
}

#[test]
fn many_agents_of_one_name_are_numbered_and_each_is_known_again() {
    let world = World::new();
    for number in 0..300 {
        let text = format!("{}{number}", markdown(""));
        world.write(&format!("project/in/{number:03}.md"), text);
    }
    assert_eq!(world.json("import in")["imported"][299]["name"], "a-300");
    world.ok("remove a-2");
    assert_eq!(
        column(&world.json("import in")["imported"], "name"),
        ["a-2"]
    );
}

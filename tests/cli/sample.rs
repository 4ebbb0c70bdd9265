//! The one small world that every snapshot shows. It looks the same on every machine.

use std::path::{MAIN_SEPARATOR, MAIN_SEPARATOR_STR, Path};

use serde_json::{Value, json};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::world::World;

/// What snapshots show in place of the temporary folder.
const SHOWN_FOLDER: &str = "/tmp/snapshots-world";

const REVIEWER: &str = r#"read_only = true
persona = '''
You review changes.
Money is always in whole cents.
'''

[tools]
allow = ["read", "grep"]"#;

const CLAUDE_AGENT: &str = "---
name: debugger
description: Finds the cause of a failing test.
tools: Read, Grep, Bash(git log:*)
model: sonnet
---
You find root causes.
";

pub struct Sample {
    pub world: World,
    _folder: TempDir,
}

impl Sample {
    pub fn new() -> Self {
        let folder = folder_of_fixed_length();
        let mut world = World::empty();
        world.dir = dunce::canonicalize(folder.path()).unwrap();
        world.write("project/.git/HEAD", "");
        world.profile("p", &["@deepseek-ai/dsh-base", "dsh-agents-core"]);
        world.config(json!({"toolName": "crew"}));
        add_definitions(&world);
        add_files_to_import(&world);
        add_host_note(&world);
        add_activity(&world);
        #[cfg(unix)]
        forbid_writes_by_others(&world);
        Self {
            world,
            _folder: folder,
        }
    }

    /// Replaces the temporary folder's name with one that is the same in every run.
    pub fn with_stable_paths(&self, text: &str) -> String {
        let dir = self.world.dir.to_str().unwrap();
        let mut text = text.to_owned();
        // JSON writes each backslash of a Windows path twice.
        for separator in [MAIN_SEPARATOR_STR.repeat(2), MAIN_SEPARATOR_STR.into()] {
            let written = dir.replace(MAIN_SEPARATOR, &separator);
            let mut pieces = text.split(&written);
            let first = pieces.next().unwrap().to_owned();
            text = pieces.fold(first, |before, piece| {
                let (path, rest) =
                    piece.split_at(piece.find(['"', ' ', '\n']).unwrap_or(piece.len()));
                before + SHOWN_FOLDER + &path.replace(&separator, "/") + rest
            });
        }
        text
    }
}

/// The length of a path decides where a screen wraps it, so the folder is exactly as long as the
/// name shown for it.
/// `TMPDIR` is not used, because it can be longer than that.
fn folder_of_fixed_length() -> TempDir {
    // No screen snapshots are taken on Windows, so the length does not matter there.
    if cfg!(windows) {
        return tempfile::tempdir().unwrap();
    }
    let parent = Path::new("/tmp").canonicalize().unwrap();
    let name_length = SHOWN_FOLDER.len() - parent.as_os_str().len() - "/".len();
    tempfile::Builder::new()
        .prefix("")
        .rand_bytes(name_length)
        .tempdir_in(parent)
        .unwrap()
}

/// Each definition is there for the status that its comment names.
fn add_definitions(world: &World) {
    // Active, in the background.
    world.user(
        "explorer",
        "mode = \"continuable\"\nmodel = \"deepseek-flash\"\nreasoning_effort = \"low\"",
    );
    // Failed.
    world.user("broken", "persnoa = \"You write manuals.\"");
    // Active, with a warning.
    world.user("careless", "tools.deny = [\"Bash\"]");
    // Disabled.
    world.user("resting", "enabled = false");
    // The user's reviewer is shadowed by the project's, which is approved.
    world.user("reviewer", "");
    world.project("reviewer", REVIEWER);
    // Untrusted, because it changed after its approval.
    world.project("migrator", "tools.allow = [\"read\"]");
    world.ok("trust approve --all --yes");
    world.project("migrator", "tools.allow = [\"read\", \"bash\"]");
    // Untrusted, because it was never approved.
    world.project("deployer", "persona = \"Deploy to staging.\"");
    // Not loaded, which gives a note.
    world.write("home/agents/saved.toml.txt", "");
}

/// Under a generous umask, `doctor` would report the definitions as writable by other users.
#[cfg(unix)]
fn forbid_writes_by_others(world: &World) {
    for item in WalkDir::new(&world.dir) {
        let path = item.unwrap().into_path();
        let path = path.to_str().unwrap();
        world.chmod(path, world.mode(path) & !0o022);
    }
}

fn add_files_to_import(world: &World) {
    world.write("project/.claude/agents/debugger.md", CLAUDE_AGENT);
    world.write("project/.claude/agents/README.md", "# Agents\n");
}

/// The note is written as a file, because the binary would stamp it with the present time.
fn add_host_note(world: &World) {
    let capabilities = [
        "agentOptions",
        "persona",
        "toolFilter",
        "depthLimit",
        "outputSchema",
        "prepareContinuable",
        "sandbox",
    ];
    let note = json!({
        "version": 1,
        "time": "2020-03-01T08:00:00Z",
        "dsh_version": "0.2.1-rc.2",
        "providers": {"fork": capabilities, "spawn": capabilities},
        "tools": ["bash", "edit", "glob", "grep", "read", "send_message", "subagent", "write"],
        "missing": [],
        "models": {"deepseek-official": {"deepseek-flash": ["off", "low", "high", "max"]}},
    });
    world.write("home/dsh-agents/hosts/p.json", note.to_string());
}

fn add_activity(world: &World) {
    let project = world.path("project");
    let records = [
        json!({
            "version": 1, "id": "1", "time": "2020-03-01T09:00:00Z", "profile": "p", "project": project,
            "agent": "reviewer", "tier": "project", "provider": "spawn", "model": "deepseek-flash",
            "outcome": "completed", "duration_ms": 41_200, "tokens": {"input": 1300, "output": 70},
            "child": "child-1", "pid": 4242,
        }),
        json!({
            "version": 1, "id": "2", "time": "2020-03-01T10:00:00Z", "profile": "p", "project": project,
            "agent": "nobody", "outcome": "refused", "reason": "unknown subagent \"nobody\"", "duration_ms": 0,
        }),
        json!({
            "version": 1, "id": "3", "time": "2020-03-02T11:30:00Z", "profile": "p", "project": project,
            "agent": "explorer", "tier": "user", "provider": "spawn", "model": "deepseek-flash",
            "outcome": "failed", "reason": "reached its token limit (max-tokens)",
            "failure": {"code": "max-tokens", "parameters": {}}, "duration_ms": 95_300,
            "tokens": {"input": 9000, "output": 800}, "child": "child-3", "pid": 4242,
        }),
    ];
    let lines: Vec<String> = records.iter().map(Value::to_string).collect();
    world.write("home/dsh-agents/activity.jsonl", lines.join("\n") + "\n");
}

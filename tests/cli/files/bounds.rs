//! A small input cannot cause huge memory use or huge output.

#[cfg(unix)]
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::{fs, io};

use serde_json::{Map, Value, json};

use crate::world::{PATCH, World, column, definition, items};

/// Returns YAML mappings that would each exhaust the memory if they were expanded.
fn expanding_mappings() -> [String; 3] {
    let many = |alias: &str| vec![alias; 300].join(",");
    let long = "x".repeat(60_000);
    let aliases = format!("a: &a {long}\nb: &b [{}]\nc: [{}]", many("*a"), many("*b"));
    let anchors: String = (0..60).map(|number| format!("&n{number} [")).collect();
    let nested_anchors = format!(
        "a: &a {long}\nb: {anchors}{}{}",
        ["*a"; 10].join(","),
        "]".repeat(60)
    );
    let keys_in_keys = format!("a: {}k{}", "{".repeat(50), ": 1}".repeat(50));
    [aliases, nested_anchors, keys_in_keys]
}

#[test]
#[cfg(unix)]
fn yaml_that_expands_too_much_is_refused_and_agents_still_load() {
    for mapping in expanding_mappings() {
        let world = World::new();
        world.user("mine", "");
        world.write(
            PATCH,
            format!("- id: x\n  {}\n", mapping.replace('\n', "\n  ")),
        );
        world
            .run_within_2_gb("settings")
            .exits(2)
            .says("16 MiB")
            .never_says("will not boot");
        world.run_within_2_gb("list").exits(0).says("mine");

        // The second front matter is not valid YAML as a whole, so it is parsed key by key.
        for rest in ["", "broken: [\n"] {
            let text = format!("---\nname: a\ndescription: d\n{mapping}\n{rest}---\nBody");
            world.write("project/a.md", text);
            world
                .run_within_2_gb("import a.md")
                .says("expand to more than 1 MiB");
        }
    }
}

#[test]
fn aliases_as_people_use_them_still_work() {
    let world = World::new();
    let rows = "- {id: y, config: *shared}\n".repeat(500);
    let shared = format!(
        "- {{id: x, config: &shared {{prompt: {}}}}}",
        "x".repeat(5000)
    );
    world.write(PATCH, format!("{shared}\n{rows}"));
    world.ok("set toolName crew");
}

#[test]
fn thousands_of_unknown_settings_give_a_few_findings_and_hide_no_other() {
    let world = World::new();
    let mut config: Map<String, Value> = (0..20_000).map(|n| (format!("k{n}"), json!(1))).collect();
    config.insert("trustProjectAgents".into(), true.into());
    world.config(config.into());
    let findings = &world.json("doctor")["findings"];
    assert_eq!(items(findings).len(), 22);
    assert!(column(findings, "code").contains(&"trust-all-projects"));
    world.ok("settings").says("not listed");
}

#[test]
#[cfg(unix)]
fn many_links_to_one_large_file_are_not_read_and_other_agents_still_load() {
    type Link = fn(PathBuf, PathBuf) -> io::Result<()>;
    let links: [(Link, &str); 2] = [
        (symlink, "lead to the same file"),
        (fs::hard_link, "more than 64 MiB together"),
    ];
    for (link, reason) in links {
        let world = World::new();
        world.user("mine", "");
        world.project("small", "");
        world.ok("trust approve small --yes");
        let padding = format!("# {}", "x".repeat(1_000_000));
        let large = world.write("project/large", definition("large", &padding));
        for number in 0..3000 {
            let name = world.path(&format!("project/.dsh/agents/{number}.toml"));
            link(large.clone(), name).unwrap();
        }
        for (line, active) in [("list", 2), ("check", 2), ("check .dsh/agents", 1)] {
            let ran = world.run_within_2_gb(&format!("{line} --json"));
            let report: Value = serde_json::from_str(&ran.stdout).unwrap();
            let mut statuses = column(&report["agents"], "status");
            statuses.retain(|status| *status == "active");
            assert_eq!(statuses.len(), active, "{line}");
            ran.says(reason);
        }
    }
}

#[test]
fn an_endless_list_of_tools_is_refused() {
    let world = World::new();
    world.user("a", &format!("tools.deny = [{}]", "'x',".repeat(1001)));
    world.run("check").exits(1).says("more than 1000 entries");
}

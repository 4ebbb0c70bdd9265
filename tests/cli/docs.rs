//! The manual's examples and links are true. Its key and code tables are checked beside their sources.

use std::path::PathBuf;

use crate::world::{PATCH, World, repository};

fn pages() -> Vec<(PathBuf, String)> {
    let guide = repository("guide").read_dir().unwrap().map(|item| item.unwrap().path());
    let files = guide
        .chain(["README.md", "README.zh-CN.md", "CHANGELOG.md"].map(repository))
        .filter(|file| file.extension().is_some_and(|extension| extension == "md"));
    files.map(|file| (file.clone(), std::fs::read_to_string(file).unwrap())).collect()
}

fn blocks(language: &str) -> Vec<String> {
    let of_page = |(_, text): (_, String)| {
        text.split("```")
            .skip(1)
            .step_by(2)
            .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let found: Vec<_> = pages().into_iter().flat_map(of_page).collect();
    assert!(!found.is_empty(), "no {language} block");
    found
}

#[test]
fn links_lead_somewhere_and_both_readmes_list_every_page() {
    for (file, text) in pages() {
        for link in text
            .split("](")
            .skip(1)
            .map(|rest| rest.split(')').next().unwrap())
            .filter(|link| !link.starts_with("https:"))
        {
            let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if path.is_empty() { file.clone() } else { file.with_file_name(path) };
            assert!(target.exists(), "{link} in {file:?}");
            let is_anchor = |line: &str| {
                line.starts_with('#')
                    && line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-").replace('`', "") == anchor
            };
            assert!(
                anchor.is_empty() || std::fs::read_to_string(target).unwrap().lines().any(is_anchor),
                "{link} in {file:?}"
            );
        }
        if let Ok(page) = file.strip_prefix(repository("guide")) {
            for readme in ["README.md", "README.zh-CN.md"] {
                assert!(
                    std::fs::read_to_string(repository(readme))
                        .unwrap()
                        .contains(&format!("(guide/{})", page.display())),
                    "{page:?} in {readme}"
                );
            }
        }
    }
}

#[test]
fn example_definitions_and_patches_are_sound() {
    let world = World::new();
    for block in blocks("toml") {
        world.write("project/example.toml", block);
        world.ok("check --strict example.toml");
    }
    for block in blocks("yaml").iter().filter(|block| block.starts_with("- id:")) {
        world.write(PATCH, block);
        world.ok("doctor").says("No problems");
    }
}

#[test]
fn example_commands_are_accepted() {
    let world = World::new();
    let lines: Vec<String> = blocks("sh")
        .iter()
        .flat_map(|block| block.lines())
        .filter_map(|line| line.strip_prefix("dsh-agents"))
        .map(String::from)
        .collect();
    assert!(lines.len() > 20);
    for line in lines {
        let ran = world.run(line.split(['|', '>', '#']).next().unwrap());
        // Only a fault in the grammar ends with this advice.
        assert!(!ran.stderr.contains("try '--help'"), "{line}\n{}", ran.stderr);
    }
}

//! Decides on one call of a scoped tool. The model reads the refusals, so they are English and
//! outside the catalogue.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::scope::ToolScope;
use super::set::LimitSet;
use crate::core::host::facts::TIGHT_SANDBOXES;
use crate::core::host::tools::{self, Ability};
use crate::core::scope::shell::Shell;
use crate::core::scope::{commands, write_paths};
use crate::system::disk;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    tool: String,
    /// A shell's line, or what `str_replace_editor` is to do.
    command: Option<String>,
    /// As the host has resolved them.
    #[serde(default)]
    files: Vec<PathBuf>,
    /// The program that confines commands.
    sandbox: Option<String>,
    /// Whether a command would run in another folder than the agent began in.
    #[serde(default)]
    is_elsewhere: bool,
}

/// What the model is told of a tool's scope. `None` if its calls need no judging.
pub fn rule(tool: &str, scope: &ToolScope) -> Option<String> {
    if tools::can(tool, Ability::Shell) {
        let entries = scope.commands.as_ref()?;
        return Some(format!(
            "This subagent may run only commands that begin with one of: {}. Send one command \
             of literal words on one line, with no operators, pipes, redirections, substitutions \
             or variables. Put patterns and other special characters in single quotes.",
            listed(entries)
        ));
    }
    let lists = scope
        .write_paths
        .as_ref()
        .filter(|_| tools::can(tool, Ability::EditsFiles))?;
    let lists: Vec<_> = lists.iter().map(|list| listed(list)).collect();
    Some(format!(
        "This subagent may change only files that match, from the project root: {}.",
        lists.join("; and also: ")
    ))
}

impl Attempt {
    /// Why it may not go ahead.
    pub fn denial(&self, layers: &[LimitSet]) -> Option<String> {
        let rule = rule(&self.tool, &ToolScope::of(layers))?;
        let error = if tools::can(&self.tool, Ability::Shell) {
            self.fault_of_line(layers)?.into()
        } else {
            self.fault_of_files(layers)?
        };
        Some(format!("{error}. {rule}"))
    }

    fn fault_of_line(&self, layers: &[LimitSet]) -> Option<&'static str> {
        let read = Shell::of_tool(&self.tool)
            .and_then(|shell| Some((shell, shell.words(self.command.as_ref()?)?)));
        let Some((shell, words)) = read else {
            return Some("the line is not one simple command of literal words");
        };
        let mut lists = layers
            .iter()
            .filter_map(|layer| layer.filter.commands.as_ref());
        if !lists.all(|entries| commands::covers(entries, shell, &words)) {
            return Some("the command is not allowed");
        }
        let is_tight = self
            .sandbox
            .as_deref()
            .is_some_and(|name| TIGHT_SANDBOXES.contains(&name));
        if is_tight || !layers.iter().any(|layer| layer.read_only) {
            None
        } else if !commands::is_harmless(shell, &words) {
            Some("the command could change files, which this host's sandbox would not prevent")
        } else {
            // Another folder may be a repository whose settings name a program for git to run.
            self.is_elsewhere.then_some(
                "under this host's sandbox, commands run only in the folder that the session began in",
            )
        }
    }

    fn fault_of_files(&self, layers: &[LimitSet]) -> Option<String> {
        if self.tool == "str_replace_editor" && self.command.as_deref() == Some("view") {
            return None;
        }
        if self.files.is_empty() {
            return Some("the call names no file".into());
        }
        let mut files = self.files.iter().map(|file| disk::real(file));
        let refused = files.find(|file| !layers.iter().all(|layer| may_change(layer, file)))?;
        Some(format!("{} may not be changed", refused.display()))
    }
}

fn may_change(layer: &LimitSet, file: &Path) -> bool {
    let Some(patterns) = &layer.filter.write_paths else {
        return true;
    };
    // A link that is left in a real path leads nowhere yet, so nobody can say where it will.
    let has_link = file.ancestors().any(Path::is_symlink);
    let below = layer
        .root
        .as_ref()
        .and_then(|root| file.strip_prefix(disk::real(root)).ok());
    !has_link && below.is_some_and(|below| write_paths::permit(patterns, below))
}

fn listed(entries: &[String]) -> String {
    let quoted: Vec<_> = entries.iter().map(|entry| format!("`{entry}`")).collect();
    if quoted.is_empty() {
        "none".into()
    } else {
        quoted.join(", ")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value, json};

    use super::*;

    fn permits(layers: &Value, attempt: Value) -> bool {
        let layers: Vec<LimitSet> = from_value(layers.clone()).unwrap();
        from_value::<Attempt>(attempt)
            .unwrap()
            .denial(&layers)
            .is_none()
    }

    #[test]
    fn a_line_must_begin_with_whole_words_of_every_list() {
        let layers = json!([{"commands": ["git", "ls"]}, {"commands": ["git diff", "cat"]}]);
        for tool in ["bash", "pwsh"] {
            let runs = |line| permits(&layers, json!({"tool": tool, "command": line}));
            assert!(runs("git 'diff' HEAD"));
            for line in [
                "git",
                "git difftool",
                "git -c a=b diff",
                "ls",
                "cat",
                "git diff; ls",
            ] {
                assert!(!runs(line), "{line}");
            }
            assert!(!permits(&layers, json!({"tool": tool})));
        }
    }

    #[test]
    fn a_weak_sandbox_leaves_a_read_only_agent_the_harmless_lines() {
        let layers = json!([{"commands": ["git", "chmod"], "readOnly": true}]);
        let cases = [
            ("git diff --output-indicator-new=x -- a", false, true),
            ("git diff", true, false),
            ("git diff --output=a", false, false),
            ("git log --outp a", false, false),
            ("git log --help", false, false),
            ("git checkout .", false, false),
            ("chmod 666 a", false, false),
        ];
        for (line, is_elsewhere, under_weak) in cases {
            for (sandbox, verdict) in [("bwrap", true), ("landlock-run", under_weak)] {
                let attempt = json!({"tool": "bash", "command": line, "sandbox": sandbox, "isElsewhere": is_elsewhere});
                assert_eq!(permits(&layers, attempt), verdict, "{line} under {sandbox}");
            }
        }
    }
}

//! Decides whether a limited agent may perform one action. Only the model reads the denials of tool
//! calls, so they are in English and not in the message catalogue.

use std::path::{Component, Path, PathBuf};

use serde::Deserialize;

use super::combined::Limits;
use super::limit::{Limit, LimitKind};
use super::set::LimitSet;
use super::strictest::{Strictest, ToolScope, is_listed};
use crate::core::host::facts::TIGHT_SANDBOXES;
use crate::core::host::tools::{self, Ability};
use crate::core::scope::shell::Shell;
use crate::core::scope::{commands, write_paths};
use crate::system::disk;
use crate::text::failure::Cause;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Attempt {
    ToolCall(ToolCall),
    /// The agent starts a child with a tool other than the plugin's.
    Start(Start),
    /// The agent makes a model request.
    Request {
        depth: i64,
        model: String,
    },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ToolAttempt", optional_fields = nullable))]
#[serde(rename_all = "camelCase")]
pub struct ToolCall {
    tool: String,
    /// The shell's command line, or the subcommand of `str_replace_editor`.
    command: Option<String>,
    paths: Vec<PathArgument>,
    /// The program that confines commands.
    sandbox: Option<String>,
    /// Whether the session has left the folder that it began in.
    has_moved: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct PathArgument {
    written: PathBuf,
    /// The path as the host resolved it.
    resolved: PathBuf,
    /// Whether `resolved` is the session's current folder.
    is_cwd: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Start {
    /// The child's depth. A child of the root agent has depth 1.
    pub depth: i64,
    pub provider: String,
    pub is_in_process: bool,
}

impl Attempt {
    /// Returns why the attempt is denied, or `None` if it is allowed.
    pub fn denial(&self, limits: &Limits) -> Option<String> {
        let checked = match self {
            Self::ToolCall(call) => return call.denial(limits),
            Self::Start(_) if limits.kinds().contains(&LimitKind::Agents) => {
                return Some("this subagent may start only the agents that it is offered".into());
            }
            Self::Start(start) => start.check(limits),
            Self::Request { depth, model } => check_agent(limits, *depth, None, Some(model)),
        };
        Some(checked.err()?.message().english().into())
    }
}

impl Start {
    /// `limits` are those of the agent that starts the child.
    pub fn check(&self, limits: &Limits) -> Result<(), Cause> {
        check_agent(limits, self.depth, Some(&self.provider), None)?;
        if self.is_in_process || limits.is_empty() {
            return Ok(());
        }
        Err(Cause::OutsideProcess {
            provider: self.provider.clone(),
        })
    }
}

/// Checks an agent's depth, provider and model against the limits. An argument that is `None` is
/// not checked.
pub fn check_agent(
    limits: &Limits,
    depth: i64,
    provider: Option<&str>,
    model: Option<&str>,
) -> Result<(), Cause> {
    let unlisted = |names: &[String], name: Option<&str>| {
        name.filter(|name| !is_listed(names, name))
            .map(String::from)
    };
    let violation = |(set, limit): (&LimitSet, &Limit)| match limit {
        Limit::MaxDepth(limit) => (depth > *limit).then(|| Cause::MaxDepth {
            depth,
            limit: *limit,
            file: set.file.clone().unwrap_or("its definition".into()),
        }),
        Limit::PolicyDepth(limit) => (depth > *limit).then_some(Cause::PolicyDepth {
            depth,
            limit: *limit,
        }),
        Limit::Models(names) => unlisted(names, model).map(|model| Cause::PolicyModel {
            model,
            allowed: Strictest::of(limits).models.unwrap_or_default(),
        }),
        Limit::Providers(names) => {
            unlisted(names, provider).map(|provider| Cause::PolicyProvider {
                provider,
                allowed: Strictest::of(limits).providers.unwrap_or_default(),
            })
        }
        Limit::Allow(_)
        | Limit::Deny(_)
        | Limit::ReadOnly
        | Limit::Commands(_)
        | Limit::WritePaths(_)
        | Limit::Agents(_)
        | Limit::MaxTurns(_)
        | Limit::MaxTotalTokens(_)
        | Limit::Timeout(_) => None,
    };
    with_sets(limits).find_map(violation).map_or(Ok(()), Err)
}

fn with_sets(limits: &Limits) -> impl Iterator<Item = (&LimitSet, &Limit)> {
    let sets = limits.sets().iter();
    sets.flat_map(|set| set.limits.iter().map(move |limit| (set, limit)))
}

/// The check that a limit requires for each call of a tool.
enum Check<'a> {
    Command(&'a [String]),
    Writes(&'a [String]),
}

fn check_of<'a>(limit: &'a Limit, tool: &str) -> Option<Check<'a>> {
    let can = |ability| tools::can(tool, ability);
    match limit {
        Limit::Commands(entries) => can(Ability::Shell).then_some(Check::Command(entries)),
        Limit::WritePaths(patterns) => can(Ability::EditsFiles).then_some(Check::Writes(patterns)),
        Limit::Allow(_)
        | Limit::Deny(_)
        | Limit::ReadOnly
        | Limit::Agents(_)
        | Limit::MaxTurns(_)
        | Limit::MaxTotalTokens(_)
        | Limit::Timeout(_)
        | Limit::MaxDepth(_)
        | Limit::PolicyDepth(_)
        | Limit::Models(_)
        | Limit::Providers(_) => None,
    }
}

/// Returns the text that tells the model a tool's scope, or `None` if its calls need no check.
pub fn rule(tool: &str, limits: &Limits, scope: &ToolScope) -> Option<String> {
    Some(
        match limits.iter().find_map(|limit| check_of(limit, tool))? {
            Check::Command(_) => format!(
                "This subagent may run only commands that begin with one of: {}. Send one command \
             of literal words on one line, with no operators, pipes, redirections, substitutions \
             or variables. Put patterns and other special characters in single quotes.",
                listed(scope.commands.as_deref().unwrap_or_default())
            ),
            Check::Writes(_) => {
                let lists = scope.write_paths.iter().flatten();
                format!(
                    "This subagent may change only files that match, from the project root: {}.",
                    Vec::from_iter(lists.map(|list| listed(list))).join("; and also: ")
                )
            }
        },
    )
}

impl ToolCall {
    fn denial(&self, limits: &Limits) -> Option<String> {
        let is_read_only = limits.kinds().contains(&LimitKind::ReadOnly);
        let error =
            with_sets(limits).find_map(|(set, limit)| match check_of(limit, &self.tool)? {
                Check::Command(entries) => {
                    self.error_in_line(entries, is_read_only).map(String::from)
                }
                Check::Writes(patterns) => self.error_in_files(patterns, set.root.as_deref()),
            })?;
        let rule = rule(&self.tool, limits, &Strictest::of(limits).scope);
        Some(format!("{error}. {}", rule.unwrap_or_default()))
    }

    fn error_in_line(&self, entries: &[String], is_read_only: bool) -> Option<&'static str> {
        let read = Shell::of_tool(&self.tool)
            .and_then(|shell| Some((shell, shell.words(self.command.as_ref()?)?)));
        let Some((shell, words)) = read else {
            return Some("the line is not one simple command of literal words");
        };
        if !commands::covers(entries, shell, &words) {
            return Some("the command is not allowed");
        }
        let is_tight =
            (self.sandbox.as_deref()).is_some_and(|name| TIGHT_SANDBOXES.contains(&name));
        // After a symlink, `..` may not lead back to the same folder.
        let leads_elsewhere = |path: &PathArgument| {
            !path.is_cwd
                || path
                    .written
                    .components()
                    .any(|part| part == Component::ParentDir)
        };
        if is_tight || !is_read_only {
            None
        } else if !commands::is_harmless(shell, &words) {
            Some("the command could change files, which this host's sandbox would not prevent")
        } else {
            // Another folder may be a repository whose settings name a program for git to run.
            (self.has_moved || self.paths.iter().any(leads_elsewhere)).then_some(
                "under this host's sandbox, commands run only in the folder that the session began in",
            )
        }
    }

    fn error_in_files(&self, patterns: &[String], root: Option<&Path>) -> Option<String> {
        if self.tool == "str_replace_editor" && self.command.as_deref() == Some("view") {
            return None;
        }
        if self.paths.is_empty() {
            return Some("the call names no file".into());
        }
        let mut files = self.paths.iter().map(|path| disk::real(&path.resolved));
        let refused = files.find(|file| !may_change(file, patterns, root))?;
        Some(format!("{} may not be changed", refused.display()))
    }
}

fn may_change(file: &Path, patterns: &[String], root: Option<&Path>) -> bool {
    // A symlink that remains in a resolved path is dangling, so its final target is unknown.
    let has_link = file.ancestors().any(Path::is_symlink);
    let below = root.and_then(|root| file.strip_prefix(disk::real(root)).ok());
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

    fn limits(sets: Value) -> Limits {
        let sets: Vec<Vec<Limit>> = from_value(sets).unwrap();
        sets.into_iter().map(LimitSet::from).collect()
    }

    fn permits(limits: &Limits, mut call: Value) -> bool {
        call["paths"] = json!([]);
        call["hasMoved"] = (call["hasMoved"] == true).into();
        from_value::<ToolCall>(call)
            .unwrap()
            .denial(limits)
            .is_none()
    }

    #[test]
    fn a_start_or_a_request_must_pass_every_set() {
        let limits = limits(json!([
            [{"policy_depth": 3}, {"models": ["a", "b"]}, {"providers": ["spawn", "acp"]}],
            [{"max_depth": 2}, {"models": ["b", "c"]}],
        ]));
        let denial = |attempt| from_value::<Attempt>(attempt).unwrap().denial(&limits);
        let start = |depth, provider| {
            denial(
                json!({"kind": "start", "depth": depth, "provider": provider, "isInProcess": provider != "acp"}),
            )
        };
        let request =
            |depth, model| denial(json!({"kind": "request", "depth": depth, "model": model}));
        assert_eq!([start(2, "spawn"), request(2, "b")], [None, None]);
        for (denial, said) in [
            (start(3, "spawn"), "exceeds the max_depth of 2"),
            (start(4, "spawn"), "the policy's max_depth of 3"),
            (start(2, "fork"), "provider \"fork\"; it allows: spawn, acp"),
            (start(2, "acp"), "outside the host's process"),
            (request(3, "b"), "exceeds the max_depth of 2"),
            (request(1, "a"), "model \"a\"; it allows: b"),
            (request(1, ""), "does not allow the model"),
        ] {
            assert!(
                denial.as_ref().is_some_and(|it| it.contains(said)),
                "{denial:?}"
            );
        }
    }

    #[test]
    fn a_line_must_begin_with_whole_words_of_every_list() {
        let limits =
            limits(json!([[{"commands": ["git", "ls"]}], [{"commands": ["git diff", "cat"]}]]));
        for tool in ["bash", "pwsh"] {
            let runs = |line| permits(&limits, json!({"tool": tool, "command": line}));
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
            assert!(!permits(&limits, json!({"tool": tool})));
        }
    }

    #[test]
    fn a_weak_sandbox_leaves_a_read_only_agent_the_harmless_lines() {
        let limits = limits(json!([[{"commands": ["git", "chmod"]}, "read_only"]]));
        let cases = [
            ("git diff --output-indicator-new=x -- a", false, true),
            ("git diff", true, false),
            ("git diff --output=a", false, false),
            ("git log --outp a", false, false),
            ("git log --help", false, false),
            ("git checkout .", false, false),
            ("chmod 666 a", false, false),
        ];
        for (line, has_moved, under_weak) in cases {
            for (sandbox, verdict) in [("bwrap", true), ("landlock-run", under_weak)] {
                let attempt = json!({"tool": "bash", "command": line, "sandbox": sandbox, "hasMoved": has_moved});
                assert_eq!(permits(&limits, attempt), verdict, "{line} under {sandbox}");
            }
        }
    }
}

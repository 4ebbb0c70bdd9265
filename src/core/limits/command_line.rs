//! Judges a command line of an agent whose commands are limited, and finds the nearest line that
//! would run. Only the model reads this text, so it is in English.

use std::path::{Path, PathBuf};

use super::access::FileAccess;
use super::combined::Limits;
use super::limit::{LimitKind, Sandboxing};
use super::reading::ReadingCommand;
use super::strictest::ToolScope;
use super::wording::{explain, listed};
use crate::core::scope::line::{Command, Flaw, Joiner, Line};
use crate::core::scope::shell::Shell;
use crate::core::scope::{commands, filters};
use crate::system::{disk, paths};
use crate::text::visible;

/// These only start the rest of the line.
const WRAPPERS: [&str; 6] = ["command", "env", "nice", "sudo", "time", "timeout"];

/// Returns the commands that the agent may run, or `None` if it may run any.
pub fn allowed(limits: &Limits, scope: &ToolScope, is_tight: bool) -> Option<Vec<String>> {
    match &scope.commands {
        all if is_tight || limits.sandboxing() < Sandboxing::Required => all.clone(),
        entries => Some(commands::harmless_within(entries.as_deref())),
    }
}

pub fn rule(shell: Shell, allowed: &[String]) -> String {
    let syntax = match shell {
        Shell::Bash => {
            "You may join them with `|`, `&&`, `||` and `;`, `cd` within the project, pipe into \
            filters such as `head`, `tail`, `wc` and `grep`, and use `2>&1` or `>/dev/null`. Variables, \
            substitutions and other redirections are refused."
        }
        Shell::PowerShell => {
            "Send one command of literal words on one line, with no operators, pipes, \
            redirections, substitutions or variables."
        }
    };
    format!(
        "This subagent may run only commands that begin with one of: {}. {syntax} Put patterns and \
         other special characters in single quotes.",
        listed(allowed)
    )
}

pub struct LineJudge<'a> {
    pub shell: Shell,
    /// The real path of the folder in which the line begins.
    pub folder: &'a Path,
    /// Whether the next line would begin where this one ends, which its judge could not know.
    pub keeps_folder: bool,
    pub is_tight: bool,
    pub limits: &'a Limits,
    pub access: &'a FileAccess,
    pub scope: &'a ToolScope,
}

impl LineJudge<'_> {
    pub fn denial(&self, text: &str) -> Option<String> {
        let allowed = allowed(self.limits, self.scope, self.is_tight)?;
        let line = Line::parse(self.shell, text);
        let error = line
            .flaw
            .map(|flaw| describe(flaw).into())
            .or_else(|| self.error_in(&line))?;
        let nearest = self
            .nearest(line, &allowed)
            .map(|line| format!("\nThe nearest line that would run is: {line}"));
        let rule = rule(self.shell, &allowed);
        Some(format!(
            "{}. {rule}{}",
            error.trim_end_matches('.'),
            nearest.unwrap_or_default()
        ))
    }

    fn error_in(&self, line: &Line) -> Option<String> {
        let folders = line.folders(self.folder);
        line.commands.iter().enumerate().find_map(|(at, command)| {
            let mut neighbours = line.commands[at..].iter().take(2);
            let is_in_pipeline = neighbours.any(|it| it.joiner == Joiner::Pipe);
            if command.words[0] == "cd" && self.shell == Shell::Bash {
                self.error_in_cd(
                    command.cd_target().filter(|_| !is_in_pipeline),
                    &folders[at],
                )
                .map(String::from)
            } else if command.joiner == Joiner::Pipe && filters::is_filter(&command.words) {
                None
            } else {
                self.error_in_command(&command.words, &folders[at])
            }
        })
    }

    fn error_in_cd(&self, target: Option<&str>, folders: &[PathBuf]) -> Option<&'static str> {
        if self.keeps_folder {
            return Some(
                "this shell stays open between calls, so `cd` is refused; give paths instead",
            );
        }
        let Some(target) = target else {
            return Some("`cd` takes one folder, and cannot be part of a pipeline");
        };
        // Bash resolves `..` before links, and tries the other way if that fails.
        let mut reached = folders
            .iter()
            .flat_map(|it| [paths::resolve(it, target), it.join(target)]);
        let leaves = |path: PathBuf| {
            disk::has_magic_link(&path) || !disk::real(&path).starts_with(&self.access.root)
        };
        let is_ambiguous =
            |it: &PathBuf| disk::real(&paths::resolve(it, target)) != disk::real(&it.join(target));
        (reached.any(leaves) || folders.iter().any(is_ambiguous))
            .then_some("`cd` could leave the project")
    }

    fn error_in_command(&self, words: &[String], folders: &[PathBuf]) -> Option<String> {
        let shown = || visible::summary(&words.join(" "), 60);
        let mut lists = self
            .limits
            .sets()
            .iter()
            .filter_map(|set| set.entries(LimitKind::Commands));
        if !lists.all(|entries| commands::covers(entries, self.shell, words)) {
            return Some(match filters::names().any(|name| name == words[0]) {
                true => format!(
                    "the command `{}` is not allowed, because a filter may only read its pipe",
                    shown()
                ),
                false => format!("the command `{}` is not allowed", shown()),
            });
        }
        if !commands::is_harmless(self.shell, words) {
            let is_contained = self.is_tight || self.limits.sandboxing() < Sandboxing::Required;
            return (!is_contained).then(|| {
                format!(
                    "this host's sandbox could not keep the command `{}` within your limits",
                    shown()
                )
            });
        }
        folders.iter().find_map(|folder| {
            let command = ReadingCommand {
                shell: self.shell,
                words,
                folder: &disk::real(folder),
                access: self.access,
            };
            if !self.is_tight
                && let Some(error) = command.error_without_sandbox()
            {
                return Some(error.into());
            }
            let (path, closed) = command.closed_argument(self.is_tight)?;
            Some(explain(&path, "read", closed, self.scope))
        })
    }

    /// Keeps each command that would run. If none would, returns the most similar entry.
    fn nearest(&self, line: Line, allowed: &[String]) -> Option<String> {
        let meant = Vec::from_iter(line.commands.into_iter().flat_map(unwrapped));
        let mut kept = Line::default();
        let mut has_input = false;
        for command in &meant {
            if command.joiner != Joiner::Pipe || has_input {
                kept.commands.push(command.clone());
                // What the model would send is judged, and not what it was made from.
                let resent = Line::exact(self.shell, &kept.to_string());
                let runs = resent.is_some_and(|line| self.error_in(&line).is_none());
                kept.commands
                    .truncate(kept.commands.len() - usize::from(!runs));
                has_input = runs || command.joiner == Joiner::Pipe;
            }
        }
        while kept.commands.pop_if(|last| last.words[0] == "cd").is_some() {}
        if !kept.commands.is_empty() {
            return Some(kept.to_string());
        }
        let first = meant.iter().find(|command| command.words[0] != "cd")?;
        // The entry of which the fewest words are missing from the line is the most similar.
        let missing = |entry: &&String| {
            entry
                .split(' ')
                .filter(|word| !first.words.iter().any(|it| it == word))
                .count()
        };
        let same_program = allowed
            .iter()
            .filter(|entry| entry.split(' ').next() == Some(&first.words[0]));
        same_program.min_by_key(missing).cloned()
    }
}

/// Takes away what stands before the program, and turns `git -C FOLDER` into a `cd`.
fn unwrapped(mut command: Command) -> Vec<Command> {
    let words = &mut command.words;
    if WRAPPERS.contains(&words[0].as_str()) {
        let is_its_own = |word: &&String| {
            word.contains('=') || word.starts_with(|c: char| c == '-' || c.is_ascii_digit())
        };
        let count = 1 + words[1..].iter().take_while(is_its_own).count();
        words.drain(..count.min(words.len() - 1));
    }
    let mut all = Vec::new();
    while words.len() > 3 && words[0] == "git" && matches!(words[1].as_str(), "-C" | "-c") {
        let [option, value] = [words.remove(1), words.remove(1)];
        if option == "-C" {
            let joiner = std::mem::replace(&mut command.joiner, Joiner::And);
            all.push(Command {
                joiner,
                words: vec!["cd".into(), value],
                redirections: Vec::new(),
            });
        }
    }
    all.push(command);
    all
}

fn describe(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::Substitution => {
            "the line has a variable or a substitution; write its value out, and put literal `$` and backticks in single quotes"
        }
        Flaw::Pattern => {
            "the shell would expand a pattern or a special character; quote it, or name the files"
        }
        Flaw::Assignment => "the line sets a variable",
        Flaw::Redirection => "the line redirects to or from a file",
        Flaw::SeveralLines => "the commands stand on several lines",
        Flaw::TooLong => "the line has too many commands",
        Flaw::Syntax => "the line is not made of simple commands of literal words",
    }
}

//! Parses a command line into simple commands of literal words.
//!
//! A general parser would accept what it does not understand. This one notes a flaw at anything
//! that is not known to be literal. It then goes on, so that a refusal can suggest a better line.

use std::fmt;
use std::path::{Path, PathBuf};

use super::shell::{Shell, is_plain, powershell_words};
use crate::system::paths;

/// The folders that a line could be in can double with each command.
const MAX_COMMANDS: usize = 12;

/// What stands before a command.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Joiner {
    #[default]
    Then,
    And,
    Or,
    Pipe,
}

const JOINERS: [(&str, Joiner); 4] = [
    ("&&", Joiner::And),
    ("||", Joiner::Or),
    ("|", Joiner::Pipe),
    (";", Joiner::Then),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Command {
    pub joiner: Joiner,
    /// The program and its arguments, as the shell would pass them. There is at least one.
    pub words: Vec<String>,
    pub redirections: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Substitution,
    Pattern,
    Assignment,
    Redirection,
    SeveralLines,
    TooLong,
    Syntax,
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    /// With a flaw, these are only a guess at what was meant.
    pub commands: Vec<Command>,
    pub flaw: Option<Flaw>,
}

impl Line {
    pub fn parse(shell: Shell, text: &str) -> Self {
        let mut parser = Parser {
            rest: text.trim_start_matches([' ', '\n']),
            line: Self::default(),
        };
        match shell {
            Shell::Bash => parser.commands(),
            Shell::PowerShell => {
                let words = powershell_words(text).unwrap_or_default();
                parser.add(Command {
                    words,
                    ..Command::default()
                });
            }
        }
        parser.line
    }

    /// Returns `None` for a line with a flaw.
    pub fn exact(shell: Shell, text: &str) -> Option<Self> {
        Some(Self::parse(shell, text)).filter(|line| line.flaw.is_none())
    }

    /// Returns, for each command, the folders in which it could run. A `cd` may fail or be skipped.
    pub fn folders(&self, start: &Path) -> Vec<Vec<PathBuf>> {
        let (mut after_success, mut after_failure) = (vec![PathBuf::from(start)], Vec::new());
        let mut all: Vec<Vec<PathBuf>> = Vec::new();
        for command in &self.commands {
            let mut runs_in = match command.joiner {
                Joiner::Pipe => all.last().cloned().unwrap_or_default(),
                Joiner::And => std::mem::take(&mut after_success),
                Joiner::Or => std::mem::take(&mut after_failure),
                Joiner::Then => {
                    Vec::from_iter(after_success.drain(..).chain(after_failure.drain(..)))
                }
            };
            runs_in.sort();
            runs_in.dedup();
            let target = command.cd_target().unwrap_or(".");
            after_success.extend(runs_in.iter().map(|folder| paths::resolve(folder, target)));
            after_failure.extend(runs_in.clone());
            all.push(runs_in);
        }
        all
    }
}

impl Shell {
    /// Returns the program and its arguments, if the text is one simple command and no more.
    pub fn words(self, text: &str) -> Option<Vec<String>> {
        let [command] = Line::exact(self, text)?.commands.try_into().ok()?;
        command.redirections.is_empty().then_some(command.words)
    }
}

impl Command {
    pub fn cd_target(&self) -> Option<&str> {
        match &self.words[..] {
            [cd, target] if cd == "cd" && !target.starts_with('-') => Some(target),
            _ => None,
        }
    }
}

/// Writes the line as bash would read it.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let quoted = |word: &String| {
            let is_literal = word.char_indices().all(|(at, c)| is_plain(c, &word[..at]));
            match is_literal && !word.is_empty() {
                true => word.clone(),
                false => format!("'{}'", word.replace('\'', r"'\''")),
            }
        };
        for (at, command) in self.commands.iter().enumerate() {
            match JOINERS.iter().find(|it| at > 0 && it.1 == command.joiner) {
                Some((";", _)) => f.write_str("; ")?,
                Some((sign, _)) => write!(f, " {sign} ")?,
                None => {}
            }
            let words = command
                .words
                .iter()
                .map(quoted)
                .chain(command.redirections.clone());
            f.write_str(&Vec::from_iter(words).join(" "))?;
        }
        Ok(())
    }
}

struct Parser<'a> {
    rest: &'a str,
    line: Line,
}

impl<'a> Parser<'a> {
    fn note(&mut self, flaw: Flaw) {
        self.line.flaw.get_or_insert(flaw);
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest
            .strip_prefix(text)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn next_if(&mut self, takes: impl Fn(char) -> bool) -> Option<char> {
        let c = self.rest.chars().next().filter(|&c| takes(c))?;
        self.rest = &self.rest[c.len_utf8()..];
        if c.is_control() && !matches!(c, '\n' | '\t') {
            self.note(Flaw::Syntax);
        }
        Some(c)
    }

    fn take_while(&mut self, takes: impl Fn(char) -> bool) -> &'a str {
        let before = self.rest;
        while self.next_if(&takes).is_some() {}
        &before[..before.len() - self.rest.len()]
    }

    fn commands(&mut self) {
        let mut command = Command::default();
        while self.line.commands.len() < MAX_COMMANDS {
            while self.eat(" ") || self.eat("\t") || self.eat("\\\n") {}
            if self.rest.trim_start_matches([' ', '\n']).is_empty() {
                let ends_with_semicolon =
                    command == Command::default() && !self.line.commands.is_empty();
                return if ends_with_semicolon {
                } else {
                    self.add(command)
                };
            }
            if let Some(joiner) = self.joiner() {
                self.add(std::mem::replace(
                    &mut command,
                    Command {
                        joiner,
                        ..Command::default()
                    },
                ));
                self.take_while(|c| matches!(c, ' ' | '\n'));
            } else if self.eat("(") || self.eat(")") {
                self.note(Flaw::Syntax);
            } else if self.eat("#") {
                self.note(Flaw::Syntax);
                self.take_while(|c| c != '\n');
            } else if !self.redirection(&mut command) {
                command.words.extend(self.word());
            }
        }
        self.note(Flaw::TooLong);
    }

    fn add(&mut self, mut command: Command) {
        let assignments = command
            .words
            .iter()
            .take_while(|word| word.contains('='))
            .count();
        if command.words.drain(..assignments).count() > 0 {
            self.note(Flaw::Assignment);
        }
        // Git shows no pager without a terminal, so the option changes nothing.
        if command
            .words
            .starts_with(&["git".into(), "--no-pager".into()])
        {
            command.words.remove(1);
        }
        match command.words.first() {
            Some(program) if !program.is_empty() => self.line.commands.push(command),
            _ => self.note(Flaw::Syntax),
        }
    }

    fn joiner(&mut self) -> Option<Joiner> {
        if let Some((_, joiner)) = JOINERS.into_iter().find(|(sign, _)| self.eat(sign)) {
            return Some(joiner);
        }
        if self.eat("\n") {
            self.note(Flaw::SeveralLines);
        } else if !self.rest.starts_with("&>") && self.eat("&") {
            self.note(Flaw::Syntax);
        } else {
            return None;
        }
        Some(Joiner::Then)
    }

    /// Returns whether a redirection begins here.
    fn redirection(&mut self, command: &mut Command) -> bool {
        let after_number = self.rest.trim_start_matches(|c: char| c.is_ascii_digit());
        if !after_number.starts_with(['<', '>']) && !self.rest.starts_with("&>") {
            return false;
        }
        let number = self.take_while(|c| c.is_ascii_digit());
        let sign = self.take_while(|c| matches!(c, '<' | '>' | '&'));
        self.take_while(|c| c == ' ');
        let target = self.word().unwrap_or_default();
        match (number, sign, target.as_str()) {
            ("2", ">&", "1")
            | ("" | "1" | "2", ">" | ">>", "/dev/null")
            | ("", "&>" | "<", "/dev/null") => {
                command.redirections.push(format!("{number}{sign}{target}"));
            }
            _ => self.note(Flaw::Redirection),
        }
        true
    }

    /// Returns `None` for a word whose value cannot be known.
    fn word(&mut self) -> Option<String> {
        let mut word = String::new();
        let mut is_known = true;
        while let Some(c) = self.next_if(|c| !" \t\n|&;<>()".contains(c)) {
            match c {
                '\\' => match self.next_if(|_| true) {
                    Some('\n') | None => self.note(Flaw::Syntax),
                    Some(escaped) => word.push(escaped),
                },
                '\'' => word += self.until("'"),
                '"' => is_known &= self.double_quoted(&mut word),
                '$' | '`' => is_known &= self.substitution(c, &mut word),
                // Braces without a comma or a range are literals, as in git's `stash@{0}`.
                '{' if word.ends_with(['@', '^']) => {
                    word += &format!(
                        "{{{}}}",
                        self.take_while(|c| c.is_alphanumeric() || c == '-')
                    );
                    if !self.eat("}") {
                        self.note(Flaw::Pattern);
                    }
                }
                _ => {
                    if !is_plain(c, &word) && !matches!(c, ',' | '@') {
                        self.note(Flaw::Pattern);
                    }
                    word.push(c);
                }
            }
        }
        is_known.then_some(word)
    }

    fn until(&mut self, end: &str) -> &'a str {
        let text = self.take_while(|c| !end.starts_with(c));
        if !self.eat(end) {
            self.note(Flaw::Syntax);
        }
        text
    }

    /// Returns whether the text is known.
    fn double_quoted(&mut self, word: &mut String) -> bool {
        let mut is_known = true;
        while let Some(c) = self.next_if(|c| c != '"') {
            let expands = |c: char| c.is_ascii_alphanumeric() || "_{([*@#?-$!".contains(c);
            match c {
                '\\' if self.eat("\n") => self.note(Flaw::Syntax),
                '\\' => word.push(self.next_if(|c| "$`\"\\".contains(c)).unwrap_or(c)),
                '$' if self.rest.starts_with(expands) => is_known &= self.substitution(c, word),
                // In a message, backticks are usually meant as they are.
                '`' => {
                    self.note(Flaw::Substitution);
                    word.push(c);
                }
                _ => word.push(c),
            }
        }
        self.until("\"");
        is_known
    }

    /// Returns whether its text is known, as that of `$(cat <<'EOF' …)` is.
    fn substitution(&mut self, sign: char, word: &mut String) -> bool {
        self.note(Flaw::Substitution);
        if self.eat("(cat <<")
            && let Some((mark, rest)) = self.rest.split_once('\n')
            && let Some((text, rest)) =
                rest.split_once(&format!("\n{}\n", mark.trim_matches([' ', '\'', '"'])))
        {
            *word += text;
            self.rest = rest;
            self.until(")");
            return true;
        }
        if sign == '`' {
            self.until("`");
        } else if self.eat("(") {
            self.until(")");
        }
        false
    }
}

#[cfg(test)]
#[path = "line_tests.rs"]
mod tests;

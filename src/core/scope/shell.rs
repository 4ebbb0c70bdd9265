//! Parses a command line that is one simple command of literal words, and rejects any other.
//!
//! A general parser would accept what it does not understand. This one accepts only characters that
//! are known to have no special meaning.

use std::iter::Peekable;
use std::str::Chars;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shell {
    Bash,
    PowerShell,
}

type Rest<'a> = Peekable<Chars<'a>>;

impl Shell {
    pub const ALL: [Self; 2] = [Self::Bash, Self::PowerShell];

    pub fn of_tool(name: &str) -> Option<Self> {
        match name {
            "bash" => Some(Self::Bash),
            "pwsh" => Some(Self::PowerShell),
            _ => None,
        }
    }

    /// Returns the program and its arguments, as the shell would pass them.
    pub fn words(self, line: &str) -> Option<Vec<String>> {
        let line = line.trim_start_matches([' ', '\n']).trim_end_matches('\n');
        let is_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        if line.contains(is_break) {
            return None;
        }
        let mut rest = line.chars().peekable();
        let mut words = Vec::new();
        while let Some(&next) = rest.peek() {
            if next == ' ' {
                rest.next();
                continue;
            }
            words.push(match self {
                Self::Bash => bash_word(&mut rest)?,
                Self::PowerShell => powershell_word(&mut rest, words.is_empty())?,
            });
        }
        let program = words.first()?;
        let is_assignment = program.contains('=');
        (!program.is_empty() && !is_assignment).then_some(words)
    }
}

/// Returns whether an unquoted `c` is a literal in both shells when it follows `before`.
fn is_plain(c: char, before: &str) -> bool {
    match c {
        '_' | '-' | '.' | '/' | ':' | '=' | '+' | '%' | '^' => true,
        '@' | '#' => !before.is_empty(),
        // `~` is a literal in `HEAD~1`. Elsewhere it expands to a home folder.
        '~' => !before.is_empty() && !before.ends_with(['=', ':']),
        _ => c.is_alphanumeric(),
    }
}

fn bash_word(rest: &mut Rest) -> Option<String> {
    let mut word = String::new();
    while let Some(c) = rest.next_if(|&c| c != ' ') {
        match c {
            '\\' => word.push(rest.next()?),
            '\'' => word += &until(rest, '\'')?,
            '"' => word += &bash_double_quoted(rest)?,
            ',' | '@' => word.push(c),
            // Braces without a comma or a range are literals, as in git's `stash@{0}`.
            '{' if word.ends_with(['@', '^']) => {
                let is_name = |text: &String| text.chars().all(|c| c.is_alphanumeric() || c == '-');
                word += &format!("{{{}}}", until(rest, '}').filter(is_name)?);
            }
            _ if is_plain(c, &word) => word.push(c),
            _ => return None,
        }
    }
    Some(word)
}

fn bash_double_quoted(rest: &mut Rest) -> Option<String> {
    let mut text = String::new();
    loop {
        match rest.next()? {
            '"' => return Some(text),
            // A shell that stays open between calls treats `!` as history expansion.
            '$' | '`' | '!' => return None,
            '\\' => text.push(rest.next_if(|&c| "$`\"\\".contains(c)).unwrap_or('\\')),
            c => text.push(c),
        }
    }
}

/// Accepts a plain word, a quoted word or `--option='quoted'`. PowerShell may split any other mix.
fn powershell_word(rest: &mut Rest, is_program: bool) -> Option<String> {
    let mut word = String::new();
    while let Some(c) = rest.next_if(|&c| c == '\\' || is_plain(c, &word)) {
        word.push(c);
    }
    // PowerShell passes `-a.b` and `-a:b` as two words, and stops parsing at `--%`.
    let is_parameter = word.starts_with('-') && !word.starts_with("--");
    if (is_parameter && word.contains(['.', ':'])) || word.starts_with("--%") {
        return None;
    }
    if let Some(quote) = rest.next_if(|&c| c == '\'' || c == '"') {
        let is_whole = word.is_empty() || (word.starts_with("--") && word.ends_with('='));
        let text = until(rest, quote).filter(|_| is_whole)?;
        // PowerShell treats curly quotes as quotes. Windows passes a program a single line, where
        // `"` and a final `\` could change the splitting, and a batch file would obey operators.
        let is_unsafe = |c| {
            matches!(c, '\u{2018}'..='\u{201e}' | '"' | '&' | '|' | '<' | '>')
                || (quote == '"' && matches!(c, '$' | '`'))
        };
        word += &text;
        if is_program || text.contains(is_unsafe) || word.ends_with('\\') || word == "--%" {
            return None;
        }
    }
    rest.peek().is_none_or(|&c| c == ' ').then_some(word)
}

fn until(rest: &mut Rest, end: char) -> Option<String> {
    let mut text = String::new();
    loop {
        match rest.next()? {
            c if c == end => return Some(text),
            c => text.push(c),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_shells_parse_everyday_lines_alike() {
        let lines = [
            ("git  diff HEAD~1 HEAD^ \n", "git|diff|HEAD~1|HEAD^"),
            ("git log --format='%h %s' -n5", "git|log|--format=%h %s|-n5"),
            (
                r#"git "show" 'a$(b);*' 文档.md"#,
                "git|show|a$(b);*|文档.md",
            ),
        ];
        for (line, words) in lines {
            for shell in Shell::ALL {
                assert_eq!(shell.words(line).unwrap().join("|"), words, "{shell:?}");
            }
        }
    }

    #[test]
    fn lines_with_shell_syntax_are_refused() {
        let endings = [
            "; b", " && b", " | b", " &", " > b", " < b", " $(b)", " `b`", " $B", " \"$B\"", "\nb",
            "\rb", " 'b\nc'", " *", " ?", " [b]", " {b,c}", " (b)", " ~", " b=~", " #b", " 'b",
            " @{b,c}", " !b", "\u{a0}b", " “b”",
        ];
        for shell in Shell::ALL {
            let lines = endings.iter().map(|ending| format!("a{ending}"));
            for line in lines.chain(["", "A=1 a", "& a", "'' a"].map(String::from)) {
                assert_eq!(shell.words(&line), None, "{line:?} in {shell:?}");
            }
        }
        for line in [
            "'a' b",
            "a --% b",
            "a b,c",
            "a 'b’; c; ‘d'",
            "a 'b&c'",
            "a 'b'c",
        ] {
            assert_eq!(Shell::PowerShell.words(line), None, "{line:?}");
        }
    }

    /// Generates lines of `program` followed by random pieces that may be special to a shell.
    #[cfg(unix)]
    fn seeded_lines(program: &str, count: usize) -> impl Iterator<Item = String> {
        let pieces: Vec<_> = r#"a b 1 @{ ^{a} 0x1 文 - -- . / : = + % ^ @ # ~ , ' ' " " \ $ ` ! ; & | < > ( ) { } [ ] * ? ’ –"#
            .split(' ')
            .chain([" "; 6])
            .chain(["'", "\"", "a", "\n"])
            .collect();
        let mut state = 16_u64;
        let mut next = move |below: usize| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
            (state >> 33) as usize % below
        };
        (0..count).map(move |_| {
            let ending: String = (0..=next(9)).map(|_| pieces[next(pieces.len())]).collect();
            format!("{program} {ending}")
        })
    }

    /// Asserts that every accepted line runs one program, with exactly the parsed words.
    #[cfg(unix)]
    fn agrees_with(shell: Shell, program: &str, count: usize) {
        let dir = tempfile::tempdir().unwrap();
        // A glob that was wrongly accepted would expand to this file.
        std::fs::write(dir.path().join("a"), "").unwrap();
        let lines = seeded_lines("/usr/bin/printf '[%s]' words", count);
        let read: Vec<_> = lines
            .filter_map(|line| Some((shell.words(&line)?, line)))
            .collect();
        assert!(read.len() > count / 20);
        let script: String = read
            .iter()
            .map(|(_, line)| format!("{line}\n/bin/echo\n"))
            .collect();
        let file = dir.path().join("script.ps1");
        std::fs::write(&file, script).unwrap();
        let mut command = std::process::Command::new(program);
        let ran = command.arg(file).current_dir(&dir).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&ran.stderr), "");
        let printed = String::from_utf8(ran.stdout).unwrap();
        assert_eq!(printed.lines().count(), read.len());
        let mut differing: Vec<_> = printed.lines().zip(read).collect();
        differing
            .retain(|(printed, (words, _))| *printed != format!("[{}]", words[2..].join("][")));
        assert_eq!(differing, []);
    }

    #[test]
    #[cfg(unix)]
    fn seeded_lines_agree_with_bash() {
        agrees_with(Shell::Bash, "bash", 8000);
    }

    #[test]
    #[cfg(unix)]
    #[ignore = "it needs `pwsh` on PATH"]
    fn seeded_lines_agree_with_powershell() {
        agrees_with(Shell::PowerShell, "pwsh", 20000);
    }
}

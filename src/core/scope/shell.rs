//! The two shells, and the words of PowerShell, which runs only one simple command at a time.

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
}

pub(super) fn powershell_words(line: &str) -> Option<Vec<String>> {
    let line = line.trim_start_matches([' ', '\n']).trim_end_matches('\n');
    if line.contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
        return None;
    }
    let mut rest = line.chars().peekable();
    let mut words = Vec::new();
    while rest.peek().is_some() {
        if rest.next_if_eq(&' ').is_none() {
            words.push(powershell_word(&mut rest, words.is_empty())?);
        }
    }
    Some(words)
}

/// Returns whether an unquoted `c` is a literal in both shells when it follows `before`.
pub(super) fn is_plain(c: char, before: &str) -> bool {
    match c {
        '_' | '-' | '.' | '/' | ':' | '=' | '+' | '%' | '^' => true,
        '@' | '#' => !before.is_empty(),
        // `~` is a literal in `HEAD~1`. Elsewhere it expands to a home folder.
        '~' => !before.is_empty() && !before.ends_with(['=', ':']),
        _ => c.is_alphanumeric(),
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

//! Translates a reason that was recorded in English, by finding the message that made it.

use super::language::{self, Lang};
use super::message::Text;
use super::t::{files, lint, policy, reasons, schema, scope, syntax, values};

/// The messages that a reason can consist of.
const SUBJECTS: [&[(&str, &str)]; 9] = [
    reasons::MESSAGES,
    reasons::OF_THE_PLUGIN,
    files::MESSAGES,
    lint::MESSAGES,
    policy::MESSAGES,
    schema::MESSAGES,
    scope::MESSAGES,
    syntax::MESSAGES,
    values::MESSAGES,
];
/// One message can fill a gap of another, as a file's fault does in a refusal.
const MAX_NESTING: usize = 4;

impl Text {
    /// What is not a message of ours, such as a provider's error, stays as it is.
    pub fn recorded(english: &str) -> Self {
        let mut text = Self::verbatim(english);
        // The search is not made for those who will never read its result.
        if language::current() == Lang::Zh {
            text.zh = chinese(&text.en, MAX_NESTING);
        }
        text
    }
}

fn chinese(english: &str, levels: usize) -> String {
    // A single word may be a name, and a message of few words could fit anything.
    if levels == 0 || !english.contains(' ') {
        return english.into();
    }
    let own_length = |pattern: &str| pieces(pattern).step_by(2).map(str::len).sum::<usize>();
    let best = (SUBJECTS.into_iter().flatten())
        .filter_map(|(pattern, translation)| Some((pattern, translation, gaps(pattern, english)?)))
        .filter(|(pattern, ..)| own_length(pattern) >= 6)
        .max_by_key(|(pattern, ..)| own_length(pattern));
    let Some((_, translation, gaps)) = best else {
        return english.into();
    };
    let filled = pieces(translation).enumerate().map(|(index, piece)| {
        match gaps
            .iter()
            .find(|(name, _)| index % 2 == 1 && *name == piece)
        {
            Some((_, value)) => chinese(value, levels - 1),
            None => piece.into(),
        }
    });
    filled.collect()
}

/// Words and names of gaps in turn, beginning and ending with words.
fn pieces(pattern: &str) -> impl Iterator<Item = &str> {
    pattern.split(['{', '}'])
}

/// What fills each gap of the pattern, if the text fits it.
fn gaps<'a>(pattern: &'a str, text: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
    let mut pieces = pieces(pattern).peekable();
    let mut rest = text.strip_prefix(pieces.next()?)?;
    let mut found = Vec::new();
    while let (Some(name), Some(words)) = (pieces.next(), pieces.next()) {
        // The words of an inner message can hold the outer one's, so the last of them count.
        let (value, after) = match pieces.peek() {
            Some(_) => rest.rsplit_once(words)?,
            None => (rest.strip_suffix(words)?, ""),
        };
        found.push((name, value));
        rest = after;
    }
    rest.is_empty().then_some(found)
}

#[test]
fn our_words_are_translated_also_inside_each_other_and_no_others_are() {
    let fault = reasons::at_line(
        values::wrong_type("model", values::a_string(), values::a_table()),
        3u64,
    );
    for message in [
        reasons::failed_to_load("user", fault, "/my agents/a.toml"),
        reasons::may_not_run("a", policy::out_of_reach("acp")),
        reasons::withheld(lint::override_changed("none")),
        reasons::unknown_agent("failed", "a, b"),
        reasons::host_exited(),
    ] {
        assert_eq!(chinese(&message.en, MAX_NESTING), message.zh);
    }
    for (english, translation) in [
        (
            "spent its timeout of 1.5 seconds",
            "用完了 timeout（1.5 秒）",
        ),
        ("failed (error): 401 Bad key", "失败（error）：401 Bad key"),
        ("a socket hung up", "a socket hung up"),
    ] {
        assert_eq!(chinese(english, MAX_NESTING), translation);
    }
}

//! Makes text from files safe for a terminal, and hides nothing from a reviewer.

use std::borrow::Cow;
use std::fmt::Write;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Whether a terminal would act on this character, or show nothing for it.
pub fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
            | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// Returns one safe line: tabs become spaces, and other hidden characters become `<U+XXXX>`.
pub fn line(text: &str) -> Cow<'_, str> {
    if !text.contains(is_hidden) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        match c {
            '\t' => shown.push_str("    "),
            c if is_hidden(c) => {
                let _ = write!(shown, "<U+{:04X}>", c as u32);
            }
            c => shown.push(c),
        }
    }
    Cow::Owned(shown)
}

/// Like [`line`], but for model output. It drops the joiners and selectors inside emoji.
pub fn prose(text: &str) -> String {
    line(&text.replace(['\u{fe0f}', '\u{200d}'], "")).into()
}

/// Collapses text that may span lines into one safe line of at most `width` columns.
pub fn summary(text: &str, width: usize) -> String {
    let words: Vec<&str> = text.split_whitespace().take(width).collect();
    clip(&line(&words.join(" ")), width)
}

/// Cuts the text to `width` columns, ending it with an ellipsis if it was too long.
pub fn clip(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    fitting(text.chars(), width)
        .chain((width > 0).then_some('…'))
        .collect()
}

/// Like [`clip`], but keeps the end, which is the most informative part of a path.
pub fn clip_start(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let reversed: Vec<char> = fitting(text.chars().rev(), width)
        .chain((width > 0).then_some('…'))
        .collect();
    reversed.into_iter().rev().collect()
}

fn fitting(chars: impl Iterator<Item = char>, width: usize) -> impl Iterator<Item = char> {
    let mut used = 0;
    chars.take_while(move |c| {
        used += c.width().unwrap_or(0);
        used < width
    })
}

/// Fills to `width` columns. `format!` counts characters, which misaligns CJK.
pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shows_escapes_direction_marks_and_tags() {
        assert_eq!(
            line("a\x1b[2J\u{202e}\u{e0041}\n审"),
            "a<U+001B>[2J<U+202E><U+E0041><U+000A>审"
        );
    }

    #[test]
    fn measures_columns() {
        assert_eq!(clip("审查代码", 6), "审查…");
        assert_eq!(clip_start("/a/审查", 5), "…审查");
        assert_eq!(clip("abc", 0), "");
        assert_eq!(pad("审", 4), "审  ");
    }
}

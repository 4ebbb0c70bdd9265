//! The text of a file, and edits to it that keep its encoding and line ends.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use sha2::{Digest, Sha256};

/// A range of text and its replacement.
pub type Splice = (Range<usize>, String);

pub struct Decoded {
    /// The text, with its line ends converted to LF.
    pub text: String,
    /// The offset in `text` of the first invalid character.
    pub malformed_at: Option<usize>,
}

pub fn decode(bytes: &[u8]) -> Decoded {
    let (text, _, malformed) = UTF_8.decode(bytes);
    let text = match (text.contains('\r'), text.contains('\n')) {
        (false, _) => text.into_owned(),
        (true, true) => text.replace("\r\n", "\n"),
        (true, false) => text.replace('\r', "\n"),
    };
    // UTF-16 without a byte order mark decodes as valid UTF-8 that is full of NULs.
    let malformed_at = if malformed {
        text.find('\u{fffd}')
    } else {
        text.find('\0')
    };
    Decoded { text, malformed_at }
}

/// Applies splices of the decoded text to the bytes that it came from.
pub fn rewrite(bytes: &[u8], splices: &[Splice]) -> Vec<u8> {
    let (raw, encoding, _) = UTF_8.decode(bytes);
    // The decoded text lacks the CR of each CRLF, so each offset must be shifted by the number of
    // CRs before it.
    let returns: Vec<usize> = raw
        .match_indices("\r\n")
        .enumerate()
        .map(|(seen, (at, _))| at - seen)
        .collect();
    let unfold = |at: usize| at + returns.partition_point(|&cr| cr < at);
    let newline = newline_of(&raw);
    let splices = splices.iter().map(|(range, new)| {
        (
            unfold(range.start)..unfold(range.end),
            new.replace('\n', newline),
        )
    });
    let text = splice(&raw, splices.collect());
    let mut out = bytes[..Encoding::for_bom(bytes).map_or(0, |(_, length)| length)].to_vec();
    if encoding == UTF_16LE {
        out.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
    } else if encoding == UTF_16BE {
        out.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
    } else {
        out.extend(text.bytes());
    }
    out
}

/// Applies non-overlapping splices. Insertions at the same offset keep their given order.
pub fn splice(text: &str, mut splices: Vec<Splice>) -> String {
    splices.sort_by_key(|(range, _)| range.start);
    let mut text = text.to_owned();
    for (range, new) in splices.into_iter().rev() {
        text.replace_range(range, &new);
    }
    text
}

/// Returns the line ending that the first line uses.
pub fn newline_of(text: &str) -> &'static str {
    match text.find('\n') {
        Some(at) if text[..at].ends_with('\r') => "\r\n",
        None if text.contains('\r') => "\r",
        _ => "\n",
    }
}

/// The line that holds `offset`, without its line end.
pub fn line_around(text: &str, offset: usize) -> Range<usize> {
    let start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
    let end = text[offset..]
        .find('\n')
        .map_or(text.len(), |at| offset + at);
    start..if text[offset..end].ends_with('\r') {
        end - 1
    } else {
        end
    }
}

/// The start of the line after the one that holds `offset`, or the end of the text.
pub fn next_line(text: &str, offset: usize) -> usize {
    text[offset..]
        .find('\n')
        .map_or(text.len(), |at| offset + at + 1)
}

/// A position in a text. Line and column count from 1, and the column counts characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    pub const START: Self = Self { line: 1, column: 1 };
}

pub fn position(text: &str, offset: usize) -> Position {
    let before = &text[..offset];
    let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
    let in_line = before[line_around(text, offset).start..].trim_start_matches('\u{feff}');
    Position {
        line,
        column: in_line.chars().count() + 1,
    }
}

pub fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rewriting_keeps_mark_encoding_and_mixed_line_ends() {
        let utf16 = |text: &str| {
            text.encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect::<Vec<_>>()
        };
        let bytes = utf16("\u{feff}a = 1\r\n审 = 2\nc = 3\r\n");
        let text = decode(&bytes).text;
        let three = text.find('3').unwrap();
        let edited = rewrite(
            &bytes,
            &[(three..three + 1, "4".into()), (6..6, "b = 0\n".into())],
        );
        assert_eq!(edited, utf16("\u{feff}a = 1\r\nb = 0\r\n审 = 2\nc = 4\r\n"));
    }
}

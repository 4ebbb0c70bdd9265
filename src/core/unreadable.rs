//! Diagnostics for a file that cannot be read as text.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::code::Code;
use super::diagnostic::Diagnostic;
use crate::text::t;

pub fn not_text(text: &str, at: usize) -> Diagnostic {
    Diagnostic::error(
        Code::Encoding,
        t::files::not_utf8(),
        t::files::save_as_utf8(),
    )
    .at(text, at..at + 1)
}

pub fn read_error(file: &Path, cause: io::Error) -> Diagnostic {
    match cause.kind() {
        ErrorKind::InvalidInput => Diagnostic::error(
            Code::NotAFile,
            t::files::not_a_file(),
            t::files::not_a_file_help(),
        ),
        ErrorKind::FileTooLarge => Diagnostic::error(
            Code::TooLarge,
            t::files::too_large(),
            t::files::too_large_help(),
        ),
        ErrorKind::NotFound if file.is_symlink() => Diagnostic::error(
            Code::Unreadable,
            t::files::dangling_link(),
            t::files::dangling_link_help(),
        ),
        _ => Diagnostic::error(
            Code::Unreadable,
            t::files::unreadable(cause),
            t::files::unreadable_help(),
        ),
    }
}

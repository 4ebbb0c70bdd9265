//! A finding about one definition file, as data.

use std::ops::Range;
use std::path::Path;

use serde::Serialize;

use super::code::Code;
use crate::error::Error;
use crate::system::source::{self, Position, Splice};
use crate::text::{Text, t, visible};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    Note,
}

impl Severity {
    pub fn label(self) -> Text {
        match self {
            Self::Error => t::common::error(),
            Self::Warning => t::common::warning(),
            Self::Note => t::common::note(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub code: Code,
    pub severity: Severity,
    pub message: Text,
    /// A finding about the whole file is placed at the start of the file.
    pub position: Position,
    pub help: Text,
    pub span: Option<Range<usize>>,
    /// The edit that fixes the problem. It is empty unless there is exactly one right fix.
    pub fix: Vec<Splice>,
}

impl From<&Diagnostic> for Error {
    fn from(diagnostic: &Diagnostic) -> Self {
        Self::refused(diagnostic.message.clone(), diagnostic.help.clone())
    }
}

/// A source line that is safe to print, split around the span of a diagnostic.
pub struct Excerpt {
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Diagnostic {
    pub fn error(code: Code, message: Text, help: Text) -> Self {
        Self {
            code,
            severity: Severity::Error,
            message,
            position: Position::START,
            help,
            span: None,
            fix: Vec::new(),
        }
    }

    pub fn warning(code: Code, message: Text, help: Text) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(code, message, help)
        }
    }

    pub fn note(code: Code, message: Text, help: Text) -> Self {
        Self {
            severity: Severity::Note,
            ..Self::error(code, message, help)
        }
    }

    pub fn at(mut self, text: &str, span: Range<usize>) -> Self {
        let span = text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end);
        self.position = source::position(text, span.start);
        self.span = Some(span);
        self
    }

    /// Converts the diagnostic to an error that names its file.
    pub fn to_error(&self, file: &Path) -> Error {
        Error::refused(t::common::placed(file, &self.message), self.help.clone())
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Each of the three parts takes at most `width` columns.
    pub fn excerpt(&self, text: &str, width: usize) -> Option<Excerpt> {
        let span = self.span.as_ref()?;
        let line = source::line_around(text, span.start);
        let end = span.end.min(line.end);
        Some(Excerpt {
            before: visible::clip_start(&visible::line(&text[line.start..span.start]), width),
            marked: visible::clip(&visible::line(&text[span.start..end]), width),
            after: visible::clip(&visible::line(&text[end..line.end]), width),
        })
    }
}

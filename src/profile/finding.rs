//! One thing that `doctor` reports, with its fix.

use std::path::{Path, PathBuf};

use crate::core::code::Code;
use crate::core::diagnostic::Severity;
use crate::core::settings::SettingKey;
use crate::error::Error;
use crate::system::source::Position;
use crate::text::{Text, t};

const MAX_OF_A_KIND: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub code: Code,
    pub severity: Severity,
    /// The message without its location, which `sentence` adds.
    pub message: Text,
    pub help: Text,
    pub profile: Option<String>,
    pub file: Option<PathBuf>,
    pub position: Option<Position>,
    /// The setting whose value is wrong.
    pub setting: Option<SettingKey>,
}

impl Finding {
    pub fn new(severity: Severity, code: Code, message: Text, help: Text) -> Self {
        Self {
            code,
            severity,
            message,
            help,
            profile: None,
            file: None,
            position: None,
            setting: None,
        }
    }

    pub fn error(code: Code, message: Text, help: Text) -> Self {
        Self::new(Severity::Error, code, message, help)
    }

    pub fn warning(code: Code, message: Text, help: Text) -> Self {
        Self::new(Severity::Warning, code, message, help)
    }

    pub fn note(code: Code, message: Text, help: Text) -> Self {
        Self::new(Severity::Note, code, message, help)
    }

    /// Returns the finding for a stored file that could not be read.
    pub fn unusable(error: &Error) -> Self {
        Self::error(
            Code::StoreUnusable,
            error.message(),
            error.help().unwrap_or_else(t::files::unreadable_help),
        )
    }

    pub fn in_file(self, file: &Path) -> Self {
        Self {
            file: Some(file.into()),
            ..self
        }
    }

    pub fn at(self, file: &Path, position: Position) -> Self {
        Self {
            position: Some(position),
            ..self.in_file(file)
        }
    }

    /// Returns the message, preceded by its location if it has one.
    pub fn sentence(&self) -> Text {
        self.sentence_with(|file| file.to_string_lossy().into())
    }

    /// Like `sentence`, but formats the file's path with `name_file`.
    pub fn sentence_with(&self, name_file: impl Fn(&Path) -> String) -> Text {
        let Some(file) = self.file.as_deref().map(name_file) else {
            return self.message.clone();
        };
        match self.position {
            Some(Position { line, column }) => {
                t::common::placed(format!("{file}:{line}:{column}"), &self.message)
            }
            None => t::common::placed(file, &self.message),
        }
    }
}

/// Keeps the first few findings of one kind, because locating each takes a pass over the file.
pub fn first_few(findings: impl Iterator<Item = Finding>) -> Vec<Finding> {
    let mut few: Vec<_> = findings.take(MAX_OF_A_KIND + 1).collect();
    if let Some(last) = few.get_mut(MAX_OF_A_KIND) {
        last.message = t::doctor::more_of_this_kind(&last.message);
    }
    few
}

impl From<Finding> for Error {
    fn from(finding: Finding) -> Self {
        Self::refused(finding.sentence(), finding.help)
    }
}

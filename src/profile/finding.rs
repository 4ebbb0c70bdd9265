//! One thing that `doctor` reports, with its fix.

use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::core::code::Code;
use crate::core::diagnostic::Severity;
use crate::error::Error;
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finding {
    pub code: Code,
    pub severity: Severity,
    /// Starts with the place, if there is one.
    pub message: Text,
    pub help: Text,
    pub profile: Option<String>,
    #[serde(serialize_with = "lossy")]
    pub file: Option<PathBuf>,
    pub line: Option<usize>,
    pub column: Option<usize>,
}

impl Finding {
    pub fn new(severity: Severity, code: Code, message: Text, help: Text) -> Self {
        Self { code, severity, message, help, profile: None, file: None, line: None, column: None }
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

    pub fn in_file(self, file: &Path) -> Self {
        Self { message: t::placed(file, &self.message), file: Some(file.into()), ..self }
    }

    pub fn at(self, file: &Path, (line, column): (usize, usize)) -> Self {
        let message = t::placed(format!("{}:{line}:{column}", file.display()), &self.message);
        Self { message, file: Some(file.into()), line: Some(line), column: Some(column), ..self }
    }
}

impl From<Finding> for Error {
    fn from(finding: Finding) -> Self {
        Self::new(finding.message, finding.help)
    }
}

fn lossy<S: serde::Serializer>(file: &Option<PathBuf>, serializer: S) -> Result<S::Ok, S::Error> {
    file.as_deref().map(Path::to_string_lossy).serialize(serializer)
}

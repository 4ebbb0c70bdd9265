//! One patch file.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::finding::Finding;
use super::names::{OTHER_PACKAGES, PACKAGE, ROW_ID};
use crate::core::code::Code;
use crate::system::disk;
use crate::system::source::Position;
use crate::text::{Text, t};
use crate::yaml::parse::MAX_COPIED_BYTES;
use crate::yaml::path::{Step, with_key};
use crate::yaml::tree::Document;
use crate::yaml::value::is_truthy;

pub const FILE_NAME: &str = "cordis.patch.yml";
pub const MAX_BYTES: u64 = 4 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Level {
    Bundle(String),
    Profile,
    Home,
    Overlay,
}

impl Level {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Bundle(_) => "bundle",
            Self::Profile => "profile",
            Self::Home => "home",
            Self::Overlay => "patch",
        }
    }

    /// Adds that the boot stops, as it does on every host for an error in a user's patch. For a
    /// bundle the effect depends on the host, so `Profile` adds it.
    fn consequence(&self, cause: Text) -> Text {
        if matches!(self, Self::Bundle(_)) {
            cause
        } else {
            t::patch::stops_boot(cause)
        }
    }

    pub fn label(&self) -> Text {
        match self {
            Self::Bundle(_) => t::settings::from_bundle(),
            Self::Profile => t::settings::from_profile(),
            Self::Home => t::settings::from_home(),
            Self::Overlay => Text::verbatim("--patch"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct PatchLayer {
    pub level: Level,
    pub file: PathBuf,
    /// `None` if the file does not exist.
    pub bytes: Option<Vec<u8>>,
    pub document: Document,
}

impl PatchLayer {
    pub fn read(level: Level, file: PathBuf) -> Result<Self, Box<Finding>> {
        let read = disk::read(&file, MAX_BYTES);
        let bytes = match level {
            Level::Profile | Level::Home => disk::optional(read),
            _ => read.map(Some),
        };
        let bytes = bytes.map_err(|cause| {
            let help = t::patch::patch_unreadable_help();
            Finding::error(Code::PatchInvalid, t::files::unreadable(cause), help).in_file(&file)
        })?;
        Self::parse(level, file, bytes)
    }

    pub(super) fn parse(
        level: Level,
        file: PathBuf,
        bytes: Option<Vec<u8>>,
    ) -> Result<Self, Box<Finding>> {
        let invalid = |message, position| {
            Finding::error(Code::PatchInvalid, message, t::patch::patch_help()).at(&file, position)
        };
        let text = String::from_utf8_lossy(bytes.as_deref().unwrap_or_default());
        let mut allowance = MAX_COPIED_BYTES;
        let document = Document::parse_within(&text, &mut allowance).map_err(|error| {
            // The size limit is this program's, so the message does not claim that the boot stops.
            if allowance == 0 {
                return invalid(error.message, error.position);
            }
            // A new profile's patch is `[]`, and people add their first row below it.
            let mut lines_above = text.lines().take(error.position.line - 1);
            let follows_empty_list =
                lines_above.any(|line| line.trim_start_matches('\u{feff}').starts_with("[]"));
            let cause = if follows_empty_list {
                t::patch::rows_after_empty_list()
            } else {
                error.message
            };
            invalid(level.consequence(cause), error.position)
        })?;
        if let Some((cause, path)) = shape_error(&document) {
            return Err(invalid(level.consequence(cause), document.position(&path)).into());
        }
        Ok(Self {
            level,
            file,
            bytes,
            document,
        })
    }

    /// Returns the layer that a known plugin's bundle inserts, for use if its package is missing.
    pub fn assumed(bundle: &str, profile_dir: &Path) -> Option<Self> {
        if bundle != PACKAGE && !OTHER_PACKAGES.contains(&bundle) {
            return None;
        }
        let patch = json!([{"insert": [{"id": ROW_ID, "name": bundle}]}]).to_string();
        let file = profile_dir
            .join("node_modules")
            .join(bundle)
            .join(FILE_NAME);
        Self::parse(Level::Bundle(bundle.into()), file, Some(patch.into())).ok()
    }

    pub fn rows(&self) -> &[Value] {
        self.document.value.as_array().map_or(&[], Vec::as_slice)
    }

    /// Reports a blank file. It stops the boot, but loads as no rows here so that it can be edited.
    pub fn blank(&self) -> Option<Finding> {
        if self.bytes.is_none() || !self.document.is_blank() {
            return None;
        }
        let message = self.level.consequence(t::patch::patch_blank());
        Some(
            Finding::error(Code::PatchInvalid, message, t::patch::patch_blank_help())
                .at(&self.file, Position::START),
        )
    }

    pub fn line_of(&self, path: &[Step]) -> usize {
        self.document.position(path).line
    }

    pub fn is_bundle(&self) -> bool {
        matches!(self.level, Level::Bundle(_))
    }
}

/// Returns why a document is not a list of rows, and the path of the problem.
fn shape_error(document: &Document) -> Option<(Text, Vec<Step>)> {
    if document.is_blank() {
        return None;
    }
    let Some(rows) = document.value.as_array() else {
        return Some((t::patch::patch_not_list(), Vec::new()));
    };
    let is_list_of_rows = |value: &Value| {
        value
            .as_array()
            .is_some_and(|rows| rows.iter().all(Value::is_object))
    };
    for (index, row) in rows.iter().enumerate() {
        let path = vec![Step::Index(index)];
        if !row.is_object() {
            return Some((t::patch::row_not_mapping(index + 1), path));
        }
        if is_truthy(&row["insert"]) && !is_list_of_rows(&row["insert"]) {
            return Some((t::patch::insert_not_list(), with_key(&path, "insert")));
        }
    }
    None
}

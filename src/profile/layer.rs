//! One patch file.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::finding::Finding;
use super::names::{OTHER_PACKAGES, PACKAGE, ROW_ID};
use crate::core::code::Code;
use crate::system::disk;
use crate::text::{Text, t};
use crate::yaml::path::Step;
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

    /// Every host stops at a fault in a user's patch. What it does about a bundle's is for the profile to add.
    fn consequence(&self, cause: Text) -> Text {
        if matches!(self, Self::Bundle(_)) { cause } else { t::stops_boot(cause) }
    }

    pub fn label(&self) -> Text {
        match self {
            Self::Bundle(_) => t::from_bundle(),
            Self::Profile => t::from_profile(),
            Self::Home => t::from_home(),
            Self::Overlay => Text::verbatim("--patch"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Layer {
    pub level: Level,
    pub file: PathBuf,
    /// `None` where there is no file.
    pub bytes: Option<Vec<u8>>,
    pub document: Document,
}

impl Layer {
    pub fn read(level: Level, file: PathBuf) -> Result<Self, Box<Finding>> {
        let read = disk::read(&file, MAX_BYTES);
        let bytes = if matches!(level, Level::Profile | Level::Home) { disk::optional(read) } else { read.map(Some) };
        match bytes {
            Ok(bytes) => Self::parse(level, file, bytes),
            Err(cause) => Err(Finding::error(Code::PatchInvalid, t::unreadable(cause), t::patch_unreadable_help())
                .in_file(&file)
                .into()),
        }
    }

    fn parse(level: Level, file: PathBuf, bytes: Option<Vec<u8>>) -> Result<Self, Box<Finding>> {
        let invalid = |cause, place| {
            Box::new(Finding::error(Code::PatchInvalid, level.consequence(cause), t::patch_help()).at(&file, place))
        };
        let text = String::from_utf8_lossy(bytes.as_deref().unwrap_or_default());
        let document = Document::parse(&text).map_err(|fault| {
            let after_empty_list =
                text.lines().take(fault.line - 1).any(|line| line.trim_start_matches('\u{feff}').starts_with("[]"));
            invalid(
                if after_empty_list { t::rows_after_empty_list() } else { fault.message },
                (fault.line, fault.column),
            )
        })?;
        match document.value.as_array() {
            None if document.is_blank() => {}
            None => return Err(invalid(t::patch_not_list(), document.position(&[]))),
            Some(rows) => {
                for (index, row) in rows.iter().enumerate() {
                    let insert = row.get("insert").filter(|insert| is_truthy(insert));
                    if !row.is_object() {
                        return Err(invalid(t::row_not_mapping(index + 1), document.position(&[Step::Index(index)])));
                    } else if insert
                        .is_some_and(|insert| !insert.as_array().is_some_and(|rows| rows.iter().all(Value::is_object)))
                    {
                        return Err(invalid(
                            t::insert_not_list(),
                            document.position(&[Step::Index(index), Step::Key("insert".into())]),
                        ));
                    }
                }
            }
        }
        Ok(Self { level, file, bytes, document })
    }

    /// What a plugin's bundle is known to insert, for when its package cannot be found.
    pub fn assumed(bundle: &str, profile_dir: &Path) -> Option<Self> {
        let patch = json!([{"insert": [{"id": ROW_ID, "name": bundle}]}]).to_string();
        let file = profile_dir.join("node_modules").join(bundle).join(FILE_NAME);
        Self::parse(Level::Bundle(bundle.into()), file, Some(patch.into()))
            .ok()
            .filter(|_| bundle == PACKAGE || OTHER_PACKAGES.contains(&bundle))
    }

    pub fn rows(&self) -> &[Value] {
        self.document.value.as_array().map_or(&[], Vec::as_slice)
    }

    /// A file without rows stops the boot, though it composes as no rows and an edit mends it.
    pub fn blank(&self) -> Option<Finding> {
        let blank = self.bytes.is_some() && self.document.is_blank();
        blank.then(|| {
            Finding::error(Code::PatchInvalid, self.level.consequence(t::patch_blank()), t::patch_blank_help())
                .at(&self.file, (1, 1))
        })
    }
}

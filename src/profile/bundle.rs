//! The plugin that this binary carries, and its folder in the home.

use std::path::{Path, PathBuf};

use crate::core::disk;
use crate::core::error::{Error, Result};
use crate::core::json_schema::FIELD_REFERENCE;

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[("skill/fields.md", FIELD_REFERENCE), $(($name, include_str!(concat!("../../plugin/", $name)))),*]
    };
}

/// A file comes after those that it imports, so a host that boots meanwhile finds them.
const FILES: &[(&str, &str)] = files![
    "skill/SKILL.md",
    "src/types.js",
    "src/log.js",
    "src/binary.js",
    "src/host.js",
    "src/limits.js",
    "src/confine.js",
    "src/warden.js",
    "src/activity.js",
    "src/delegate.js",
    "src/offer.js",
    "src/skill.js",
    "index.js",
    "cordis.patch.yml",
    "package.json",
];

pub fn binary_in(dir: &Path) -> PathBuf {
    dir.join("bin").join(format!("dsh-agents{}", std::env::consts::EXE_SUFFIX))
}

/// Writes the plugin and a copy of this binary, each file atomically. Says whether any differed.
pub fn write(dir: &Path) -> Result<bool> {
    let own = std::env::current_exe().map_err(Error::reading(Path::new("dsh-agents")))?;
    let binary = std::fs::read(&own).map_err(Error::reading(&own))?;
    let target = binary_in(dir);
    let stale = std::fs::read(&target).is_ok_and(|there| there != binary);
    let unrunnable = cfg!(unix) && disk::mode_of(&target).is_some_and(|mode| mode & 0o100 == 0);
    // Windows lets a running program be renamed but not replaced.
    if (cfg!(windows) && stale) || unrunnable {
        let aside = target.with_extension("old");
        std::fs::rename(&target, &aside).map_err(Error::writing(&target))?;
        let _ = std::fs::remove_file(aside);
    }
    Ok(update(&target, &binary, 0o755)? | write_sources(dir)?)
}

fn write_sources(dir: &Path) -> Result<bool> {
    FILES
        .iter()
        .try_fold(false, |changed, (name, text)| Ok(update(&dir.join(name), text.as_bytes(), disk::SHARED)? | changed))
}

fn update(file: &Path, bytes: &[u8], mode: u32) -> Result<bool> {
    if std::fs::read(file).is_ok_and(|there| there == bytes) {
        return Ok(false);
    }
    disk::sweep(file);
    disk::replace(file, bytes, mode).map_err(Error::writing(file))?;
    Ok(true)
}

#[test]
fn every_file_of_the_plugin_is_carried_and_has_this_version() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("plugin");
    for item in walkdir::WalkDir::new(&root).into_iter().flatten().filter(|item| item.path().is_file()) {
        assert!(FILES.iter().any(|(name, _)| root.join(name) == item.path()), "{:?}", item.path());
    }
    assert_eq!(super::manifest::Manifest::read(&root).unwrap().version, crate::core::VERSION);
}

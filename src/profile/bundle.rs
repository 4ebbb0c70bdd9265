//! The plugin that is embedded in this binary, and its installed folder in the home.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use serde_json::{Map, json};

use crate::core::host::tools;
use crate::core::settings::SettingKey;
use crate::error::{Error, Result};
use crate::system::access::{self, Access};
use crate::system::source::sha256;
use crate::system::{disk, paths};

static PLUGIN: Dir = include_dir!("$CARGO_MANIFEST_DIR/plugin");
const FIELD_REFERENCE: &str = include_str!("../../guide/fields.md");
const ENTRY: &str = "index.js";

pub const RUNNER: &str = "runner.js";

const EXECUTABLE: u32 = 0o755;

pub fn binary_in(dir: &Path) -> PathBuf {
    dir.join("bin")
        .join(format!("dsh-agents{}", std::env::consts::EXE_SUFFIX))
}

/// Returns whether everything in `dir` is from this build. Two builds can share a version, and an
/// interrupted upgrade leaves files from both.
pub fn is_of_this_build(dir: &Path) -> bool {
    let is_installed = dir.join(ENTRY).exists();
    let differs = |(name, text): &(PathBuf, String)| {
        std::fs::read(dir.join(name)).map_or(is_installed, |there| there != text.as_bytes())
    };
    has_this_binary(dir) && !sources().iter().any(differs)
}

fn has_this_binary(dir: &Path) -> bool {
    let Ok(own) = std::env::current_exe() else {
        return false;
    };
    let installed = binary_in(dir);
    let size = |file: &Path| file.metadata().map(|metadata| metadata.len()).ok();
    disk::real(&installed) == disk::real(&own)
        || (size(&installed) == size(&own)
            && std::fs::read(&installed)
                .is_ok_and(|bytes| std::fs::read(&own).is_ok_and(|own| own == bytes)))
}

/// Writes the plugin and a copy of this binary, each file atomically. Returns whether any changed.
pub fn write(dir: &Path) -> Result<bool> {
    let mut changed = write_binary(&binary_in(dir))?;
    remove_old_modules(dir);
    for (name, text) in sources() {
        changed |= update(&dir.join(name), text.as_bytes(), access::SHARED)?;
    }
    Ok(changed)
}

fn write_binary(target: &Path) -> Result<bool> {
    let own = std::env::current_exe().map_err(Error::reading(Path::new("dsh-agents")))?;
    let binary = std::fs::read(&own).map_err(Error::reading(&own))?;
    let is_replaced = std::fs::read(target).is_ok_and(|installed| installed != binary);
    // A replaced file keeps its mode, and Windows lets a running program be renamed but not
    // replaced.
    let cannot_run = cfg!(unix) && Access::of(target).is_ok_and(|access| !access.is_executable());
    if cannot_run || (cfg!(windows) && is_replaced) {
        let aside = target.with_extension("old");
        std::fs::rename(target, &aside).map_err(Error::writing(target))?;
        // This fails while the old binary is running. The next upgrade then overwrites it.
        let _ = std::fs::remove_file(aside);
    }
    update(target, &binary, EXECUTABLE)
}

/// Returns the path and text of each installed file except the binary, in the order of writing.
///
/// The modules go into a folder named after their hash, and `index.js` is written after them. So an
/// upgrade takes effect with that one write, and no host loads modules of two versions.
fn sources() -> Vec<(PathBuf, String)> {
    let modules = modules_folder();
    let editable = SettingKey::ALL.into_iter().filter(|key| key.is_editable());
    let defaults: Map<_, _> = editable
        .map(|key| (key.name().into(), key.default_value()))
        .collect();
    let host_tools = Vec::from_iter(tools::names());
    let mut sources = vec![("skill/fields.md".into(), FIELD_REFERENCE.into())];
    for (path, text) in files_in(&PLUGIN) {
        sources.push(match (path.strip_prefix("src"), path.to_str()) {
            (Ok(module), _) => (Path::new(&modules).join(module), text.into()),
            (_, Some(ENTRY)) => (
                path.into(),
                text.replace("./src/", &format!("./{modules}/")),
            ),
            // The browser loads the card as one script, which cannot import anything of ours.
            (_, Some("client.js")) => (
                path.into(),
                text.replace("HOST_TOOLS = []", &format!("HOST_TOOLS = {host_tools:?}"))
                    .replace("DEFAULTS = {}", &format!("DEFAULTS = {}", json!(defaults))),
            ),
            _ => (path.into(), text.into()),
        });
    }
    sources.sort_by_key(|(path, _)| !path.starts_with(&modules));
    sources
}

fn files_in(dir: &'static Dir) -> Vec<(&'static Path, &'static str)> {
    let own = dir.files();
    own.filter_map(|file| Some((file.path(), file.contents_utf8()?)))
        .chain(dir.dirs().flat_map(files_in))
        .collect()
}

fn modules_folder() -> String {
    let digest = sha256(format!("{:?}", files_in(&PLUGIN)).as_bytes());
    format!("src-{}", &digest[..12])
}

/// The modules that the installed `index.js` imports stay until the next upgrade, because a host
/// may be loading them now.
fn remove_old_modules(dir: &Path) {
    let Ok(entry) = std::fs::read_to_string(dir.join(ENTRY)) else {
        return;
    };
    for folder in disk::children(dir) {
        let name = paths::name_of(&folder);
        let is_used = name == modules_folder() || entry.contains(&format!("'./{name}/"));
        if name.starts_with("src") && !is_used {
            // A folder that cannot be deleted only takes up space.
            let _ = std::fs::remove_dir_all(folder);
        }
    }
}

fn update(file: &Path, bytes: &[u8], mode: u32) -> Result<bool> {
    if std::fs::read(file).is_ok_and(|there| there == bytes) {
        return Ok(false);
    }
    disk::sweep([file]);
    disk::replace(file, bytes, mode).map_err(Error::writing(file))?;
    Ok(true)
}

#[test]
fn the_plugin_has_this_version() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("plugin");
    assert_eq!(
        super::manifest::Manifest::read(&root).unwrap().version,
        env!("CARGO_PKG_VERSION")
    );
}

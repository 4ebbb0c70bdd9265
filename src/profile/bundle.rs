//! The plugin that this binary carries, and its folder in the home.

use std::path::{Path, PathBuf};

use super::one_module;
use crate::core::host::tools;
use crate::error::{Error, Result};
use crate::system::access::{self, Access};
use crate::system::{disk, paths};

macro_rules! files {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$((concat!($folder, $name), include_str!(concat!("../../plugin/", $folder, $name)))),*]
    };
}

const ENTRY: &str = include_str!("../../plugin/index.js");
/// They are installed as part of the entry.
const MODULES: &[(&str, &str)] = files!["src/":
    "activity.js",
    "binary.js",
    "config.js",
    "confine.js",
    "defined.js",
    "delegate.js",
    "echo.js",
    "exit.js",
    "family.js",
    "host/agents.js",
    "host/attempts.js",
    "host/catalogue.js",
    "host/children.js",
    "host/contract.js",
    "host/index.js",
    "host/progress.js",
    "host/prompt.js",
    "host/providers.js",
    "host/route.js",
    "host/sandbox.js",
    "host/saves.js",
    "host/sessions.js",
    "host/tools.js",
    "host/usage.js",
    "host/work.js",
    "job.js",
    "launch.js",
    "limits.js",
    "log.js",
    "meter.js",
    "mount.js",
    "offer.js",
    "pool.js",
    "queue.js",
    "resident.js",
    "scope.js",
    "skill.js",
    "stop.js",
    "stored-terms.js",
    "types.js",
    "warden.js",
    "web-types.js",
];
const CARD: &str = include_str!("../../plugin/client.js");
const OTHER_FILES: &[(&str, &str)] = files!["": "runner.js", "skill/SKILL.md", "locale/en.json", "locale/zh.json", "cordis.patch.yml", "package.json"];
const FIELD_REFERENCE: &str = include_str!("../../guide/fields.md");

pub const RUNNER: &str = "runner.js";

const EXECUTABLE: u32 = 0o755;

pub fn binary_in(dir: &Path) -> PathBuf {
    dir.join("bin")
        .join(format!("dsh-agents{}", std::env::consts::EXE_SUFFIX))
}

/// Where the binary that `install` last replaced is kept, for hosts that still run its plugin.
pub fn previous_binary(binary: &Path) -> PathBuf {
    binary.with_file_name(format!(
        "dsh-agents-previous{}",
        std::env::consts::EXE_SUFFIX
    ))
}

/// Whether nothing in `dir` is of another build. Two builds can have one version, and an upgrade
/// that was killed leaves files of both.
pub fn is_of_this_build(dir: &Path) -> bool {
    let differs = |(name, text): &(&str, String)| {
        std::fs::read(dir.join(name)).is_ok_and(|there| there != text.as_bytes())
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

/// Writes the plugin and a copy of this binary, each file atomically. Says whether any differed.
pub fn write(dir: &Path) -> Result<bool> {
    let binary_changed = write_binary(&binary_in(dir))?;
    let sources_changed = write_sources(dir)?;
    Ok(binary_changed || sources_changed)
}

fn write_binary(target: &Path) -> Result<bool> {
    let own = std::env::current_exe().map_err(Error::reading(Path::new("dsh-agents")))?;
    let binary = std::fs::read(&own).map_err(Error::reading(&own))?;
    let replaced = std::fs::read(target)
        .ok()
        .filter(|installed| *installed != binary);
    if let Some(replaced) = &replaced {
        update(&previous_binary(target), replaced, EXECUTABLE)?;
    }
    // A replaced file keeps its mode, and Windows lets a running program be renamed but not
    // replaced.
    let cannot_run = cfg!(unix) && Access::of(target).is_ok_and(|access| !access.is_executable());
    if cannot_run || (cfg!(windows) && replaced.is_some()) {
        let aside = target.with_extension("old");
        std::fs::rename(target, &aside).map_err(Error::writing(target))?;
        // This fails while the program runs, and the next upgrade overwrites it.
        let _ = std::fs::remove_file(aside);
    }
    update(target, &binary, EXECUTABLE)
}

/// Each file but the binary, as it is installed.
fn sources() -> Vec<(&'static str, String)> {
    let host_tools = format!("HOST_TOOLS = {:?}", Vec::from_iter(tools::names()));
    let mut sources = vec![
        ("skill/fields.md", FIELD_REFERENCE.into()),
        ("client.js", CARD.replace("HOST_TOOLS = []", &host_tools)),
        ("index.js", one_module::join(ENTRY, MODULES)),
    ];
    sources.extend(OTHER_FILES.iter().map(|&(name, text)| (name, text.into())));
    sources
}

/// All that binds a child is in `index.js`, so an upgrade takes effect with that one write.
fn write_sources(dir: &Path) -> Result<bool> {
    remove_old_modules(dir);
    let mut changed = false;
    for (name, text) in sources() {
        changed |= update(&dir.join(name), text.as_bytes(), access::SHARED)?;
    }
    Ok(changed)
}

/// Earlier versions had a folder of modules. That of the one which is being replaced stays until
/// the next time, as a host may be loading it now.
fn remove_old_modules(dir: &Path) {
    let Ok(entry) = std::fs::read_to_string(dir.join("index.js")) else {
        return;
    };
    for folder in disk::children(dir) {
        let name = paths::name_of(&folder);
        let imports_it =
            |line: &str| !line.starts_with("/*") && line.contains(&format!("'./{name}/"));
        if name.starts_with("src") && !entry.lines().any(imports_it) {
            // A folder that stays only takes up room.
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
fn every_file_of_the_plugin_is_carried_and_has_this_version() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("plugin");
    let listed = MODULES.iter().chain(OTHER_FILES).map(|(name, _)| *name);
    let carried: Vec<_> = listed
        .chain(["index.js", "client.js"])
        .map(|name| root.join(name))
        .collect();
    for item in walkdir::WalkDir::new(&root)
        .into_iter()
        .flatten()
        .filter(|item| item.path().is_file())
    {
        assert!(
            carried.iter().any(|file| file == item.path()),
            "{:?}",
            item.path()
        );
    }
    assert_eq!(
        super::manifest::Manifest::read(&root).unwrap().version,
        env!("CARGO_PKG_VERSION")
    );
}

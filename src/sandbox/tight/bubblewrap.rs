//! Turns a plan into options for bubblewrap. They follow DSH's own, which they can only narrow.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use super::permissions::Access;
use super::plan::{Mount, Plan};
use crate::core::limits::access::is_in;
use crate::sandbox::launch::Launch;

/// Bubblewrap takes 9,000 arguments, and its time grows with the square of the mounts.
const MAX_ARGUMENTS: usize = 6000;

/// A hidden file shows this. It is a comment, so a program that loads `.env` still starts.
const NOTICE: &str = "# dsh-agents: this file is closed to this subagent. It may hold secrets.\n";

/// `index` is a file to mount, and the path to mount it at.
pub fn options(
    plan: &Plan,
    launch: &Launch,
    index: Option<(PathBuf, PathBuf)>,
    has_network: bool,
) -> io::Result<Vec<OsString>> {
    let notice = launch.scratch.path().join("notice");
    std::fs::write(&notice, NOTICE)?;
    let mut options = launch.request.wrapper.clone();
    let mut add = |option: &str, values: &[&Path]| {
        options.push(option.into());
        options.extend(values.iter().map(OsString::from));
    };
    add("--cap-drop", &["ALL".as_ref()]);
    add("--unshare-pid", &[]);
    add("--unshare-ipc", &[]);
    if !has_network {
        add("--unshare-net", &[]);
    }

    // A read-only command has no other place for its temporary files. This one ends with it.
    if !launch.request.spec.may_write {
        add("--setenv", &["TMPDIR".as_ref(), "/dev/shm".as_ref()]);
    }

    let workspace = &launch.access.workspace;
    let may_write = launch.request.spec.may_write;
    let is_visible = |path: &Path| {
        plan.innermost(path)
            .is_none_or(|it| it.access != Access::Hidden)
    };
    // DSH gives the command empty folders here. They have nothing to hide but what is bound into them.
    let private = if may_write {
        &["/dev", "/tmp"][..]
    } else {
        &["/dev"]
    };
    let repository = launch
        .git
        .iter()
        .flat_map(|git| &git.repository)
        .flat_map(|it| it.folders());
    let mut bound = Vec::from_iter(repository.chain([launch.access.root.as_path()]));
    bound.retain(|it| is_in(it, private) && !it.starts_with(workspace) && is_visible(it));
    for folder in &bound {
        add("--ro-bind", &[folder, folder]);
    }
    if may_write && plan.innermost(workspace).is_none() {
        add("--ro-bind", &[workspace, workspace]);
    }
    let visible = plan.mounts.iter().filter(|it| it.access != Access::Hidden);
    bound.extend(
        visible
            .map(|it| it.path.as_path())
            .chain(may_write.then_some(workspace.as_path())),
    );
    let is_moot = |mount: &Mount| is_in(&mount.path, private) && !is_in(&mount.path, &bound);
    let mut pinned = BTreeSet::new();
    let mut hidden_folders = Vec::new();
    for mount in plan.mounts.iter().filter(|mount| !is_moot(mount)) {
        for folder in plan.folders_to_pin(mount) {
            if pinned.insert(folder) {
                add("--bind", &[folder, folder]);
            }
        }
        let path = mount.path.as_path();
        match mount.access {
            Access::Write => add("--bind", &[path, path]),
            Access::Read => add("--ro-bind", &[path, path]),
            Access::Hidden if !mount.is_folder => add("--ro-bind", &[&notice, path]),
            Access::Hidden => {
                add("--tmpfs", &[path]);
                hidden_folders.push(path);
            }
        }
    }
    for (link, target) in &plan.links {
        add("--symlink", &[target, link]);
    }
    if let Some((copy, index)) = index.filter(|(_, index)| is_visible(index)) {
        add("--ro-bind", &[&copy, &index]);
    }
    // Bubblewrap would otherwise fall back on another folder without a word.
    let cwd = std::env::current_dir()?;
    for folder in [workspace, &cwd].into_iter().filter(|it| !is_visible(it)) {
        add("--dir", &[folder]);
    }
    add("--chdir", &[&cwd]);
    for folder in hidden_folders {
        add("--remount-ro", &[folder]);
    }
    if options.len() > MAX_ARGUMENTS {
        return Err(io::Error::other(
            "the sandbox would have to open or hide over 2,000 paths one by one; `read_paths` \
             should name folders in place of wildcards",
        ));
    }
    Ok(options)
}

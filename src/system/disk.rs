//! Atomic file operations, which leave either the complete old content or the complete new one.

use std::collections::HashSet;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
#[cfg(unix)]
use std::os::unix::fs::symlink;
#[cfg(windows)]
use std::os::windows::fs::symlink_file as symlink;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use tempfile::{NamedTempFile, PersistError};

use super::access::{Access, PRIVATE};
use super::paths::{folder_of, name_of};

/// A temporary file is named `.<target><STAGING_MARK><random>`.
const STAGING_MARK: &str = ".dsh-agents-";

/// Reads a regular file of at most `limit` bytes. Anything else is an error.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    read_known(path, &fs::metadata(path)?, limit)
}

/// Like [`read`], for a caller that already has the file's metadata.
pub fn read_known(path: &Path, metadata: &Metadata, limit: u64) -> io::Result<Vec<u8>> {
    if !metadata.is_file() {
        return Err(io::Error::new(
            ErrorKind::InvalidInput,
            "not a regular file",
        ));
    }
    let mut bytes = Vec::new();
    if metadata.len() <= limit {
        bytes.reserve(metadata.len() as usize + 1);
        File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    }
    if metadata.len().max(bytes.len() as u64) > limit {
        return Err(io::Error::new(
            ErrorKind::FileTooLarge,
            format!("larger than {} MiB", limit >> 20),
        ));
    }
    Ok(bytes)
}

/// Turns "no such file" into `None`.
pub fn optional<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        result => result.map(Some),
    }
}

pub fn modified(path: &Path) -> Option<Timestamp> {
    fs::metadata(path).ok()?.modified().ok()?.try_into().ok()
}

/// Returns the sorted paths in a folder, or none if the folder cannot be listed.
pub fn children(dir: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(dir)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    paths
}

/// Like [`children`], but only the paths with this extension.
pub fn children_ending_in(dir: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths = children(dir);
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    paths
}

/// Returns the symlinks in a folder.
pub fn links_in(dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let links = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_symlink()));
    links.map(|entry| entry.path()).collect()
}

/// Creates a file atomically, and fails if the name is taken.
pub fn create(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    create_like(path, bytes, mode, None)
}

/// Like [`create`]. If `like` is given, `mode` applies only to any folders that are created.
pub fn create_like(path: &Path, bytes: &[u8], mode: u32, like: Option<&Access>) -> io::Result<()> {
    let staged = stage(path, bytes, mode, like)?;
    staged.as_file().sync_all()?;
    staged.persist_noclobber(path)?;
    sync_folder(path);
    Ok(())
}

/// Replaces or creates a file. An existing one keeps its [`Access`] and any symlink to it.
pub fn replace(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    replace_if(path, bytes, mode, || true).map(drop)
}

/// Like [`replace`], but without syncing. Use it for data that is worthless after a power cut.
pub fn replace_quickly(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    put_in_place(stage(path, bytes, mode, None)?, path, || true).map(drop)
}

/// Like [`replace`], but checks `is_current` just before the rename. Returns whether it wrote.
pub fn replace_if(
    path: &Path,
    bytes: &[u8],
    mode: u32,
    is_current: impl Fn() -> bool,
) -> io::Result<bool> {
    let target = target_of(path);
    let staged = stage(
        &target,
        bytes,
        mode,
        optional(Access::of(&target))?.as_ref(),
    )?;
    staged.as_file().sync_all()?;
    let has_written = put_in_place(staged, &target, is_current)?;
    sync_folder(&target);
    Ok(has_written)
}

/// Puts a symlink at `path`, replacing any file that is there.
pub fn replace_by_link(path: &Path, target: &Path) -> io::Result<()> {
    tempfile::Builder::new()
        .prefix(&format!(".{}{STAGING_MARK}", name_of(path)))
        .make_in(folder_of(path), |staged| symlink(target, staged))?
        .into_temp_path()
        .persist(path)?;
    inherit_owner(path)
}

/// Retries the rename on Windows, where it fails while another program, such as a host or a virus
/// scanner, has the old file open.
fn put_in_place(
    mut staged: NamedTempFile,
    target: &Path,
    is_current: impl Fn() -> bool,
) -> io::Result<bool> {
    const SHARING_VIOLATION: i32 = 32;
    let deadline = Instant::now() + Duration::from_secs(3);
    while is_current() {
        let Err(PersistError { error, file }) = staged.persist(target) else {
            return Ok(true);
        };
        let is_in_use = error.kind() == ErrorKind::PermissionDenied
            || error.raw_os_error() == Some(SHARING_VIOLATION);
        if !cfg!(windows) || !is_in_use || Instant::now() > deadline {
            return Err(error);
        }
        staged = file;
        std::thread::sleep(Duration::from_millis(20));
    }
    Ok(false)
}

/// Deletes temporary files left by killed writes to `files`. The caller must hold their lock.
pub fn sweep(files: impl IntoIterator<Item = impl AsRef<Path>>) {
    let targets: HashSet<PathBuf> = files.into_iter().map(|file| real(file.as_ref())).collect();
    let folders: HashSet<&Path> = targets.iter().map(|file| folder_of(file)).collect();
    for other in folders.into_iter().flat_map(children) {
        if let Some(name) = name_of(&other).strip_prefix('.')
            && let Some((target, _)) = name.rsplit_once(STAGING_MARK)
            && targets.contains(&other.with_file_name(target))
        {
            let _ = fs::remove_file(&other);
        }
    }
}

fn stage(path: &Path, bytes: &[u8], mode: u32, like: Option<&Access>) -> io::Result<NamedTempFile> {
    let dir = folder_of(path);
    create_folder(dir, if mode == PRIVATE { 0o700 } else { 0o755 })?;
    let prefix = format!(".{}{STAGING_MARK}", name_of(path));
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(
        if like.is_some() { PRIVATE } else { mode },
    ));
    let mut file = builder.prefix(&prefix).tempfile_in(dir)?;
    inherit_owner(file.path())?;
    if let Some(like) = like {
        like.give_to(file.as_file(), file.path())?;
    }
    file.as_file_mut().write_all(bytes)?;
    Ok(file)
}

/// Errors are ignored, because the rename is already done and not every system can sync a folder.
fn sync_folder(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|dir| dir.sync_all());
}

#[cfg_attr(not(unix), expect(clippy::only_used_in_recursion))]
pub fn create_folder(dir: &Path, mode: u32) -> io::Result<()> {
    if dir.is_dir() {
        return Ok(());
    }
    if let Some(parent) = dir.parent() {
        create_folder(parent, mode)?;
    }
    let builder = &mut fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(builder, mode);
    match builder.create(dir) {
        Err(_) if dir.is_dir() => Ok(()),
        created => created.and_then(|()| inherit_owner(dir)),
    }
}

/// When run as root, gives a new file to its folder's owner, so that their DSH can still use it.
#[cfg(unix)]
pub fn inherit_owner(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, lchown};
    if !rustix::process::geteuid().is_root() {
        return Ok(());
    }
    let (own, folder) = (fs::symlink_metadata(path)?, fs::metadata(folder_of(path))?);
    // A hard link's owner would change in every other place too, such as pnpm's store.
    if own.uid() == 0 && folder.uid() != 0 && (own.is_dir() || own.nlink() == 1) {
        lchown(path, Some(folder.uid()), Some(folder.gid()))?;
    }
    Ok(())
}

#[cfg(not(unix))]
pub fn inherit_owner(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Resolves the symlinks in the part of `path` that exists.
pub fn real(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| match (path.parent(), path.file_name()) {
        (Some(parent), Some(name)) => real(parent).join(name),
        _ => path.into(),
    })
}

/// Detects a path through a link such as `/proc/self/cwd`, which leads elsewhere in each process.
#[cfg(target_os = "linux")]
pub fn has_magic_link(path: &Path) -> bool {
    use rustix::fs::{CWD, Mode, OFlags, ResolveFlags, openat2};
    let (flags, mode) = (OFlags::PATH | OFlags::CLOEXEC, Mode::empty());
    let opened = openat2(CWD, path, flags, mode, ResolveFlags::NO_MAGICLINKS);
    path.starts_with("/proc") || opened.is_err_and(|error| error == rustix::io::Errno::LOOP)
}

#[cfg(not(target_os = "linux"))]
pub fn has_magic_link(_: &Path) -> bool {
    false
}

/// Detects a path that only seems absent, because it or an ancestor is a dangling symlink.
pub fn is_behind_dangling_link(path: &Path) -> bool {
    let dangles = |part: &Path| part.is_symlink() && !part.exists();
    path.ancestors().any(dangles)
}

/// Like [`real`], but does not follow a symlink in the last component.
pub fn place_of(path: &Path) -> PathBuf {
    match (path.parent(), path.file_name()) {
        (Some(parent), Some(name)) => real(parent).join(name),
        _ => real(path),
    }
}

/// Returns the file that a write to `path` would reach, even through a dangling symlink.
pub fn target_of(path: &Path) -> PathBuf {
    match fs::read_link(path) {
        Ok(link) => real(&folder_of(path).join(link)),
        Err(_) => real(path),
    }
}

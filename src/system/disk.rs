//! File operations that leave either the old or the new content, whole.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::paths::{folder_of, name_of};

pub const PRIVATE: u32 = 0o600;
pub const SHARED: u32 = 0o644;

/// Reads a regular file of at most `limit` bytes. Anything else is refused unread.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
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

/// The paths in a folder, sorted. A folder that cannot be listed has none.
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

/// Creates a file that appears whole, and fails if the name is taken.
pub fn create(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    stage(path, bytes, mode, None)?.persist_noclobber(path)?;
    sync_folder(path);
    Ok(())
}

/// Replaces or creates a file. An existing one keeps its mode, its owner and any symlink to it.
pub fn replace(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    replace_if(path, bytes, mode, || true).map(drop)
}

/// As [`replace`], unless `is_current` fails at the last moment. Says whether it wrote.
pub fn replace_if(
    path: &Path,
    bytes: &[u8],
    mode: u32,
    is_current: impl Fn() -> bool,
) -> io::Result<bool> {
    let target = match optional(dunce::canonicalize(path))? {
        Some(target) => target,
        None => fs::read_link(path).map_or_else(|_| path.into(), |link| folder_of(path).join(link)),
    };
    let staged = stage(&target, bytes, mode, optional(fs::metadata(&target))?)?;
    if !is_current() {
        return Ok(false);
    }
    staged.persist(&target)?;
    sync_folder(&target);
    Ok(true)
}

/// Deletes what a killed write of `path` left. Only for the holder of that file's lock.
pub fn sweep(path: &Path) {
    let target = real(path);
    let prefix = staging_prefix(&target);
    for leftover in children(folder_of(&target))
        .iter()
        .filter(|other| name_of(other).starts_with(&prefix))
    {
        let _ = fs::remove_file(leftover);
    }
}

fn staging_prefix(path: &Path) -> String {
    format!(".{}.dsh-agents-", name_of(path))
}

fn stage(
    path: &Path,
    bytes: &[u8],
    mode: u32,
    like: Option<Metadata>,
) -> io::Result<NamedTempFile> {
    let dir = folder_of(path);
    create_folder(dir, if mode == PRIVATE { 0o700 } else { 0o755 })?;
    let prefix = staging_prefix(path);
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(
        if like.is_some() { PRIVATE } else { mode },
    ));
    let mut file = builder.prefix(&prefix).tempfile_in(dir)?;
    file.as_file_mut().write_all(bytes)?;
    match like {
        Some(like) => {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let unkept = |cause: io::Error| {
                    io::Error::new(
                        cause.kind(),
                        format!("only root could keep its owner and group ({cause})"),
                    )
                };
                fchown(file.as_file(), Some(like.uid()), Some(like.gid())).map_err(unkept)?;
            }
            file.as_file().set_permissions(like.permissions())?;
        }
        None => inherit_owner(file.path())?,
    }
    file.as_file().sync_all()?;
    Ok(file)
}

/// The rename has happened by now, and not every system can sync a folder.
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

/// Gives what root created to the owner of its folder, whose host must go on using it.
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

/// The permission bits, on systems that have them.
pub fn mode_of(path: &Path) -> Option<u32> {
    let metadata = fs::metadata(path).ok()?;
    #[cfg(unix)]
    return Some(std::os::unix::fs::MetadataExt::mode(&metadata) & 0o7777);
    #[cfg(not(unix))]
    metadata.permissions().readonly().then_some(0o444)
}

/// A rename would get past a read-only file, and root past any, so both are asked first.
pub fn is_read_only(path: &Path) -> bool {
    #[cfg(unix)]
    if rustix::fs::access(path, rustix::fs::Access::WRITE_OK) == Err(rustix::io::Errno::ACCESS) {
        return true;
    }
    fs::metadata(path).is_ok_and(|metadata| metadata.permissions().readonly())
}

/// The path without symlinks, as far as it exists.
pub fn real(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| match (path.parent(), path.file_name()) {
        (Some(parent), Some(name)) => real(parent).join(name),
        _ => path.into(),
    })
}

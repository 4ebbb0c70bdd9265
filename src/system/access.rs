//! A file's owner, mode and ACL, captured so that its replacement can be given the same.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::acl::{self, Acl};

pub const PRIVATE: u32 = 0o600;
pub const SHARED: u32 = 0o644;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Access {
    /// On Windows, the mode records only whether the file is read-only.
    mode: u32,
    /// `None` leaves the user or the group at the default for a new file.
    user: Option<u32>,
    group: Option<u32>,
    acl: Acl,
}

impl Access {
    pub fn with_mode(mode: u32) -> Self {
        Self {
            mode,
            user: None,
            group: None,
            acl: Acl::new(),
        }
    }

    #[cfg(unix)]
    pub fn of(file: &Path) -> io::Result<Self> {
        use std::os::unix::fs::MetadataExt;
        let metadata = fs::metadata(file)?;
        Ok(Self {
            mode: metadata.mode() & 0o7777,
            user: Some(metadata.uid()),
            group: Some(metadata.gid()),
            acl: acl::read(file)?,
        })
    }

    #[cfg(not(unix))]
    pub fn of(file: &Path) -> io::Result<Self> {
        let is_read_only = fs::metadata(file)?.permissions().readonly();
        Ok(Self {
            acl: acl::read(file)?,
            ..Self::with_mode(if is_read_only { 0o444 } else { SHARED })
        })
    }

    /// Only root can change a file's owner, and other users can assign only their own groups. So
    /// the group is kept only if it affects who can read the file.
    pub fn for_new_file(self) -> Self {
        #[cfg(unix)]
        let is_root = rustix::process::geteuid().is_root();
        #[cfg(not(unix))]
        let is_root = false;
        if is_root && self.user != Some(0) {
            return self;
        }
        let group_matters =
            !self.acl.is_empty() || (self.mode & 0o040 == 0) != (self.mode & 0o004 == 0);
        Self {
            user: None,
            group: self.group.filter(|_| group_matters),
            ..self
        }
    }

    /// Leaves the owner at the default for a new file in its folder.
    pub fn without_user(self) -> Self {
        Self { user: None, ..self }
    }

    /// Whether everyone may read the file, or enter the folder.
    pub fn is_open_to_all(path: &Path) -> bool {
        let needed = if path.is_dir() { 0o001 } else { 0o004 };
        Self::of(path).is_ok_and(|access| {
            cfg!(not(unix)) || (access.mode & needed != 0 && !acl::names_anyone(&access.acl))
        })
    }

    pub fn is_executable(&self) -> bool {
        self.mode & 0o100 != 0
    }

    /// Applies this access to `file`, which this process has just created at `path`.
    pub(super) fn give_to(&self, file: &File, path: &Path) -> io::Result<()> {
        let with_context = |what: &'static str| {
            move |cause: io::Error| io::Error::new(cause.kind(), format!("{what} ({cause})"))
        };
        #[cfg(unix)]
        std::os::unix::fs::fchown(file, self.user, self.group)
            .map_err(with_context("only root could keep its owner and group"))?;
        acl::write(path, &self.acl).map_err(with_context("its ACL could not be kept"))?;
        #[cfg(unix)]
        let permissions = std::os::unix::fs::PermissionsExt::from_mode(self.mode);
        #[cfg(not(unix))]
        let permissions = {
            let mut permissions = file.metadata()?.permissions();
            permissions.set_readonly(self.mode & 0o200 == 0);
            permissions
        };
        file.set_permissions(permissions)
    }
}

/// Checks both write access and the mode, as a rename ignores both and root always has access.
pub fn is_read_only(path: &Path) -> bool {
    #[cfg(unix)]
    if rustix::fs::access(path, rustix::fs::Access::WRITE_OK) == Err(rustix::io::Errno::ACCESS) {
        return true;
    }
    fs::metadata(path).is_ok_and(|metadata| metadata.permissions().readonly())
}

/// Whether the file has a hard link elsewhere, which would keep the old content after a rename.
pub fn has_other_names(file: &Path) -> bool {
    #[cfg(unix)]
    let count = fs::metadata(file).map(|metadata| std::os::unix::fs::MetadataExt::nlink(&metadata));
    #[cfg(windows)]
    let count = File::open(file)
        .and_then(winapi_util::file::information)
        .map(|information| information.number_of_links());
    count.is_ok_and(|count| count > 1)
}

/// Removes write permission from the group and from others. It changes nothing outside Unix.
pub fn forbid_writes_by_others(path: &Path) -> io::Result<()> {
    let permissions = fs::metadata(path)?.permissions();
    #[cfg(unix)]
    let permissions = {
        use std::os::unix::fs::PermissionsExt;
        fs::Permissions::from_mode(permissions.mode() & !0o022)
    };
    fs::set_permissions(path, permissions)
}

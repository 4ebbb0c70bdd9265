//! A file's access control list, which each system keeps in its own way.

use std::collections::BTreeMap;

pub use self::system::{read, write};

/// Maps system-specific names to their raw values, which are not portable between systems.
pub type Acl = BTreeMap<String, Vec<u8>>;

/// Ignores the SELinux label, because every file has one and it names no users.
pub fn names_anyone(acl: &Acl) -> bool {
    acl.keys().any(|name| name != "security.selinux")
}

#[cfg(all(unix, not(target_os = "macos")))]
mod system {
    use std::io::{self, ErrorKind};
    use std::path::Path;

    use super::Acl;

    const ATTRIBUTES: [&str; 3] = [
        "system.posix_acl_access",
        "system.nfs4_acl",
        "security.selinux",
    ];

    pub fn read(file: &Path) -> io::Result<Acl> {
        let mut acl = Acl::new();
        for name in ATTRIBUTES {
            match xattr::get_deref(file, name) {
                Ok(value) => acl.extend(value.map(|value| (name.into(), value))),
                Err(cause) if cause.kind() == ErrorKind::Unsupported => {}
                Err(cause) => return Err(cause),
            }
        }
        Ok(acl)
    }

    pub fn write(file: &Path, wanted: &Acl) -> io::Result<()> {
        let present = read(file)?;
        for name in ATTRIBUTES {
            match (wanted.get(name), present.get(name)) {
                (Some(value), present) if present != Some(value) => xattr::set(file, name, value)?,
                // Remove the ACL inherited from the folder. The other two cannot be removed.
                (None, Some(_)) if name == ATTRIBUTES[0] => xattr::remove(file, name)?,
                _ => {}
            }
        }
        Ok(())
    }
}

#[cfg(target_os = "macos")]
mod system {
    use std::io;
    use std::path::Path;

    use super::Acl;

    const NAME: &str = "macos";

    pub fn read(file: &Path) -> io::Result<Acl> {
        let entries = exacl::to_string(&exacl::getfacl(file, None)?)?;
        if entries.is_empty() {
            return Ok(Acl::new());
        }
        Ok(Acl::from([(NAME.into(), entries.into())]))
    }

    pub fn write(file: &Path, wanted: &Acl) -> io::Result<()> {
        if read(file)? == *wanted {
            return Ok(());
        }
        let entries = wanted.get(NAME).map_or(&[][..], Vec::as_slice);
        exacl::setfacl(&[file], &exacl::from_reader(entries)?, None)
    }
}

#[cfg(windows)]
mod system {
    use std::io;
    use std::path::Path;

    use windows_permissions::constants::SeObjectType::SE_FILE_OBJECT;
    use windows_permissions::constants::SecurityInformation;
    use windows_permissions::{LocalBox, SecurityDescriptor, wrappers};

    use super::Acl;

    const NAME: &str = "sddl";

    pub fn read(file: &Path) -> io::Result<Acl> {
        let part = SecurityInformation::Dacl;
        let descriptor = wrappers::GetNamedSecurityInfo(file, SE_FILE_OBJECT, part)?;
        let text =
            wrappers::ConvertSecurityDescriptorToStringSecurityDescriptor(&descriptor, part)?;
        Ok(Acl::from([(NAME.into(), text.into_encoded_bytes())]))
    }

    pub fn write(file: &Path, wanted: &Acl) -> io::Result<()> {
        let Some(text) = wanted.get(NAME) else {
            return Ok(());
        };
        if read(file)? == *wanted {
            return Ok(());
        }
        let descriptor: LocalBox<SecurityDescriptor> = String::from_utf8_lossy(text).parse()?;
        // The `P` flag means that the ACL inherits no entries from its folder.
        let inheritance = if text.starts_with(b"D:P") {
            SecurityInformation::ProtectedDacl
        } else {
            SecurityInformation::UnprotectedDacl
        };
        let part = SecurityInformation::Dacl | inheritance;
        let list = descriptor.dacl();
        wrappers::SetNamedSecurityInfo(file, SE_FILE_OBJECT, part, None, None, list, None)
    }
}

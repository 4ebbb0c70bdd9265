//! Path operations that do not touch the disk.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::path::{Component, Path, PathBuf};

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

pub fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into()
}

pub fn stem_of(path: &Path) -> Cow<'_, str> {
    path.file_stem().unwrap_or_default().to_string_lossy()
}

/// Joins `path` to `base`, and resolves `.` and `..` lexically, as the host does.
pub fn resolve(base: &Path, path: impl AsRef<Path>) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in base.join(path).components() {
        match part {
            Component::ParentDir => {
                resolved.pop();
            }
            part => resolved.push(part),
        }
    }
    resolved
}

/// Compares paths alphabetically. Case matters only as a tie-breaker.
pub fn alphabetically(a: &Path, b: &Path) -> Ordering {
    let [a, b] = [a, b].map(|path| path.as_os_str().as_encoded_bytes());
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let [rest_of_a, rest_of_b] =
        [a, b].map(|path| path[shared..].iter().map(u8::to_ascii_lowercase));
    rest_of_a.cmp(rest_of_b).then_with(|| a.cmp(b))
}

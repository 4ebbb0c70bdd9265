//! Remembers what the folders of a large project hold. To see that a folder is unchanged takes a
//! fifth of the time that it takes to list it.
//!
//! The file has three fields for each folder, each ended by a zero byte: the path, its stamp, and
//! the entries. An entry is a letter for its kind, the name, and a `/`.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, ErrorKind};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use crate::core::limits::secrets;
use crate::storage::store::Store;
use crate::system::disk;
use crate::system::stamp::Stamp;

/// Listing fewer folders than this is faster than writing the file again.
const WORTH_SAVING: usize = 200;
const KEPT_FOR: Duration = Duration::from_hours(7 * 24);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    File,
    Folder,
    Link,
    /// A folder that cannot be listed, and so could hold anything.
    Unreadable,
}

impl From<fs::FileType> for Kind {
    fn from(kind: fs::FileType) -> Self {
        if kind.is_dir() {
            Self::Folder
        } else if kind.is_symlink() {
            Self::Link
        } else {
            Self::File
        }
    }
}

const LETTERS: [(u8, Kind); 3] = [(b'f', Kind::File), (b'd', Kind::Folder), (b'l', Kind::Link)];

pub type Entries = Vec<(OsString, Kind)>;

pub fn all_entries(folder: &Path) -> io::Result<Entries> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        match entry.file_type() {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            kind => entries.push((entry.file_name(), kind?.into())),
        }
    }
    Ok(entries)
}

#[derive(Default)]
pub struct Listings {
    file: Option<PathBuf>,
    /// Each path with its stamp and its entries.
    saved: HashMap<&'static [u8], [&'static [u8]; 2]>,
    /// The same three fields, of the folders that had to be listed.
    fresh: Mutex<Vec<[Vec<u8>; 3]>>,
}

impl Listings {
    pub fn load(store: &Store, root: &Path) -> Self {
        let file = store.listing_of(root);
        // The process ends with its one command.
        let bytes: &[u8] = fs::read(&file).unwrap_or_default().leak();
        let mut fields = Vec::from_iter(bytes.split(|&byte| byte == 0));
        // What follows the last zero byte is empty, or was cut off.
        fields.pop();
        let folders = fields.as_chunks().0.iter();
        Self {
            saved: folders
                .map(|&[path, stamp, entries]| (path, [stamp, entries]))
                .collect(),
            file: Some(file),
            fresh: Mutex::default(),
        }
    }

    /// Returns a folder's subfolders, and its entries whose names could be secret or protected.
    pub fn notable_entries(&self, folder: &Path) -> io::Result<Entries> {
        let path = folder.as_os_str().as_bytes();
        let stamp = Stamp::if_settled(&folder.symlink_metadata()?);
        let stamp = stamp.map(|stamp| stamp.to_string());
        if let Some((stamp, [saved_stamp, entries])) = stamp.as_ref().zip(self.saved.get(path))
            && stamp.as_bytes() == *saved_stamp
            && let Some(entries) = decode(entries)
        {
            return Ok(entries);
        }
        let mut entries = all_entries(folder)?;
        entries.retain(|(name, kind)| *kind == Kind::Folder || secrets::may_be_special(name));
        if let Some(stamp) = stamp {
            let fields = [path.into(), stamp.into(), encode(&entries)];
            self.fresh.lock().expect("no thread panics").push(fields);
        }
        Ok(entries)
    }

    /// A failure only costs the next command some time.
    pub fn save(&self) {
        let fresh = self.fresh.lock().expect("no thread panics");
        let Some(file) = self.file.as_ref().filter(|_| fresh.len() >= WORTH_SAVING) else {
            return;
        };
        let mut all = self.saved.clone();
        all.retain(|path, _| Path::new(OsStr::from_bytes(path)).is_dir());
        all.extend(
            fresh
                .iter()
                .map(|[path, stamp, entries]| (&path[..], [&stamp[..], &entries[..]])),
        );
        let fields = all
            .iter()
            .flat_map(|(&path, &[stamp, entries])| [path, stamp, entries]);
        let bytes = Vec::from_iter(fields.chain([&[][..]])).join(&0);
        let _ = disk::replace_quickly(file, &bytes, 0o600);
        for other in disk::children(file.parent().unwrap_or(file)) {
            if disk::modified(&other).is_some_and(|time| time + KEPT_FOR < jiff::Timestamp::now()) {
                let _ = fs::remove_file(other);
            }
        }
    }
}

fn encode(entries: &Entries) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (name, kind) in entries {
        bytes.extend(LETTERS.iter().filter(|it| it.1 == *kind).map(|it| it.0));
        bytes.extend(name.as_bytes());
        bytes.push(b'/');
    }
    bytes
}

fn decode(bytes: &[u8]) -> Option<Entries> {
    let entry = |bytes: &[u8]| {
        let (letter, name) = bytes.strip_suffix(b"/")?.split_first()?;
        let (_, kind) = LETTERS.iter().find(|it| it.0 == *letter)?;
        Some((OsStr::from_bytes(name).into(), *kind))
    };
    bytes
        .split_inclusive(|&byte| byte == b'/')
        .map(entry)
        .collect()
}

#[test]
fn a_saved_listing_is_used_until_its_folder_changes() {
    let temporary = tempfile::tempdir().unwrap();
    let (store, root) = (
        Store::new(temporary.path()),
        temporary.path().join("project"),
    );
    let folders = Vec::from_iter((0..WORTH_SAVING).map(|name| root.join(name.to_string())));
    for folder in &folders {
        disk::replace_quickly(&folder.join(".env"), b"", 0o600).unwrap();
        fs::write(folder.join("plain"), "").unwrap();
    }
    std::thread::sleep(Duration::from_millis(2100));
    // Returns the number of entries, and of the folders that were listed to be saved.
    let walk = || {
        let listings = Listings::load(&store, &root);
        let entries = folders
            .iter()
            .flat_map(|it| listings.notable_entries(it).unwrap());
        let count = entries
            .inspect(|entry| assert_eq!(entry.1, Kind::File))
            .count();
        listings.save();
        (count, listings.fresh.into_inner().unwrap().len())
    };
    assert_eq!(walk(), (WORTH_SAVING, WORTH_SAVING));
    assert_eq!(walk(), (WORTH_SAVING, 0));
    fs::write(folders[7].join("prod.env"), "").unwrap();
    assert_eq!(walk(), (WORTH_SAVING + 1, 0));
}

//! Lists a tree of folders, on all processors. It follows no links.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::listings::{Kind, Listings, all_entries};
use crate::core::limits::secrets;

/// Listing more would hold up each command for seconds.
const MAX_FOLDERS: usize = 500_000;

/// Decides whether a file is returned although its name is not special.
pub type Filter<'a> = Box<dyn Fn(&Path, Kind) -> bool + 'a>;

pub struct Walk<'a> {
    pub listings: &'a Listings,
    pub enters: &'a (dyn Fn(&Path) -> bool + Sync),
    /// Returns the filter for one folder's entries.
    pub filter_for: &'a (dyn Fn(&Path) -> Option<Filter<'a>> + Sync),
}

#[derive(Default)]
struct Found {
    entries: Mutex<Vec<(PathBuf, Kind)>>,
    seen: AtomicUsize,
}

impl Walk<'_> {
    /// Returns the entries whose names could be secret or protected, and those that pass the filter.
    pub fn run(&self, starts: &[PathBuf]) -> io::Result<Vec<(PathBuf, Kind)>> {
        let found = Found::default();
        rayon::in_place_scope(|scope| {
            for start in starts.iter().filter(|start| start.is_dir()) {
                self.visit(start.clone(), &found, scope);
            }
        });
        if found.seen.into_inner() > MAX_FOLDERS {
            let message = format!("the sandbox would have to look at over {MAX_FOLDERS} folders");
            return Err(io::Error::other(message));
        }
        Ok(found.entries.into_inner().expect("no thread panics"))
    }

    fn visit<'s>(&'s self, folder: PathBuf, found: &'s Found, scope: &rayon::Scope<'s>) {
        if found.seen.fetch_add(1, Ordering::Relaxed) > MAX_FOLDERS {
            return;
        }
        let filter = (self.filter_for)(&folder);
        let listed = match filter {
            Some(_) => all_entries(&folder),
            None => self.listings.notable_entries(&folder),
        };
        let mut kept = Vec::new();
        if listed
            .as_ref()
            .is_err_and(|error| error.kind() != ErrorKind::NotFound)
        {
            kept.push((folder.clone(), Kind::Unreadable));
        }
        for (name, kind) in listed.unwrap_or_default() {
            let path = folder.join(&name);
            if secrets::may_be_special(&name)
                || filter.as_ref().is_some_and(|keeps| keeps(&path, kind))
            {
                kept.push((path.clone(), kind));
            }
            if kind == Kind::Folder && name != ".git" && (self.enters)(&path) {
                scope.spawn(move |scope| self.visit(path, found, scope));
            }
        }
        if !kept.is_empty() {
            found.entries.lock().expect("no thread panics").extend(kept);
        }
    }
}

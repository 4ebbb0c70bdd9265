//! Reads many definitions at once, within a bound on their total size.

use std::collections::HashMap;
use std::fs::{self, Metadata};

use rayon::prelude::*;

use super::entry::Entry;
use super::guard::outside_project;
use super::scan::{Candidate, LinkCheck};
use crate::core::code::Code;
use crate::core::definition::fields::{MAX_DEFINITION_BYTES, MAX_TOTAL_BYTES};
use crate::core::diagnostic::Diagnostic;
use crate::core::lint::deployment::Deployment;
use crate::core::unreadable::read_error;
use crate::system::disk;
use crate::text::t;

/// Fewer files are not worth another thread.
const FILES_PER_THREAD: usize = 16;

/// A file's metadata, or the reason why it is not read.
type FileCheck = Result<Metadata, Box<Diagnostic>>;

pub fn read_all(
    candidates: &[Candidate],
    may_follow: LinkCheck,
    deployment: Deployment,
) -> Vec<Entry> {
    let inspect = |candidate: &Candidate| {
        let file = &candidate.file;
        let metadata = fs::metadata(file).map_err(|cause| read_error(file, cause))?;
        if candidate.may_be_link && !may_follow(file) {
            return Err(outside_project().into());
        }
        Ok(metadata)
    };
    let mut checks: Vec<FileCheck> = candidates
        .par_iter()
        .with_min_len(FILES_PER_THREAD)
        .map(inspect)
        .collect();
    fail_repeated_links(candidates, &mut checks);
    let sizes = checks.iter().flatten().map(Metadata::len);
    let too_much = first_size_over_total(sizes).unwrap_or(u64::MAX)..=MAX_DEFINITION_BYTES;

    let read = |(Candidate { tier, file, .. }, check): (&Candidate, FileCheck)| {
        let error = match check {
            Err(error) => *error,
            Ok(metadata) if too_much.contains(&metadata.len()) => Diagnostic::error(
                Code::TooLarge,
                t::files::too_large_together(MAX_TOTAL_BYTES >> 20),
                t::files::too_many_files_help(),
            ),
            Ok(metadata) => match disk::read_known(file, &metadata, MAX_DEFINITION_BYTES) {
                Ok(bytes) => {
                    return Entry::from_bytes(*tier, file, &bytes, deployment)
                        .under_policy(deployment);
                }
                Err(cause) => read_error(file, cause),
            },
        };
        Entry::unread(*tier, file, error)
    };
    candidates
        .par_iter()
        .zip(checks)
        .with_min_len(FILES_PER_THREAD)
        .map(read)
        .collect()
}

/// Symlinks to one file share its name, so none of them loads. Only two are read, to report that: a
/// parsed file can take many times its size, so thousands would exhaust memory.
fn fail_repeated_links(candidates: &[Candidate], checks: &mut [FileCheck]) {
    let mut counts: HashMap<_, usize> = HashMap::new();
    for (candidate, check) in candidates.iter().zip(checks) {
        let file = &candidate.file;
        if !candidate.may_be_link || check.is_err() {
            continue;
        }
        let count = counts.entry((file.parent(), disk::real(file))).or_default();
        *count += 1;
        if *count > 2 {
            let error = Diagnostic::error(
                Code::DuplicateName,
                t::files::repeated_link(),
                t::values::duplicate_name_help(),
            );
            *check = Err(error.into());
        }
    }
}

/// Returns the size from which files are skipped to stay within the total. The largest files are
/// skipped first, so that ordinary ones still load.
fn first_size_over_total(sizes: impl Iterator<Item = u64>) -> Option<u64> {
    let mut sizes: Vec<u64> = sizes.filter(|&size| size <= MAX_DEFINITION_BYTES).collect();
    sizes.sort_unstable();
    let mut total = 0;
    sizes.into_iter().find(|size| {
        total += size;
        total > MAX_TOTAL_BYTES
    })
}

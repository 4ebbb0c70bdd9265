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

/// What a file is, or why it is left unread.
type FileCheck = Result<Metadata, Box<Diagnostic>>;

pub fn read_all(
    candidates: &[Candidate],
    may_follow: LinkCheck,
    deployment: Deployment,
) -> Vec<Entry> {
    let look_at = |Candidate {
                       file, may_be_link, ..
                   }: &Candidate| {
        let metadata = fs::metadata(file).map_err(|cause| read_error(file, cause))?;
        if *may_be_link && !may_follow(file) {
            return Err(outside_project().into());
        }
        Ok(metadata)
    };
    let mut looks: Vec<FileCheck> = candidates
        .par_iter()
        .with_min_len(FILES_PER_THREAD)
        .map(look_at)
        .collect();
    fail_repeated_links(candidates, &mut looks);
    let sizes = looks.iter().flatten().map(Metadata::len);
    let too_much = first_size_over_total(sizes).unwrap_or(u64::MAX)..=MAX_DEFINITION_BYTES;

    let read = |(Candidate { tier, file, .. }, look): (&Candidate, FileCheck)| {
        let error = match look {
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
        .zip(looks)
        .with_min_len(FILES_PER_THREAD)
        .map(read)
        .collect()
}

/// Links to one file have one name, so none of them loads. Two are read to say so. A parsed file
/// can take many times its size, so thousands would fill the memory.
fn fail_repeated_links(candidates: &[Candidate], looks: &mut [FileCheck]) {
    let mut counts: HashMap<_, usize> = HashMap::new();
    for (
        Candidate {
            file, may_be_link, ..
        },
        look,
    ) in candidates.iter().zip(looks)
    {
        if !may_be_link || look.is_err() {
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
            *look = Err(error.into());
        }
    }
}

/// The size from which files are left unread. The largest go first, so that they do not take the
/// ordinary ones with them.
fn first_size_over_total(sizes: impl Iterator<Item = u64>) -> Option<u64> {
    let mut sizes: Vec<u64> = sizes.filter(|&size| size <= MAX_DEFINITION_BYTES).collect();
    sizes.sort_unstable();
    let mut total = 0;
    sizes.into_iter().find(|size| {
        total += size;
        total > MAX_TOTAL_BYTES
    })
}

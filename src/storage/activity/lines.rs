//! Files that hold one record on each line.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crate::error::{Error, Result};
use crate::storage::delegation::Delegation;
use crate::storage::store::{self, DecodeError};
use crate::system::disk;

/// Returns the record on each line that is not blank. A missing file has no records.
pub fn read(file: &Path) -> impl Iterator<Item = Result<Delegation>> {
    let (opened, unopened) = match disk::optional(File::open(file)) {
        Ok(opened) => (opened, None),
        Err(cause) => (None, Some(Err(cause))),
    };
    let lines = opened.map(|opened| BufReader::with_capacity(1 << 16, opened).split(b'\n'));
    let mut is_readable = true;
    // Stop at the first I/O error, because an unreadable file would repeat it forever.
    let up_to_an_error =
        move |line: &io::Result<Vec<u8>>| std::mem::replace(&mut is_readable, line.is_ok());
    let lines = unopened.into_iter().chain(lines.into_iter().flatten());
    lines
        .take_while(up_to_an_error)
        .filter_map(|line| match line {
            Ok(line) => Some(decode(&line)?.map_err(|error| error.in_file(file))),
            Err(cause) => Some(Err(Error::reading(file)(cause))),
        })
}

/// Returns `None` for an empty line, and for a partial line that a killed writer left.
fn decode(line: &[u8]) -> Option<Result<Delegation, DecodeError>> {
    match store::decode(line) {
        Err(DecodeError::Damaged(cause))
            if cause.is_eof() && (line.is_empty() || line.starts_with(b"{")) =>
        {
            None
        }
        decoded => Some(decoded),
    }
}

/// Fails unless the file is empty or starts with a record, so that no foreign file is changed.
pub fn check_ours(file: &Path) -> Result<()> {
    read(file).next().transpose().map(drop)
}

pub fn append(path: &Path, record: &Delegation) -> Result<()> {
    check_ours(path)?;
    append_line(path, &store::encode(record)?).map_err(Error::writing(path))
}

fn append_line(path: &Path, line: &[u8]) -> io::Result<()> {
    let mut file = store::open_private(path)?;
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    // End a partial last line first, so that the new record is not joined to it.
    let closing: &[u8] = if last == *b"\n" { b"" } else { b"\n" };
    file.write_all(&[closing, line].concat())
}

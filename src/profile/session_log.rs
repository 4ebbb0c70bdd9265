//! The host's own logs of its sessions, as files under `<home>/sessions`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use ruzstd::decoding::StreamingDecoder;
use serde_json::Value;

use super::home::Home;
use crate::error::{Error, Result};
use crate::system::{disk, paths};

const MAX_BYTES: u64 = 256 << 20;
const MAX_HEADER_BYTES: u64 = 64 << 10;

/// A session's header, and then its events.
pub type Log = Vec<Value>;

/// Returns the logs of a session and its descendants, or `None` if the session has no file here.
pub fn read_tree(home: &Home, id: &str) -> Result<Option<Vec<Log>>> {
    // The id comes from a stored record, and must not lead out of the folder.
    if paths::name_of(Path::new(id)) != id || id.starts_with('.') {
        return Ok(None);
    }
    let projects = disk::children(&home.dir.join("sessions"));
    let Some(file) = projects
        .iter()
        .find_map(|project| file_in(&project.join(id)))
    else {
        return Ok(None);
    };
    let mut logs = vec![read(&file, MAX_BYTES)?];
    let Some(created) = logs[0].first().map(|header| header["createdAt"].as_i64()) else {
        return Ok(None);
    };

    // A whole tree lies in one project's folder, which may hold thousands of older sessions. The
    // slack is for a file system whose clock is coarse.
    let is_recent = |dir: &PathBuf| {
        disk::modified(dir).is_some_and(|time| Some(time.as_millisecond() + 5000) >= created)
    };
    let sessions = disk::children(paths::folder_of(paths::folder_of(&file)));
    let mut others: Vec<(Value, PathBuf)> = sessions
        .into_iter()
        .filter(is_recent)
        .filter_map(|dir| {
            let file = file_in(&dir)?;
            let header = read(&file, MAX_HEADER_BYTES).ok()?.into_iter().next()?;
            (header["id"] != id).then_some((header, file))
        })
        .collect();
    let mut next = 0;
    while let Some(parent) = logs
        .get(next)
        .and_then(|log| log.first())
        .map(|header| header["id"].clone())
    {
        for (_, file) in others.extract_if(.., |(header, _)| header["parentSession"] == parent) {
            logs.push(read(&file, MAX_BYTES)?);
        }
        next += 1;
    }
    Ok(Some(logs))
}

/// Returns the log with the highest version, since a host keeps the old file when it upgrades one.
fn file_in(dir: &Path) -> Option<PathBuf> {
    let version = |file: &Path| {
        let name = paths::name_of(file);
        let plain = name.strip_suffix(".zstd").unwrap_or(&name);
        match plain.strip_prefix("session")?.strip_suffix(".jsonl")? {
            "" => Some(0),
            suffix => suffix.strip_prefix(".v")?.parse::<u32>().ok(),
        }
    };
    let files = disk::children(dir).into_iter();
    let logs = files.filter_map(|file| Some((version(&file)?, file)));
    logs.max().map(|(_, file)| file)
}

/// Parses the lines in the first `limit` bytes, and skips a last line that is still incomplete.
fn read(file: &Path, limit: u64) -> Result<Log> {
    let text = text_of(file, limit).map_err(Error::reading(file))?;
    let lines = text.split(|&byte| byte == b'\n');
    Ok(lines
        .filter_map(|line| serde_json::from_slice(&without_lone_surrogates(line)).ok())
        .collect())
}

/// Replaces escaped surrogates such as `\ud83d`, which no Rust string can hold. The host writes one
/// only when it has cut a text in the middle of an emoji.
fn without_lone_surrogates(line: &[u8]) -> Vec<u8> {
    let mut whole = line.to_vec();
    let mut at = 0;
    while at < whole.len() {
        if let [b'\\', b'u', b'd', b'8'..=b'9' | b'a'..=b'f', _, _, ..] = whole[at..] {
            whole[at + 2..at + 6].copy_from_slice(b"fffd");
        }
        at += if whole[at] == b'\\' { 2 } else { 1 };
    }
    whole
}

fn text_of(file: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut source = BufReader::new(File::open(file)?);
    let mut text = Vec::new();
    if file.extension().is_none_or(|ending| ending != "zstd") {
        source.take(limit).read_to_end(&mut text)?;
        return Ok(text);
    }
    // The host writes a separate zstd frame each time.
    while (text.len() as u64) < limit && !source.fill_buf()?.is_empty() {
        let room = limit - text.len() as u64;
        let frame = StreamingDecoder::new(&mut source).map_err(io::Error::other);
        if let Err(cause) = frame.and_then(|frame| frame.take(room).read_to_end(&mut text)) {
            let is_torn = source.fill_buf()?.is_empty();
            return if is_torn { Ok(text) } else { Err(cause) };
        }
    }
    Ok(text)
}

//! The tokens that all agents of a home have used lately, for the policy's `max_daily_tokens`.
//!
//! A call's record cannot serve: it is written late, and a call can last past midnight. So each model
//! request adds a line to the file of its UTC day: its time, its host, its number there, and its tokens.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use super::activity::layout::date_of;
use super::store::{self, Store};
use crate::error::{Error, Result};
use crate::system::{disk, paths};

const DAY: SignedDuration = SignedDuration::from_hours(24);

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Spent {
    host: String,
    /// It rises with each request, so a line that was sent twice counts once.
    number: u64,
    tokens: u64,
}

fn file_of(store: &Store, time: Timestamp) -> PathBuf {
    store.dir.join("ledger").join(date_of(time).to_string())
}

pub fn add(store: &Store, spent: &[Spent]) -> Result<()> {
    let now = Timestamp::now();
    let file = file_of(store, now);
    // A line begins with its line break, so one that a full disk has cut does not spoil the next.
    let line = |it: &Spent| {
        format!(
            "\n{} {} {} {};",
            now.as_millisecond(),
            it.host,
            it.number,
            it.tokens
        )
    };
    let lines = String::from_iter(spent.iter().map(line));
    if !file.exists() {
        let oldest_kept = file_of(store, now - DAY * 2);
        let earlier = disk::children(paths::folder_of(&file)).into_iter();
        earlier
            .filter(|it| *it < oldest_kept)
            .for_each(|it| drop(fs::remove_file(it)));
    }
    disk::create_folder(paths::folder_of(&file), 0o700)
        .and_then(|()| store::open_private(&file)?.write_all(lines.as_bytes()))
        .map_err(Error::writing(&file))
}

/// Adds up one local day. Asked again, it reads only the lines that are new.
#[derive(Default)]
pub struct DailyTotal {
    day_start: Timestamp,
    read_to: HashMap<PathBuf, u64>,
    last_numbers: HashMap<String, u64>,
    tokens: u64,
}

impl DailyTotal {
    pub fn today(&mut self, store: &Store, zone: TimeZone) -> Result<u64> {
        let now = Timestamp::now();
        let midnight = now.to_zoned_datetime(zone).start_of_day();
        let day_start = midnight.map_or(now - DAY, |it| it.timestamp());
        if day_start != self.day_start {
            *self = Self {
                day_start,
                ..Self::default()
            };
        }
        for file in [day_start, now].map(|time| file_of(store, time)) {
            disk::optional(self.read(&file)).map_err(Error::reading(&file))?;
        }
        Ok(self.tokens)
    }

    fn read(&mut self, path: &PathBuf) -> io::Result<()> {
        let mut file = File::open(path)?;
        let read_to = self.read_to.entry(path.clone()).or_default();
        file.seek(SeekFrom::Start(*read_to))?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        // What follows the last `;` is still being written.
        let whole = &text[..text.rfind(';').map_or(0, |at| at + 1)];
        *read_to += whole.len() as u64;
        for (time, host, number, tokens) in whole.lines().filter_map(parse) {
            let last = self.last_numbers.entry(host.into()).or_default();
            if number > *last && time >= self.day_start.as_millisecond() {
                self.tokens = self.tokens.saturating_add(tokens);
            }
            *last = number.max(*last);
        }
        Ok(())
    }
}

fn parse(line: &str) -> Option<(i64, &str, u64, u64)> {
    let mut fields = line.strip_suffix(';')?.split(' ');
    let mut next = || fields.next();
    Some((
        next()?.parse().ok()?,
        next()?,
        next()?.parse().ok()?,
        next()?.parse().ok()?,
    ))
}

#[test]
fn each_request_of_the_local_day_counts_once() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::new(home.path());
    let spent = |host: &str, number, tokens| Spent {
        host: host.into(),
        number,
        tokens,
    };
    let mut total = DailyTotal::default();
    let now = Timestamp::now();
    // In this zone it is about noon, so no day ends during the test.
    let hour = now.to_zoned_datetime(TimeZone::UTC).hour();
    let zone = TimeZone::fixed(jiff::tz::offset(12 - hour));
    add(&store, &[spent("a", 1, 10), spent("b", 1, 5)]).unwrap();
    assert_eq!(total.today(&store, zone.clone()).unwrap(), 15);
    for (hours_ago, tokens) in [(14, "1000;"), (11, "200;"), (1, "3")] {
        let time = now - SignedDuration::from_hours(hours_ago);
        let mut file = store::open_private(&file_of(&store, time)).unwrap();
        write!(file, "\n{} c{hours_ago} 1 {tokens}", time.as_millisecond()).unwrap();
    }
    add(&store, &[spent("a", 1, 10), spent("a", 2, 1)]).unwrap();
    assert_eq!(total.today(&store, zone).unwrap(), 216);
}

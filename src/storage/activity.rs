//! The record of delegations: lines of JSON that many hosts append to.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::store::{self, DecodeError, Store};
use crate::core::catalog::tier::Tier;
use crate::error::{Error, Result};
use crate::system::{disk, process};
use crate::text::{Text, t, visible};

/// Of each of the two files.
const MAX_BYTES: u64 = 2 << 20;
const LINE_START: &[u8] = b"{\"version\":1,";

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    #[default]
    Running,
    Completed,
    Failed,
    Cancelled,
    Refused,
}

impl Outcome {
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Failed | Self::Refused)
    }

    pub fn label(self) -> String {
        let (symbol, word) = match self {
            Self::Running => ("▸", t::running()),
            Self::Completed => ("✓", t::completed()),
            Self::Failed => ("✗", t::failed()),
            Self::Cancelled => ("○", t::cancelled()),
            Self::Refused => ("⊘", t::refused()),
        };
        format!("{symbol} {word}")
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tokens {
    pub input: u64,
    pub output: u64,
}

/// Every line is a whole record, and the last one with an id holds.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Delegation {
    pub id: String,
    pub time: Timestamp,
    pub profile: Option<String>,
    pub project: String,
    pub agent: Option<String>,
    pub tier: Option<Tier>,
    pub provider: Option<String>,
    pub model: Option<String>,
    pub outcome: Outcome,
    pub reason: Option<String>,
    pub duration_ms: Option<u64>,
    pub tokens: Option<Tokens>,
    /// The child's session id.
    pub child: Option<String>,
    /// The host's, to tell a run that goes on from one whose host died.
    pub pid: Option<u32>,
}

impl Delegation {
    pub fn duration(&self) -> String {
        match self.duration_ms {
            None => String::new(),
            Some(ms @ ..1000) => format!("{ms}ms"),
            Some(ms @ ..60_000) => format!("{:.1}s", ms as f64 / 1000.0),
            Some(ms) => format!("{}m{:02}s", ms / 60_000, ms / 1000 % 60),
        }
    }

    pub fn agent_label(&self) -> String {
        visible::summary(self.agent.as_deref().unwrap_or("-"), 64)
    }
}

/// How one agent has fared.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub runs: usize,
    pub failures: usize,
    pub last_failure: Option<(Timestamp, String)>,
}

impl Tally {
    pub fn summary(&self) -> Text {
        t::tally(self.runs, self.failures, self.failures * 100 / self.runs.max(1))
    }
}

#[derive(Debug, Default)]
pub struct Activity {
    /// Newest first.
    pub delegations: Vec<Delegation>,
    pub faults: Vec<Error>,
}

/// The older file, then the one being written.
fn files(store: &Store) -> [PathBuf; 2] {
    ["activity.1.jsonl", "activity.jsonl"].map(|name| store.dir.join(name))
}

/// `None` for what a killed writer leaves, which is the start of a line.
fn decode(line: &[u8]) -> Option<Result<Delegation, DecodeError>> {
    match store::decode(line) {
        Err(DecodeError::Damaged(cause))
            if cause.is_eof() && (line.starts_with(b"{") || LINE_START.starts_with(line)) =>
        {
            None
        }
        decoded => Some(decoded),
    }
}

impl Activity {
    pub fn load(store: &Store) -> Self {
        let mut activity = Self::default();
        let mut by_id: HashMap<String, Delegation> = HashMap::new();
        for file in files(store) {
            let bytes = store::read_bytes(&file)
                .map_err(|fault| activity.faults.push(fault))
                .ok()
                .flatten()
                .unwrap_or_default();
            let mut first_fault = None;
            for decoded in bytes.split(|&byte| byte == b'\n').filter_map(decode) {
                match decoded {
                    // Two processes can write the start and the end of one call in either order.
                    Ok(record)
                        if record.outcome == Outcome::Running
                            && by_id.get(&record.id).is_some_and(|known| known.outcome != Outcome::Running) => {}
                    Ok(record) => drop(by_id.insert(record.id.clone(), record)),
                    Err(fault) => drop(first_fault.get_or_insert(fault)),
                }
            }
            activity.faults.extend(first_fault.map(|fault| fault.in_file(&file)));
        }
        activity.delegations = by_id.into_values().collect();
        activity.delegations.sort_by(|a, b| (b.time, &b.id).cmp(&(a.time, &a.id)));
        let mut alive = HashMap::new();
        for record in activity.delegations.iter_mut().filter(|record| record.outcome == Outcome::Running) {
            if record.pid.is_some_and(|pid| !*alive.entry(pid).or_insert_with(|| process::is_alive(pid))) {
                record.outcome = Outcome::Cancelled;
                record.reason = Some("the host exited before the child finished".into());
            }
        }
        activity
    }

    /// By tier and name. A project's agent counts only its runs in that project.
    pub fn tallies(&self, root: &Path) -> [HashMap<String, Tally>; 2] {
        let mut tallies: [HashMap<String, Tally>; 2] = Default::default();
        for record in &self.delegations {
            let (Some(tier), Some(agent)) = (record.tier, &record.agent) else { continue };
            if tier == Tier::User || Path::new(&record.project) == root {
                let tally = tallies[tier as usize].entry(agent.clone()).or_default();
                tally.runs += 1;
                if record.outcome.is_failure() {
                    tally.failures += 1;
                    tally.last_failure.get_or_insert_with(|| (record.time, record.reason.clone().unwrap_or_default()));
                }
            }
        }
        tallies
    }
}

pub fn append(store: &Store, record: &Delegation) -> Result<()> {
    let short = |text: &Option<String>| text.as_deref().map(|text| visible::summary(text, 400));
    let line = store::encode(&Delegation {
        reason: short(&record.reason),
        model: short(&record.model),
        provider: short(&record.provider),
        ..record.clone()
    })?;
    // Not the write lock: a call must not wait for someone's `install`.
    let _lock = store.lock("activity.lock", Duration::from_secs(2))?;
    let [older, current] = files(store);
    check_ours(&current)?;
    if current.metadata().is_ok_and(|metadata| metadata.len() >= MAX_BYTES) {
        check_ours(&older)?;
        std::fs::rename(&current, &older).map_err(Error::writing(&older))?;
    }
    let write = || -> io::Result<()> {
        let mut file = store::open_private(&current)?;
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        // A torn line is closed first, so that it does not swallow this one.
        file.write_all(&[if last == *b"\n" { &[][..] } else { b"\n" }, &line].concat())
    };
    write().map_err(Error::writing(&current))
}

/// A file that does not begin as ours is neither added to nor rotated away.
fn check_ours(path: &Path) -> Result<()> {
    let Some(file) = disk::optional(File::open(path)).map_err(Error::reading(path))? else { return Ok(()) };
    let first = BufReader::new(file.take(MAX_BYTES)).split(b'\n').next().transpose().map_err(Error::reading(path))?;
    match decode(&first.unwrap_or_default()) {
        Some(Err(fault)) => Err(fault.in_file(path)),
        _ => Ok(()),
    }
}

/// A span back from now, such as `12h`, or a local date or time.
pub fn parse_time(text: &str) -> Result<Timestamp, String> {
    let now = jiff::ZonedDateTime::now();
    let back = || now.checked_sub(text.parse::<jiff::Span>().ok()?.abs()).ok();
    let local = || text.parse::<jiff::civil::DateTime>().ok()?.to_zoned_datetime(now.time_zone().clone()).ok();
    text.parse()
        .ok()
        .or_else(|| back().or_else(local).map(|time| time.timestamp()))
        .ok_or_else(|| t::not_a_time().into())
}

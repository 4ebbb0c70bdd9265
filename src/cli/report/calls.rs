//! The `--json` output of `run` and `activity`.

use jiff::Timestamp;
use serde::Serialize;
use serde_json::Value;

use crate::ops::runs::stats::Group;
use crate::ops::runs::transcript::entries::Entry;
use crate::storage::delegation::Delegation;

#[derive(Serialize)]
pub struct Calls<'a> {
    /// The documented format is that of the stored records, so there is no separate report type.
    pub delegations: &'a [Delegation],
    /// The time of the oldest record, if the query reaches back before it.
    pub record_starts: Option<Timestamp>,
}

#[derive(Serialize)]
pub struct Groups<'a> {
    pub groups: &'a [Group],
    pub record_starts: Option<Timestamp>,
}

#[derive(Serialize)]
pub struct Call<'a> {
    pub delegation: &'a Delegation,
    /// `None` if the transcript cannot be read.
    pub transcript: Option<&'a [Entry]>,
}

#[derive(Serialize)]
pub struct Stopped<'a> {
    pub changed: bool,
    pub delegation: &'a Delegation,
}

#[derive(Serialize)]
pub struct Ran<'a> {
    pub delegation: &'a Delegation,
    pub answer: &'a str,
    pub structured: Option<&'a Value>,
}

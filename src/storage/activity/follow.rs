//! Follows the activity log, and reports each call once, when it has ended.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};

use super::query::{Activity, Query};
use super::{layout, lines};
use crate::storage::store::Store;

/// How long after a call's start its first record may be written.
const SLACK: SignedDuration = SignedDuration::from_mins(10);

pub struct Follower<'a> {
    store: &'a Store,
    query: Query,
    reported: HashSet<String>,
    /// The sizes of the day files when they were last read.
    sizes: Option<Vec<u64>>,
}

impl<'a> Follower<'a> {
    /// Also returns the calls that have already ended, oldest first, if `since` or `limit` is set.
    pub fn start(store: &'a Store, query: &Query) -> (Self, Activity) {
        let since = earliest_open(store).max(query.since.unwrap_or(Timestamp::MIN));
        let mut follower = Self {
            store,
            query: Query {
                since: Some(since),
                limit: None,
                ..query.clone()
            },
            reported: HashSet::new(),
            sizes: None,
        };
        let mut past = follower.read_new();
        past.delegations.clear();
        if query.since.is_some() || query.limit.is_some() {
            past = ended(query.run(store));
            follower
                .reported
                .extend(past.delegations.iter().map(|record| record.id.clone()));
        }
        (follower, past)
    }

    pub fn read_new(&mut self) -> Activity {
        let next_since = earliest_open(self.store);
        let days = layout::days(self.store).into_iter();
        let sizes = Some(
            days.map(|day| day.file.metadata().map_or(0, |found| found.len()))
                .collect(),
        );
        // A call whose host has died ends without a write.
        if sizes == self.sizes && layout::running_files(self.store).is_empty() {
            return Activity::default();
        }
        self.sizes = sizes;
        let mut unseen = ended(self.query.run(self.store));
        unseen
            .delegations
            .retain(|record| self.reported.insert(record.id.clone()));
        self.query.since = self.query.since.max(Some(next_since));
        unseen
    }
}

/// Returns a time before which no unfinished call began.
fn earliest_open(store: &Store) -> Timestamp {
    let files = layout::running_files(store);
    let running = files.iter().flat_map(|file| lines::read(file).flatten());
    running
        .map(|record| record.time)
        .fold(Timestamp::now() - SLACK, Timestamp::min)
}

fn ended(mut activity: Activity) -> Activity {
    activity.delegations.retain(|record| !record.is_running());
    activity.delegations.reverse();
    activity
}

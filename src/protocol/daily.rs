//! Checks the policy's `max_daily_tokens`.

use std::sync::{LazyLock, Mutex};

use jiff::tz::TimeZone;

use crate::core::policy::Policy;
use crate::error::Result;
use crate::storage::ledger::DailyTotal;
use crate::storage::store::Store;
use crate::text::failure::Cause;

/// It is asked before each model request, so it lasts as long as this process.
static TOTAL: LazyLock<Mutex<DailyTotal>> = LazyLock::new(Mutex::default);

/// `zone` is the host's `TZ`, which this process does not get. A ledger that cannot be read counts
/// as full.
pub fn reached(
    policy: &Policy,
    store: &Store,
    zone: Option<&str>,
    report: impl FnOnce(Result<()>),
) -> Option<Cause> {
    let limit = policy.max_daily_tokens()?.unsigned_abs();
    let named = zone.and_then(|it| {
        TimeZone::get(it.trim_start_matches(':'))
            .or_else(|_| TimeZone::posix(it))
            .ok()
    });
    let used = TOTAL
        .lock()
        .expect("a panic ends the process")
        .today(store, named.unwrap_or_else(TimeZone::system));
    let is_reached = used.as_ref().ok().is_none_or(|&used| used >= limit);
    report(used.map(drop));
    is_reached.then_some(Cause::MaxDailyTokens { limit })
}

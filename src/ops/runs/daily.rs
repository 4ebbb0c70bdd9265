//! How much of the policy's `max_daily_tokens` is used.

use jiff::tz::TimeZone;

use crate::core::code::Code;
use crate::core::diagnostic::Severity;
use crate::ops::setup::Setup;
use crate::profile::finding::Finding;
use crate::storage::ledger::DailyTotal;
use crate::text::{figures, t};

/// Returns `None` if the policy has no such limit.
pub fn finding(setup: &Setup) -> Option<Finding> {
    let limit = setup.settings.policy.max_daily_tokens()?.unsigned_abs();
    let used = match DailyTotal::default().today(&setup.store, TimeZone::system()) {
        Ok(used) => used,
        Err(error) => return Some(Finding::unusable(&error)),
    };
    let severity = if used < limit {
        Severity::Note
    } else {
        Severity::Warning
    };
    let message = t::policy::used_today(figures::count(used), figures::count(limit));
    Some(Finding::new(
        severity,
        Code::DailyTokens,
        message,
        t::policy::used_today_help(),
    ))
}

//! `activity`.

use super::args;
use super::out::Out;
use super::report::json;
use super::style::{BAD, BOLD, DIM, GOOD, PLAIN, paint};
use super::table::Cell;
use super::verdict::Verdict;
use crate::core::catalog::entry::Tier;
use crate::ops::scope::Scope;
use crate::storage::activity::Activity;
use crate::storage::delegation::{Delegation, Outcome};
use crate::text::{local_time, t, visible};

/// Covers every profile unless one is named. Only a record that cannot be read is a problem.
pub fn activity(scope: &Scope, args: &args::Activity, out: &mut Out) -> Verdict {
    let activity = Activity::load(&scope.home.store());
    let is_wanted = |record: &&Delegation| {
        (!args.failed || record.outcome.is_failure())
            && (args.agent.is_none() || record.agent == args.agent)
            && (scope.profile.is_none() || record.profile == scope.profile)
            && args.since.is_none_or(|since| record.time >= since)
            && args.until.is_none_or(|until| record.time <= until)
    };
    let limit = args.limit.unwrap_or(usize::MAX);
    let records: Vec<_> = activity
        .delegations
        .iter()
        .filter(is_wanted)
        .take(limit)
        .collect();
    if out.json {
        out.report(json::Calls {
            delegations: &records,
        });
    } else if activity.delegations.is_empty() {
        out.line(paint(DIM, t::activity::no_activity()));
    } else if records.is_empty() {
        out.line(paint(DIM, t::common::nothing_matches()));
    } else {
        out.table("", &records.into_iter().map(row).collect::<Vec<_>>());
    }
    for error in &activity.faults {
        out.error(error);
    }
    Verdict::problems_if(!activity.faults.is_empty())
}

fn row(record: &Delegation) -> Vec<Cell> {
    let style = match record.outcome {
        Outcome::Completed => GOOD,
        Outcome::Failed | Outcome::Refused => BAD,
        Outcome::Running | Outcome::Cancelled => PLAIN,
    };
    vec![
        Cell::new(DIM, local_time(record.time)),
        Cell::new(style, record.outcome.label()),
        Cell::new(BOLD, record.agent_label()),
        Cell::new(DIM, record.tier.map(Tier::label).unwrap_or_default()),
        Cell::new(DIM, record.duration()),
        Cell::new(
            PLAIN,
            visible::summary(record.reason.as_deref().unwrap_or_default(), 400),
        ),
    ]
}

//! `activity`.

use anstyle::Style;
use serde_json::json;

use super::args;
use super::out::{BAD, BOLD, DIM, GOOD, Out, paint};
use super::verdict::Verdict;
use crate::ops::snapshot::Scope;
use crate::storage::activity::{Activity, Delegation, Outcome};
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
    let records: Vec<_> =
        activity.delegations.iter().filter(is_wanted).take(args.limit.unwrap_or(usize::MAX)).collect();
    if out.json {
        out.result(json!({"delegations": records}));
    } else if records.is_empty() {
        out.line(paint(DIM, if activity.delegations.is_empty() { t::no_activity() } else { t::nothing_matches() }));
    } else {
        out.table("", &records.into_iter().map(row).collect::<Vec<_>>());
    }
    activity.faults.iter().for_each(|fault| out.error(fault));
    Verdict::problems_if(!activity.faults.is_empty())
}

fn row(record: &Delegation) -> Vec<(Style, String)> {
    let style = match record.outcome {
        Outcome::Completed => GOOD,
        Outcome::Failed | Outcome::Refused => BAD,
        Outcome::Running | Outcome::Cancelled => Style::new(),
    };
    vec![
        (DIM, local_time(record.time)),
        (style, record.outcome.label()),
        (BOLD, record.agent_label()),
        (DIM, record.tier.map(|tier| tier.label().into()).unwrap_or_default()),
        (DIM, record.duration()),
        (Style::new(), visible::summary(record.reason.as_deref().unwrap_or_default(), 400)),
        (DIM, String::new()),
    ]
}

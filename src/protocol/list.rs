//! Works out what one agent is offered in its next step.

use super::messages::{Answer, Caller};
use super::resolve::Resolved;
use crate::core::catalog::call::check_runnable;
use crate::core::catalog::entry::{Entry, Status};
use crate::core::catalog::offer::DelegationTool;
use crate::core::catalog::resolve::Resolution;
use crate::core::host::tools::DEFAULT_TOOL_NAME;
use crate::core::host::unusable::ChildFacts;
use crate::core::limits::strictest::Strictest;

pub fn answer(caller: &Caller, child: Option<&ChildFacts>, resolved: Resolved) -> Answer {
    let Resolved {
        settings,
        resolution,
        ..
    } = &resolved;
    let (limits, depth) = (&caller.limits, caller.position.depth);
    let scope = Strictest::of(limits).scope;
    let mut refusal = None;
    // The main session gets every agent, so that a refusal can tell its user what is wrong.
    let mut would_start = |entry: &Entry| {
        let checked = resolved.context_for(entry, caller).check(&entry.definition);
        let error = checked
            .and_then(|_| check_runnable(entry, settings, &caller.host))
            .err();
        error.map(|error| refusal.get_or_insert(error)).is_none()
    };
    let tool = if !limits.permits(DEFAULT_TOOL_NAME) {
        None
    } else if depth == 1 && scope.agents.is_none() {
        DelegationTool::new(resolution, settings)
    } else {
        let listed = resolution
            .entries
            .iter()
            .filter(|entry| scope.may_call(&entry.name_or_stem()));
        let offered = listed
            .filter(|entry| entry.status != Status::Active || depth == 1 || would_start(entry));
        let entries = offered.cloned().collect();
        DelegationTool::new(
            &Resolution {
                entries,
                ignored_files: Vec::new(),
            },
            settings,
        )
    };
    let unusable =
        child.map(|child| child.unusable_tools(&caller.host, limits, depth, tool.is_some()));
    let mut unusable = unusable.unwrap_or_default();
    if let Some(refusal) = refusal.filter(|_| tool.is_none()) {
        unusable.insert(
            settings.tool_name.clone(),
            refusal.message().english().into(),
        );
    }
    Answer::Listing {
        tool,
        unusable,
        trust_forbidden_by: resolved.trust_forbidden_by(),
        name: resolved.settings.tool_name,
    }
}

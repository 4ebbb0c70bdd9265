//! Whether the profile's host has the services through which the plugin delegates.

use super::finding::Finding;
use super::loaded::Profile;
use super::names::{BASE_BUNDLE, MINIMAL_BUNDLE};
use crate::core::code::Code;
use crate::text::{Text, local_time, t};

const SERVICE_ROW: &str = "{id: subagent, name: '@deepseek-ai/dsh-subagent'}";
const PROVIDER_ROW: &str =
    "{id: subagent-spawn-in-process, name: '@deepseek-ai/dsh-subagent-spawn-in-process'}";
/// The name under which the plugin reports the subagent service in `Host::missing`.
const NOTED_SERVICE: &str = "the subagents service";

impl Profile {
    pub fn missing_services(&self) -> Option<Finding> {
        let is_minimal = self.lists(MINIMAL_BUNDLE) && !self.lists(BASE_BUNDLE);
        if is_minimal && let Some(finding) = self.missing_rows() {
            return Some(finding);
        }
        let note = self.noted_host()?;
        // A minimal profile's rows were checked above, and may be newer than the note.
        let missing: Vec<_> = note
            .host
            .missing
            .iter()
            .filter(|part| !(is_minimal && *part == NOTED_SERVICE))
            .collect();
        if missing.is_empty() {
            return None;
        }
        let message = t::doctor::host_incomplete(Text::list(missing), local_time(note.time));
        Some(Finding::error(
            Code::HostIncomplete,
            message,
            t::doctor::host_incomplete_help(),
        ))
    }

    /// The template `sdk-minimal` ships without subagents.
    fn missing_rows(&self) -> Option<Finding> {
        // A row names its package either directly or by the path of a file in it.
        let parts = || {
            self.composition
                .enabled
                .iter()
                .flat_map(|name| name.split('/'))
        };
        let has_service = parts().any(|part| part == "dsh-subagent");
        let has_provider = parts().any(|part| part.starts_with("dsh-subagent-"));
        let rows = match (has_service, has_provider) {
            (true, true) => return None,
            (true, false) => PROVIDER_ROW.into(),
            (false, true) => SERVICE_ROW.into(),
            (false, false) => format!("{SERVICE_ROW}, {PROVIDER_ROW}"),
        };
        let help = t::doctor::add_rows(format!("- insert: [{rows}]"), self.patch_file());
        let code = Code::HostIncomplete;
        Some(if has_service {
            Finding::warning(code, t::doctor::no_provider(&self.name), help)
        } else {
            Finding::error(code, t::doctor::no_subagents(&self.name), help)
        })
    }
}

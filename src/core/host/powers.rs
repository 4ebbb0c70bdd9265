//! What a definition lets its agent do, in the terms that a reviewer asks about.

use super::tools::{self, Ability, DEFAULT_TOOL_NAME};
use crate::core::definition::fields::Definition;
use crate::core::settings::Settings;

pub struct Powers {
    pub writes: bool,
    pub runs_commands: bool,
    pub delegates: bool,
}

impl Powers {
    pub fn of(definition: &Definition, settings: &Settings) -> Self {
        let has = |ability| tools::with(ability).any(|tool| definition.permits(tool));
        let runs_commands = has(Ability::Shell);
        let may_have_children = definition.max_depth != Some(1);
        Self {
            writes: !definition.read_only && (runs_commands || has(Ability::EditsFiles)),
            runs_commands,
            delegates: may_have_children
                && (has(Ability::Delegates) || has_own_tool(definition, settings)),
        }
    }
}

/// A filter can know the plugin's tool by two names, and denying either takes it away.
fn has_own_tool(definition: &Definition, settings: &Settings) -> bool {
    let Some(filter) = &definition.tools else {
        return true;
    };
    let names = [settings.tool_name.as_str(), DEFAULT_TOOL_NAME];
    names.iter().any(|name| filter.permits(name)) && !names.iter().any(|name| filter.denies(name))
}

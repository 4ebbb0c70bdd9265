//! How much one call may take. The plugin does the counting.

use serde::{Deserialize, Serialize};

use crate::core::definition::fields::Definition;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Budget {
    pub max_turns: Option<i64>,
    pub max_total_tokens: Option<i64>,
    pub timeout_ms: Option<i64>,
}

impl Budget {
    /// `None` for a definition that has none.
    pub fn of(definition: &Definition) -> Option<Self> {
        let budget = Self {
            max_turns: definition.max_turns,
            max_total_tokens: definition.max_total_tokens,
            timeout_ms: definition.timeout.as_ref().map(|timeout| timeout.ms),
        };
        (budget != Self::default()).then_some(budget)
    }

    /// The lower of each.
    pub fn within(self, outer: Self) -> Self {
        let lower = |a: Option<i64>, b: Option<i64>| a.into_iter().chain(b).min();
        Self {
            max_turns: lower(self.max_turns, outer.max_turns),
            max_total_tokens: lower(self.max_total_tokens, outer.max_total_tokens),
            timeout_ms: lower(self.timeout_ms, outer.timeout_ms),
        }
    }
}

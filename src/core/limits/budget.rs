//! The turns, tokens and time that one call may use. The plugin does the counting.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Budget {
    pub max_turns: Option<i64>,
    pub max_total_tokens: Option<i64>,
    pub timeout_ms: Option<i64>,
}

impl Budget {
    pub fn is_unlimited(&self) -> bool {
        *self == Self::default()
    }
}

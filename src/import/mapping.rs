//! Maps another tool's model to one of DSH's models.

use crate::error::Result;
use crate::text::t;

#[derive(Clone, Debug)]
pub struct ModelMapping {
    pub from: String,
    pub to: String,
}

impl ModelMapping {
    /// Reads `FROM=TO`.
    pub fn parse(pair: &str) -> Result<Self> {
        let (from, to) = pair.split_once('=').unwrap_or_default();
        let (from, to) = (from.trim(), to.trim());
        if from.is_empty() || to.is_empty() {
            return Err(t::import::not_a_model_pair().into());
        }
        Ok(Self {
            from: from.into(),
            to: to.into(),
        })
    }
}

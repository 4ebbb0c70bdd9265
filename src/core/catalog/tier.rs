//! Where a definition comes from.

use serde::Serialize;

use crate::text::{Text, t};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, serde::Deserialize, clap::ValueEnum,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    User,
    Project,
}

impl Tier {
    pub fn name(self) -> &'static str {
        match self {
            Self::User => "user",
            Self::Project => "project",
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::User => t::common::user(),
            Self::Project => t::common::project(),
        }
    }
}

//! Everything that decides what the model gets, read at one moment.

use super::invocation::Invocation;
use super::setup::Setup;
use crate::core::catalog::approvals::Approvals;
use crate::core::catalog::offer::{Cost, DelegationTool};
use crate::core::catalog::resolve::Resolution;
use crate::error::Result;

#[derive(Debug)]
pub struct Snapshot {
    pub setup: Setup,
    pub approvals: Approvals,
    pub resolution: Resolution,
}

impl Snapshot {
    pub fn load(invocation: &Invocation) -> Result<Self> {
        Setup::load(invocation).map(Self::new)
    }

    pub fn new(mut setup: Setup) -> Self {
        let root = &setup.folders.root;
        // The other plugin ignores approvals, so none are in effect while it is installed.
        let approvals = if setup.has_other_plugin() {
            Approvals::none(root)
        } else {
            Approvals::load(&setup.store, root).unwrap_or_else(|error| {
                setup.errors.push(error);
                Approvals::unreadable(root)
            })
        };
        let resolution = Resolution::new(&setup.folders, &approvals, setup.deployment());
        Self {
            setup,
            approvals,
            resolution,
        }
    }

    pub fn tool(&self) -> Option<DelegationTool> {
        DelegationTool::new(&self.resolution, &self.setup.settings)
    }

    /// Returns the size that the tool adds to every request, which is zero if no agent is active.
    pub fn cost(&self) -> Cost {
        self.tool()
            .map(|tool| tool.cost(&self.resolution))
            .unwrap_or_default()
    }
}

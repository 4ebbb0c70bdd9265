//! The tabs. Each has a module with its own state, what it lists, and its actions.

pub mod activity;
pub mod agents;
pub mod doctor;
pub mod intent;
pub mod settings;
pub mod trust;

use self::activity::ActivityTab;
use self::agents::AgentsTab;
use self::doctor::DoctorTab;
use self::settings::SettingsTab;
use self::trust::TrustTab;
use crate::app::list::{Items, cycle};
use crate::text::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Agents,
    Settings,
    Trust,
    Activity,
    Doctor,
}

impl Tab {
    /// The tabs in the order that the header shows them, which is that of the variants.
    pub const ALL: [Self; 5] = [
        Self::Agents,
        Self::Settings,
        Self::Trust,
        Self::Activity,
        Self::Doctor,
    ];

    pub fn label(self) -> Text {
        match self {
            Self::Agents => t::screen::tab_agents(),
            Self::Settings => t::screen::tab_settings(),
            Self::Trust => t::screen::tab_trust(),
            Self::Activity => t::screen::tab_activity(),
            Self::Doctor => t::screen::tab_doctor(),
        }
    }

    pub fn turned(self, by: isize) -> Self {
        Self::ALL[cycle(self as usize, by, Self::ALL.len())]
    }
}

#[derive(Default)]
pub struct Tabs {
    pub agents: AgentsTab,
    pub trust: TrustTab,
    pub activity: ActivityTab,
    pub doctor: DoctorTab,
}

impl Tabs {
    pub fn items(&self, tab: Tab) -> &dyn Items {
        match tab {
            Tab::Agents => &self.agents,
            Tab::Settings => &SettingsTab,
            Tab::Trust => &self.trust,
            Tab::Activity => &self.activity,
            Tab::Doctor => &self.doctor,
        }
    }
}

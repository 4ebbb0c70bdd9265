//! The Doctor tab. An item is an index into the findings.

use std::borrow::Cow;

use super::intent::Intent;
use crate::app::data::Data;
use crate::app::list::Items;

#[derive(Default)]
pub struct DoctorTab {
    pub all_profiles: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DoctorAction {
    AllProfiles,
}

impl Items for DoctorTab {
    fn all(&self, data: &Data) -> Vec<usize> {
        (0..data.findings.len()).collect()
    }

    fn identity<'a>(&self, data: &'a Data, item: usize) -> Cow<'a, str> {
        data.findings[item].sentence().english().to_owned().into()
    }

    fn search_text(&self, data: &Data, item: usize) -> String {
        let finding = &data.findings[item];
        format!("{} {}", finding.code.name(), finding.sentence())
    }
}

impl DoctorAction {
    pub fn perform(self, tab: &mut DoctorTab) -> Option<Intent> {
        match self {
            Self::AllProfiles => {
                tab.all_profiles = !tab.all_profiles;
                Some(Intent::Reload)
            }
        }
    }
}

//! What the screen is showing, and which item of each list is selected.

use std::path::PathBuf;

use ratatui::layout::Rect;
use tui_input::Input;

use super::command::Command;
use super::data::Data;
use super::dialog::Dialog;
use crate::core::catalog::tier::{Entry, Tier};
use crate::ops::snapshot::Scope;
use crate::ops::trust::state_label;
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
    pub const ALL: [Self; 5] = [Self::Agents, Self::Settings, Self::Trust, Self::Activity, Self::Doctor];

    pub fn label(self) -> Text {
        match self {
            Self::Agents => t::tab_agents(),
            Self::Settings => t::tab_settings(),
            Self::Trust => t::tab_trust(),
            Self::Activity => t::tab_activity(),
            Self::Doctor => t::tab_doctor(),
        }
    }
}

#[derive(Default)]
pub struct List {
    /// What passes the filter, as indexes into the tab's data.
    pub items: Vec<usize>,
    /// An index into `items`.
    pub selected: usize,
    /// The first row on screen.
    pub offset: usize,
    pub filter: Input,
}

/// Where the last frame put things, for the mouse and for the ends of scrolling.
#[derive(Default)]
pub struct Geometry {
    pub tabs: Vec<Rect>,
    pub list: Rect,
    /// For each row of `list`, the index into the list's items that it belongs to.
    pub rows: Vec<Option<usize>>,
    pub list_offset: usize,
    pub detail: Rect,
    pub detail_end: usize,
    pub dialog_end: usize,
    pub dialog_rows: usize,
}

/// What the state asks the loop to do outside of it.
pub enum Effect {
    Run(Command),
    Reload,
    Edit(Box<Entry>),
    Quit,
}

pub struct App {
    pub scope: Scope,
    pub user_home: Option<PathBuf>,
    pub color: bool,
    pub data: Data,
    pub tab: Tab,
    lists: [List; 5],
    pub detail_scroll: usize,
    pub zoomed: bool,
    pub typing_filter: bool,
    pub failures_only: bool,
    pub all_profiles: bool,
    pub whole_text: bool,
    pub dialog: Option<Dialog>,
    pub dialog_scroll: usize,
    /// The last result, until the next key, and whether it was a success.
    pub message: Option<(Text, bool)>,
    pub(super) geometry: Geometry,
    pub(super) effects: Vec<Effect>,
    pub(super) to_select: Option<PathBuf>,
    /// Said once in place of an undo, which would take back something older than the user means.
    pub(super) way_back: Option<Text>,
}

impl App {
    pub fn new(data: Data, user_home: Option<PathBuf>, color: bool) -> Self {
        let mut app = Self {
            scope: data.scope(),
            message: data.snapshot.setup.candidates.first().map(|name| (t::picked_on_screen(name), true)),
            user_home,
            color,
            data,
            tab: Tab::Agents,
            lists: Default::default(),
            detail_scroll: 0,
            zoomed: false,
            typing_filter: false,
            failures_only: false,
            all_profiles: false,
            whole_text: false,
            dialog: None,
            dialog_scroll: 0,
            geometry: Geometry::default(),
            effects: Vec::new(),
            to_select: None,
            way_back: None,
        };
        Tab::ALL.into_iter().for_each(|tab| app.refilter(tab, None));
        app
    }

    pub fn list(&self) -> &List {
        &self.lists[self.tab as usize]
    }

    pub(super) fn list_mut(&mut self) -> &mut List {
        &mut self.lists[self.tab as usize]
    }

    /// The selected item's index into the tab's data.
    pub fn selected(&self) -> Option<usize> {
        self.list().items.get(self.list().selected).copied()
    }

    pub fn entry(&self) -> Option<&Entry> {
        self.selected()
            .filter(|_| matches!(self.tab, Tab::Agents | Tab::Trust))
            .map(|index| &self.data.entries()[index])
    }

    pub(super) fn drawn(&mut self, geometry: Geometry) {
        self.list_mut().offset = geometry.list_offset;
        self.detail_scroll = self.detail_scroll.min(geometry.detail_end);
        self.dialog_scroll = self.dialog_scroll.min(geometry.dialog_end);
        self.geometry = geometry;
    }

    /// Takes in fresh data, keeping each tab's selection on the same thing.
    pub(super) fn loaded(&mut self, data: Data) -> bool {
        // A reading that began before the user switched profile.
        let exists = |name: &String| data.snapshot.setup.profile_names.contains(name);
        if self
            .scope
            .profile
            .as_ref()
            .is_some_and(|wanted| Some(wanted.as_str()) != data.profile_name() && exists(wanted))
        {
            return false;
        }
        let mut kept = Tab::ALL.map(|tab| self.selected_identity(tab));
        if let Some(file) = self.to_select.take_if(|file| data.entries().iter().any(|entry| entry.file == *file)) {
            self.lists[Tab::Agents as usize].filter.reset();
            kept[Tab::Agents as usize] = Some(file.to_string_lossy().into());
        }
        // At the top, the record follows the newest call.
        if self.lists[Tab::Activity as usize].selected == 0 {
            kept[Tab::Activity as usize] = None;
        }
        self.scope = data.scope();
        let old = std::mem::replace(&mut self.data, data);
        // Freeing ten thousand entries would cost a frame.
        std::thread::spawn(move || drop(old));
        Tab::ALL.into_iter().for_each(|tab| self.refilter(tab, kept[tab as usize].take()));
        true
    }

    pub(super) fn selected_identity(&self, tab: Tab) -> Option<String> {
        let list = &self.lists[tab as usize];
        list.items.get(list.selected).map(|&index| self.identity(tab, index).into())
    }

    fn identity(&self, tab: Tab, index: usize) -> std::borrow::Cow<'_, str> {
        match tab {
            Tab::Agents | Tab::Trust => self.data.entries()[index].file.to_string_lossy(),
            Tab::Settings => self.data.snapshot.setup.values[index].key.name().into(),
            Tab::Activity => self.data.activity.delegations[index].id.as_str().into(),
            Tab::Doctor => self.data.findings[index].message.english().into(),
        }
    }

    /// Applies the tab's filter again, and selects `keep` if it is still there.
    pub(super) fn refilter(&mut self, tab: Tab, keep: Option<String>) {
        let filter = self.lists[tab as usize].filter.value().to_lowercase();
        let words: Vec<&str> = filter.split_whitespace().collect();
        let data = &self.data;
        let in_tab: Vec<usize> = match tab {
            Tab::Agents => (0..data.entries().len()).collect(),
            Tab::Trust => {
                (0..data.entries().len()).filter(|&index| data.entries()[index].tier == Tier::Project).collect()
            }
            Tab::Settings => (0..data.snapshot.setup.values.len()).collect(),
            Tab::Activity => (0..data.activity.delegations.len())
                .filter(|&index| !self.failures_only || data.activity.delegations[index].outcome.is_failure())
                .collect(),
            Tab::Doctor => (0..data.findings.len()).collect(),
        };
        let passes = |&index: &usize| {
            words.is_empty() || {
                let text = self.searched(tab, index).to_lowercase();
                words.iter().all(|word| text.contains(word))
            }
        };
        let items: Vec<usize> = in_tab.into_iter().filter(passes).collect();
        let found = keep.and_then(|keep| items.iter().position(|&index| self.identity(tab, index) == keep));
        let list = &mut self.lists[tab as usize];
        list.selected = found.unwrap_or(list.selected).min(items.len().saturating_sub(1));
        list.items = items;
    }

    fn searched(&self, tab: Tab, index: usize) -> String {
        match tab {
            Tab::Agents | Tab::Trust => {
                let entry = &self.data.entries()[index];
                let state = if tab == Tab::Trust { state_label(entry.approval) } else { entry.status.label() };
                let file = entry.file.file_stem().unwrap_or_default().to_string_lossy();
                [&entry.definition.name, &*file, state.local(), &entry.definition.description].join(" ")
            }
            Tab::Settings => self.identity(tab, index).into(),
            Tab::Activity => {
                let record = &self.data.activity.delegations[index];
                [record.agent_label(), record.outcome.label(), record.reason.clone().unwrap_or_default()].join(" ")
            }
            Tab::Doctor => format!("{} {}", self.data.findings[index].code.name(), self.data.findings[index].message),
        }
    }
}

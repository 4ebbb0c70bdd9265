//! The key table. Dispatch, the footer, the help and the guide's table all come from it.

use crossterm::event::KeyCode::{
    self, BackTab, Char, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Up,
};

use super::tabs::Tab;
use super::tabs::activity::ActivityAction;
use super::tabs::agents::AgentsAction;
use super::tabs::doctor::DoctorAction;
use super::tabs::settings::SettingsAction;
use super::tabs::trust::TrustAction;
use crate::text::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Move the selection by this many items.
    Move(isize),
    Page(isize),
    /// Scroll the detail pane by this many lines.
    Scroll(isize),
    Go(Tab),
    /// Go to the next or the previous tab.
    Turn(isize),
    Zoom,
    Filter,
    Back,
    Profiles,
    Undo,
    Install,
    Dismiss,
    Help,
    Quit,
    OnAgents(AgentsAction),
    OnSettings(SettingsAction),
    OnTrust(TrustAction),
    OnActivity(ActivityAction),
    OnDoctor(DoctorAction),
}

pub struct Binding {
    /// `None` means that the binding applies on every tab.
    pub tab: Option<Tab>,
    pub label: &'static str,
    pub keys: &'static [(KeyCode, Action)],
    pub about: fn() -> Text,
    /// The label in the footer, if the footer shows this binding.
    pub short: Option<fn() -> Text>,
}

impl Binding {
    /// The first key and its action, which are what the footer shows.
    pub fn first(&self) -> (&'static str, Action) {
        let (_, action) = self.keys[0];
        (self.label.split(' ').next().unwrap_or_default(), action)
    }
}

const fn on(
    tab: Tab,
    label: &'static str,
    keys: &'static [(KeyCode, Action)],
    about: fn() -> Text,
    short: fn() -> Text,
) -> Binding {
    Binding {
        tab: Some(tab),
        label,
        keys,
        about,
        short: Some(short),
    }
}

const fn anywhere(
    label: &'static str,
    keys: &'static [(KeyCode, Action)],
    about: fn() -> Text,
    short: Option<fn() -> Text>,
) -> Binding {
    Binding {
        tab: None,
        label,
        keys,
        about,
        short,
    }
}

pub const BINDINGS: &[Binding] = {
    use Action::*;
    use Tab::*;
    &[
        on(
            Agents,
            "c",
            &[(Char('c'), OnAgents(AgentsAction::Change))],
            t::keys::do_change_fields,
            t::keys::key_change,
        ),
        on(
            Agents,
            "Enter e",
            &[
                (Enter, OnAgents(AgentsAction::Edit)),
                (Char('e'), OnAgents(AgentsAction::Edit)),
            ],
            t::keys::do_edit,
            t::keys::key_edit,
        ),
        on(
            Agents,
            "r",
            &[(Char('r'), OnAgents(AgentsAction::Run))],
            t::keys::do_run,
            t::keys::key_run,
        ),
        on(
            Agents,
            "Space",
            &[(Char(' '), OnAgents(AgentsAction::Toggle))],
            t::keys::do_toggle,
            t::keys::key_enable,
        ),
        on(
            Agents,
            "f",
            &[(Char('f'), OnAgents(AgentsAction::Fix))],
            t::keys::do_fix,
            t::keys::key_fix,
        ),
        on(
            Agents,
            "n",
            &[(Char('n'), OnAgents(AgentsAction::New))],
            t::keys::do_new,
            t::keys::key_new,
        ),
        on(
            Agents,
            "s",
            &[(Char('s'), OnAgents(AgentsAction::Sort))],
            t::keys::do_sort,
            t::keys::key_sort,
        ),
        on(
            Agents,
            "m",
            &[(Char('m'), OnAgents(AgentsAction::ModelView))],
            t::keys::do_model_view,
            t::keys::key_model_view,
        ),
        on(
            Agents,
            "i",
            &[(Char('i'), OnAgents(AgentsAction::Import))],
            t::keys::do_import,
            t::keys::key_import,
        ),
        on(
            Agents,
            "R",
            &[(Char('R'), OnAgents(AgentsAction::Rename))],
            t::keys::do_rename,
            t::keys::key_rename,
        ),
        on(
            Agents,
            "C",
            &[(Char('C'), OnAgents(AgentsAction::Copy))],
            t::keys::do_copy,
            t::keys::key_copy,
        ),
        on(
            Agents,
            "d",
            &[
                (Char('d'), OnAgents(AgentsAction::Remove)),
                (KeyCode::Delete, OnAgents(AgentsAction::Remove)),
            ],
            t::keys::do_remove,
            t::keys::key_remove,
        ),
        on(
            Settings,
            "Space Enter",
            &[
                (Char(' '), OnSettings(SettingsAction::Change)),
                (Enter, OnSettings(SettingsAction::Change)),
            ],
            t::keys::do_change,
            t::keys::key_change,
        ),
        on(
            Settings,
            "r",
            &[(Char('r'), OnSettings(SettingsAction::Reset))],
            t::keys::do_reset,
            t::keys::key_reset,
        ),
        on(
            Trust,
            "Space Enter a",
            &[
                (Char(' '), OnTrust(TrustAction::Approve)),
                (Enter, OnTrust(TrustAction::Approve)),
                (Char('a'), OnTrust(TrustAction::Approve)),
            ],
            t::keys::do_approve,
            t::keys::key_approve,
        ),
        on(
            Trust,
            "A",
            &[(Char('A'), OnTrust(TrustAction::ApproveAll))],
            t::keys::do_approve_all,
            t::keys::key_approve_all,
        ),
        on(
            Trust,
            "r",
            &[(Char('r'), OnTrust(TrustAction::Revoke))],
            t::keys::do_revoke,
            t::keys::key_revoke,
        ),
        on(
            Trust,
            "t",
            &[(Char('t'), OnTrust(TrustAction::WholeText))],
            t::keys::do_whole_text,
            t::keys::key_whole_text,
        ),
        on(
            Trust,
            "e",
            &[(Char('e'), OnTrust(TrustAction::Edit))],
            t::keys::do_edit,
            t::keys::key_edit,
        ),
        on(
            Activity,
            "Enter",
            &[(Enter, OnActivity(ActivityAction::Open))],
            t::keys::do_transcript,
            t::keys::key_transcript,
        ),
        on(
            Activity,
            "s",
            &[(Char('s'), OnActivity(ActivityAction::Stop))],
            t::keys::do_stop,
            t::keys::key_stop,
        ),
        on(
            Activity,
            "f",
            &[(Char('f'), OnActivity(ActivityAction::FailuresOnly))],
            t::keys::do_failures_only,
            t::keys::key_failures_only,
        ),
        on(
            Doctor,
            "Enter",
            &[(Enter, OnDoctor(DoctorAction::Resolve))],
            t::keys::do_deal,
            t::keys::key_fix,
        ),
        on(
            Doctor,
            "f",
            &[(Char('f'), OnDoctor(DoctorAction::Fix))],
            t::keys::do_fix,
            t::keys::key_fix,
        ),
        on(
            Doctor,
            "e",
            &[(Char('e'), OnDoctor(DoctorAction::Edit))],
            t::keys::do_edit_finding,
            t::keys::key_edit,
        ),
        on(
            Doctor,
            "a",
            &[(Char('a'), OnDoctor(DoctorAction::AllProfiles))],
            t::keys::do_all_profiles,
            t::keys::key_all_profiles,
        ),
        anywhere(
            "1-5",
            &[
                (Char('1'), Go(Agents)),
                (Char('2'), Go(Settings)),
                (Char('3'), Go(Trust)),
                (Char('4'), Go(Activity)),
                (Char('5'), Go(Doctor)),
            ],
            t::keys::do_go,
            None,
        ),
        anywhere(
            "Tab ← →",
            &[
                (KeyCode::Tab, Turn(1)),
                (Right, Turn(1)),
                (Char('l'), Turn(1)),
                (BackTab, Turn(-1)),
                (Left, Turn(-1)),
                (Char('h'), Turn(-1)),
            ],
            t::keys::do_turn,
            None,
        ),
        anywhere(
            "j k ↓ ↑",
            &[
                (Char('j'), Move(1)),
                (Down, Move(1)),
                (Char('k'), Move(-1)),
                (Up, Move(-1)),
            ],
            t::keys::do_move,
            None,
        ),
        anywhere(
            "PgDn PgUp",
            &[(PageDown, Page(1)), (PageUp, Page(-1))],
            t::keys::do_page,
            None,
        ),
        anywhere(
            "g G",
            &[
                (Char('g'), Move(isize::MIN)),
                (Home, Move(isize::MIN)),
                (Char('G'), Move(isize::MAX)),
                (End, Move(isize::MAX)),
            ],
            t::keys::do_ends,
            None,
        ),
        anywhere(
            "J K",
            &[(Char('J'), Scroll(3)), (Char('K'), Scroll(-3))],
            t::keys::do_scroll,
            None,
        ),
        anywhere("z", &[(Char('z'), Zoom)], t::keys::do_zoom, None),
        anywhere(
            "I",
            &[(Char('I'), Install)],
            t::keys::do_install,
            Some(t::keys::key_install),
        ),
        anywhere(
            "/",
            &[(Char('/'), Filter)],
            t::keys::do_filter,
            Some(t::keys::key_filter),
        ),
        anywhere("u", &[(Char('u'), Undo)], t::keys::do_undo, None),
        anywhere(
            "p",
            &[(Char('p'), Profiles)],
            t::keys::do_profiles,
            Some(t::keys::key_profile),
        ),
        anywhere("x", &[(Char('x'), Dismiss)], t::keys::do_dismiss, None),
        anywhere("Esc", &[(Esc, Back)], t::keys::do_back, None),
        anywhere("?", &[(Char('?'), Help)], t::keys::do_help, None),
        anywhere("q Ctrl-C", &[(Char('q'), Quit)], t::keys::do_quit, None),
    ]
};

pub fn for_tab(tab: Tab) -> impl Iterator<Item = &'static Binding> {
    BINDINGS
        .iter()
        .filter(move |binding| binding.tab.is_none_or(|own| own == tab))
}

/// Returns the key's tab-independent action. Dialogs use only these actions.
pub fn general_action(pressed: KeyCode) -> Option<Action> {
    find(
        BINDINGS.iter().filter(|binding| binding.tab.is_none()),
        pressed,
    )
}

fn find(bindings: impl Iterator<Item = &'static Binding>, pressed: KeyCode) -> Option<Action> {
    bindings
        .flat_map(|binding| binding.keys)
        .find(|(key, _)| *key == pressed)
        .map(|(_, action)| *action)
}

pub fn action(tab: Tab, pressed: KeyCode) -> Option<Action> {
    find(for_tab(tab), pressed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guide_has_this_table() {
        let row = |binding: &Binding| {
            let tab = binding.tab.map_or_else(t::keys::everywhere, Tab::label);
            format!(
                "| {} | `{}` | {} |\n",
                tab.english(),
                binding.label.replace(' ', "` `"),
                (binding.about)().english()
            )
        };
        let table: String = BINDINGS.iter().map(row).collect();
        assert!(
            include_str!("../../guide/tui.md").contains(&format!("|---|---|---|\n{table}\n")),
            "{table}"
        );
    }

    #[test]
    fn no_key_has_two_meanings_on_a_tab() {
        for tab in Tab::ALL {
            for (key, meant) in for_tab(tab).flat_map(|binding| binding.keys) {
                assert_eq!(action(tab, *key), Some(*meant));
            }
        }
    }
}

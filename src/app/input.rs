//! Sends a key, a click or a paste to whatever has the focus.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use tui_input::backend::crossterm::EventHandler;

use super::command::Command;
use super::dialog::{Answer, Dialog};
use super::form;
use super::keys::{self, Action};
use super::state::{App, Effect, Tab};
use super::update::step;

impl App {
    /// Says whether the screen needs drawing again.
    pub(super) fn input(&mut self, event: Event) -> bool {
        match event {
            // Windows reports a key's release too.
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Event::Mouse(mouse) => return self.mouse(mouse),
            Event::Paste(pasted) => match &mut self.dialog {
                Some(Dialog::Form(form)) => form.paste(&pasted),
                None if self.typing_filter => self.edit_filter(|filter| form::paste(filter, &pasted)),
                _ => {}
            },
            Event::Resize(..) => {}
            _ => return false,
        }
        true
    }

    fn key(&mut self, key: KeyEvent) {
        self.message = None;
        // Windows reports AltGr, which types ordinary characters, as both.
        let control = key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
        let is_typing = matches!(self.dialog, Some(Dialog::Form(_))) || (self.dialog.is_none() && self.typing_filter);
        if control && key.code == KeyCode::Char('c') {
            self.act(Action::Quit);
        } else if control && !is_typing {
            // Ctrl-D and Ctrl-U are habits for paging, and must not remove or undo.
            match key.code {
                KeyCode::Char('d' | 'f') => self.key(KeyCode::PageDown.into()),
                KeyCode::Char('u' | 'b') => self.key(KeyCode::PageUp.into()),
                _ => {}
            }
        } else if let Some(dialog) = self.dialog.take() {
            self.dialog = if key.code == KeyCode::Esc { None } else { self.dialog_key(dialog, key) };
        } else if self.typing_filter {
            self.filter_key(key);
        } else if let Some(action) = keys::action(self.tab, key.code) {
            self.act(action);
        }
    }

    fn filter_key(&mut self, key: KeyEvent) {
        match key.code {
            KeyCode::Enter => self.typing_filter = false,
            KeyCode::Esc => {
                self.typing_filter = false;
                self.edit_filter(tui_input::Input::reset);
            }
            KeyCode::Down => self.act(Action::Move(1)),
            KeyCode::Up => self.act(Action::Move(-1)),
            _ => self.edit_filter(|filter| _ = filter.handle_event(&Event::Key(key))),
        }
    }

    /// Gives back the dialog if it stays open.
    fn dialog_key(&mut self, dialog: Dialog, key: KeyEvent) -> Option<Dialog> {
        let by = match keys::action(Tab::Doctor, key.code) {
            Some(Action::Move(by) | Action::Scroll(by)) => by,
            Some(Action::Page(by)) => by * 10,
            _ => 0,
        };
        match (dialog, key.code) {
            (Dialog::Form(form), KeyCode::Enter) => match form.outcome(&self.data.snapshot) {
                Ok((command, _)) => self.run(command),
                Err(_) => return Some(Dialog::Form(form)),
            },
            (Dialog::Form(mut form), _) => {
                form.key(key);
                return Some(Dialog::Form(form));
            }
            (_, KeyCode::Char('q' | 'n')) | (Dialog::Help, KeyCode::Char('?') | KeyCode::Enter) => {}
            (Dialog::Question { choices, .. }, KeyCode::Enter) if choices.is_empty() => {}
            (Dialog::Question { choices, .. }, KeyCode::Char('u')) if choices.is_empty() => self.act(Action::Undo),
            // Nothing is agreed to while part of it has not been on screen.
            (dialog @ Dialog::Question { .. }, KeyCode::Char('y')) if self.dialog_scroll < self.geometry.dialog_end => {
                self.dialog_scroll += self.geometry.dialog_rows;
                return Some(dialog);
            }
            (Dialog::Question { choices, .. }, KeyCode::Char(pressed))
                if choices.iter().any(|choice| choice.key == pressed) =>
            {
                match choices.into_iter().find(|choice| choice.key == pressed)?.answer {
                    Answer::Run(command) => self.run(command),
                    Answer::Review => self.act(Action::Go(Tab::Trust)),
                }
            }
            (Dialog::Profiles { selected }, KeyCode::Enter | KeyCode::Char(' ')) => {
                self.scope.profile = Some(self.data.snapshot.setup.profile_names.get(selected)?.clone());
                self.effects.push(Effect::Reload);
            }
            (Dialog::Profiles { selected }, _) => {
                return Some(Dialog::Profiles {
                    selected: step(selected, by, self.data.snapshot.setup.profile_names.len()),
                });
            }
            (Dialog::Import { mut plan, chosen, .. }, KeyCode::Enter) => {
                let mut chosen = chosen.into_iter();
                plan.imported.retain(|_| chosen.next() == Some(true));
                self.run(Command::Import(plan));
            }
            (Dialog::Import { plan, mut chosen, selected }, pressed) => {
                let all = chosen.iter().all(|chosen| *chosen);
                match pressed {
                    KeyCode::Char(' ') => chosen.get_mut(selected).into_iter().for_each(|chosen| *chosen = !*chosen),
                    KeyCode::Char('a') => chosen.fill(!all),
                    _ => {}
                }
                let selected = step(selected, by, plan.imported.len() + plan.skipped.len());
                return Some(Dialog::Import { plan, chosen, selected });
            }
            (dialog, _) => {
                self.dialog_scroll = step(self.dialog_scroll, by, self.geometry.dialog_end + 1);
                return Some(dialog);
            }
        }
        None
    }

    fn mouse(&mut self, mouse: MouseEvent) -> bool {
        let at = Position::new(mouse.column, mouse.row);
        let wheel = match mouse.kind {
            MouseEventKind::ScrollDown => 1,
            MouseEventKind::ScrollUp => -1,
            MouseEventKind::Down(MouseButton::Left) if self.dialog.is_none() => 0,
            _ => return false,
        };
        let geometry = &self.geometry;
        if self.dialog.is_some() {
            self.key(if wheel > 0 { KeyCode::Down } else { KeyCode::Up }.into());
        } else if wheel != 0 {
            self.act(if geometry.detail.contains(at) { Action::Scroll(3 * wheel) } else { Action::Move(wheel) });
        } else if let Some(tab) = geometry.tabs.iter().position(|tab| tab.contains(at)) {
            self.act(Action::Go(Tab::ALL[tab]));
        } else if geometry.list.contains(at)
            && let Some(&Some(item)) = geometry.rows.get(usize::from(at.y - geometry.list.y))
        {
            self.select(item);
        }
        true
    }
}

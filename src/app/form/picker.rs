//! Chooses one or more values from those that the host offers. Other values can be typed in.

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use super::row;
use crate::app::list::step;
use crate::core::definition::filter::List;
use crate::core::definition::key::{self, Key};
use crate::text::{Text, t};

const PAGE: isize = 10;

#[derive(Clone)]
pub struct Choice {
    /// Empty for the key's default.
    pub value: String,
    pub about: Text,
}

pub struct Picker {
    pub key: Key,
    pub filter: Input,
    /// An index into `shown`.
    pub selected: usize,
    choices: Vec<Choice>,
    /// The row's current value. `original` is its value before the picker opened.
    pub value: String,
    pub original: String,
    /// A space typed after a comma is a separator, and must not toggle an entry.
    is_after_comma: bool,
}

impl Picker {
    pub fn new(key: Key, value: &str, mut choices: Vec<Choice>) -> Self {
        let own = match key {
            Key::List(_) => key::entries_of(value),
            Key::Field(_) => vec![value.into()],
        };
        for value in &own {
            if !choices.iter().any(|choice| choice.value == *value) {
                choices.push(Choice {
                    value: value.clone(),
                    about: Text::default(),
                });
            }
        }
        // The list's current entries go first, so that they are visible together.
        if let Key::List(_) = key {
            choices.sort_by_key(|choice| !own.contains(&choice.value));
        }
        let selected = choices
            .iter()
            .position(|choice| own.contains(&choice.value));
        Self {
            key,
            filter: Input::default(),
            selected: selected.unwrap_or(0),
            choices,
            value: value.into(),
            original: value.into(),
            is_after_comma: false,
        }
    }

    pub fn takes_several(&self) -> bool {
        matches!(self.key, Key::List(_))
    }

    /// Returns the choices that match the filter, then the typed text if it is not one of them.
    pub fn shown(&self) -> Vec<Choice> {
        let typed = self.filter.value().trim();
        let word = typed.to_lowercase();
        let mut shown = self.choices.clone();
        shown.retain(|choice| choice.value.to_lowercase().contains(&word));
        if !typed.is_empty() {
            shown.sort_by_key(|choice| choice.value != typed);
            if shown.first().is_none_or(|choice| choice.value != typed) {
                shown.push(Choice {
                    value: typed.into(),
                    about: t::form::as_typed(),
                });
            }
        }
        shown
    }

    pub fn is_taken(&self, choice: &Choice) -> bool {
        if self.takes_several() {
            key::entries_of(&self.value).contains(&choice.value)
        } else {
            self.value == choice.value
        }
    }

    /// Returns whether the picker stays open.
    pub fn key(&mut self, key: KeyEvent) -> bool {
        let was_after_comma = std::mem::take(&mut self.is_after_comma);
        let mut move_by = |by| self.selected = step(self.selected, by, self.shown().len());
        match key.code {
            KeyCode::Down | KeyCode::Tab => move_by(1),
            KeyCode::Up | KeyCode::BackTab => move_by(-1),
            KeyCode::PageDown => move_by(PAGE),
            KeyCode::PageUp => move_by(-PAGE),
            KeyCode::Char(' ') if was_after_comma => {}
            KeyCode::Char(' ') if self.takes_several() => self.take(),
            KeyCode::Char(',' | '，' | '、') if self.takes_several() => {
                self.add_typed();
                self.is_after_comma = true;
            }
            KeyCode::Enter => {
                match self.takes_several() {
                    true => self.add_typed(),
                    false => self.take(),
                }
                return false;
            }
            KeyCode::Esc => {
                self.value = self.original.clone();
                return false;
            }
            _ => {
                self.filter.handle_event(&Event::Key(key));
                self.selected = 0;
            }
        }
        true
    }

    /// Pasting several entries adds them all as written. A single entry goes into the filter.
    pub fn paste(&mut self, pasted: &str) {
        let entries = key::entries_of(&pasted.replace('\n', ","));
        if !self.takes_several() || entries.len() < 2 {
            self.selected = 0;
            return row::paste(&mut self.filter, pasted);
        }
        for entry in entries {
            self.filter.reset();
            row::paste(&mut self.filter, &entry);
            let is_it = |choice: &Choice| choice.value == self.filter.value();
            self.selected = self.shown().iter().position(is_it).unwrap_or(0);
            self.add_typed();
        }
    }

    /// Unlike `take`, this never removes an entry.
    fn add_typed(&mut self) {
        let selected = self.shown().into_iter().nth(self.selected);
        if self.filter.value().is_empty() {
            return;
        }
        match selected.filter(|choice| self.is_taken(choice)) {
            Some(taken) => self.select(taken),
            None => self.take(),
        }
    }

    fn take(&mut self) {
        let Some(choice) = self.shown().get(self.selected).cloned() else {
            return;
        };
        if !self.takes_several() {
            self.value = choice.value;
            return;
        }
        let mut entries = key::entries_of(&self.value);
        if self.is_taken(&choice) {
            entries.retain(|entry| *entry != choice.value);
        } else {
            entries.push(choice.value.clone());
        }
        // An empty `deny` is unset. Any other list stays `[]`, or its limit would be lifted.
        self.value = match (self.key, &entries[..]) {
            (Key::List(List::Deny), []) => String::new(),
            _ => key::typed(&entries.into()),
        };
        self.select(choice);
    }

    /// Clears the filter and selects `choice`.
    fn select(&mut self, choice: Choice) {
        let known = self
            .choices
            .iter()
            .position(|known| known.value == choice.value);
        self.selected = known.unwrap_or(self.choices.len());
        self.choices.extend(known.is_none().then_some(choice));
        self.filter.reset();
    }
}

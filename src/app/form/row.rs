//! The rows of a form.

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};

use crate::app::list::cycle;
use crate::core::definition::key::Key;
use crate::text::Text;

/// What a row asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum RowKind {
    Name,
    Description,
    Starter,
    Tier,
    Path,
    Models,
    State,
    Earlier,
    Task,
    Key(Key),
}

pub enum Widget {
    Text(Input),
    Choice {
        options: Vec<Text>,
        chosen: usize,
    },
    /// Chosen in a picker.
    Picked(String),
    /// Written in the user's editor.
    Long(String),
}

pub struct Row {
    pub asks: RowKind,
    pub label: Text,
    pub widget: Widget,
    /// What an empty row stands for.
    pub placeholder: Text,
    /// Its value when the form was opened.
    initial: String,
    /// What Del took away last.
    deleted: String,
}

impl Row {
    pub fn new(asks: RowKind, label: Text, widget: Widget, placeholder: Text) -> Self {
        let mut row = Self {
            asks,
            label,
            widget,
            placeholder,
            initial: String::new(),
            deleted: String::new(),
        };
        row.initial = row.value().into();
        row
    }

    pub fn text(asks: RowKind, label: Text, value: &str, placeholder: Text) -> Self {
        Self::new(asks, label, Widget::Text(value.into()), placeholder)
    }

    pub fn choice(
        asks: RowKind,
        label: Text,
        options: impl Into<Vec<Text>>,
        chosen: usize,
    ) -> Self {
        let options = options.into();
        Self::new(
            asks,
            label,
            Widget::Choice { options, chosen },
            Text::default(),
        )
    }

    pub fn value(&self) -> &str {
        match &self.widget {
            Widget::Text(input) => input.value().trim(),
            Widget::Choice { options, chosen } => options[*chosen].english(),
            Widget::Picked(text) | Widget::Long(text) => text,
        }
    }

    pub fn set(&mut self, value: String) {
        match &mut self.widget {
            Widget::Text(input) => *input = value.into(),
            Widget::Choice { options, chosen } => {
                let found = options.iter().position(|option| option.english() == value);
                *chosen = found.unwrap_or(*chosen);
            }
            Widget::Picked(text) | Widget::Long(text) => *text = value,
        }
    }

    pub fn is_changed(&self) -> bool {
        self.value() != self.initial
    }

    pub fn key(&mut self, key: KeyEvent) {
        match (key.code, &mut self.widget) {
            (_, Widget::Text(input)) => drop(input.handle_event(&Event::Key(key))),
            (KeyCode::Right | KeyCode::Char(' ' | 'l'), Widget::Choice { options, chosen }) => {
                *chosen = cycle(*chosen, 1, options.len());
            }
            (KeyCode::Left | KeyCode::Char('h'), Widget::Choice { options, chosen }) => {
                *chosen = cycle(*chosen, -1, options.len());
            }
            // A second press brings back what the first took away.
            (KeyCode::Delete | KeyCode::Backspace, Widget::Picked(text) | Widget::Long(text)) => {
                if !text.is_empty() {
                    self.deleted.clear();
                }
                std::mem::swap(text, &mut self.deleted);
            }
            _ => {}
        }
    }
}

pub struct Rows {
    pub all: Vec<Row>,
    pub focus: usize,
}

impl Rows {
    pub fn focused(&self) -> &Row {
        &self.all[self.focus]
    }

    pub fn focused_mut(&mut self) -> &mut Row {
        &mut self.all[self.focus]
    }

    fn get(&self, asks: RowKind) -> Option<&Row> {
        self.all.iter().find(|row| row.asks == asks)
    }

    /// `None` for a row that is empty.
    pub fn value(&self, asks: RowKind) -> Option<&str> {
        self.get(asks)
            .map(Row::value)
            .filter(|value| !value.is_empty())
    }

    pub fn set(&mut self, asks: RowKind, value: String) {
        if let Some(row) = self.all.iter_mut().find(|row| row.asks == asks) {
            row.set(value);
        }
    }

    pub fn chosen(&self, asks: RowKind) -> usize {
        match self.get(asks).map(|row| &row.widget) {
            Some(Widget::Choice { chosen, .. }) => *chosen,
            _ => 0,
        }
    }
}

/// Pasted line breaks and control characters become spaces.
pub fn paste(input: &mut Input, pasted: &str) {
    for c in pasted.trim_end().chars() {
        input.handle(InputRequest::InsertChar(if c.is_control() {
            ' '
        } else {
            c
        }));
    }
}

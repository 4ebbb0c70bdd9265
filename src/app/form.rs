//! The forms, which validate as one types.

use std::path::{Path, PathBuf};

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};

use super::command::Command;
use crate::core::catalog::tier::Tier;
use crate::core::settings::SettingKey;
use crate::error::{Error, Result};
use crate::ops::snapshot::Snapshot;
use crate::ops::starter::Starter;
use crate::ops::{author, import, settings};
use crate::system::paths;
use crate::text::{Text, t};

const TIERS: [Tier; 2] = [Tier::User, Tier::Project];

pub enum Widget {
    /// With what an empty field stands for.
    Text(Input, Text),
    Choice(Vec<Text>, usize),
}

pub struct Field {
    pub label: Text,
    pub widget: Widget,
}

enum Purpose {
    NewAgent,
    ToolName,
    /// With the user's home folder, if it may be searched.
    Import(Option<PathBuf>),
}

pub struct Form {
    purpose: Purpose,
    pub title: Text,
    pub fields: Vec<Field>,
    pub focus: usize,
}

fn text(label: Text, value: &str, placeholder: Text) -> Field {
    Field { label, widget: Widget::Text(value.into(), placeholder) }
}

fn tier() -> Field {
    Field { label: t::tier(), widget: Widget::Choice(TIERS.map(Tier::label).into(), 0) }
}

impl Form {
    pub fn new_agent() -> Self {
        let starter = Field {
            label: t::starter(),
            widget: Widget::Choice(Starter::ALL.map(|starter| Text::verbatim(starter.name())).into(), 0),
        };
        let fields = vec![
            text(t::name(), "", t::as_the_starter()),
            text(t::description(), "", t::as_the_starter()),
            starter,
            tier(),
        ];
        Self { purpose: Purpose::NewAgent, title: t::new_agent(), fields, focus: 0 }
    }

    pub fn tool_name(current: &str) -> Self {
        Self {
            purpose: Purpose::ToolName,
            title: Text::verbatim(SettingKey::ToolName.name()),
            fields: vec![text(t::name(), current, Text::default())],
            focus: 0,
        }
    }

    pub fn import(user_home: Option<PathBuf>) -> Self {
        let fields =
            vec![text(t::path(), "", t::usual_folders()), text(t::models(), "", t::models_placeholder()), tier()];
        Self { purpose: Purpose::Import(user_home), title: t::import_title(), fields, focus: 0 }
    }

    pub fn key(&mut self, key: KeyEvent) {
        let count = self.fields.len();
        match (key.code, &mut self.fields[self.focus].widget) {
            (KeyCode::Tab | KeyCode::Down, _) => self.focus = (self.focus + 1) % count,
            (KeyCode::BackTab | KeyCode::Up, _) => self.focus = (self.focus + count - 1) % count,
            (_, Widget::Text(input, _)) => drop(input.handle_event(&Event::Key(key))),
            (KeyCode::Right | KeyCode::Char(' ' | 'l'), Widget::Choice(options, chosen)) => {
                *chosen = (*chosen + 1) % options.len()
            }
            (KeyCode::Left | KeyCode::Char('h'), Widget::Choice(options, chosen)) => {
                *chosen = (*chosen + options.len() - 1) % options.len()
            }
            _ => {}
        }
    }

    pub fn paste(&mut self, pasted: &str) {
        if let Widget::Text(input, _) = &mut self.fields[self.focus].widget {
            paste(input, pasted);
        }
    }

    fn typed(&self, field: usize) -> Option<&str> {
        match &self.fields[field].widget {
            Widget::Text(input, _) => Some(input.value().trim()).filter(|value| !value.is_empty()),
            Widget::Choice(..) => None,
        }
    }

    fn chosen(&self, field: usize) -> usize {
        match self.fields[field].widget {
            Widget::Choice(_, chosen) => chosen,
            Widget::Text(..) => 0,
        }
    }

    /// What Enter would do and a line that says so, or why it would do nothing.
    pub fn outcome(&self, snapshot: &Snapshot) -> Result<(Command, Text)> {
        match &self.purpose {
            Purpose::NewAgent => {
                let (starter, tier) = (Starter::ALL[self.chosen(2)], TIERS[self.chosen(3)]);
                let mut names =
                    std::iter::once(starter.name()).chain((2..10).map(|number| format!("{}-{number}", starter.name())));
                let free = || {
                    names.find(|name| author::place_for(snapshot, tier, name).is_ok()).unwrap_or_else(|| starter.name())
                };
                let name = self.typed(0).map_or_else(free, String::from);
                let file = author::place_for(snapshot, tier, &name)?;
                Ok((Command::Create(tier, starter.filled(&name, self.typed(1))), t::will_create(starter.about(), file)))
            }
            Purpose::ToolName => {
                let name = self.typed(0).unwrap_or_default();
                settings::parse_value(&snapshot.setup, SettingKey::ToolName, name)?;
                Ok((Command::Set(SettingKey::ToolName, Some(name.into())), t::about_tool_name()))
            }
            Purpose::Import(user_home) => {
                let paths = self.import_paths(snapshot, user_home.as_deref())?;
                let pairs = self.typed(1).unwrap_or_default().split([',', ' ']).filter(|pair| !pair.is_empty());
                let models = pairs
                    .map(|pair| import::parse_model(pair).map_err(|_| t::not_a_model_pair().into()))
                    .collect::<Result<_>>()?;
                let summary = t::will_read(Text::list(&paths));
                Ok((Command::PlanImport { paths, tier: TIERS[self.chosen(2)], models }, summary))
            }
        }
    }

    fn import_paths(&self, snapshot: &Snapshot, user_home: Option<&Path>) -> Result<Vec<PathBuf>> {
        let Some(typed) = self.typed(0) else {
            let usual = import::usual_folders(&snapshot.setup.folders.root, user_home);
            return if usual.is_empty() { Err(t::nothing_to_import().into()) } else { Ok(usual) };
        };
        let in_home = typed.strip_prefix("~/").zip(user_home).map(|(rest, home)| home.join(rest));
        let path = in_home.unwrap_or_else(|| paths::resolve(&snapshot.setup.scope.cwd, typed));
        path.metadata().map_err(Error::reading(&path))?;
        Ok(vec![path])
    }
}

/// Pasted line breaks and control characters become spaces.
pub fn paste(input: &mut Input, pasted: &str) {
    for c in pasted.trim_end().chars() {
        input.handle(InputRequest::InsertChar(if c.is_control() { ' ' } else { c }));
    }
}

//! The forms, which validate as one types.

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};

use super::command::{Answer, CallCommand, Command};
use super::list::cycle;
use crate::core::catalog::tier::Tier;
use crate::core::settings::SettingKey;
use crate::error::{Error, Result};
use crate::ops::import::mapping::ModelMapping;
use crate::ops::import::sources::{self, Source};
use crate::ops::setup::Setup;
use crate::ops::snapshot::Snapshot;
use crate::ops::starter::Starter;
use crate::ops::{author, settings};
use crate::system::paths;
use crate::text::{Text, t};

const TIERS: [Tier; 2] = [Tier::User, Tier::Project];
const IMPORT_TIERS: [Option<Tier>; 3] = [None, Some(Tier::User), Some(Tier::Project)];

/// What a row of a form asks for.
#[derive(Clone, Copy, PartialEq)]
enum Asks {
    Name,
    Description,
    Starter,
    Tier,
    Path,
    Models,
    Task,
}

pub enum Widget {
    /// The placeholder says what an empty row stands for.
    Text {
        input: Input,
        placeholder: Text,
    },
    Choice {
        options: Vec<Text>,
        chosen: usize,
    },
}

pub struct FormRow {
    asks: Asks,
    pub label: Text,
    pub widget: Widget,
}

impl FormRow {
    fn text(asks: Asks, label: Text, value: &str, placeholder: Text) -> Self {
        Self {
            asks,
            label,
            widget: Widget::Text {
                input: value.into(),
                placeholder,
            },
        }
    }

    fn choice(asks: Asks, label: Text, options: impl Into<Vec<Text>>) -> Self {
        Self {
            asks,
            label,
            widget: Widget::Choice {
                options: options.into(),
                chosen: 0,
            },
        }
    }
}

enum Purpose {
    NewAgent,
    ToolName,
    /// It holds the agent's name.
    Run(String),
    Import,
}

/// What Enter would do, and a line that says so.
pub struct Submission {
    pub answer: Answer,
    summary: Text,
}

pub struct Form {
    purpose: Purpose,
    pub title: Text,
    pub rows: Vec<FormRow>,
    pub focus: usize,
    /// What Enter would do, or why it would do nothing, as of the last `check`.
    pub preview: Result<Text>,
}

impl Form {
    fn new(purpose: Purpose, title: Text, rows: Vec<FormRow>) -> Box<Self> {
        Box::new(Self {
            purpose,
            title,
            rows,
            focus: 0,
            preview: Ok(Text::default()),
        })
    }

    pub fn new_agent() -> Box<Self> {
        let rows = vec![
            FormRow::text(
                Asks::Name,
                t::dialogs::name(),
                "",
                t::dialogs::as_the_starter(),
            ),
            FormRow::text(
                Asks::Description,
                t::dialogs::description(),
                "",
                t::dialogs::as_the_starter(),
            ),
            FormRow::choice(
                Asks::Starter,
                t::dialogs::starter(),
                Starter::ALL.map(|starter| Text::verbatim(starter.name())),
            ),
            FormRow::choice(Asks::Tier, t::dialogs::tier(), TIERS.map(Tier::label)),
        ];
        Self::new(Purpose::NewAgent, t::dialogs::new_agent(), rows)
    }

    pub fn tool_name(current: &str) -> Box<Self> {
        let rows = vec![FormRow::text(
            Asks::Name,
            t::dialogs::name(),
            current,
            Text::default(),
        )];
        Self::new(
            Purpose::ToolName,
            Text::verbatim(SettingKey::ToolName.name()),
            rows,
        )
    }

    pub fn run(agent: &str) -> Box<Self> {
        let placeholder = t::activity_tab::task_placeholder();
        let rows = vec![FormRow::text(
            Asks::Task,
            t::activity_tab::task(),
            "",
            placeholder,
        )];
        Self::new(
            Purpose::Run(agent.into()),
            t::activity_tab::run_title(agent),
            rows,
        )
    }

    pub fn import() -> Box<Self> {
        let rows = vec![
            FormRow::text(
                Asks::Path,
                t::dialogs::path(),
                "",
                t::dialogs::usual_folders(),
            ),
            FormRow::text(
                Asks::Models,
                t::dialogs::models(),
                "",
                t::dialogs::models_placeholder(),
            ),
            FormRow::choice(
                Asks::Tier,
                t::dialogs::tier(),
                IMPORT_TIERS.map(|tier| tier.map_or_else(t::dialogs::usual_tier, Tier::label)),
            ),
        ];
        Self::new(Purpose::Import, t::dialogs::import_title(), rows)
    }

    pub fn key(&mut self, key: KeyEvent) {
        let count = self.rows.len();
        match (key.code, &mut self.rows[self.focus].widget) {
            (KeyCode::Tab | KeyCode::Down, _) => self.focus = cycle(self.focus, 1, count),
            (KeyCode::BackTab | KeyCode::Up, _) => self.focus = cycle(self.focus, -1, count),
            (_, Widget::Text { input, .. }) => {
                input.handle_event(&Event::Key(key));
            }
            (KeyCode::Right | KeyCode::Char(' ' | 'l'), Widget::Choice { options, chosen }) => {
                *chosen = cycle(*chosen, 1, options.len());
            }
            (KeyCode::Left | KeyCode::Char('h'), Widget::Choice { options, chosen }) => {
                *chosen = cycle(*chosen, -1, options.len());
            }
            _ => {}
        }
    }

    pub fn paste(&mut self, pasted: &str) {
        if let Widget::Text { input, .. } = &mut self.rows[self.focus].widget {
            paste(input, pasted);
        }
    }

    pub fn check(&mut self, snapshot: &Snapshot) {
        self.preview = self
            .submission(snapshot)
            .map(|submission| submission.summary);
    }

    pub fn submission(&self, snapshot: &Snapshot) -> Result<Submission> {
        match &self.purpose {
            Purpose::NewAgent => self.new_agent_submission(snapshot),
            Purpose::ToolName => {
                let name = self.typed(Asks::Name).unwrap_or_default();
                settings::parse_value(&snapshot.setup, SettingKey::ToolName, name)?;
                let command = Command::Set(SettingKey::ToolName, Some(name.into()));
                Ok(Submission {
                    answer: Answer::Run(command),
                    summary: t::settings::about_tool_name(),
                })
            }
            Purpose::Run(agent) => {
                let task = self.typed(Asks::Task).ok_or_else(t::run::no_task)?;
                let setup = &snapshot.setup;
                Ok(Submission {
                    answer: Answer::Call(CallCommand::Run {
                        agent: agent.clone(),
                        task: task.into(),
                    }),
                    summary: t::activity_tab::will_run(
                        &setup.scope.cwd,
                        setup.profile_name().unwrap_or_default(),
                    ),
                })
            }
            Purpose::Import => {
                let sources = self.import_sources(&snapshot.setup)?;
                let pairs = self
                    .typed(Asks::Models)
                    .unwrap_or_default()
                    .split([',', ' ']);
                let models = pairs
                    .filter(|pair| !pair.is_empty())
                    .map(ModelMapping::parse)
                    .collect::<Result<_>>()?;
                let summary =
                    t::dialogs::will_read(Text::list(sources.iter().map(|source| &source.path)));
                Ok(Submission {
                    answer: Answer::Run(Command::PlanImport { sources, models }),
                    summary,
                })
            }
        }
    }

    fn new_agent_submission(&self, snapshot: &Snapshot) -> Result<Submission> {
        let starter = Starter::ALL[self.chosen(Asks::Starter)];
        let tier = TIERS[self.chosen(Asks::Tier)];
        let name = match self.typed(Asks::Name) {
            Some(name) => name.into(),
            None => free_name(snapshot, tier, &starter.name()),
        };
        let file = author::place_for(snapshot, tier, &name)?;
        let text = starter.filled(&name, self.typed(Asks::Description));
        Ok(Submission {
            answer: Answer::Run(Command::Create { tier, text }),
            summary: t::dialogs::will_create(starter.about(), file),
        })
    }

    fn import_sources(&self, setup: &Setup) -> Result<Vec<Source>> {
        let mut named = Vec::new();
        if let Some(typed) = self.typed(Asks::Path) {
            // No shell is here to expand the tilde.
            let path = match (typed.strip_prefix("~/"), &setup.scope.user_home) {
                (Some(rest), Some(home)) => home.join(rest),
                _ => paths::resolve(&setup.scope.cwd, typed),
            };
            path.metadata().map_err(Error::reading(&path))?;
            named.push(path);
        }
        let sources = sources::choose(setup, named, IMPORT_TIERS[self.chosen(Asks::Tier)]);
        if sources.is_empty() {
            return Err(t::import::nothing_to_import().into());
        }
        Ok(sources)
    }

    fn widget(&self, asks: Asks) -> Option<&Widget> {
        self.rows
            .iter()
            .find(|row| row.asks == asks)
            .map(|row| &row.widget)
    }

    /// `None` for a row that was left empty.
    fn typed(&self, asks: Asks) -> Option<&str> {
        let Some(Widget::Text { input, .. }) = self.widget(asks) else {
            return None;
        };
        Some(input.value().trim()).filter(|value| !value.is_empty())
    }

    fn chosen(&self, asks: Asks) -> usize {
        match self.widget(asks) {
            Some(Widget::Choice { chosen, .. }) => *chosen,
            _ => 0,
        }
    }
}

/// The wanted name, or the first numbered one that is free. If none is, the form shows why the
/// wanted one is not.
fn free_name(snapshot: &Snapshot, tier: Tier, wanted: &str) -> String {
    let numbered = (2..10).map(|number| format!("{wanted}-{number}"));
    let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
    names
        .find(|name| author::place_for(snapshot, tier, name).is_ok())
        .unwrap_or_else(|| wanted.into())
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

//! A change that the user asked for, as data, and how the worker makes it.

use std::path::PathBuf;

use super::dialog::Dialog;
use crate::core::catalog::tier::{Entry, Tier};
use crate::core::settings::SettingKey;
use crate::error::Result;
use crate::ops::import::ImportPlan;
use crate::ops::snapshot::{Scope, Setup, Snapshot};
use crate::ops::undo::{self, UndoMode};
use crate::ops::{author, banner, settings, trust};
use crate::profile::install;
use crate::profile::layer::Level;
use crate::text::{Text, t};

pub enum Command {
    /// `None` returns the key to its default.
    Set(SettingKey, Option<String>),
    Flip(SettingKey),
    Undo {
        confirmed: bool,
    },
    Enable(Box<Entry>, bool),
    Fix(Box<Entry>),
    Remove(Box<Entry>),
    Create(Tier, String),
    PlanImport {
        paths: Vec<PathBuf>,
        tier: Tier,
        models: Vec<(String, String)>,
    },
    Import(ImportPlan),
    Approve(Vec<Entry>),
    Revoke(PathBuf),
    Install(String),
    DismissBanner(String),
}

#[derive(Default)]
pub struct Done {
    pub message: Option<Text>,
    pub dialog: Option<Dialog>,
    /// A file to select once it is listed.
    pub select: Option<PathBuf>,
}

impl From<Text> for Done {
    fn from(message: Text) -> Self {
        Self { message: Some(message), ..Self::default() }
    }
}

impl From<Dialog> for Done {
    fn from(dialog: Dialog) -> Self {
        Self { dialog: Some(dialog), ..Self::default() }
    }
}

impl Command {
    /// How to take this back, if `undo` does not.
    pub fn way_back(&self) -> Option<Text> {
        match self {
            Self::Create(..) | Self::Import(_) => Some(t::way_back_from_new()),
            Self::Approve(_) | Self::Revoke(_) => Some(t::way_back_from_trust()),
            _ => None,
        }
    }

    /// Works from the files as they are now, never from what the screen last showed of them.
    pub fn run(self, scope: &Scope) -> Result<Done> {
        let setup = Setup::load(scope)?;
        let set = |key, value: Option<&str>| {
            settings::change(scope, &settings::Request { key, value, level: Level::Profile, dry_run: false })
                .map(|outcome| outcome.summary.into())
        };
        Ok(match self {
            Self::Set(key, value) => set(key, value.as_deref())?,
            Self::Flip(key) => {
                let is_on = setup.values.iter().any(|setting| setting.key == key && setting.value == true);
                set(key, Some(&(!is_on).to_string()))?
            }
            Self::Undo { confirmed } => {
                let next = undo::undo(&setup, UndoMode::DryRun)?;
                // It would turn trust back on, which always asks first.
                if !confirmed
                    && !setup.settings.trust_all
                    && next.action.ends_with(SettingKey::TrustProjectAgents.name())
                {
                    return Ok(
                        Dialog::trust_on(t::undo_trust_title(&next.action), Self::Undo { confirmed: true }).into()
                    );
                }
                undo::undo(&setup, UndoMode::Restore)?.summary.into()
            }
            Self::Enable(entry, enabled) => {
                author::set_enabled(&setup, &entry, enabled)?;
                if enabled { t::now_enabled(entry.label()) } else { t::now_disabled(entry.label()) }.into()
            }
            Self::Fix(entry) => {
                let change = author::plan_fix(&setup, &entry)?.ok_or_else(t::nothing_to_fix)?;
                author::apply(&setup, &change, "check --fix")?;
                Dialog::fixed(&entry, &change).into()
            }
            Self::Remove(entry) => author::remove(&setup, &entry).map(|()| t::removed(entry.label(), "u"))?.into(),
            Self::Create(tier, text) => {
                let file = author::create(&Snapshot::new(setup), tier, text.as_bytes())?;
                Done { select: Some(file.clone()), ..t::created(file).into() }
            }
            Self::PlanImport { paths, tier, models } => {
                Dialog::import(ImportPlan::new(&Snapshot::new(setup), &paths, tier, &models)?).into()
            }
            Self::Import(plan) => {
                plan.write()?;
                Done {
                    select: plan.imported.first().map(|item| item.file.clone()),
                    ..t::imported_count(plan.imported.len()).into()
                }
            }
            Self::Approve(entries) => trust::approve(&setup, &entries)
                .map(|()| t::now_approved(Text::list(entries.iter().map(Entry::label))))?
                .into(),
            Self::Revoke(file) => {
                t::revoked(Text::list(trust::revoke(&setup, &setup.folders.root, &[file.to_string_lossy().into()])?))
                    .into()
            }
            Self::Install(name) => if install::install(&scope.home, &name, false, scope.dsh.as_deref())? {
                t::installed(name)
            } else {
                t::already_installed(name)
            }
            .into(),
            Self::DismissBanner(name) => banner::dismiss(&scope.home, &name).map(|()| t::banner_dismissed())?.into(),
        })
    }
}

//! Converts other tools' agents. An import never grants more than its source did.

mod convert;
mod detect;
mod foreign;
mod front_matter;
mod grants;
pub mod mapping;
mod names;
pub mod sources;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use self::convert::Agent;
use self::mapping::ModelMapping;
use self::names::Names;
use self::sources::{Skipped, Source};
use crate::core::catalog::entry::Entry;
use crate::core::catalog::tier::Tier;
use crate::core::definition::fields::{MAX_DEFINITION_BYTES, MAX_TOTAL_BYTES};
use crate::error::{Error, Result};
use crate::ops::author;
use crate::ops::setup::Setup;
use crate::ops::snapshot::Snapshot;
use crate::storage::action::UndoAction;
use crate::storage::change::Change;
use crate::storage::journal;
use crate::system::access::{self, Access};
use crate::system::disk;
use crate::text::{Text, t};

pub struct Imported {
    pub source: PathBuf,
    pub name: String,
    pub tier: Tier,
    pub file: PathBuf,
    /// Every loss and rename.
    pub notes: Vec<Text>,
    text: String,
}

pub struct ImportPlan {
    pub imported: Vec<Imported>,
    pub skipped: Vec<Skipped>,
    found: Found,
}

/// What the sources held, before any of it has a place in a tier.
#[derive(Default)]
struct Found {
    agents: Vec<(Source, Agent)>,
    skipped: Vec<Skipped>,
}

impl Found {
    fn read(setup: &Setup, sources: &[Source], models: &[ModelMapping]) -> Result<Self> {
        let mut found = Self::default();
        let mut total_bytes = 0;
        for file in sources::files(&setup.guard(), sources, &mut found.skipped)? {
            match sources::read(&file.path)
                .and_then(|text| Agent::convert(&file.path, &text, models))
            {
                Ok(agent) => {
                    total_bytes += agent.to_toml().len() as u64;
                    found.agents.push((file, agent));
                }
                Err(reason) => found.skipped.push(Skipped {
                    source: file.path,
                    reason,
                }),
            }
            if total_bytes > MAX_TOTAL_BYTES {
                return Err(t::import::too_much(MAX_TOTAL_BYTES >> 20).into());
            }
        }
        Ok(found)
    }
}

impl ImportPlan {
    /// Writes nothing. `models` maps a foreign model to one of DSH's.
    pub fn new(snapshot: &Snapshot, sources: &[Source], models: &[ModelMapping]) -> Result<Self> {
        Self::placing(snapshot, Found::read(&snapshot.setup, sources, models)?)
    }

    fn placing(snapshot: &Snapshot, found: Found) -> Result<Self> {
        let mut tiers = HashMap::new();
        let (mut imported, mut skipped) = (Vec::new(), found.skipped.clone());
        for (source, agent) in &found.agents {
            let tier = source.tier;
            let names = tiers.entry(tier).or_insert_with(|| {
                let dir = author::folder_for(&snapshot.setup, tier)?;
                Ok::<_, Error>(Names::new(dir, snapshot.resolution.in_tier(tier)))
            });
            let mut agent = agent.clone();
            let placed = match names {
                Ok(names) => names.place(&source.path, &mut agent),
                Err(error) => Err(error.message()),
            };
            match placed.and_then(|file| checked(snapshot, source, file, agent)) {
                Ok(item) => imported.push(item),
                Err(reason) => skipped.push(Skipped {
                    source: source.path.clone(),
                    reason,
                }),
            }
        }
        // A project's folder that cannot be used does not hold up the user's own agents.
        if tiers.len() == 1
            && let Some(Err(error)) = tiers.into_values().next()
        {
            return Err(error);
        }
        Ok(Self {
            imported,
            skipped,
            found,
        })
    }

    /// Writes those that are still in `imported`, as they were read, and says what came of it.
    pub fn write(self, setup: &Setup) -> Result<Self> {
        if self.imported.is_empty() {
            return Ok(self);
        }
        let chosen: HashSet<PathBuf> = self.imported.into_iter().map(|item| item.source).collect();
        let _lock = setup.store.write_lock()?;
        // Another import may have taken the names, or brought these very agents, before the lock
        // was ours.
        let mut plan = Self::placing(&Snapshot::load(&setup.scope)?, self.found)?;
        plan.imported.retain(|item| chosen.contains(&item.source));
        let changes: Vec<_> = plan
            .imported
            .iter()
            .map(|item| Change::creating(&item.file, item.text.clone().into(), privacy_of(item)))
            .collect();
        journal::apply(&setup.store, UndoAction::Import, &changes)?;
        Ok(plan)
    }
}

/// What not everyone could read is kept from everyone. A folder that holds both files hides both.
fn privacy_of(item: &Imported) -> Option<Access> {
    let (source, file) = (disk::real(&item.source), disk::real(&item.file));
    let mut way_to_source = source
        .ancestors()
        .take_while(|part| !file.starts_with(part));
    (!way_to_source.all(Access::is_open_to_all)).then(|| Access::with_mode(access::PRIVATE))
}

fn checked(
    snapshot: &Snapshot,
    source: &Source,
    file: PathBuf,
    agent: Agent,
) -> Result<Imported, Text> {
    let text = agent.to_toml();
    if text.len() as u64 > MAX_DEFINITION_BYTES {
        return Err(t::files::too_large());
    }
    let deployment = snapshot.setup.deployment();
    let entry = Entry::from_bytes(source.tier, &file, text.as_bytes(), deployment);
    if let Some(error) = entry.first_error() {
        return Err(t::import::would_fail(&error.message));
    }
    Ok(Imported {
        source: source.path.clone(),
        name: agent.name,
        tier: source.tier,
        file,
        notes: agent.notes,
        text,
    })
}

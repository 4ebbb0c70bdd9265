//! Adds the plugin to a profile or takes it out, through the host's own command.

use super::dsh::Dsh;
use super::home::Home;
use super::layer::{Layer, Level};
use super::{HostLock, OTHER_PACKAGES, PACKAGE, Plugin, Profile, bundle, manifest};
use crate::core::disk;
use crate::core::error::{Error, Result};
use crate::core::journal::{self, Change};
use crate::text::t;

/// Says whether anything changed.
pub fn install(home: &Home, name: &str, replace: bool) -> Result<bool> {
    let load = || Profile::load(home, name, &[]);
    check_installable(&load(), replace)?;
    let dsh = if is_linked(&load()) { None } else { Some(Dsh::find(home, name)?) };
    if let Some(dsh) = dsh.as_ref().filter(|_| !load().exists()) {
        dsh.create_profile()?;
    }
    let _lock = home.store().write_lock()?;
    let before = load();
    let installed = bundle::write(&home.plugin_dir()).and_then(|written| match &dsh {
        Some(dsh) => restoring(dsh, &before, || link(dsh, &before)).map(|()| true),
        None => Ok(written),
    });
    if installed.is_err() {
        let _ = remove_unused_folder(home);
    }
    installed
}

pub fn uninstall(home: &Home, name: &str) -> Result<bool> {
    let profile = Profile::load(home, name, &[]);
    if let Some(finding) =
        profile.broken.iter().find(|finding| finding.file == Some(profile.dir.join(manifest::FILE_NAME)))
    {
        return Err(finding.clone().into());
    }
    if !uses_plugin(&profile) {
        return Ok(false);
    }
    if profile.composition.row.as_ref().is_some_and(|row| row.name == PACKAGE) {
        check_not_inserted_by_hand(&profile)?;
    }
    let dsh = profile.manifest.depends_on(PACKAGE).then(|| Dsh::find(home, name)).transpose()?;
    let _lock = home.store().write_lock()?;
    if let Some(dsh) = dsh {
        restoring(&dsh, &profile, || dsh.plugin("remove", PACKAGE.into()))?;
    }
    unlist(&Profile::load(home, name, &[]), &[PACKAGE])?;
    remove_unused_folder(home)?;
    Ok(true)
}

fn check_installable(profile: &Profile, replace: bool) -> Result<()> {
    if let Some(finding) = profile.broken.first().cloned().or_else(|| profile.layers.iter().find_map(Layer::blank)) {
        // Writing the plugin again is the cure for damage in its own folder.
        if !finding
            .file
            .as_ref()
            .is_some_and(|file| disk::real(file).starts_with(disk::real(&profile.home.plugin_dir())))
        {
            return Err(finding.into());
        }
    }
    check_not_inserted_by_hand(profile)?;
    match rivals(profile).first() {
        Some(rival) if !replace => Err(Error::new(
            t::other_plugin_installed(rival, &profile.name),
            t::run_to_replace(profile.command("install --replace")),
        )),
        _ => Ok(()),
    }
}

/// Such a row would be there twice after an install, and without its package after an uninstall.
fn check_not_inserted_by_hand(profile: &Profile) -> Result<()> {
    let origin = profile.composition.row.as_ref().map(|row| &row.applied[0]);
    match origin
        .map(|origin| (&profile.layers[origin.layer], origin))
        .filter(|(layer, _)| !matches!(layer.level, Level::Bundle(_)))
    {
        Some((layer, origin)) => Err(Error::new(
            t::inserted_by_hand(&layer.file, layer.document.position(&origin.path).0),
            t::inserted_by_hand_help(),
        )),
        None => Ok(()),
    }
}

/// The other packages of this profile that insert the plugin's row, or would once the host lists them.
fn rivals(profile: &Profile) -> Vec<&str> {
    let mut rivals: Vec<&str> =
        OTHER_PACKAGES.into_iter().filter(|other| profile.lists(other) || profile.manifest.depends_on(other)).collect();
    if let Some(row) = &profile.composition.row
        && let Level::Bundle(bundle) = &profile.layers[row.applied[0].layer].level
        && bundle != PACKAGE
        && !rivals.contains(&bundle.as_str())
    {
        rivals.push(bundle);
    }
    rivals
}

fn is_linked(profile: &Profile) -> bool {
    let link = profile.dir.join("node_modules").join(PACKAGE);
    let points_home = link.exists() && disk::real(&link) == disk::real(&profile.home.plugin_dir());
    points_home && profile.lists(PACKAGE) && profile.manifest.depends_on(PACKAGE) && rivals(profile).is_empty()
}

/// A manifest that cannot be read may list it too.
fn uses_plugin(profile: &Profile) -> bool {
    profile.lists(PACKAGE) || profile.manifest.depends_on(PACKAGE) || manifest::Manifest::read(&profile.dir).is_err()
}

/// The profile boots after every step: no moment has both plugins listed.
fn link(dsh: &Dsh, before: &Profile) -> Result<()> {
    let rivals = rivals(before);
    if !rivals.is_empty() {
        super::replace::prepare(before, &rivals)?;
    }
    // Newer hosts list a bundle only when its dependency is new.
    unlist(before, &[rivals.as_slice(), &[PACKAGE]].concat())?;
    dsh.plugin("add", before.home.plugin_dir().into())?;
    let after = Profile::load(&before.home, &before.name, &[]);
    if let Some(finding) = after.duplicate_ids().next() {
        return Err(finding.into());
    }
    if !matches!(after.plugin(), Plugin::Ours { .. }) {
        return Err(Error::new(t::not_listed_after_add(&after.name), t::profile_unchanged()));
    }
    Ok(())
}

fn unlist(profile: &Profile, packages: &[&str]) -> Result<()> {
    if !packages.iter().any(|package| profile.lists(package) || profile.manifest.depends_on(package)) {
        return Ok(());
    }
    let _lock = HostLock::take(&profile.dir)?;
    let file = profile.dir.join(manifest::FILE_NAME);
    let before = journal::current(&file)?;
    let manifest = manifest::Manifest::read(&profile.dir).map_err(|finding| *finding)?;
    Change { before, after: Some(manifest.without(packages)), file }.write(disk::SHARED)
}

/// Runs `change`, and on failure puts back the files that decide whether the profile boots.
fn restoring(dsh: &Dsh, profile: &Profile, change: impl FnOnce() -> Result<()>) -> Result<()> {
    let files = [profile.dir.join(manifest::FILE_NAME), profile.dir.join("pnpm-lock.yaml")];
    let saved =
        files.map(|file| journal::current(&file).map(|bytes| (file, bytes))).into_iter().collect::<Result<Vec<_>>>()?;
    let outcome = change();
    if outcome.is_err() {
        for (file, after) in saved {
            let before = journal::current(&file)?;
            if before != after {
                Change { file, before, after }.write(disk::SHARED)?;
            }
        }
        // pnpm may have pruned a package that is listed again now.
        let lost = || {
            let mut lost = Profile::load(&profile.home, &profile.name, &[]).missing_bundles;
            lost.retain(|bundle| !profile.missing_bundles.contains(bundle));
            lost
        };
        if !lost().is_empty() {
            let _ = dsh.plugin("install", "--prefer-offline".into());
        }
        if let Some(bundle) = lost().first() {
            unlist(profile, &[bundle])?;
            return outcome.map_err(|error| Error::new(error.message, t::bundle_lost(bundle)));
        }
    }
    outcome
}

/// A dangling link stops a boot, so the folder stays while any profile may use it.
fn remove_unused_folder(home: &Home) -> Result<()> {
    let dir = home.plugin_dir();
    if !home.profile_names().iter().any(|name| uses_plugin(&Profile::load(home, name, &[]))) {
        disk::optional(std::fs::remove_dir_all(&dir)).map_err(Error::writing(&dir))?;
    }
    Ok(())
}

//! Adds the plugin to a profile or removes it, without the host's package manager.
//!
//! The profile can boot after every step, so killing the process does no harm: the manifest lists
//! the plugin only while its folder and the link to it are complete.

use super::compose::Row;
use super::dsh::Dsh;
use super::home::Home;
use super::layer::Level;
use super::link::Link;
use super::loaded::Profile;
use super::lock::HostLock;
use super::manifest::{self, Manifest};
use super::names::{OTHER_PACKAGES, PACKAGE};
use super::{bundle, lockfile, replace};
use crate::error::{Error, Result};
use crate::storage::activity::query::has_running_calls;
use crate::storage::change::{self, Change};
use crate::storage::sessions;
use crate::system::{disk, paths};
use crate::text::{Text, t};

/// Returns whether anything changed. `find_dsh` is called only if the profile must be created.
pub fn install(
    home: &Home,
    name: &str,
    replace: bool,
    find_dsh: impl FnOnce() -> Result<Dsh>,
) -> Result<bool> {
    let profile = Profile::load(home, name, &[]);
    check_installable(&profile, replace)?;
    if !profile.exists() {
        find_dsh()?.create_profile(home, name)?;
    }
    let _queue = home.store().write_lock()?;
    let _host = HostLock::take(&profile.dir)?;
    // Reload the profile, as the host may have changed it before the lock was taken.
    let profile = Profile::load(home, name, &[]);
    check_installable(&profile, replace)?;
    let installed = add(&profile);
    if installed.is_err() && !uses_plugin(&Profile::load(home, name, &[])) {
        // The first error is the one to report, and leftover files are harmless.
        let _ = remove_files(&profile);
    }
    installed
}

fn add(profile: &Profile) -> Result<bool> {
    let link = Link::of(profile);
    let conflicts = conflicts(profile);
    // The write that removes a conflicting package also puts the plugin at the end of the list.
    let dropped = if conflicts.is_empty() {
        Vec::new()
    } else {
        [&conflicts[..], &[PACKAGE]].concat()
    };
    let wanted = profile
        .manifest
        .without(&dropped)
        .with_bundle(PACKAGE, &link.specifier);

    let mut changed = bundle::write(&profile.home.plugin_dir())?;
    sessions::migrate(&profile.home.store());
    if !link.leads_home() {
        // Not every kind of link can be replaced atomically, so the plugin is unlisted meanwhile.
        write_manifest(profile, &profile.manifest.without(&[PACKAGE]))?;
        link.remove()?;
        link.create()?;
        changed = true;
    }
    if !conflicts.is_empty() {
        replace::prepare(profile, &conflicts)?;
    }
    changed |= write_manifest(profile, &wanted)?;
    changed |= write_lockfile(
        profile,
        &wanted,
        &[&conflicts[..], &OTHER_PACKAGES].concat(),
    )?;
    Ok(changed)
}

#[derive(Default)]
pub struct Uninstalled {
    pub changed: bool,
    /// Whether the plugin's folder was kept only because a call is running.
    pub is_kept_for_calls: bool,
}

pub fn uninstall(home: &Home, name: &str) -> Result<Uninstalled> {
    let profile = Profile::load(home, name, &[]);
    if !profile.exists() {
        return Ok(Uninstalled::default());
    }
    let _queue = home.store().write_lock()?;
    let _host = HostLock::take(&profile.dir)?;
    let profile = Profile::load(home, name, &[]);
    let wanted = Manifest::read(&profile.dir)
        .map_err(|finding| *finding)?
        .without(&[PACKAGE]);
    if profile.row().is_some_and(|row| row.name == PACKAGE) {
        if !uses_plugin(&profile) {
            return Ok(Uninstalled::default());
        }
        check_not_inserted_by_hand(&profile)?;
    }
    let changed = write_manifest(&profile, &wanted)?;
    // Do this even if the manifest had no entry, to finish an interrupted uninstall.
    write_lockfile(&profile, &wanted, &[PACKAGE])?;
    Ok(Uninstalled {
        changed,
        is_kept_for_calls: remove_files(&profile)?,
    })
}

fn check_installable(profile: &Profile, replace: bool) -> Result<()> {
    if let Some(finding) = profile.invalid_files().into_iter().next() {
        return Err(finding.into());
    }
    check_not_inserted_by_hand(profile)?;
    match conflicts(profile).first() {
        Some(conflict) if !replace => Err(Error::refused(
            t::install::other_plugin_installed(conflict, &profile.name),
            t::install::run_to_replace(profile.command("install --replace")),
        )),
        _ => Ok(()),
    }
}

/// A row inserted by hand would be a duplicate after `install`, and dangle after `uninstall`.
fn check_not_inserted_by_hand(profile: &Profile) -> Result<()> {
    let Some(origin) = profile.row().map(Row::inserted_at) else {
        return Ok(());
    };
    let layer = &profile.layers[origin.layer];
    if layer.is_bundle() {
        return Ok(());
    }
    Err(Error::refused(
        t::install::inserted_by_hand(&layer.file, layer.line_of(&origin.path)),
        t::install::inserted_by_hand_help(),
    ))
}

/// Returns the profile's other packages that insert the plugin's row, or would once listed.
fn conflicts(profile: &Profile) -> Vec<&str> {
    let mut conflicts: Vec<&str> = OTHER_PACKAGES
        .into_iter()
        .filter(|other| profile.lists(other) || profile.manifest.depends_on(other))
        .collect();
    if let Some(row) = profile.row()
        && let Level::Bundle(bundle) = &profile.layers[row.inserted_at().layer].level
        && bundle != PACKAGE
        && !conflicts.contains(&bundle.as_str())
    {
        conflicts.push(bundle);
    }
    conflicts
}

/// An unreadable manifest counts, because it may list the plugin.
fn uses_plugin(profile: &Profile) -> bool {
    profile.lists(PACKAGE)
        || profile.manifest.depends_on(PACKAGE)
        || Manifest::read(&profile.dir).is_err()
}

/// Returns whether the manifest changed. The caller holds the host's lock.
fn write_manifest(profile: &Profile, wanted: &Manifest) -> Result<bool> {
    if Manifest::read(&profile.dir).is_ok_and(|now| now == *wanted) {
        return Ok(false);
    }
    let file = profile.dir.join(manifest::FILE_NAME);
    write(&Change::rewriting(
        &file,
        change::current(&file)?,
        wanted.to_bytes(),
    ))
}

fn write_lockfile(profile: &Profile, manifest: &Manifest, removed: &[&str]) -> Result<bool> {
    lockfile::plan(&profile.dir, manifest, removed)?.map_or(Ok(false), |change| write(&change))
}

fn write(change: &Change) -> Result<bool> {
    change.check_writable()?;
    disk::sweep([&change.file]);
    change.write()?;
    Ok(true)
}

/// Returns the message that reports the result of `install`.
pub fn summary(profile: &str, has_changed: bool) -> Text {
    match has_changed {
        true => t::install::installed(profile),
        false => t::install::already_installed(profile),
    }
}

/// Returns whether no profile can be using the plugin's folder, even through a handwritten row.
fn is_folder_unused(home: &Home) -> bool {
    let folder = paths::name_of(&home.plugin_dir());
    let may_use = |profile: Profile| {
        let mut enabled = profile.composition.enabled.iter();
        enabled.any(|name| name.contains(&folder)) || uses_plugin(&profile)
    };
    let mut names = home.profile_names().into_iter();
    !names.any(|name| may_use(Profile::load(home, &name, &[])))
}

/// Removes the profile's link, and the plugin's folder if it is unused. Returns whether the folder
/// was kept for a running call, which needs the binary to check its scopes and write its record.
fn remove_files(profile: &Profile) -> Result<bool> {
    Link::of(profile).remove()?;
    let home = &profile.home;
    let dir = home.plugin_dir();
    if !is_folder_unused(home) {
        return Ok(false);
    }
    if has_running_calls(&home.store()) {
        return Ok(true);
    }
    disk::optional(std::fs::remove_dir_all(&dir)).map_err(|cause| match cfg!(windows) {
        // A running host keeps the plugin's binary in use.
        true => Error::refused(
            Error::writing(&dir)(cause).message(),
            t::install::quit_host_first(),
        ),
        false => Error::writing(&dir)(cause),
    })?;
    Ok(false)
}

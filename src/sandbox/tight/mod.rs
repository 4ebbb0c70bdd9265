//! Runs a command under bubblewrap or Seatbelt, with the agent's limits added to DSH's own rules.

mod bubblewrap;
mod listings;
mod permissions;
mod plan;
mod seatbelt;
pub mod sweep;
mod system;
mod walk;

use std::fs;
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;

use self::listings::Listings;
use self::permissions::{Access, Permissions};
use self::plan::Plan;
use self::sweep::Sweeper;
use super::git::{self, Git};
use super::launch::Launch;
use super::scratch::Scratch;
use super::supervise::Supervisor;
use crate::core::limits::limit::LimitKind;
use crate::storage::store::Store;
use crate::system::disk;

pub fn run(mut launch: Launch, supervisor: &Supervisor) -> io::Result<ExitStatus> {
    let spec = &launch.request.spec;
    let store = Store::new(&spec.home);
    let is_bubblewrap = launch.request.program_name() == "bwrap";
    let has_network = !spec.limits.has(LimitKind::NoNetwork);
    let permissions = Permissions::new(&launch, is_bubblewrap)?;
    let made_folders = permissions.create_listed_folders();
    let others_before = sweep::baselines_of_others(&store, spec.may_write);
    let changes_repository = !permissions.open_git_folders.is_empty();
    let listings = Listings::load(&store, &launch.access.root);
    // Git takes about as long as the plan, so they work side by side.
    let (plan, index_copy) = std::thread::scope(|scope| {
        let git =
            (!changes_repository).then(|| scope.spawn(|| launch.index_without_hidden_files()));
        let plan = Plan::new(&permissions, &launch, &listings);
        (
            plan,
            git.map_or(Ok(None), |git| git.join().expect("no thread panics")),
        )
    });
    let plan = plan?;
    listings.save();

    let mut staged_index = None;
    let mut index_to_mount = None;
    if changes_repository {
        staged_index = prepare_to_commit(&mut launch, &plan)?;
    } else if let Some(copy) = index_copy? {
        // A mount leaves other repositories alone, which the variable would not.
        match launch.git.as_ref().and_then(|git| git.repository.as_ref()) {
            Some(repository) if is_bubblewrap => index_to_mount = Some((copy, repository.index())),
            _ if launch.only_reads() => launch.environment.set("GIT_INDEX_FILE", copy),
            _ => {}
        }
    }

    let status = if is_bubblewrap {
        let options = bubblewrap::options(&plan, &launch, index_to_mount, has_network);
        Sweeper::new(&plan, &store, &launch.scratch, others_before).and_then(|sweeper| {
            run_and_sweep(launch.command(options?)?, sweeper, &listings, supervisor)
        })
    } else {
        let options = seatbelt::options(
            &plan,
            &launch.request.wrapper,
            has_network,
            launch.access.hides_secrets,
        );
        options.and_then(|options| supervisor.run(launch.command(options)?, || false))
    };
    if let Some((git, (copy, hidden))) = launch.git.as_ref().zip(staged_index)
        && let Err(error) = git.adopt_index(&copy, &hidden)
    {
        let _ = fs::remove_file(copy);
        eprintln!("dsh-agents: git's index stays as it was: {error}");
    }
    // Removing a folder would also take it away from another command that may write to it.
    if !made_folders.is_empty() && disk::children(&Scratch::all_in(&store)).len() == 1 {
        for folder in made_folders.iter().rev() {
            let _ = fs::remove_dir(folder);
        }
    }
    status
}

fn run_and_sweep(
    command: std::process::Command,
    sweeper: Option<Sweeper>,
    listings: &Listings,
    supervisor: &Supervisor,
) -> io::Result<ExitStatus> {
    let Some(sweeper) = sweeper else {
        return supervisor.run(command, || false);
    };
    // Bubblewrap exits before the last process in the sandbox has died, so we adopt and await that.
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    let status = supervisor.run(command, || sweeper.finds_any_at_top())?;
    let any_child = rustix::process::WaitOptions::empty();
    while rustix::io::retry_on_intr(|| rustix::process::wait(any_child)).is_ok() {}
    let reports = sweeper.sweep(listings);
    for report in &reports {
        eprintln!("dsh-agents: {report}");
    }
    Ok(match reports.is_empty() {
        true => status,
        false => ExitStatus::from_raw(1 << 8),
    })
}

/// Keeps a git command from staging the hidden files as the sandbox shows them. If some are in the
/// index, the command gets a copy, which is returned with their names.
fn prepare_to_commit(
    launch: &mut Launch,
    plan: &Plan,
) -> io::Result<Option<(PathBuf, Vec<String>)>> {
    let Some((git, repository)) =
        (launch.git.as_ref()).and_then(|it| Some((it, it.repository.as_ref()?)))
    else {
        return Ok(None);
    };
    git::require_filters(git, &mut launch.environment);
    let user_home = launch.request.spec.surroundings.user_homes.first();
    let excludes = launch.scratch.shared()?.join("excludes");
    fs::write(
        &excludes,
        excludes_of(git, plan, &launch.access.root, user_home),
    )?;
    git::configure(
        &mut launch.environment,
        "core.excludesFile",
        &excludes.to_string_lossy(),
    );

    let hidden = git.hidden_files(&launch.access, &Store::new(&launch.request.spec.home))?;
    if hidden.is_empty() {
        return Ok(None);
    }
    // This is git's own lock, so no other git changes the index meanwhile.
    let copy = repository.own.join("index.lock");
    git.copy_index(&copy, &hidden)?;
    launch.environment.set("GIT_INDEX_FILE", &copy);
    Ok(Some((copy, hidden)))
}

/// Returns the user's list of files to ignore, with a line for each hidden file.
fn excludes_of(git: &Git, plan: &Plan, root: &Path, user_home: Option<&PathBuf>) -> String {
    let own = user_home.map(|home| {
        git.excludes_file(home)
            .unwrap_or(home.join(".config/git/ignore"))
    });
    let mut text = own
        .and_then(|file| fs::read_to_string(file).ok())
        .unwrap_or_default();
    let hidden = plan
        .mounts
        .iter()
        .filter(|it| it.access == Access::Hidden && !it.is_folder);
    for file in hidden.filter_map(|mount| mount.path.strip_prefix(root).ok()) {
        text += "\n/";
        text += &file
            .to_string_lossy()
            .replace(['*', '[', '\\', ' ', '\n'], "?");
    }
    text + "\n"
}

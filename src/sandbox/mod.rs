//! Runs one command of a sandboxed agent. The plugin puts this program in front of the command line
//! that DSH has built, as in `dsh-agents __sandbox LAUNCH bwrap … -- bash -c LINE`.
//!
//! Only the model reads the messages of this layer, so they are in English.

mod environment;
mod git;
pub mod launch;
#[cfg(unix)]
mod probe;
pub mod scratch;
mod supervise;
#[cfg(unix)]
mod tight;

use std::ffi::OsString;
use std::io;
use std::process::{ExitCode, ExitStatus};

use self::launch::{Launch, Request};
#[cfg(unix)]
pub use self::probe::run as probe;
use self::supervise::Supervisor;
use crate::storage::store::Store;

#[cfg(windows)]
pub fn probe(
    _: &[String],
    _: &str,
    _: &crate::core::limits::surroundings::Surroundings,
    _: &Store,
) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Cleans up after the commands whose supervisor was killed.
pub fn sweep(store: &Store) {
    #[cfg(unix)]
    tight::sweep::baselines_of_others(store, false);
    #[cfg(windows)]
    let _ = store;
}

pub fn main(arguments: Vec<OsString>) -> ExitCode {
    match Request::parse(arguments).and_then(run) {
        Ok(status) => supervise::exit_as(status),
        Err(error) => {
            eprintln!("dsh-agents: the command was not run: {error}");
            ExitCode::from(126)
        }
    }
}

fn run(request: Request) -> io::Result<ExitStatus> {
    let supervisor = Supervisor::new()?;
    let launch = Launch::prepare(request)?;
    #[cfg(unix)]
    if launch.request.spec.is_tight {
        return tight::run(launch, &supervisor);
    }
    run_weak(launch, &supervisor)
}

/// The line has been judged already. All that is left is to take away what it must not inherit.
fn run_weak(mut launch: Launch, supervisor: &Supervisor) -> io::Result<ExitStatus> {
    // Any other git command could read the hidden files anyway, and needs the real index.
    let only_reads = !launch.changes_repository();
    git::configure(&mut launch.environment, "diff.submodule", "short");
    if !only_reads && let Some(git) = &launch.git {
        git::require_filters(git, &mut launch.environment);
    }
    if launch.only_reads()
        && let Some(index) = launch.index_without_hidden_files()?
    {
        launch.environment.set("GIT_INDEX_FILE", index);
    }
    let mut wrapper = launch.request.wrapper.clone();
    if launch.request.program_name() == "bwrap" {
        // As root, bubblewrap needs its capabilities to set up the sandbox.
        wrapper.extend(["--cap-drop", "ALL"].map(OsString::from));
    } else {
        supervise::drop_capabilities()?;
    }
    supervisor.run(launch.command(wrapper)?, || false)
}

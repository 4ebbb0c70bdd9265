//! Starts the sandbox program, and outlives it.

use std::io;
use std::process::{Command, ExitCode, ExitStatus};

#[cfg(unix)]
pub use self::unix::Supervisor;

/// On Windows there is nothing to clean up after a command, and DSH ends its whole tree.
#[cfg(windows)]
pub struct Supervisor;

#[cfg(windows)]
impl Supervisor {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn run(&self, mut command: Command, _: impl Fn() -> bool) -> io::Result<ExitStatus> {
        command.status()
    }
}

#[cfg(unix)]
mod unix {
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::{Arc, mpsc};
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    use super::{Command, ExitStatus, io};

    const TICK: Duration = Duration::from_millis(200);

    pub struct Supervisor {
        is_told_to_end: Arc<AtomicBool>,
    }

    impl Supervisor {
        /// From now on a signal ends the command and not this process, which has to clean up.
        pub fn new() -> io::Result<Self> {
            let is_told_to_end = Arc::default();
            for signal in [SIGHUP, SIGINT, SIGTERM] {
                signal_hook::flag::register(signal, Arc::clone(&is_told_to_end))?;
            }
            #[cfg(target_os = "linux")]
            rustix::process::set_parent_process_death_signal(Some(Signal::TERM))?;
            Ok(Self { is_told_to_end })
        }

        /// Runs the command, and ends it as soon as `must_end` returns true.
        pub fn run(
            &self,
            mut command: Command,
            must_end: impl Fn() -> bool,
        ) -> io::Result<ExitStatus> {
            if self.is_told_to_end.load(Ordering::Relaxed) {
                return Err(io::Error::other("it was cancelled"));
            }
            let mut child = command.spawn()?;
            let id = Pid::from_child(&child);
            let (ended, status) = mpsc::channel();
            std::thread::spawn(move || ended.send(child.wait()));
            loop {
                if let Ok(status) = status.recv_timeout(TICK) {
                    return status;
                }
                if self.is_told_to_end.swap(false, Ordering::Relaxed) || must_end() {
                    let _ = kill_process(id, Signal::TERM);
                }
            }
        }
    }
}

/// Ends this process as the command ended, so that DSH reports the same.
pub fn exit_as(status: ExitStatus) -> ExitCode {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    code.map_or(ExitCode::FAILURE, ExitCode::from)
}

/// Gives up root's powers, for this thread and all that it starts.
pub fn drop_capabilities() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    {
        use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs};
        // Without this, root would get its capabilities back by starting any program.
        set_no_new_privs(true)?;
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets {
                effective: none,
                permitted: none,
                inheritable: none,
            },
        )?;
    }
    Ok(())
}

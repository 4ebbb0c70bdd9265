//! Starts a host for one job. `plugin/src/job.js` is the other side.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::core::code::Code;
use crate::core::diagnostic::Severity;
use crate::error::{Error, Result};
use crate::ops::setup::Setup;
use crate::profile::finding::Finding;
use crate::profile::loaded::Profile;
use crate::profile::{bundle, dsh, runner};
use crate::storage::delegation::Delegation;
use crate::system::process;
use crate::text::{Text, t};

/// The prefix of each line that is meant for this program, because other plugins may print too.
pub const MARK: &str = "dsh-agents-job: ";
const PLUGIN_MARK: &str = "dsh-agents-toml: ";
const TICK: Duration = Duration::from_millis(100);
/// How long a host may take to exit. It gives up by itself after five seconds.
const EXIT_TIMEOUT: Duration = Duration::from_secs(8);

/// How long a host may take to load.
const START_TIMEOUT: Duration = Duration::from_secs(60);
/// Hosts that start side by side in one home sometimes get in each other's way.
const STARTS: usize = 3;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "op", rename_all = "lowercase")]
pub enum Job<'a> {
    Run { agent: &'a str, task: &'a str },
    Read { session: &'a str },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "JobReply"))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Reply {
    /// The host has loaded, and begins the job.
    Started,
    /// Any number of `Record` replies come before the final reply.
    Record {
        record: Box<Delegation>,
    },
    Answer {
        text: String,
        #[cfg_attr(test, ts(type = "unknown", optional))]
        structured: Option<Value>,
    },
    Logs {
        #[cfg_attr(test, ts(type = "object[][]"))]
        logs: Vec<Vec<Value>>,
    },
    Error {
        message: String,
    },
}

enum HostOutput {
    Reply(Reply),
    Stderr(String),
}

#[derive(Default)]
pub struct Ended {
    /// `None` if the host exited without a final reply.
    pub reply: Option<Reply>,
    /// The last state of the call, if one was made.
    pub record: Option<Delegation>,
    stderr: String,
    /// How the host exited, in words.
    status: String,
    has_started: bool,
    /// Whether this program ended the host.
    was_ended: bool,
}

impl Ended {
    /// Returns the lines that the plugin printed on stderr.
    pub fn notes(&self) -> Vec<Text> {
        let lines = self.stderr.lines();
        let own = lines.filter_map(|line| line.strip_prefix(PLUGIN_MARK));
        own.map(Text::verbatim).collect()
    }

    /// Returns why the job was not done.
    pub fn failure(&self) -> Error {
        let cause = match &self.reply {
            Some(Reply::Error { message }) => Text::verbatim(message),
            _ if self.stderr.trim().is_empty() => t::run::ended_in_silence(&self.status),
            _ => dsh::causes(&self.stderr),
        };
        Error::refused(
            t::run::host_failed(cause),
            t::common::run("dsh-agents doctor"),
        )
    }
}

impl Job<'_> {
    /// `should_continue` is called several times a second, with the call's record once it exists.
    pub fn perform(
        &self,
        setup: &Setup,
        mut should_continue: impl FnMut(Option<&Delegation>) -> bool,
    ) -> Result<Ended> {
        let profile = setup.chosen_profile()?;
        check_plugin(profile)?;
        let mut starts_left = STARTS;
        loop {
            let ended = self.perform_once(setup, profile, &mut should_continue)?;
            let has_failed = matches!(ended.reply, None | Some(Reply::Error { .. }));
            // What we expect of the host never refuses a job, but it can explain a failure.
            let mut expected = profile
                .boot_errors()
                .into_iter()
                .chain(profile.missing_services());
            if has_failed
                && ended.record.is_none()
                && !ended.was_ended
                && let Some(error) = expected.find(|it| {
                    it.severity == Severity::Error
                        && (it.code != Code::HostIncomplete || ended.has_started)
                })
            {
                return Err(error.into());
            }
            starts_left -= 1;
            if ended.has_started || ended.was_ended || starts_left == 0 {
                return Ok(ended);
            }
        }
    }

    fn perform_once(
        &self,
        setup: &Setup,
        profile: &Profile,
        mut should_continue: impl FnMut(Option<&Delegation>) -> bool,
    ) -> Result<Ended> {
        let invocation = &setup.invocation;
        let dsh = invocation.find_dsh()?;
        let rows = runner::patch(profile, &dsh, &invocation.overlays)?;
        let unwritten = Error::writing(Path::new("the runner's patch"));
        let mut patch = tempfile::NamedTempFile::with_suffix(".yml").map_err(&unwritten)?;
        write!(patch, "{rows}").map_err(&unwritten)?;

        let patches = [&invocation.overlays[..], &[patch.path().into()]].concat();
        let mut command = dsh.command(&invocation.home, &profile.name, &patches);
        command.current_dir(&invocation.cwd).stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut host = process::spawn_apart(&mut command)
            .map_err(|cause| t::storage::cannot_run(Path::new(command.get_program()), cause))?;
        let line = serde_json::to_string(self).map_err(t::storage::cannot_encode)? + "\n";
        let mut stdin_holder = Some(send_job(&mut host, line));
        let output = listen(&mut host);

        let mut ended = Ended::default();
        let mut deadline = None;
        let began = Instant::now();
        loop {
            match output.recv_timeout(TICK) {
                Ok(HostOutput::Reply(Reply::Started)) => ended.has_started = true,
                Ok(HostOutput::Reply(Reply::Record { record })) => ended.record = Some(*record),
                Ok(HostOutput::Reply(last)) => {
                    ended.reply = Some(last);
                    deadline.get_or_insert(Instant::now() + EXIT_TIMEOUT);
                }
                Ok(HostOutput::Stderr(line)) => ended.stderr += &line,
                // Something that the host started may hold its output open.
                Err(RecvTimeoutError::Timeout) if !process::has_ended(&mut host) => {}
                Err(_) => break,
            }
            let is_late = !ended.has_started && began.elapsed() > START_TIMEOUT;
            if is_late {
                let message = t::run::start_timed_out(START_TIMEOUT.as_secs()).to_string();
                ended.reply = Some(Reply::Error { message });
            }
            if stdin_holder.is_some() && (is_late || !should_continue(ended.record.as_ref())) {
                stdin_holder = None;
                ended.was_ended = true;
                // If no call was made yet, the host has nothing to finish and is killed at once.
                let time_left = ended
                    .record
                    .as_ref()
                    .map_or(Duration::ZERO, |_| EXIT_TIMEOUT);
                deadline = Some(Instant::now() + time_left);
            }
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                process::kill_with_group(&mut host);
            }
        }
        ended.status = host
            .wait()
            .map_or_else(|cause| cause.to_string(), |status| status.to_string());
        if stdin_holder.is_none() {
            process::kill_with_group(&mut host);
        }
        Ok(ended)
    }
}

fn check_plugin(profile: &Profile) -> Result<()> {
    // Even a warning about the plugin is fatal here, because a job needs this binary's own plugin.
    // A `disabled` expression is let through, because only the host can evaluate it.
    let is_fatal =
        |error: &Finding| error.code != Code::PluginDisabled || error.severity == Severity::Error;
    if let Some(error) = profile.plugin_finding().filter(is_fatal) {
        return Err(profile
            .boot_errors()
            .into_iter()
            .next()
            .unwrap_or(error)
            .into());
    }
    let runner = profile.home.plugin_dir().join(bundle::RUNNER);
    if !runner.exists() {
        let install = t::common::run(profile.command("install"));
        return Err(Error::refused(t::run::no_runner(&runner), install));
    }
    Ok(())
}

/// Sends the job. The host's stdin stays open until the returned sender is dropped or this process
/// dies. Closing stdin cancels the job.
fn send_job(host: &mut Child, line: String) -> Sender<()> {
    let (stdin_holder, dropped) = mpsc::channel();
    let stdin = host.stdin.take();
    thread::spawn(move || {
        if let Some(mut stdin) = stdin {
            // A host that did not boot reads nothing, and says why on stderr.
            let _ = stdin.write_all(line.as_bytes());
            let _ = dropped.recv();
        }
    });
    stdin_holder
}

fn listen(host: &mut Child) -> Receiver<HostOutput> {
    let (sender, output) = mpsc::channel();
    forward(host.stdout.take(), sender.clone(), |line| {
        let reply = serde_json::from_slice(line.strip_prefix(MARK.as_bytes())?);
        Some(HostOutput::Reply(reply.unwrap_or_else(|cause| {
            Reply::Error {
                message: cause.to_string(),
            }
        })))
    });
    forward(host.stderr.take(), sender, |line| {
        Some(HostOutput::Stderr(
            String::from_utf8_lossy(line).into_owned() + "\n",
        ))
    });
    output
}

fn forward(
    stream: Option<impl Read + Send + 'static>,
    sender: Sender<HostOutput>,
    read: fn(&[u8]) -> Option<HostOutput>,
) {
    thread::spawn(move || {
        let lines = stream
            .into_iter()
            .flat_map(|stream| BufReader::new(stream).split(b'\n'));
        for output in lines.map_while(Result::ok).filter_map(|line| read(&line)) {
            let _ = sender.send(output);
        }
    });
}

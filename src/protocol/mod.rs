//! What the plugin asks of this binary: a line of JSON on stdin for each request, and one on stdout
//! for its reply.

mod messages;
mod server;

use std::io::{self, BufRead, Write};
use std::process::{Command, Stdio};

use self::messages::{PROTOCOL, Reply};
use crate::core::catalog::memory::Memory;
use crate::profile::bundle;

/// The first argument with which the plugin starts the binary.
pub const COMMAND: &str = "__plugin";

/// Ends with stdin, and so with the host.
pub fn serve() -> io::Result<()> {
    let mut memory = Memory::default();
    let mut requests = io::stdin().lock().split(b'\n');
    requests.try_for_each(|request| answer(&request?, &mut memory))
}

fn answer(input: &[u8], memory: &mut Memory) -> io::Result<()> {
    let mut reply = match protocol_of(input) {
        Some(PROTOCOL) => match serde_json::from_slice(input) {
            Ok(request) => server::answer(request, memory),
            // The model's arguments can be nested too deeply to parse, which fails this one
            // request.
            Err(cause) => Reply {
                error: Some(format!("invalid arguments: {cause}")),
                ..Reply::default()
            },
        },
        _ if hand_to_previous_binary(input).is_ok() => return Ok(()),
        // The plugin sees another protocol than its own, and tells the user to restart.
        _ => Reply::default(),
    };
    reply.protocol = PROTOCOL;
    let mut line = serde_json::to_vec(&reply)?;
    line.push(b'\n');
    io::stdout().write_all(&line)
}

fn protocol_of(input: &[u8]) -> Option<u64> {
    #[derive(serde::Deserialize)]
    struct Envelope {
        protocol: u64,
    }
    serde_json::from_slice(input)
        .ok()
        .map(|envelope: Envelope| envelope.protocol)
}

/// A host that was running during an upgrade still has the plugin of the binary that was replaced.
fn hand_to_previous_binary(input: &[u8]) -> io::Result<()> {
    let own = std::env::current_exe()?;
    let previous = bundle::previous_binary(&own);
    if previous == own {
        return Err(io::ErrorKind::NotFound.into());
    }
    let mut child = Command::new(previous)
        .arg(COMMAND)
        .stdin(Stdio::piped())
        .spawn()?;
    if let Some(mut stdin) = child.stdin.take() {
        stdin.write_all(input)?;
    }
    match child.wait()?.success() {
        true => Ok(()),
        false => Err(io::ErrorKind::Other.into()),
    }
}

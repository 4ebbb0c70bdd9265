//! Proves that a host's sandbox can be tightened, by running a command in a project made for that.

use std::ffi::OsString;
use std::io;
use std::net::TcpListener;
use std::process::{Command, Stdio};

use serde_json::json;

use super::environment::trusted_folders;
use super::launch::COMMAND;
use super::scratch::Scratch;
use crate::core::limits::surroundings::Surroundings;
use crate::storage::store::Store;
use crate::system::disk;

/// Returns an error unless a file that should be hidden is, while the file beside it is not.
/// `wrapper` is DSH's read-only sandbox, and `path` is the value of `PATH`.
pub fn run(wrapper: &[String], path: &str, around: &Surroundings, store: &Store) -> io::Result<()> {
    let path = std::env::join_paths(trusted_folders(path.as_ref(), around)).unwrap_or_default();
    let scratch = Scratch::new(store)?;
    let folder = disk::real(scratch.path());
    let project = folder.join("project");
    for (file, text) in [
        ("project/open", "open"),
        ("project/.env", "canary"),
        ("beside", "canary"),
    ] {
        disk::replace_quickly(&folder.join(file), text.as_bytes(), 0o600)?;
    }
    let listener = TcpListener::bind("127.0.0.1:0")?;
    listener.set_nonblocking(true)?;
    let port = listener.local_addr()?.port();
    let line = format!("echo >new; (: </dev/tcp/127.0.0.1/{port}); cat open .env ../beside");
    let spec = json!({
        // The real home would hide the project, which is inside it.
        "home": folder.join("home"),
        "limits": [{"limits": ["read_only", "no_network", {"read_paths": ["**"]}], "root": project}],
        "surroundings": {
            "workspace": project, "cwd": project, "userHomes": [], "variables": {}, "hostFiles": [],
            "skills": [], "temp": folder, "isTempFromProject": false,
        },
        "isTight": true, "mayWrite": false, "projectVariables": [], "homeVariables": [],
    });
    let ran = Command::new(std::env::current_exe()?)
        .args([COMMAND, &spec.to_string()])
        .args(wrapper.iter().map(OsString::from))
        .args(["--", "bash", "-c", &line])
        .env("PATH", path)
        .current_dir(&project)
        .stdin(Stdio::null())
        .output()?;
    let printed = String::from_utf8_lossy(&ran.stdout);
    let error = if !printed.starts_with("open") {
        let stderr = String::from_utf8_lossy(&ran.stderr);
        format!(
            "a command did not run: {}",
            stderr.lines().next().unwrap_or_default()
        )
    } else if printed.contains("canary") {
        "a hidden file was readable".into()
    } else if project.join("new").exists() {
        "a command wrote a file".into()
    } else if listener.accept().is_ok() {
        "a command reached the network".into()
    } else {
        return Ok(());
    };
    Err(io::Error::other(error))
}

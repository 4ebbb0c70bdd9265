//! Opens a definition in the user's editor, at its first fault.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use super::setup::Setup;
use crate::core::catalog::entry::Entry;
use crate::core::code::Code;
use crate::error::{Error, Result};
use crate::storage::action::UndoAction;
use crate::storage::journal;
use crate::system::process::{run_in_foreground, split_command};
use crate::system::source::Position;
use crate::text::t;

const USUAL_EDITORS: [&str; 4] = ["editor", "nano", "vi", "notepad"];

/// Returns when the editor has closed. What it saved is recorded for `undo`.
pub fn edit(setup: &Setup, entry: &Entry) -> Result<()> {
    setup.guard().check(&entry.file)?;
    if let Some(error) = entry.first_error()
        && matches!(error.code, Code::OutsideProject | Code::NotAFile)
    {
        return Err(error.to_error(&entry.file));
    }
    let action = UndoAction::Edit(entry.label());
    journal::observe(&setup.store, action, &entry.file, || run_editor(entry))
}

fn run_editor(entry: &Entry) -> Result<()> {
    let command = command()
        .ok_or_else(|| Error::refused(t::author::no_editor(), t::author::no_editor_help()))?;
    let words = split_command(&command);
    let Some((program, options)) = words.split_first() else {
        return Err(Error::refused(
            t::author::editor_unreadable(&command),
            t::author::no_editor_help(),
        ));
    };
    let first_fault = entry.first_error().or(entry.diagnostics.first());
    let place = first_fault.map_or(Position::START, |fault| fault.position);
    // `which` also finds the `.cmd` files that editors install on Windows.
    let found = which::which(program).unwrap_or_else(|_| program.into());
    let mut editor = Command::new(&found);
    editor
        .args(options)
        .args(arguments(program, options, &entry.file, place));
    let status = run_in_foreground(&mut editor).map_err(|cause| {
        Error::refused(
            t::storage::cannot_run(&found, cause),
            t::author::no_editor_help(),
        )
    })?;
    if !status.success() {
        return Err(t::author::editor_failed(program, status.to_string()).into());
    }
    Ok(())
}

fn command() -> Option<String> {
    for variable in ["VISUAL", "EDITOR"] {
        if let Ok(command) = std::env::var(variable)
            && !command.trim().is_empty()
        {
            return Some(command);
        }
    }
    USUAL_EDITORS
        .into_iter()
        .find(|name| which::which(name).is_ok())
        .map(String::from)
}

fn arguments(
    program: &str,
    options: &[String],
    file: &Path,
    Position { line, column }: Position,
) -> Vec<OsString> {
    let mut place = OsString::from(file);
    place.push(format!(":{line}:{column}"));
    // Without `--wait` a graphical editor returns at once, and the unchanged file would be checked.
    let wait = (!options
        .iter()
        .any(|option| option == "--wait" || option == "-w"))
    .then(|| OsString::from("--wait"));
    match Path::new(program)
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
        .as_str()
    {
        "code" | "code-insiders" | "codium" | "cursor" => {
            wait.into_iter().chain(["--goto".into(), place]).collect()
        }
        "subl" | "zed" => wait.into_iter().chain([place]).collect(),
        "hx" | "helix" => vec![place],
        "notepad" | "open" => vec![file.into()],
        "notepad++" => vec![format!("-n{line}").into(), file.into()],
        _ => vec![format!("+{line}").into(), file.into()],
    }
}

#[test]
fn each_editor_gets_the_line_in_its_own_way() {
    let given = |setting: &str| {
        let words = split_command(setting);
        arguments(
            &words[0],
            &words[1..],
            Path::new("/a b.toml"),
            Position { line: 3, column: 5 },
        )
    };
    assert_eq!(given("nvim -u NONE"), ["+3", "/a b.toml"]);
    assert_eq!(given("code"), ["--wait", "--goto", "/a b.toml:3:5"]);
    assert_eq!(
        given("'/opt/VS Code/Code.cmd' -w"),
        ["--goto", "/a b.toml:3:5"]
    );
    assert_eq!(given("notepad.exe"), ["/a b.toml"]);
}

//! Opens a file in the user's editor. A definition opens at its first error.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use crate::core::catalog::approvals::ApprovalState;
use crate::core::catalog::entry::Entry;
use crate::core::code::Code;
use crate::core::definition::fields::MAX_DEFINITION_BYTES;
use crate::core::unreadable::not_text;
use crate::error::{Error, Result};
use crate::ops::setup::Setup;
use crate::ops::snapshot::Snapshot;
use crate::ops::trust::approve;
use crate::storage::action::UndoAction;
use crate::storage::journal;
use crate::system::process::{run_in_foreground, split_command};
use crate::system::source::{self, Decoded, Position};
use crate::system::{access, disk, paths};
use crate::text::t;

const USUAL_EDITORS: [&str; 4] = ["editor", "nano", "vi", "notepad"];

/// Returns when the editor has closed. What it saved is recorded for `undo`.
pub fn edit(setup: &Setup, entry: &Entry) -> Result<()> {
    if let Some(error) = entry.first_error()
        && matches!(error.code, Code::OutsideProject | Code::NotAFile)
    {
        return Err(error.to_error(&entry.file));
    }
    let first_error = entry.first_error().or(entry.diagnostics.first());
    let place = first_error.map_or(Position::START, |error| error.position);
    edit_file(setup, entry.label(), &entry.file, place)
}

/// Like `edit`, but for any file, such as a patch. `label` is the name that `undo` shows.
pub fn edit_file(setup: &Setup, label: String, file: &Path, place: Position) -> Result<()> {
    setup.guard().check(file)?;
    journal::observe(&setup.store, UndoAction::Edit(label), file, || {
        run_editor(file, place)
    })
}

/// Lets the user edit a text in a private temporary file, and returns what they saved.
pub fn edit_text(file_name: &str, text: &str) -> Result<String> {
    let folder = tempfile::tempdir().map_err(Error::writing(&std::env::temp_dir()))?;
    let file = folder.path().join(file_name);
    disk::create(&file, text.as_bytes(), access::PRIVATE).map_err(Error::writing(&file))?;
    let outcome = run_editor(&file, Position::START).and_then(|()| {
        let bytes = disk::read(&file, MAX_DEFINITION_BYTES).map_err(Error::reading(&file))?;
        let Decoded { text, malformed_at } = source::decode(&bytes);
        match malformed_at {
            Some(at) => Err(not_text(&text, at).to_error(&file)),
            None => Ok(text),
        }
    });
    // After an error, keep the file if the user changed it, and name it in the message.
    if outcome.is_err() && std::fs::read(&file).is_ok_and(|now| now != text.as_bytes()) {
        let _ = folder.keep();
        return outcome.map_err(|error| t::edit::text_kept(error.message(), &file).into());
    }
    outcome
}

/// Returns the file's new entry if it was approved before the edit and now needs approval again.
pub fn lapsed_by_editing<'a>(before: &Entry, now: &'a Snapshot) -> Option<&'a Entry> {
    let mut entries = now.resolution.entries.iter();
    let after = entries.find(|entry| entry.file == before.file)?;
    (before.approval == Some(ApprovalState::Approved) && approve::is_approvable(after))
        .then_some(after)
}

fn run_editor(file: &Path, place: Position) -> Result<()> {
    let command = command()
        .ok_or_else(|| Error::refused(t::author::no_editor(), t::author::no_editor_help()))?;
    let words = split_command(&command, Path::new(""));
    let Some((program, options)) = words.split_first() else {
        return Err(Error::refused(
            t::author::editor_unreadable(&command),
            t::author::no_editor_help(),
        ));
    };
    // `which` also finds the `.cmd` files that editors install on Windows.
    let found = which::which(program).unwrap_or_else(|_| program.into());
    let mut editor = Command::new(&found);
    editor
        .args(options)
        .args(arguments(program, options, file, place));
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
    let waits = options.iter().any(|word| word == "--wait" || word == "-w");
    let wait = (!waits).then(|| OsString::from("--wait"));
    match paths::stem_of(Path::new(program)).to_lowercase().as_str() {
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
        let words = split_command(setting, Path::new(""));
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

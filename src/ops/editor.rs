//! Opens a definition in the user's editor, at its first fault.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use crate::core::catalog::tier::Entry;
use crate::core::code::Code;
use crate::error::{Error, Result};
use crate::system::process::split_command;
use crate::text::t;

/// Returns when the editor has closed.
pub fn edit(entry: &Entry) -> Result<()> {
    if let Some(error) = entry.first_error().filter(|error| matches!(error.code, Code::OutsideProject | Code::NotAFile))
    {
        return Err(Error::new(t::placed(&entry.file, &error.message), error.help.clone()));
    }
    let chosen =
        ["VISUAL", "EDITOR"].iter().find_map(|name| std::env::var(name).ok().filter(|value| !value.trim().is_empty()));
    let usual =
        || ["editor", "nano", "vi", "notepad"].into_iter().find(|name| which::which(name).is_ok()).map(String::from);
    let setting = chosen.or_else(usual).ok_or_else(|| Error::new(t::no_editor(), t::no_editor_help()))?;
    let words = split_command(&setting);
    let (program, options) =
        words.split_first().ok_or_else(|| Error::new(t::editor_unreadable(&setting), t::no_editor_help()))?;
    let place = entry.first_error().or(entry.diagnostics.first()).map_or((1, 1), |fault| (fault.line, fault.column));
    // `which` also finds the `.cmd` files that editors install on Windows.
    let found = which::which(program).unwrap_or_else(|_| program.into());
    let status = Command::new(&found).args(options).args(arguments(program, options, &entry.file, place)).status();
    match status.map_err(|cause| Error::new(t::cannot_run(&found, cause), t::no_editor_help()))? {
        status if status.success() => Ok(()),
        status => Err(t::editor_failed(program, status.to_string()).into()),
    }
}

fn arguments(program: &str, options: &[String], file: &Path, (line, column): (usize, usize)) -> Vec<OsString> {
    let mut place = OsString::from(file);
    place.push(format!(":{line}:{column}"));
    // Without it these return at once, and the result would be of the unchanged file.
    let wait = (!options.iter().any(|option| option == "--wait" || option == "-w")).then(|| OsString::from("--wait"));
    match Path::new(program).file_stem().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "code" | "code-insiders" | "codium" | "cursor" => wait.into_iter().chain(["--goto".into(), place]).collect(),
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
        arguments(&words[0], &words[1..], Path::new("/a b.toml"), (3, 5))
    };
    assert_eq!(given("nvim -u NONE"), ["+3", "/a b.toml"]);
    assert_eq!(given("code"), ["--wait", "--goto", "/a b.toml:3:5"]);
    assert_eq!(given("'/opt/VS Code/Code.cmd' -w"), ["--goto", "/a b.toml:3:5"]);
    assert_eq!(given("notepad.exe"), ["/a b.toml"]);
}

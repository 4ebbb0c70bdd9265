//! The terminal UI under signals, job control and a terminal that goes away.

use std::io::Read;
use std::process::Command;

use portable_pty::{PtySize, native_pty_system};
use rustix::fs::{Mode, OFlags};

use super::keys::*;
use super::terminal::{Terminal, until};
use crate::world::World;

const CTRL_Z: &str = "\x1a";

fn kill(signal: &str, pid: impl ToString) {
    let killed = Command::new("kill")
        .args([signal, &pid.to_string()])
        .status();
    assert!(killed.unwrap().success());
}

#[test]
fn a_signal_restores_the_terminal() {
    let world = World::new();
    for signal in ["-TERM", "-HUP", "-INT"] {
        let mut terminal = Terminal::open(&world, "", &[]);
        kill(
            signal,
            terminal.shows("1 Agents").child.process_id().unwrap(),
        );
        assert_eq!(terminal.ends(), 0);
    }
}

#[test]
fn it_ends_when_its_terminal_closes_without_a_signal() {
    let world = World::new();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    // The pty is not the process's controlling terminal, so closing it sends no SIGHUP.
    let name = pty.master.tty_name().unwrap();
    let end = || {
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        rustix::fs::open(&name, flags, Mode::empty()).unwrap()
    };
    let mut ui = world
        .command("")
        .stdin(end())
        .stdout(end())
        .stderr(end())
        .spawn()
        .unwrap();
    let mut output = pty.master.try_clone_reader().unwrap();
    let mut seen = Vec::new();
    while !String::from_utf8_lossy(&seen).contains("quit") {
        let mut bytes = [0; 4096];
        let count = output.read(&mut bytes).unwrap();
        seen.extend(&bytes[..count]);
    }
    drop((output, pty));
    until(
        || ui.try_wait().unwrap().is_some(),
        || "it is still running".into(),
    );
    // The exit code is 2 if a frame was being drawn when the terminal closed.
    assert!(matches!(ui.wait().unwrap().code(), Some(0 | 2)));
}

#[test]
fn it_takes_keys_again_after_it_was_stopped_from_outside() {
    for signal in ["-TSTP", "-STOP"] {
        let world = World::new();
        let mut terminal = Terminal::shell(&world, &[]);
        terminal.shows("ready>");
        terminal
            .press("/bin/sh -c 'echo $$ > ../pid; exec \"$UI\"'\n")
            .shows("No agents yet");
        kill(signal, world.read("pid").trim());
        terminal.shows("Stopped");
        assert_eq!(terminal.screen().alternate_screen(), signal == "-STOP");
        terminal
            .press("fg\n")
            .lacks("Stopped")
            .shows("No agents yet");
        terminal.press(SETTINGS_TAB).shows("toolName");
        terminal.press("q").lacks("toolName").shows("ready>");
    }
}

#[test]
fn ctrl_c_and_ctrl_z_in_the_editor_are_the_editors() {
    let world = World::new();
    world.user("a", "");
    let editor = world.script(
        "bin/ed",
        "echo '# saved' >> \"$2\"; echo editing; read line",
    );
    let mut terminal = Terminal::shell(&world, &[("EDITOR", editor.to_str().unwrap())]);
    terminal.shows("ready>").press("\"$UI\"\n").shows("● a");
    terminal.press(EDIT).shows("editing");
    terminal.press(CTRL_C).shows("ended with");
    terminal.press(ESC).shows("u undo edit a");

    terminal.press(EDIT).lacks("● a").shows("editing");
    until(
        || world.read("home/agents/a.toml").matches("saved").count() == 2,
        || "no second edit".into(),
    );
    terminal.press(CTRL_Z).shows("Stopped");
    terminal.press("fg\ndone\n").shows("● a");
    terminal.press(SETTINGS_TAB).shows("toolName");
}

#[test]
fn an_edit_that_ctrl_c_ends_can_be_undone() {
    let world = World::new();
    world.user("a", "");
    let editor = world.script(
        "bin/ed",
        "echo '# saved' >> \"$2\"; echo editing; read line",
    );
    let mut terminal = Terminal::open(&world, "edit a", &[("EDITOR", editor.to_str().unwrap())]);
    assert_eq!(terminal.shows("editing").press(CTRL_C).ends(), 2);
    world.ok("undo").says("Undid `edit a`");
}

//! Reads the terminal's events.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use crossterm::event::{self, Event as Input, KeyCode, KeyEventKind};

use super::event::Event;

/// Keys that arrive within this interval were pasted, because nobody types that fast.
const PASTE_INTERVAL: Duration = Duration::from_millis(2);

/// Reads a key only after the previous one is handled, so that it never steals an editor's input.
pub fn forward(events: Sender<Event>) -> Sender<()> {
    let (ack, handled) = mpsc::channel();
    std::thread::spawn(move || {
        while let Ok(inputs) = read() {
            for input in inputs {
                if events.send(Event::Input(input)).is_err() || handled.recv().is_err() {
                    return;
                }
            }
        }
        let _ = events.send(Event::Quit);
    });
    ack
}

fn read() -> io::Result<Vec<Input>> {
    let mut inputs = vec![event::read()?];
    while cfg!(windows) && event::poll(PASTE_INTERVAL)? {
        inputs.push(event::read()?);
    }
    Ok(match pasted_lines(&inputs) {
        Some(text) => vec![Input::Paste(text)],
        None => inputs,
    })
}

/// Windows delivers a paste as key presses. Unless it is detected, its first line break would
/// submit a form and the rest would run as commands.
fn pasted_lines(inputs: &[Input]) -> Option<String> {
    let keys = inputs.iter().filter_map(Input::as_key_event);
    let text: String = keys
        .filter(|key| key.kind != KeyEventKind::Release)
        .map(|key| match key.code {
            KeyCode::Enter => Some('\n'),
            KeyCode::Tab => Some('\t'),
            other => other.as_char(),
        })
        .collect::<Option<_>>()?;
    text.trim_end().contains('\n').then_some(text)
}

#[test]
fn keys_that_come_at_once_are_a_paste_only_if_text_follows_a_line_break() {
    use crossterm::event::{KeyEvent, KeyModifiers};
    let pasted = |text: &str| {
        let codes = text.chars().map(|c| match c {
            '\n' => KeyCode::Enter,
            '↓' => KeyCode::Down,
            c => KeyCode::Char(c),
        });
        let press_and_release = |code| {
            [KeyEventKind::Press, KeyEventKind::Release]
                .map(|kind| Input::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
        };
        pasted_lines(&Vec::from_iter(codes.flat_map(press_and_release)))
    };
    assert_eq!(
        pasted("fix it\nuq 你\n").as_deref(),
        Some("fix it\nuq 你\n")
    );
    for typed in ["jj", "\n", "name\n", "\n\n", "a↓\nb"] {
        assert_eq!(pasted(typed), None, "{typed:?}");
    }
}

//! Turns signals (quit, suspend, resume) and the loss of the terminal into UI events.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::Sender;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::event::Event;
use super::terminal;

/// `interrupted` is set as the signal arrives, before `Event::Interrupt` is sent.
pub fn forward(events: Sender<Event>, interrupted: &Arc<AtomicBool>) -> io::Result<()> {
    for signal in [SIGINT, SIGQUIT] {
        signal_hook::flag::register(signal, interrupted.clone())?;
    }
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    quit_on_hangup(events.clone());
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let event = match signal {
                SIGINT | SIGQUIT => Event::Interrupt,
                SIGTSTP => {
                    terminal::while_restored(|| {
                        let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
                    });
                    Event::Redraw
                }
                // After a SIGSTOP, which cannot be caught, the shell has reset the terminal.
                SIGCONT => {
                    terminal::while_restored(|| {});
                    Event::Redraw
                }
                _ => Event::Quit,
            };
            // Sending fails only after the UI has ended, when the signal no longer matters.
            let _ = events.send(event);
        }
    });
    Ok(())
}

/// A closed terminal does not always send SIGHUP, and the key reader would then retry forever.
fn quit_on_hangup(events: Sender<Event>) {
    std::thread::spawn(move || {
        let stdin = io::stdin();
        // `poll` reports a hangup even when no events are requested.
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, None) == Err(Errno::INTR) {}
        if watched[0]
            .revents()
            .intersects(PollFlags::HUP | PollFlags::ERR)
        {
            let _ = events.send(Event::Quit);
        }
    });
}

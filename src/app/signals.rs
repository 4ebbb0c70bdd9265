//! What the system tells the terminal UI: to end, to stop or to go on, or that its terminal is gone.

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
                    terminal::stepping_out(|| {
                        let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
                    });
                    Event::Redraw
                }
                // After a SIGSTOP, which cannot be caught, the shell has reset the terminal.
                SIGCONT => {
                    terminal::stepping_out(|| {});
                    Event::Redraw
                }
                _ => Event::Quit,
            };
            // Once the UI has ended, a signal has nothing more to ask of it.
            let _ = events.send(event);
        }
    });
    Ok(())
}

/// Not every closed terminal sends SIGHUP, and the reader of keys would try it again without end.
fn quit_on_hangup(events: Sender<Event>) {
    std::thread::spawn(move || {
        let stdin = io::stdin();
        // A hangup is reported though nothing is asked for.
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

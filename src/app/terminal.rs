//! Takes over the terminal, and gives it back on every way out.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

type Backend = CrosstermBackend<BufWriter<Stdout>>;

/// Whether the UI has the terminal now. Signals are handled on a thread of their own.
static IS_TAKEN: Mutex<bool> = Mutex::new(false);

pub struct Screen {
    /// Dropping it would panic where the terminal is gone, and `leave` does the same job.
    terminal: ManuallyDrop<Terminal<Backend>>,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
            // A thread that died would leave the others drawing on a restored terminal.
            std::process::exit(2);
        }));
        // Writes are buffered, for a frame at a time over SSH.
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let screen = Self {
            terminal: ManuallyDrop::new(Terminal::new(backend)?),
        };
        take().map(|()| screen)
    }

    pub fn draw(&mut self, view: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(view).map(drop)
    }

    /// Lends the terminal to another program.
    pub fn suspended<T>(&mut self, run: impl FnOnce() -> T) -> io::Result<T> {
        give_back();
        let outcome = run();
        take()?;
        self.forget_content().map(|()| outcome)
    }

    /// Has the next frame drawn whole.
    pub fn forget_content(&mut self) -> io::Result<()> {
        // A resize clears the screen, and what the terminal knows of it.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

/// Leaves the terminal as it was found while `meanwhile` runs, and then sets it up afresh.
#[cfg(unix)]
pub fn stepping_out(meanwhile: impl FnOnce()) {
    let is_taken = is_taken();
    // No frame is drawn in between.
    let _stdout = io::stdout().lock();
    if *is_taken {
        leave();
    }
    meanwhile();
    if *is_taken {
        // If the terminal is gone, the next frame finds that out.
        let _ = enter();
    }
}

fn is_taken() -> MutexGuard<'static, bool> {
    IS_TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn take() -> io::Result<()> {
    let mut is_taken = is_taken();
    *is_taken = true;
    enter()
}

fn give_back() {
    let mut is_taken = is_taken();
    *is_taken = false;
    leave();
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        terminal::Clear(terminal::ClearType::All),
        EnableMouseCapture
    )?;
    // Old Windows consoles have no such mode, and do without.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

fn leave() {
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(
        io::stdout(),
        DisableMouseCapture,
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = terminal::disable_raw_mode();
}

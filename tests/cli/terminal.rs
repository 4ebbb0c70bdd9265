//! The binary in a pseudo-terminal, read through a terminal emulator.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::world::{BINARY, World};

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    parser: Arc<Mutex<vt100::Parser>>,
}

#[track_caller]
pub fn until(passes: impl Fn() -> bool, failure: impl Fn() -> String) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !passes() {
        assert!(Instant::now() < deadline, "{}", failure());
        std::thread::sleep(Duration::from_millis(5));
    }
}

impl Terminal {
    /// At 80x24.
    pub fn open(world: &World, line: &str, env: &[(&str, &str)]) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(shlex::split(line).unwrap());
        command.env_clear();
        command.cwd(world.path("project"));
        world.env().iter().for_each(|(name, value)| command.env(name, value));
        [("TERM", "xterm-256color")].iter().chain(env).for_each(|(name, value)| command.env(name, value));
        let parser = Arc::new(Mutex::new(vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0)));
        let (mut output, fed) = (pty.master.try_clone_reader().unwrap(), parser.clone());
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                fed.lock().unwrap().process(&bytes[..count]);
            }
        });
        Self {
            child: pty.slave.spawn_command(command).unwrap(),
            keyboard: pty.master.take_writer().unwrap(),
            master: pty.master,
            parser,
        }
    }

    pub fn screen(&self) -> vt100::Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// A mouse report at the first place that shows `text`. Button 0 clicks, and 65 scrolls down.
    pub fn point(&mut self, button: u8, text: &str) -> &mut Self {
        let (row, column) = self.find(text);
        self.press(&format!("\x1b[<{button};{};{}M", column + 1, row + 1))
    }

    pub fn find(&mut self, text: &str) -> (u16, u16) {
        let rows: Vec<String> = self.shows(text).screen().rows(0, u16::MAX).collect();
        let (row, at) = rows.iter().enumerate().find_map(|(row, line)| Some((row, line.find(text)?))).unwrap();
        (row as u16, unicode_width::UnicodeWidthStr::width(&rows[row][..at]) as u16)
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.lock().unwrap().screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        until(|| self.screen().contents().contains(text), || format!("no {text:?} in:\n{}", self.screen().contents()));
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        until(
            || !self.screen().contents().contains(text),
            || format!("still {text:?} in:\n{}", self.screen().contents()),
        );
        self
    }

    /// Waits for the exit code, and for the terminal to be as it was found.
    #[track_caller]
    pub fn ends(&mut self) -> u32 {
        let code = self.child.wait().unwrap().exit_code();
        let is_restored = |screen: vt100::Screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        };
        until(|| is_restored(self.screen()), || "the terminal was not restored".into());
        assert!(format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON"));
        code
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

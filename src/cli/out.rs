//! Data to stdout and messages to stderr. Callers pass only text that is safe to print.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

use serde::Serialize;

use super::report::{json, text};
use super::style::{ACCENT, BAD, BOLD, paint};
use super::table::{self, Cell};
use crate::error::{Error, Result};
use crate::ops::setup::Setup;
use crate::profile::finding::Finding;
use crate::text::{Text, t, visible};

pub struct Out {
    pub json: bool,
    data: Vec<u8>,
    failure: Option<io::Error>,
}

impl Out {
    pub fn new(color: clap::ColorChoice, json: bool) -> Self {
        match color {
            clap::ColorChoice::Auto => anstream::ColorChoice::Auto,
            clap::ColorChoice::Always => anstream::ColorChoice::Always,
            clap::ColorChoice::Never => anstream::ColorChoice::Never,
        }
        .write_global();
        Self {
            json,
            data: Vec::new(),
            failure: None,
        }
    }

    pub fn has_color(&self) -> bool {
        anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
    }

    /// The columns that one line may take. Piped output is not cut.
    pub fn width(&self) -> Option<usize> {
        if !io::stdout().is_terminal() {
            return None;
        }
        let (columns, _) = crossterm::terminal::size().ok()?;
        (columns > 0).then_some(columns.into())
    }

    pub fn buffer(&mut self) -> &mut Vec<u8> {
        &mut self.data
    }

    pub fn line(&mut self, text: impl Display) {
        let _ = writeln!(self.data, "{text}");
    }

    pub fn table(&mut self, indent: &str, rows: &[Vec<Cell>]) {
        let width = self.width().map(|width| width.saturating_sub(indent.len()));
        for line in table::lines(rows, width) {
            self.line(format_args!("{indent}{line}"));
        }
    }

    /// Prints JSON. Its own escapes cover only some of what a terminal acts on, so the rest is
    /// escaped here.
    pub fn document(&mut self, value: &impl Serialize) {
        let text = serde_json::to_string_pretty(value).expect("reports have only text as keys");
        let mut done = 0;
        for (at, hidden) in text.match_indices(|c| c >= '\x7f' && visible::is_hidden(c)) {
            self.data.extend(&text.as_bytes()[done..at]);
            self.data.extend(
                hidden
                    .encode_utf16()
                    .flat_map(|unit| format!("\\u{unit:04x}").into_bytes()),
            );
            done = at + hidden.len();
        }
        self.line(&text[done..]);
    }

    /// Prints a command's `--json` result.
    pub fn report(&mut self, report: impl Serialize) {
        self.document(&json::Versioned::new(report));
    }

    /// The result of a command that may write one file.
    pub fn changed(&mut self, changed: bool, file: &Path, summary: impl Display) {
        if self.json {
            self.report(json::Changed::new(changed, file))
        } else {
            self.line(summary)
        }
    }

    /// For a person: on stdout, unless that is kept for a machine.
    pub fn show(&mut self, text: impl Display) {
        if self.json {
            self.tell(text)
        } else {
            self.line(text)
        }
    }

    pub fn tell(&mut self, text: impl Display) {
        self.flush();
        let _ = writeln!(anstream::stderr(), "{text}");
    }

    pub fn note(&mut self, text: impl Display) {
        self.tell(format_args!(
            "{}: {text}",
            paint(ACCENT.bold(), t::common::note())
        ));
    }

    pub fn error(&mut self, error: &Error) {
        self.tell(format_args!(
            "{}: {}",
            paint(BAD.bold(), t::common::error()),
            error.message()
        ));
        if let Some(help) = error.help() {
            self.tell(format_args!(
                "  {}: {help}",
                paint(ACCENT, t::common::help())
            ));
        }
    }

    pub fn finding(&mut self, finding: &Finding) {
        self.tell(text::finding(finding));
    }

    pub fn which_profile(&mut self, setup: &Setup) {
        if let Some(name) = setup.candidates.first() {
            self.note(t::profile::picked_profile(name));
        }
    }

    /// Says why the model may not get what was just shown.
    pub fn caveats(&mut self, setup: &Setup) {
        self.which_profile(setup);
        for caveat in setup.caveats() {
            self.finding(&caveat);
        }
    }

    pub fn can_ask(&self) -> bool {
        io::stdin().is_terminal() && io::stderr().is_terminal()
    }

    pub fn ask(&mut self, question: Text) -> bool {
        self.flush();
        let _ = write!(anstream::stderr(), "{} [y/N] ", paint(BOLD, question));
        let mut answer = String::new();
        io::stdin().read_line(&mut answer).is_ok()
            && ["y", "yes", "是"].contains(&answer.trim().to_lowercase().as_str())
    }

    fn flush(&mut self) {
        let data = std::mem::take(&mut self.data);
        // Stripping styles writes in small pieces, so it is done in memory.
        let written = if self.has_color() {
            anstream::stdout().write_all(&data)
        } else {
            io::stdout().write_all(&anstream::adapter::strip_bytes(&data).into_vec())
        };
        // A reader that has seen enough, such as `head`, is no failure.
        if let Err(cause) = written.and_then(|()| io::stdout().flush())
            && cause.kind() != ErrorKind::BrokenPipe
        {
            self.failure.get_or_insert(cause);
        }
    }

    pub fn finish(&mut self) -> Result<()> {
        self.flush();
        self.failure.take().map_or(Ok(()), |cause| {
            Err(Error::writing(Path::new("stdout"))(cause))
        })
    }
}

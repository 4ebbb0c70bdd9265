//! Data to stdout and messages to stderr. Callers pass only text that is safe to print.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::core::diagnostic::Severity;
use crate::error::{Error, Result};
use crate::ops::diff::Mark;
use crate::ops::snapshot::Setup;
use crate::profile::finding::Finding;
use crate::text::{Text, t, visible};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const WARY: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const ACCENT: Style = AnsiColor::Cyan.on_default();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn severity_style(severity: Severity) -> Style {
    match severity {
        Severity::Error => BAD.bold(),
        Severity::Warning => WARY.bold(),
        Severity::Note => ACCENT.bold(),
    }
}

pub fn path(path: &Path) -> String {
    Text::verbatim(path).into()
}

pub fn path_json(path: &Path) -> Value {
    path.to_string_lossy().into()
}

pub fn diff_lines(lines: &[(Mark, String)]) -> String {
    let style = |mark| match mark {
        Mark::Same => Style::new(),
        Mark::Removed => BAD,
        Mark::Added => GOOD,
    };
    lines.iter().map(|(mark, line)| paint(style(*mark), line)).collect::<Vec<_>>().join("\n")
}

pub fn finding(finding: &Finding) -> String {
    let head =
        paint(severity_style(finding.severity), format_args!("{}[{}]", finding.severity.label(), finding.code.name()));
    format!("{head}: {}\n  {}: {}", finding.message, paint(ACCENT, t::help()), finding.help)
}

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
        Self { json, data: Vec::new(), failure: None }
    }

    pub fn has_color(&self) -> bool {
        anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
    }

    /// The columns that one line may take. Piped output is not cut.
    pub fn width(&self) -> Option<usize> {
        crossterm::terminal::size()
            .ok()
            .filter(|size| size.0 > 0 && io::stdout().is_terminal())
            .map(|size| size.0.into())
    }

    pub fn buffer(&mut self) -> &mut Vec<u8> {
        &mut self.data
    }

    pub fn line(&mut self, text: impl Display) {
        let _ = writeln!(self.data, "{text}");
    }

    /// Lines up the columns, and cuts the last one to the terminal. An empty last one keeps the rest whole.
    pub fn table(&mut self, indent: &str, rows: &[Vec<(Style, String)>]) {
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let widths: Vec<usize> = (0..columns)
            .map(|at| rows.iter().filter_map(|row| row.get(at)).map(|cell| cell.1.width()).max().unwrap_or(0))
            .collect();
        let used = indent.len() + widths.iter().rev().skip(1).map(|width| width + 2).sum::<usize>();
        let room = self.width().map_or(usize::MAX, |width| width.saturating_sub(used).max(24));
        for row in rows {
            let filled = row.iter().rposition(|cell| !cell.1.is_empty()).map_or(0, |last| last + 1);
            let cell = |(at, (style, text)): (usize, &(Style, String))| {
                paint(
                    *style,
                    if at + 1 < filled {
                        visible::pad(text, widths[at])
                    } else {
                        visible::clip(text, if filled == columns { room } else { usize::MAX })
                    },
                )
            };
            self.line(format_args!(
                "{indent}{}",
                row[..filled].iter().enumerate().map(cell).collect::<Vec<_>>().join("  ")
            ));
        }
    }

    /// JSON escapes only some of what a terminal acts on, so the rest is escaped here.
    pub fn document(&mut self, value: &Value) {
        let text = serde_json::to_string_pretty(value).unwrap_or_default();
        let mut done = 0;
        for (at, hidden) in text.match_indices(|c| c >= '\x7f' && visible::is_hidden(c)) {
            self.data.extend(&text.as_bytes()[done..at]);
            self.data.extend(hidden.encode_utf16().flat_map(|unit| format!("\\u{unit:04x}").into_bytes()));
            done = at + hidden.len();
        }
        self.line(&text[done..]);
    }

    /// A command's `--json` result.
    pub fn result(&mut self, mut fields: Value) {
        if let Some(fields) = fields.as_object_mut() {
            fields.shift_insert(0, "version".into(), 1.into());
        }
        self.document(&fields);
    }

    /// The result of a command that may write one file.
    pub fn changed(&mut self, changed: bool, file: &Path, summary: impl Display) {
        if self.json { self.result(json!({"changed": changed, "file": path_json(file)})) } else { self.line(summary) }
    }

    /// For a person: on stdout, unless that is kept for a machine.
    pub fn show(&mut self, text: impl Display) {
        if self.json { self.tell(text) } else { self.line(text) }
    }

    pub fn tell(&mut self, text: impl Display) {
        self.flush();
        let _ = writeln!(anstream::stderr(), "{text}");
    }

    pub fn note(&mut self, text: impl Display) {
        self.tell(format_args!("{}: {text}", paint(ACCENT.bold(), t::note())));
    }

    pub fn error(&mut self, error: &Error) {
        self.tell(format_args!("{}: {}", paint(BAD.bold(), t::error()), error.message));
        if let Some(help) = &error.help {
            self.tell(format_args!("  {}: {help}", paint(ACCENT, t::help())));
        }
    }

    pub fn which_profile(&mut self, setup: &Setup) {
        if let Some(name) = setup.candidates.first() {
            self.note(t::picked_profile(name));
        }
    }

    /// Says why the model may not get what was just shown.
    pub fn caveats(&mut self, setup: &Setup) {
        self.which_profile(setup);
        setup.caveats().iter().for_each(|caveat| self.tell(finding(caveat)));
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
        if let Some(cause) =
            written.and_then(|()| io::stdout().flush()).err().filter(|cause| cause.kind() != ErrorKind::BrokenPipe)
        {
            self.failure.get_or_insert(cause);
        }
    }

    pub fn finish(&mut self) -> Result<()> {
        self.flush();
        self.failure.take().map_or(Ok(()), |cause| Err(Error::writing(Path::new("stdout"))(cause)))
    }
}

//! What is known about the host and the profile in which definitions will run.

use crate::core::code::Code;
use crate::core::definition::fields::Definition;
use crate::core::diagnostic::Diagnostic;
use crate::core::host::facts::{Host, HostNote};
use crate::core::settings::Settings;
use crate::text::{Text, local_time, t};

#[derive(Clone, Copy)]
pub struct Deployment<'a> {
    pub settings: &'a Settings,
    pub note: Option<&'a HostNote>,
    pub headless: bool,
    /// The profile runs the other plugin that reads this format.
    pub other_plugin: bool,
    /// The installed plugin is older than this program, and may not know every limit.
    pub older_plugin: bool,
    /// The result is only for the model, so the work that only a person would review is skipped.
    pub for_model: bool,
}

impl Deployment<'_> {
    pub fn host(&self) -> Option<&Host> {
        self.note.map(|note| &note.host)
    }

    pub fn provider_of<'d>(&'d self, definition: &'d Definition) -> &'d str {
        definition.provider_or(&self.settings.default_provider)
    }

    /// Returns a warning that rests on what the host last reported.
    pub(super) fn warning(&self, code: Code, message: Text, help: Text) -> Diagnostic {
        Diagnostic::warning(code, self.dated(message), help)
    }

    /// Adds to the message when the host was last seen, as the host may have changed since.
    pub(super) fn dated(&self, message: Text) -> Text {
        match self.note {
            Some(note) => t::lint::as_noted(message, local_time(note.time)),
            None => message,
        }
    }
}

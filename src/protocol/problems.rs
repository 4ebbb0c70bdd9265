//! The lines that the plugin prints on the host's stderr, each once.

use std::fmt::Display;

use serde_json::Value;

use crate::core::catalog::entry::{Entry, Status};
use crate::core::catalog::offer;
use crate::core::code::Code;
use crate::core::host::facts::Host;
use crate::core::policy::Policy;
use crate::core::settings::SettingKey;
use crate::error::Result;
use crate::profile::layer;
use crate::storage::store::Store;
use crate::text::t;

#[derive(Default)]
pub struct Problems(pub Vec<String>);

impl Problems {
    pub fn add(&mut self, place: impl Display, reason: impl AsRef<str>) {
        self.0.push(format!("{place}: {}", reason.as_ref()));
    }

    /// Reports a storage error as a line on stderr, so that it need not fail the call.
    pub fn of_store(&mut self, store: &Store, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.add(store.dir.display(), error.message().english());
        }
    }

    pub fn of_policy(&mut self, policy: &Policy) {
        for file in &policy.files {
            if let Some(error) = file.errors.first() {
                let (message, line) = (error.message.english(), error.position.line);
                let reason = format!("no subagent runs under this policy: {message} (line {line})");
                self.add(file.path.display(), reason);
            }
        }
    }

    pub fn of_entry(&mut self, entry: &Entry) {
        // A broken policy fails every entry, so `of_policy` reports it once instead.
        let has_own_error = entry
            .first_error()
            .is_some_and(|error| error.code != Code::PolicyInvalid);
        let failure =
            (entry.status == Status::Failed && has_own_error).then(|| offer::reason(entry));
        let inactive = entry
            .diagnostics
            .iter()
            .find(|one| one.code == Code::OverrideInactive);
        let reasons = failure
            .iter()
            .chain(inactive.map(|warning| &warning.message));
        let reasons: Vec<_> = reasons.map(|reason| reason.english()).collect();
        if !reasons.is_empty() {
            self.add(entry.file.display(), reasons.join("; "));
        }
    }

    /// The host passes only the composed result, so only `doctor` can say which layer a value came
    /// from.
    pub fn of_config(&mut self, config: &Value, host: Option<&Host>) {
        if !config.is_null() && !config.is_object() {
            self.add(
                layer::FILE_NAME,
                t::settings::config_not_mapping().english(),
            );
        }
        for (name, value) in config.as_object().into_iter().flatten() {
            let message = match SettingKey::named(name) {
                None => Some(t::settings::setting_unknown(name)),
                Some(key) => key.error(value, host).map(|error| {
                    t::settings::counts_as_default(error.message(key), key.default_value())
                }),
            };
            if let Some(message) = message {
                self.add(layer::FILE_NAME, message.english());
            }
        }
    }
}

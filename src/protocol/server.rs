//! Answers the plugin: one JSON request on stdin, one reply on stdout.
//!
//! The protocol is private to a binary and the plugin that it installed.

use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::core::catalog::approvals::Approvals;
use crate::core::catalog::call::{self, Launch};
use crate::core::catalog::offer::{self, DelegationTool};
use crate::core::catalog::resolve::{Folders, Resolution};
use crate::core::catalog::tier::Status;
use crate::core::code::Code;
use crate::core::definition::name::is_valid_name;
use crate::core::host::facts::{Host, HostNote};
use crate::core::lint::Deployment;
use crate::core::settings::{SettingKey, Settings};
use crate::error::Result;
use crate::profile::home::is_profile_name;
use crate::profile::layer;
use crate::storage::activity::{self, Delegation, Outcome, Tokens};
use crate::storage::notes;
use crate::storage::store::{self, Store};
use crate::text::t;

const PROTOCOL: u64 = 1;
const NOTE_LIFE: SignedDuration = SignedDuration::from_mins(10);

#[derive(Deserialize)]
struct Request {
    protocol: u64,
    home: PathBuf,
    profile: Option<String>,
    /// Any request can carry these. Each is decoded by itself, so that a bad one fails nothing else.
    #[serde(default)]
    records: Vec<Value>,
    #[serde(flatten)]
    op: Op,
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
enum Op {
    /// Before a model step.
    List {
        #[serde(flatten)]
        session: Session,
        note: bool,
    },
    Call {
        #[serde(flatten)]
        session: Session,
        arguments: Value,
        pid: u32,
    },
    Record,
    /// Keeps a child's persona and limits for a resume.
    Bind {
        session: String,
        terms: Value,
    },
    Note {
        host: Host,
    },
}

#[derive(Deserialize)]
struct Session {
    cwd: PathBuf,
    #[serde(default)]
    config: Value,
    host: Host,
}

#[derive(Serialize, Deserialize)]
struct Bound {
    terms: Value,
}

#[derive(Default, Serialize)]
struct Reply {
    protocol: u64,
    /// Lines for the host's stderr.
    problems: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    listing: Option<Value>,
    launch: Option<Launch>,
    record: Option<Delegation>,
}

struct Server {
    home: PathBuf,
    store: Store,
    profile: Option<String>,
    reply: Reply,
}

/// A request of another protocol gets a reply without one, which the plugin reports as a mismatch.
pub fn answer(input: &[u8]) -> Value {
    let request = match serde_json::from_slice::<Request>(input) {
        Ok(request) if request.protocol == PROTOCOL => request,
        // The model's arguments can be nested too deeply to parse. That fails one request, and calls for no reinstall.
        Err(cause) if input.starts_with(format!("{{\"protocol\":{PROTOCOL},").as_bytes()) => {
            return json!(Reply {
                protocol: PROTOCOL,
                error: Some(format!("invalid arguments: {cause}")),
                ..Reply::default()
            });
        }
        _ => return json!({"protocol": null}),
    };
    let reply = Reply { protocol: PROTOCOL, ..Reply::default() };
    let mut server = Server { store: Store::new(&request.home), home: request.home, profile: request.profile, reply };
    for record in request.records {
        server.record(record);
    }
    match request.op {
        Op::List { session, note } => {
            let (settings, _, resolution) = server.resolve(&session);
            server.reply.listing =
                Some(json!({"name": settings.tool_name, "tool": DelegationTool::new(&resolution, &settings)}));
            if note {
                server.note(session.host);
            }
        }
        Op::Call { session, arguments, pid } => server.call(&session, &arguments, pid),
        Op::Record => {}
        Op::Bind { session, terms } => {
            let written =
                store::write(&server.store.dir.join("sessions").join(format!("{session}.json")), &Bound { terms });
            server.reply.error = written.as_ref().err().map(|fault| fault.message.english().into());
            server.report_failure(written);
        }
        Op::Note { host } => server.note(host),
    }
    json!(server.reply)
}

impl Server {
    fn problem(&mut self, file: &Path, reason: &str) {
        self.reply.problems.push(format!("{}: {reason}", file.display()));
    }

    /// ApprovalState that cannot be kept costs a line, never the call.
    fn report_failure(&mut self, written: Result<()>) {
        if let Err(fault) = written {
            self.problem(&self.store.dir.clone(), fault.message.english());
        }
    }

    fn record(&mut self, mut record: Value) {
        // The tokens are a provider's figures, and the outcome is worth keeping without them.
        if let Some(tokens) = record.get_mut("tokens")
            && Tokens::deserialize(&*tokens).is_err()
        {
            *tokens = Value::Null;
        }
        match Delegation::deserialize(record) {
            Ok(record) => self.report_failure(activity::append(&self.store, &record)),
            Err(cause) => self.problem(&self.store.dir.clone(), &format!("a record was dropped: {cause}")),
        }
    }

    fn note(&mut self, host: Host) {
        let Some(profile) = self.profile.as_deref().filter(|profile| is_profile_name(profile)) else { return };
        let (file, time) = (notes::file(&self.store, profile), Timestamp::now());
        // A durable write would hold up every headless run's first request.
        let is_fresh = |note: HostNote| note.host == host && time.duration_since(note.time).abs() < NOTE_LIFE;
        if !store::read(&file).is_ok_and(|note| note.is_some_and(is_fresh)) {
            self.report_failure(store::write(&file, &HostNote { time, host }));
        }
    }

    fn resolve(&mut self, session: &Session) -> (Settings, Folders, Resolution) {
        let settings = Settings::new(&session.config, Some(&session.host));
        self.report_config(session);
        let folders = Folders::new(&self.home, &session.cwd, &settings);
        let approvals = Approvals::load(&self.store, &folders.root).unwrap_or_else(|fault| {
            self.report_failure(Err(fault));
            Approvals::none(&folders.root)
        });
        let deployment =
            Deployment { settings: &settings, note: None, headless: false, other_plugin: false, for_model: true };
        let resolution = Resolution::new(&folders, &approvals, deployment);
        for entry in &resolution.entries {
            let stand_in = entry.diagnostics.iter().find(|diagnostic| diagnostic.code == Code::OverrideInactive);
            let failure = (entry.status == Status::Failed).then(|| offer::reason(entry));
            let reasons: Vec<String> =
                failure.into_iter().chain(stand_in.map(|warning| warning.message.english().into())).collect();
            if !reasons.is_empty() {
                self.problem(&entry.file, &reasons.join("; "));
            }
        }
        if let (Some(dir), Some(_)) = (&folders.project, resolution.with_status(Status::Untrusted).next()) {
            self.problem(dir, "untrusted project definitions are ignored; review them with `dsh-agents trust`");
        }
        (settings, folders, resolution)
    }

    fn report_config(&mut self, session: &Session) {
        // Which layer a value came from is `doctor`'s to say: the host passes only the result.
        let file = Path::new(layer::FILE_NAME);
        if !session.config.is_null() && !session.config.is_object() {
            self.problem(file, t::config_not_mapping().english());
        }
        for (name, value) in session.config.as_object().into_iter().flatten() {
            let problem = match SettingKey::named(name) {
                Some(key) => key
                    .fault(value, Some(&session.host))
                    .map(|fault| t::counts_as_default(fault.message(key), key.default_value())),
                None => Some(t::setting_unknown(name)),
            };
            problem.into_iter().for_each(|problem| self.problem(file, problem.english()));
        }
    }

    fn call(&mut self, session: &Session, arguments: &Value, pid: u32) {
        let (settings, folders, resolution) = self.resolve(session);
        let time = Timestamp::now();
        let mut record = Delegation {
            id: format!("{:x}-{:x}", time.as_nanosecond(), std::process::id()),
            time,
            profile: self.profile.clone(),
            project: folders.root.to_string_lossy().into(),
            // Anything else there could be a piece of a prompt.
            agent: arguments["agent_type"].as_str().filter(|name| is_valid_name(name)).map(String::from),
            pid: Some(pid),
            ..Delegation::default()
        };
        let planned = call::requested(arguments).and_then(|name| call::find(&resolution, name)).and_then(|entry| {
            record.tier = Some(entry.tier);
            record.provider = Some(entry.definition.provider_or(&settings.default_provider).into());
            record.model = entry.definition.model.clone();
            let launch = call::plan(entry, &settings, &session.host)?;
            if !launch.skipped.is_empty() {
                self.problem(
                    &entry.file,
                    &format!("skipped, as not in this deployment: \"{}\"", launch.skipped.join("\", \"")),
                );
            }
            Ok(launch)
        });
        match planned {
            Ok(launch) => self.reply.launch = Some(launch),
            Err(refusal) => {
                let reason = if record.agent.is_some() {
                    refusal.clone()
                } else {
                    "invalid arguments: no valid agent_type".into()
                };
                (record.outcome, record.reason, record.duration_ms) = (Outcome::Refused, Some(reason), Some(0));
                self.reply.error = Some(refusal);
            }
        }
        self.report_failure(activity::append(&self.store, &record));
        self.reply.record = Some(record);
    }
}

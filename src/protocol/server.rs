//! Works out the reply to one request.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;

use super::messages::{Call, Listing, Op, Reply, Request, Resume, Session};
use crate::core::catalog::approvals::Approvals;
use crate::core::catalog::cache::ResolutionCache;
use crate::core::catalog::call;
use crate::core::catalog::entry::{Entry, Status};
use crate::core::catalog::offer::{self, DelegationTool};
use crate::core::catalog::resolve::{Folders, Resolution};
use crate::core::catalog::tier::Tier;
use crate::core::code::Code;
use crate::core::definition::name::is_valid_name;
use crate::core::host::facts::{Host, HostNote};
use crate::core::host::launch::LaunchPlan;
use crate::core::limits::combined::Limits;
use crate::core::limits::powers::Powers;
use crate::core::lint::deployment::Deployment;
use crate::core::policy::Policy;
use crate::core::settings::{SettingKey, Settings};
use crate::error::Result;
use crate::ops::settings::card::{self, FormerPatch};
use crate::profile::home::{Home, is_profile_name};
use crate::profile::layer;
use crate::storage::delegation::{Delegation, Outcome, Tokens};
use crate::storage::store::Store;
use crate::storage::{activity, notes, sessions};
use crate::system::source::sha256;
use crate::text::failure::Cause;
use crate::text::t;

pub fn answer(request: Request, cache: &ResolutionCache) -> Reply {
    let Request {
        id,
        home,
        profile,
        op,
    } = request;
    let mut server = Server {
        store: Store::new(&home),
        home,
        profile,
        reply: Reply::to(id),
    };
    match op {
        Op::Prepare { cwd, config } => server.prepare(&cwd, &config, cache),
        Op::List(session) => server.list(&session, cache),
        Op::Call(call) => server.call(&call, cache),
        Op::Record { records } => records.into_iter().for_each(|one| server.record(one)),
        Op::Bind { session, terms } => server.bind(&session, terms),
        Op::Enforce(resume) => server.resume(resume),
        Op::Judge { limits, attempt } => server.reply.error = attempt.denial(limits.layers()),
        Op::Note { host } => server.note(host),
        Op::Saved { former } => server.saved(&former),
    }
    server.reply
}

fn for_model(settings: &Settings) -> Deployment<'_> {
    Deployment {
        settings,
        note: None,
        headless: false,
        other_plugin: false,
        for_model: true,
    }
}

struct Server {
    home: PathBuf,
    store: Store,
    profile: Option<String>,
    reply: Reply,
}

/// The definitions as one session has them.
struct Resolved {
    settings: Settings,
    root: PathBuf,
    resolution: Arc<Resolution>,
}

impl Server {
    /// It reports nothing, as no session may ever work in `cwd`.
    fn prepare(&mut self, cwd: &Path, config: &Value, cache: &ResolutionCache) {
        let settings = self.settings(config, None);
        let folders = Folders::new(&self.home, cwd, &settings);
        if let Ok(approvals) = Approvals::load(&self.store, &folders.root) {
            cache.resolve(&folders, &approvals, for_model(&settings));
        }
    }

    fn list(&mut self, session: &Session, cache: &ResolutionCache) {
        let Resolved {
            settings,
            mut resolution,
            ..
        } = self.resolve(session, cache);
        let scope = session.caller.as_ref().map(Limits::scope);
        if let Some(scope) = scope.filter(|scope| scope.agents.is_some()) {
            let may_call = |entry: &&Entry| scope.may_call(&entry.name_or_stem());
            resolution = Arc::new(Resolution {
                entries: resolution
                    .entries
                    .iter()
                    .filter(may_call)
                    .cloned()
                    .collect(),
                ignored_files: Vec::new(),
            });
        }
        let tool = DelegationTool::new(&resolution, &settings);
        self.reply.listing = Some(Listing {
            name: settings.tool_name,
            tool,
        });
    }

    fn call(&mut self, call: &Call, cache: &ResolutionCache) {
        if let Ok(name) = call::requested(&call.arguments) {
            cache.reread(name);
        }
        let resolved = self.resolve(&call.session, cache);
        let time = Timestamp::now();
        let mut record = Delegation {
            // It is hashed, so that a few characters tell it from every other.
            id: sha256(format!("{time} {} {}", std::process::id(), self.reply.id).as_bytes())[..16]
                .into(),
            time,
            profile: self.profile.clone(),
            project: resolved.root.to_string_lossy().into(),
            // Anything but a valid name could be a piece of a prompt, which is never recorded.
            agent: call.arguments["agent_type"]
                .as_str()
                .filter(|name| is_valid_name(name))
                .map(String::from),
            label: call.arguments["description"].as_str().map(String::from),
            parent: call.parent.clone(),
            pid: Some(call.pid),
            ..Delegation::default()
        };
        match self.plan(call, &resolved, &mut record) {
            Ok(plan) => self.reply.plan = Some(plan),
            Err(refusal) => {
                self.reply.error = Some(refusal.message().english().into());
                let cause = Self::recorded_cause(refusal, &record, &resolved);
                record.end(Outcome::Refused, cause);
                record.duration_ms = Some(0);
                self.report_failure(activity::write::record(&self.store, &record));
            }
        }
        // The plugin writes the start of an accepted call. If this reply is never read, as when the
        // call is cancelled just now, nobody would write its end.
        self.reply.record = Some(record);
    }

    /// The record is for the user, who may be told what the model may not.
    fn recorded_cause(refusal: Cause, record: &Delegation, resolved: &Resolved) -> Cause {
        let Some(name) = record.agent.clone() else {
            return call::invalid(t::reasons::no_agent_type());
        };
        if matches!(refusal, Cause::UnknownAgent { .. })
            && let Some(entry) = call::find_untrusted(&resolved.resolution, &resolved.root, &name)
        {
            let file = entry.file.display().to_string();
            return Cause::Untrusted { name, file };
        }
        refusal
    }

    /// Adds to the record what becomes known on the way, so that a refusal has it too.
    fn plan(
        &mut self,
        call: &Call,
        resolved: &Resolved,
        record: &mut Delegation,
    ) -> Result<LaunchPlan, Cause> {
        let Resolved {
            settings,
            root,
            resolution,
        } = resolved;
        let (host, caller) = (&call.session.host, call.session.caller.as_ref());
        let name = call::requested(&call.arguments)?;
        call::check_scope(caller, name)?;
        let entry = call::find(resolution, name, caller)?;
        record.tier = Some(entry.tier);
        record.provider = Some(
            entry
                .definition
                .provider_or(&settings.default_provider)
                .into(),
        );
        record.model = entry.definition.model.clone();
        record.definition_sha256 = entry.digest();
        let plan = call::plan(entry, root, settings, host, caller)?;
        let note = HostNote {
            time: record.time,
            host: host.clone(),
        };
        let deployment = Deployment {
            note: Some(&note),
            ..for_model(settings)
        };
        let powers = Powers::under(caller, &entry.definition, entry.tier, deployment);
        record.policy = settings.policy.applied(entry.tier);
        record.scope = powers.scope.clone();
        record.powers = Some(powers);
        let absent = call::absent_tools(&entry.definition, host);
        if !absent.is_empty() {
            self.problem(
                &entry.file,
                &format!(
                    "skipped, as not in this deployment: \"{}\"",
                    absent.join("\", \"")
                ),
            );
        }
        Ok(plan)
    }

    fn record(&mut self, mut record: Value) {
        // The tokens are a provider's figures, and the outcome is worth keeping without them.
        if let Some(tokens) = record.get_mut("tokens")
            && Tokens::deserialize(&*tokens).is_err()
        {
            *tokens = Value::Null;
        }
        match Delegation::deserialize(record) {
            Ok(record) => self.report_failure(activity::write::record(&self.store, &record)),
            Err(cause) => self.problem(
                &self.store.dir.clone(),
                &format!("a record was dropped: {cause}"),
            ),
        }
    }

    fn bind(&mut self, session: &str, terms: Value) {
        let written = sessions::bind(&self.store, session, terms);
        if let Err(error) = &written {
            self.reply.error = Some(error.message().english().into());
        }
        self.report_failure(written);
    }

    /// The policy may have changed since the child was started.
    fn resume(&mut self, resume: Resume) {
        let settings = self.settings(&resume.config, None);
        if let Some(file) = settings.policy.broken() {
            self.reply.error = Some(t::policy::is_broken(&file.path).english().into());
            return;
        }
        let root = Folders::new(&self.home, &resume.cwd, &settings).root;
        let tiers = resume.tiers.unwrap_or(vec![Tier::User, Tier::Project]);
        let of_policy = tiers
            .into_iter()
            .filter_map(|tier| Limits::of_policy(tier, &settings));
        let all = resume
            .limits
            .into_iter()
            .chain(of_policy)
            .map(|limits| limits.rooted(&root));
        self.reply.limits = all
            .reduce(|one, other| other.within(&one))
            .map(Limits::enforced);
    }

    fn report_policy(&mut self, policy: &Policy) {
        for file in &policy.files {
            if let Some(error) = file.errors.first() {
                let (message, line) = (error.message.english(), error.position.line);
                self.problem(
                    &file.path,
                    &format!("no subagent runs under this policy: {message} (line {line})"),
                );
            }
        }
    }

    /// The name becomes part of a path.
    fn valid_profile(&self) -> Option<&str> {
        self.profile.as_deref().filter(|name| is_profile_name(name))
    }

    fn note(&mut self, host: Host) {
        if let Some(profile) = self.valid_profile() {
            self.report_failure(notes::update(&self.store, profile, host));
        }
    }

    fn saved(&mut self, former: &FormerPatch) {
        let home = Home {
            dir: self.home.clone(),
        };
        if let Some(profile) = self.valid_profile()
            && let Err(error) = card::redo_save(&home, profile, former)
        {
            let cause = [error.message()].into_iter().chain(error.help());
            let cause: Vec<_> = cause.map(|text| text.english().to_owned()).collect();
            self.problem(
                &home.profile_dir(profile).join(layer::FILE_NAME),
                &format!("it stays as DSH saved it: {}", cause.join("; ")),
            );
        }
    }

    fn settings(&mut self, config: &Value, host: Option<&Host>) -> Settings {
        let policy = Policy::load(&self.home);
        let forbidding = policy.forbidding_trust_all();
        self.reply.trust_forbidden_by = forbidding.map(|file| file.to_string_lossy().into());
        Settings::new(config, host, policy)
    }

    fn resolve(&mut self, session: &Session, cache: &ResolutionCache) -> Resolved {
        let settings = self.settings(&session.config, Some(&session.host));
        self.report_config(session);
        self.report_policy(&settings.policy);
        let folders = Folders::new(&self.home, &session.cwd, &settings);
        let approvals = Approvals::load(&self.store, &folders.root).unwrap_or_else(|error| {
            self.report_failure(Err(error));
            Approvals::unreadable(&folders.root)
        });
        let resolution = cache.resolve(&folders, &approvals, for_model(&settings));
        for entry in &resolution.entries {
            self.report_entry(entry);
        }
        if let Some(dir) = &folders.project
            && resolution.count(Status::Untrusted) > 0
        {
            self.problem(
                dir,
                "untrusted project definitions are ignored; review them with `dsh-agents trust`",
            );
        }
        Resolved {
            settings,
            root: folders.root,
            resolution,
        }
    }

    fn report_entry(&mut self, entry: &Entry) {
        let mut reasons = Vec::new();
        // A broken policy fails them all, and is reported once.
        let has_own_error = entry
            .first_error()
            .is_some_and(|error| error.code != Code::PolicyInvalid);
        if entry.status == Status::Failed && has_own_error {
            reasons.push(offer::reason(entry).english().to_owned());
        }
        if let Some(warning) = entry
            .diagnostics
            .iter()
            .find(|diagnostic| diagnostic.code == Code::OverrideInactive)
        {
            reasons.push(warning.message.english().into());
        }
        if !reasons.is_empty() {
            self.problem(&entry.file, &reasons.join("; "));
        }
    }

    fn report_config(&mut self, session: &Session) {
        // The host passes only the composed result, so only `doctor` can say which layer a value
        // came from.
        let file = Path::new(layer::FILE_NAME);
        if !session.config.is_null() && !session.config.is_object() {
            self.problem(file, t::settings::config_not_mapping().english());
        }
        for (name, value) in session.config.as_object().into_iter().flatten() {
            let Some(key) = SettingKey::named(name) else {
                self.problem(file, t::settings::setting_unknown(name).english());
                continue;
            };
            if let Some(error) = key.error(value, Some(&session.host)) {
                self.problem(
                    file,
                    t::settings::counts_as_default(error.message(key), key.default_value())
                        .english(),
                );
            }
        }
    }

    /// State that cannot be read or written costs a line on the host's stderr, and never the call.
    fn report_failure(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.problem(&self.store.dir.clone(), error.message().english());
        }
    }

    fn problem(&mut self, file: &Path, reason: &str) {
        self.reply
            .problems
            .push(format!("{}: {reason}", file.display()));
    }
}

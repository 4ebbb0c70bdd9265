//! One thread does all reading and writing, in order, so that input never waits for the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use notify::RecommendedWatcher;

use super::command::Command;
use super::data::Data;
use super::event::Event;
use super::watch::Targets;
use crate::error::Result;
use crate::ops::invocation::Invocation;
use crate::text::progress::throttled;
use crate::text::t;

/// An editor's save raises several events. Waiting this long merges them into one reload.
const DEBOUNCE: Duration = Duration::from_millis(40);

pub enum Job {
    Run(Command, Invocation),
    /// Load and show this invocation from now on.
    ShowInvocation {
        invocation: Invocation,
        all_profiles: bool,
    },
    /// A file that the screen shows may have changed.
    Touched,
    Stop,
}

pub struct Worker {
    jobs: Sender<Job>,
    thread: Option<JoinHandle<()>>,
}

impl Worker {
    pub fn start(data: &Data, events: Sender<Event>) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let work = Work {
            invocation: data.invocation(),
            all_profiles: false,
            targets: Targets::of(data),
            watcher: None,
            jobs: jobs.clone(),
            events,
        };
        // One more reload catches any change made before the watcher started.
        let _ = jobs.send(Job::Touched);
        Self {
            jobs,
            thread: Some(std::thread::spawn(move || work.run(&inbox))),
        }
    }

    pub fn send(&self, job: Job) {
        let _ = self.jobs.send(job);
    }
}

/// Waits for queued jobs, so that a change requested just before quitting is still made.
impl Drop for Worker {
    fn drop(&mut self) {
        self.send(Job::Stop);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// The state of the worker's thread.
struct Work {
    invocation: Invocation,
    all_profiles: bool,
    targets: Targets,
    watcher: Option<RecommendedWatcher>,
    /// Lets the worker queue jobs for itself.
    jobs: Sender<Job>,
    events: Sender<Event>,
}

impl Work {
    /// Runs all queued jobs, and then reloads the data once.
    fn run(mut self, inbox: &Receiver<Job>) {
        while let Ok(first) = inbox.recv() {
            if matches!(first, Job::Touched) {
                std::thread::sleep(DEBOUNCE);
            }
            for job in std::iter::once(first).chain(inbox.try_iter()) {
                match job {
                    Job::Run(command, invocation) => {
                        let mut progress = throttled(|text| self.emit(Event::Progress(text)));
                        self.emit(Event::Done(command.run(&invocation, &mut progress)));
                    }
                    Job::ShowInvocation {
                        invocation,
                        all_profiles,
                    } => {
                        self.invocation = invocation;
                        self.all_profiles = all_profiles;
                    }
                    Job::Touched => {}
                    Job::Stop => return,
                }
            }
            self.reload();
        }
    }

    fn reload(&mut self) {
        // The watcher is recreated on every reload, because a watched folder may have been
        // replaced.
        let watched = self.targets.directories();
        // Closing a watcher is slow, so the old one is dropped only after the data is sent.
        let _old_watcher = self.watcher.take();
        let jobs = self.jobs.clone();
        let touched = move || {
            let _ = jobs.send(Job::Touched);
        };
        match self.targets.watch(&watched, touched) {
            Ok(watcher) => self.watcher = Some(watcher),
            Err(cause) => self.emit(Event::Done(Err(
                t::screen::cannot_watch(cause.to_string()).into()
            ))),
        }
        let data = match self.load() {
            Ok(data) => data,
            Err(error) => return self.emit(Event::Done(Err(error))),
        };
        let targets = Targets::of(&data);
        // New targets were not watched during this load, so their changes may have been missed.
        if targets != self.targets || targets.directories() != watched {
            let _ = self.jobs.send(Job::Touched);
        }
        self.invocation = data.invocation();
        self.targets = targets;
        self.emit(Event::Loaded(Box::new(data)));
    }

    /// Falls back to another profile, because the one on screen may have been deleted.
    fn load(&self) -> Result<Data> {
        let load = |invocation| Data::load(invocation, self.all_profiles);
        let any_profile = Invocation {
            profile: None,
            ..self.invocation.clone()
        };
        load(&self.invocation).or_else(|_| load(&any_profile))
    }

    fn emit(&self, event: Event) {
        // This fails only when the UI has ended.
        let _ = self.events.send(event);
    }
}

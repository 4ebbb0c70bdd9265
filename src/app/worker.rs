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
use crate::text::progress::now_and_then;
use crate::text::t;

/// An editor's save is several events. They are read as one.
const SETTLE: Duration = Duration::from_millis(40);

pub enum Job {
    Run(Command, Invocation),
    /// Show this scope from now on.
    FileCheck {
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
        // Whatever changed before the watch began is caught by reading once more.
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

/// A change that was asked for just before quitting is still made.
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
    /// For the worker to give itself a job.
    jobs: Sender<Job>,
    events: Sender<Event>,
}

impl Work {
    /// Does all the jobs that wait, then reads the data once.
    fn run(mut self, inbox: &Receiver<Job>) {
        while let Ok(first) = inbox.recv() {
            if matches!(first, Job::Touched) {
                std::thread::sleep(SETTLE);
            }
            for job in std::iter::once(first).chain(inbox.try_iter()) {
                match job {
                    Job::Run(command, invocation) => {
                        let mut progress = now_and_then(|text| self.tell(Event::Progress(text)));
                        self.tell(Event::Done(command.run(&invocation, &mut progress)));
                    }
                    Job::FileCheck {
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
        // The watch is set afresh before each reading, as a folder may have been replaced by
        // another of its name.
        let watched = self.targets.directories();
        // Closing a watcher takes a while, so the old one goes only after the data was sent.
        let _old_watcher = self.watcher.take();
        let jobs = self.jobs.clone();
        let touched = move || {
            let _ = jobs.send(Job::Touched);
        };
        match self.targets.watch(&watched, touched) {
            Ok(watcher) => self.watcher = Some(watcher),
            Err(cause) => self.tell(Event::Done(Err(
                t::screen::cannot_watch(cause.to_string()).into()
            ))),
        }
        let data = match self.load() {
            Ok(data) => data,
            Err(error) => return self.tell(Event::Done(Err(error))),
        };
        let targets = Targets::of(&data);
        // What was not watched during this reading may have changed unseen.
        if targets != self.targets || targets.directories() != watched {
            let _ = self.jobs.send(Job::Touched);
        }
        self.invocation = data.invocation();
        self.targets = targets;
        self.tell(Event::Loaded(Box::new(data)));
    }

    /// Falls back on another profile, as the one on screen may have been deleted.
    fn load(&self) -> Result<Data> {
        Data::load(&self.invocation, self.all_profiles).or_else(|_| {
            Data::load(
                &Invocation {
                    profile: None,
                    ..self.invocation.clone()
                },
                self.all_profiles,
            )
        })
    }

    fn tell(&self, event: Event) {
        // This fails only when the UI has ended.
        let _ = self.events.send(event);
    }
}

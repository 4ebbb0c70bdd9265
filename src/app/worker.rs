//! One thread does all reading and writing, in order, so that input never waits for the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use super::command::Command;
use super::data::Data;
use super::event::Event;
use super::watch::Targets;
use crate::ops::snapshot::Scope;
use crate::text::t;

/// An editor's save is several events. They are read as one.
const SETTLE: Duration = Duration::from_millis(40);

pub enum Job {
    Run(Command, Scope),
    /// Show this scope from now on, with every profile's findings or only its own.
    Look(Scope, bool),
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
        let (scope, targets, own) = (data.scope(), Targets::of(data), jobs.clone());
        // Whatever changed before the watch began is caught by reading once more.
        let _ = jobs.send(Job::Touched);
        Self { jobs, thread: Some(std::thread::spawn(move || work(scope, targets, &inbox, &own, &events))) }
    }

    pub fn send(&self, job: Job) {
        let _ = self.jobs.send(job);
    }
}

/// A change that was asked for just before quitting is still made.
impl Drop for Worker {
    fn drop(&mut self) {
        self.send(Job::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn work(mut scope: Scope, mut targets: Targets, inbox: &Receiver<Job>, own: &Sender<Job>, events: &Sender<Event>) {
    let tell = |event| drop(events.send(event));
    let (mut all_profiles, mut watcher) = (false, None);
    while let Ok(first) = inbox.recv() {
        if matches!(first, Job::Touched) {
            std::thread::sleep(SETTLE);
        }
        for job in std::iter::once(first).chain(inbox.try_iter()) {
            match job {
                Job::Run(command, scope) => tell(Event::Done(command.run(&scope))),
                Job::Look(new, all) => (scope, all_profiles) = (new, all),
                Job::Touched => {}
                Job::Stop => return,
            }
        }
        // Watched afresh before each reading, as a folder may have been replaced by another of its name.
        let (directories, touched) = (targets.directories(), own.clone());
        let fresh = targets.watch(&directories, move || drop(touched.send(Job::Touched)));
        let fresh = fresh.map_err(|cause| tell(Event::Done(Err(t::cannot_watch(cause.to_string()).into())))).ok();
        let stale = std::mem::replace(&mut watcher, fresh);
        // The profile on screen may have been deleted.
        match Data::load(&scope, all_profiles)
            .or_else(|_| Data::load(&Scope { profile: None, ..scope.clone() }, all_profiles))
        {
            Ok(data) => {
                let now = Targets::of(&data);
                if now != targets || now.directories() != directories {
                    let _ = own.send(Job::Touched);
                }
                (scope, targets) = (data.scope(), now);
                tell(Event::Loaded(Box::new(data)));
            }
            Err(error) => tell(Event::Done(Err(error))),
        }
        drop(stale);
    }
}

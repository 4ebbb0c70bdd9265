//! One thread does all reading and writing, in order, so that input never waits for the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use super::Event;
use super::command::Command;
use super::data::Data;
use super::watch::Targets;
use crate::ops::snapshot::Site;
use crate::text::t;

/// An editor's save is several events. They are read as one.
const SETTLE: Duration = Duration::from_millis(40);

pub enum Job {
    Run(Command, Site),
    /// Show this site from now on, with every profile's findings or only its own.
    Look(Site, bool),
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
        let (site, targets, own) = (data.site(), Targets::of(data), jobs.clone());
        // Whatever changed before the watch began is caught by reading once more.
        let _ = jobs.send(Job::Touched);
        Self { jobs, thread: Some(std::thread::spawn(move || work(site, targets, &inbox, &own, &events))) }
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

fn work(mut site: Site, mut targets: Targets, inbox: &Receiver<Job>, own: &Sender<Job>, events: &Sender<Event>) {
    let tell = |event| drop(events.send(event));
    let (mut all_profiles, mut watcher) = (false, None);
    while let Ok(first) = inbox.recv() {
        if matches!(first, Job::Touched) {
            std::thread::sleep(SETTLE);
        }
        for job in std::iter::once(first).chain(inbox.try_iter()) {
            match job {
                Job::Run(command, site) => tell(Event::Done(command.run(&site))),
                Job::Look(new, all) => (site, all_profiles) = (new, all),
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
        match Data::load(&site, all_profiles)
            .or_else(|_| Data::load(&Site { profile: None, ..site.clone() }, all_profiles))
        {
            Ok(data) => {
                let now = Targets::of(&data);
                if now != targets || now.directories() != directories {
                    let _ = own.send(Job::Touched);
                }
                (site, targets) = (data.site(), now);
                tell(Event::Loaded(Box::new(data)));
            }
            Err(error) => tell(Event::Done(Err(error))),
        }
        drop(stale);
    }
}

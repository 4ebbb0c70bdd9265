//! Updates the UI's state when a call is started, followed or stopped.

use super::command::CallCommand;
use super::event::RunEvent;
use super::state::{App, Effect, Notice};
use super::tabs::Tab;
use super::tabs::activity::Reading;
use crate::error::Result;
use crate::text::{Text, t};

impl App {
    pub(super) fn call_command(&mut self, command: CallCommand) {
        match &command {
            CallCommand::Run { agent, .. } => {
                self.effects.push(Effect::Call(CallCommand::StopFollowing));
                self.go(Tab::Activity);
                self.read(Some(Reading::Starting {
                    number: self.runs_started,
                    agent: agent.clone(),
                }));
                self.runs_started += 1;
                self.runs_active += 1;
            }
            CallCommand::Stop(_) => self.notice = Some(Notice::Good(t::screen::working())),
            CallCommand::Follow(record) => self.read(Some(Reading::Call(record.clone(), None))),
            CallCommand::StopFollowing => self.read(None),
        }
        self.effects.push(Effect::Call(command));
    }

    fn read(&mut self, reading: Option<Reading>) {
        self.tabs.activity.reading = reading;
        if self.tab == Tab::Activity {
            self.detail_scroll = 0;
        }
    }

    pub(super) fn receive(&mut self, event: RunEvent) {
        match event {
            RunEvent::Accepted { number, record } if self.waits_for(number) => {
                self.call_command(CallCommand::Follow(record))
            }
            RunEvent::Accepted { .. } => {}
            RunEvent::Ended { number, outcome } => {
                self.runs_active -= 1;
                if self.waits_for(number) {
                    self.read(None);
                }
                self.say(outcome);
            }
            RunEvent::Stopped(outcome) => self.say(outcome),
            RunEvent::Transcript(record, rows) => {
                let is_at_end =
                    self.reading().is_some() && self.detail_scroll >= self.geometry.detail_end;
                let Some(Reading::Call(open, shown)) = &mut self.tabs.activity.reading else {
                    return;
                };
                if open.id != record.id {
                    return;
                }
                // A live transcript keeps scrolling to its end until the user scrolls away.
                if open.is_running()
                    && (is_at_end || (shown.is_none() && self.tab == Tab::Activity))
                {
                    self.detail_scroll = usize::MAX;
                }
                (*open, *shown) = (record, Some(rows));
            }
        }
    }

    fn waits_for(&self, run: usize) -> bool {
        matches!(self.tabs.activity.reading, Some(Reading::Starting { number, .. }) if number == run)
    }

    fn say(&mut self, outcome: Result<Text>) {
        match outcome {
            Ok(message) => self.notice = Some(Notice::Good(message)),
            Err(error) => self.fail(&error),
        }
    }
}

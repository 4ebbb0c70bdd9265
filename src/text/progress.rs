//! Throttles progress messages to a readable rate.

use std::time::{Duration, Instant};

use super::message::Text;

const PAUSE: Duration = Duration::from_millis(100);

/// Nothing is shown for work that finishes within the first interval.
pub fn throttled(mut show: impl FnMut(Text)) -> impl FnMut(Text) {
    let mut last = Instant::now();
    move |text| {
        if last.elapsed() >= PAUSE {
            last = Instant::now();
            show(text);
        }
    }
}

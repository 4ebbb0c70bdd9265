//! Keeps news of progress to a pace that can be read.

use std::time::{Duration, Instant};

use super::message::Text;

const PAUSE: Duration = Duration::from_millis(100);

/// Quick work shows nothing at all.
pub fn now_and_then(mut show: impl FnMut(Text)) -> impl FnMut(Text) {
    let mut last = Instant::now();
    move |text| {
        if last.elapsed() >= PAUSE {
            last = Instant::now();
            show(text);
        }
    }
}

//! Parses the times given to `activity`.

use jiff::civil::DateTime;
use jiff::{Span, Timestamp, ZonedDateTime};

use crate::text::t;

/// Accepts a timestamp, a span before now such as `12h`, or a local date or time.
pub fn parse_time(text: &str) -> Result<Timestamp, String> {
    if let Ok(exact) = text.parse() {
        return Ok(exact);
    }
    let now = ZonedDateTime::now();
    let time = match text.parse::<Span>() {
        Ok(span) => now.checked_sub(span.abs()),
        Err(_) => text
            .parse::<DateTime>()
            .and_then(|local| local.to_zoned_datetime(now.time_zone().clone())),
    };
    time.map(|time| time.timestamp())
        .map_err(|_| t::activity::not_a_time().into())
}

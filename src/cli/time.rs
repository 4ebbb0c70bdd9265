//! Parses the times given to `activity`.

use jiff::civil::{DateTime, Time};
use jiff::{Span, Timestamp, ZonedDateTime};

use crate::text::t;

pub fn parse_time(text: &str) -> Result<Timestamp, String> {
    parse(text.trim(), &ZonedDateTime::now()).ok_or_else(|| t::activity::not_a_time().into())
}

/// Accepts a timestamp, a span before now such as `12h`, a local date or time, or a day by name.
fn parse(text: &str, now: &ZonedDateTime) -> Option<Timestamp> {
    if let Ok(exact) = text.parse() {
        return Some(exact);
    }
    let (first, rest) = text.split_once(' ').unwrap_or((text, "00:00"));
    let local = match first.to_lowercase().as_str() {
        "today" | "今天" => now.date().to_datetime(time_of_day(rest)?),
        "yesterday" | "昨天" => now.date().yesterday().ok()?.to_datetime(time_of_day(rest)?),
        // The library would read `13:00:00` as thirteen hours.
        _ => match text.parse::<Span>() {
            Ok(span) if !text.contains(':') => {
                return Some(now.checked_sub(span.abs()).ok()?.timestamp());
            }
            _ => text
                .parse::<DateTime>()
                .ok()
                .or_else(|| Some(now.date().to_datetime(time_of_day(text)?)))?,
        },
    };
    Some(
        local
            .to_zoned_datetime(now.time_zone().clone())
            .ok()?
            .timestamp(),
    )
}

fn time_of_day(text: &str) -> Option<Time> {
    ["%H:%M:%S", "%H:%M"]
        .into_iter()
        .find_map(|format| Time::strptime(format, text.trim()).ok())
}

#[test]
fn a_time_is_read_as_people_mean_it() {
    let now = "2027-03-04T15:00+08:00[+08:00]".parse().unwrap();
    for (text, meant) in [
        ("today", "2027-03-03T16:00Z"),
        ("Yesterday", "2027-03-02T16:00Z"),
        ("yesterday 9:30", "2027-03-03T01:30Z"),
        ("13:00:00", "2027-03-04T05:00Z"),
        ("9:05", "2027-03-04T01:05Z"),
        ("13h", "2027-03-03T18:00Z"),
        ("2027-01-02 08:00", "2027-01-02T00:00Z"),
    ] {
        assert_eq!(parse(text, &now), meant.parse().ok(), "{text}");
    }
    for text in ["13", "25:00:00", "today noon", ""] {
        assert_eq!(parse(text, &now), None, "{text}");
    }
}

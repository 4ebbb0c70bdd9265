//! The Activity tab.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::page::{Page, span};
use super::panes;
use super::theme::{ACCENT, BAD, DIM, GOOD, PLAIN, STRONG};
use crate::app::state::{App, Geometry};
use crate::app::tabs::activity::Reading;
use crate::ops::receipt;
use crate::ops::transcript::rows::{Role, Row};
use crate::storage::delegation::{Delegation, Outcome};
use crate::text::{Text, local_time, t, visible};

/// Each is wrapped for every frame.
const MAX_ROWS: usize = 2000;

pub fn draw(frame: &mut Frame, app: &App, area: Rect, geometry: &mut Geometry) {
    if let Some(reading) = app.reading() {
        return draw_transcript(frame, app, area, reading, geometry);
    }
    let activity = &app.data.activity;
    let faults = |page: &mut Page| {
        for error in &activity.faults {
            page.text(error.message(), BAD);
        }
    };
    if activity.delegations.is_empty() {
        let fill = |page: &mut Page| {
            faults(page);
            page.text(t::activity::no_activity(), DIM);
        };
        return panes::detail(frame, app, area, t::screen::tab_activity(), fill, geometry);
    }
    let [list_area, detail_area] = panes::above(app, area, app.list().items.len());
    let title = if app.tabs.activity.failures_only {
        t::activity_tab::failures_title()
    } else {
        t::screen::tab_activity()
    };
    panes::plain_list(
        frame,
        app,
        list_area,
        panes::block(title, !app.zoomed),
        |index, _| row(&activity.delegations[index]),
        geometry,
    );
    let record = app
        .list()
        .selected_item()
        .map(|index| &activity.delegations[index]);
    let fill = |page: &mut Page| {
        faults(page);
        if let Some(record) = record {
            detail(page, record);
        }
    };
    panes::detail(
        frame,
        app,
        detail_area,
        record.map(Delegation::agent_label).unwrap_or_default(),
        fill,
        geometry,
    );
}

fn draw_transcript(
    frame: &mut Frame,
    app: &App,
    area: Rect,
    reading: &Reading,
    geometry: &mut Geometry,
) {
    let title = match reading {
        Reading::Starting { agent, .. } => visible::summary(agent, 64),
        // It stays in sight while the transcript scrolls.
        Reading::Call(record, _) => {
            let doing = record.is_running().then(|| receipt::gist(record).into());
            let mut parts = vec![record.agent_label(), record.outcome.label()];
            parts.extend([
                doing.unwrap_or_default(),
                receipt::total_tokens(record),
                record.duration(),
                receipt::budget(record).unwrap_or_default().into(),
            ]);
            parts.retain(|part| !part.is_empty());
            parts.join(" · ")
        }
    };
    let fill = |page: &mut Page| {
        let Reading::Call(record, rows) = reading else {
            return page.text(t::activity_tab::starting_host(), DIM);
        };
        detail(page, record);
        page.gap();
        match rows {
            Some(Ok(rows)) if !rows.is_empty() => transcript(page, record, rows),
            Some(Ok(_)) if !record.is_running() => page.text(t::activity_tab::no_transcript(), DIM),
            Some(Err(error)) => page.text(error.message(), BAD),
            _ => page.text(t::screen::working(), DIM),
        }
    };
    panes::detail(frame, app, area, title, fill, geometry);
}

fn transcript(page: &mut Page, record: &Delegation, rows: &[Row]) {
    let left_out = rows.len().saturating_sub(MAX_ROWS);
    if left_out > 0 {
        page.text(
            t::activity_tab::earlier_rows(left_out, record.short_id()),
            DIM,
        );
    }
    for Row { role, lead, text } in &rows[left_out..] {
        let style = match role {
            Role::Heading => STRONG,
            Role::Call => ACCENT,
            Role::Prose => PLAIN,
            Role::Result => DIM,
            Role::Failure => BAD,
        };
        page.hanging(span(lead, DIM), &[span(text, style)]);
    }
}

fn style(outcome: Outcome) -> Style {
    match outcome {
        Outcome::Running => ACCENT,
        Outcome::Completed => GOOD,
        Outcome::Failed | Outcome::Refused => BAD,
        Outcome::Cancelled => DIM,
    }
}

fn row(record: &Delegation) -> Vec<Span<'static>> {
    // The detail pane has the year.
    let time = local_time(record.time);
    let (_, without_year) = time.split_once('-').unwrap_or_default();
    vec![
        span(format!("{without_year}  "), DIM),
        span(
            visible::pad(&record.outcome.label(), 13),
            style(record.outcome),
        ),
        span(
            visible::pad(&visible::clip(&record.agent_label(), 18), 19),
            STRONG,
        ),
        span(format!("{:>7}  ", record.duration()), DIM),
        span(visible::summary(receipt::gist(record).local(), 120), PLAIN),
    ]
}

fn detail(page: &mut Page, record: &Delegation) {
    page.hanging(
        Span::default(),
        &[
            span(record.outcome.label(), style(record.outcome)),
            span(
                format!("  {}  {}", local_time(record.time), record.duration()),
                DIM,
            ),
        ],
    );
    if let Some(reason) = &record.reason {
        page.text(Text::verbatim(reason), style(record.outcome));
    }
    for (label, value) in receipt::rows(record) {
        page.field(label, value);
    }
}

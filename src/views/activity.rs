//! The Activity tab.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::page::{Page, span};
use super::panes;
use super::theme::{ACCENT, BAD, DIM, GOOD, PLAIN, STRONG};
use crate::app::state::{App, Geometry};
use crate::ops::receipt;
use crate::storage::delegation::{Delegation, Outcome};
use crate::text::{Text, local_time, t, visible};

pub fn draw(frame: &mut Frame, app: &App, area: Rect, geometry: &mut Geometry) {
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

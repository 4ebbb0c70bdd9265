//! The Activity tab.

use std::path::Path;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::Padding;

use super::page::{Page, span};
use super::table::{Cell, Column, Table, cell};
use super::theme::{ACCENT, BAD, DIM, GOOD, PLAIN, STRONG};
use super::{chart, panes};
use crate::app::state::{App, Geometry};
use crate::app::tabs::activity::Reading;
use crate::core::code::Code;
use crate::core::diagnostic::Severity;
use crate::ops::runs::receipt;
use crate::ops::runs::tally::Tally;
use crate::ops::runs::transcript::rows::{Role, Row};
use crate::storage::delegation::{Delegation, Outcome};
use crate::system::paths;
use crate::text::{figures, local_time, t, visible};

/// The transcript is wrapped again for every frame, so its length is capped.
const MAX_ROWS: usize = 2000;

pub fn draw(frame: &mut Frame, app: &App, area: Rect, geometry: &mut Geometry) {
    if let Some(reading) = app.reading() {
        return draw_transcript(frame, app, area, reading, geometry);
    }
    let activity = &app.data.activity;
    let errors = |page: &mut Page| {
        for error in &activity.errors {
            page.text(error.message(), BAD);
        }
    };
    if activity.delegations.is_empty() {
        let fill = |page: &mut Page| {
            errors(page);
            page.text(t::activity::no_activity(), DIM);
        };
        return panes::detail(frame, app, area, t::screen::tab_activity(), fill, geometry);
    }
    let listed: Vec<_> = (app.list().items.iter())
        .map(|&item| &activity.delegations[item])
        .collect();
    // The chart goes beside the detail pane if there is room, and otherwise above the table.
    let is_wide = area.width >= panes::WIDE;
    let has_chart = !app.zoomed && area.height >= 18 && area.width >= 70;
    let above = Constraint::Length(if has_chart && !is_wide { 3 } else { 0 });
    let [top, area] = Layout::vertical([above, Constraint::Fill(1)]).areas(area);
    let [list_area, mut detail_area] = panes::above(app, area, listed.len());
    if has_chart && is_wide {
        let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(detail_area);
        let block =
            panes::block(t::activity_tab::over_time(), false).padding(Padding::horizontal(1));
        let inner = block.inner(right);
        frame.render_widget(block, right);
        chart::draw(frame, &listed, inner);
        detail_area = left;
    } else if has_chart {
        chart::draw(frame, &listed, top.inner(Margin::new(2, 0)));
    }
    draw_table(frame, app, list_area, &listed, geometry);
    let record = app.call();
    let fill = |page: &mut Page| {
        errors(page);
        if let Some(record) = record {
            detail(page, record);
        }
    };
    let title = record.map(Delegation::agent_label).unwrap_or_default();
    panes::detail(frame, app, detail_area, title, fill, geometry);
}

fn draw_table(
    frame: &mut Frame,
    app: &App,
    area: Rect,
    listed: &[&Delegation],
    geometry: &mut Geometry,
) {
    use t::activity_tab::*;
    let title = if app.tabs.activity.failures_only {
        failures_title()
    } else {
        t::screen::tab_activity()
    };
    let mut totals = Tally::default();
    listed.iter().for_each(|record| totals.add(record));
    let totals = panes::caption(totals.summary(), PLAIN);
    let is_wide = area.width >= panes::WIDE;
    let table = Table::new(
        vec![
            Column::new(time_column(), 11),
            Column::new(outcome_column(), 11),
            Column::new(t::activity::by_agent(), if is_wide { 22 } else { 13 }),
            Column::new(t::agents_tab::project_tier(), 12).drop_order(2),
            Column::new(t::receipt::model(), 16).drop_order(1),
            Column::of_figures(took_column(), 6).drop_order(3),
            Column::of_figures(t::receipt::tokens(), 6).drop_order(4),
            Column::new(t::receipt::label(), 24).flexible(),
        ],
        panes::row_width(area),
    );
    let mut block = panes::block(title, !app.zoomed).title_bottom(totals);
    if let Some(daily) = app
        .data
        .findings
        .iter()
        .find(|it| it.code == Code::DailyTokens)
    {
        let style = if daily.severity == Severity::Note {
            PLAIN
        } else {
            BAD
        };
        block = block.title_top(panes::caption(&daily.message, style).right_aligned());
    }
    let depth = |index: usize| app.data.call_tree.depths[app.list().items[index]];
    let row = |index| table.row(cells(listed[index], depth(index)));
    panes::List::plain(app, block, &table).draw(frame, app, area, row, geometry);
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
        // The status goes in the title, which stays visible while the transcript scrolls.
        Reading::Call(record, _) => {
            let doing = record
                .is_running()
                .then(|| receipt::status_line(record).into());
            let mut parts = vec![
                record.agent_label(),
                record.outcome.label(),
                doing.unwrap_or_default(),
                receipt::total_tokens(record),
                record.duration(),
                receipt::budget(record).unwrap_or_default().into(),
            ];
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
        page.item(span(lead, DIM), text, style);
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

fn cells(record: &Delegation, depth: usize) -> Vec<Cell> {
    // The year is left out, because the detail pane shows it.
    let time = local_time(record.time);
    let (_, without_year) = time.split_once('-').unwrap_or_default();
    let branch = match depth.min(4) {
        0 => String::new(),
        depth => format!("{}└ ", "  ".repeat(depth - 1)),
    };
    let short = |text: &str| visible::summary(text, 200);
    let mut label = Vec::from_iter(record.label.iter().map(|text| span(short(text), PLAIN)));
    if record.is_running() || record.reason.is_some() {
        label.extend(record.label.as_ref().map(|_| span(" · ", DIM)));
        let status = short(receipt::status_line(record).local());
        label.push(span(status, style(record.outcome)));
    }
    let tokens = record.tokens.map(|tokens| figures::count(tokens.total()));
    vec![
        cell(without_year, DIM),
        cell(record.outcome.label(), style(record.outcome)),
        vec![span(branch, DIM), span(record.agent_label(), STRONG)],
        cell(short(&paths::name_of(Path::new(&record.project))), PLAIN),
        cell(short(record.model.as_deref().unwrap_or_default()), DIM),
        cell(record.duration(), PLAIN),
        cell(tokens.unwrap_or_default(), PLAIN),
        label,
    ]
}

fn detail(page: &mut Page, record: &Delegation) {
    let style = style(record.outcome);
    let when = format!("  {}  {}", local_time(record.time), record.duration());
    page.labelled(
        t::activity_tab::outcome_column(),
        &[span(record.outcome.label(), style), span(when, DIM)],
    );
    if let Some(reason) = record.why() {
        page.labelled(t::activity_tab::reason(), &[span(reason, style)]);
    }
    for (label, value) in receipt::rows(record) {
        page.field(label, value);
    }
}

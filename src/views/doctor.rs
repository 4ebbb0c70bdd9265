//! The Doctor tab.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::page::{Page, short_path, span};
use super::panes;
use super::table::{Cell, Column, Table, cell};
use super::theme::{self, ACCENT, DIM, GOOD, PLAIN};
use crate::app::state::{App, Geometry};
use crate::app::tabs::doctor::Remedy;
use crate::core::host::facts::HostNote;
use crate::profile::finding::Finding;
use crate::system::paths;
use crate::text::{Text, t};

pub fn draw(frame: &mut Frame, app: &App, area: Rect, geometry: &mut Geometry) {
    let findings = &app.data.findings;
    let title = if app.data.all_profiles {
        t::doctor::doctor_all_title()
    } else {
        t::screen::tab_doctor()
    };
    if findings.is_empty() {
        let fill = |page: &mut Page| {
            page.text(format!("✓ {}", t::doctor::healthy()), GOOD);
            host(page, app);
        };
        return panes::detail(frame, app, area, title, fill, geometry);
    }
    let [list_area, detail_area] = panes::above(app, area, app.list().items.len());
    let table = Table::new(
        vec![
            Column::new(t::doctor::severity_column(), 9),
            Column::new(t::doctor::code_column(), 25).drop_order(1),
            Column::new(t::doctor::finding_column(), 50).flexible(),
            Column::new(Text::verbatim("Enter"), 13),
        ],
        panes::row_width(list_area),
    );
    let row = |index: usize| table.row(cells(app, &findings[app.list().items[index]]));
    panes::List::plain(app, panes::block(title, !app.zoomed), &table)
        .draw(frame, app, list_area, row, geometry);
    let finding = app.finding();
    let fill = |page: &mut Page| {
        if let Some(finding) = finding {
            page.text(
                finding.sentence_with(|file| short_path(app, file)),
                theme::severity(finding.severity),
            );
            page.gap();
            page.advice(&finding.help);
        }
        host(page, app);
    };
    let title = finding.map_or("", |finding| finding.code.name());
    panes::detail(frame, app, detail_area, title, fill, geometry);
}

fn cells(app: &App, finding: &Finding) -> Vec<Cell> {
    let symbol = theme::severity_symbol(finding.severity);
    let profile = match &finding.profile {
        Some(name) if app.data.all_profiles => t::doctor::in_profile(name),
        _ => Text::default(),
    };
    vec![
        cell(
            format!("{symbol} {}", finding.severity.label()),
            theme::severity(finding.severity),
        ),
        cell(finding.code.name(), DIM),
        vec![
            span(profile, ACCENT),
            span(finding.sentence_with(paths::name_of), PLAIN),
        ],
        cell(Remedy::of(finding, &app.data).label(), ACCENT),
    ]
}

fn host(page: &mut Page, app: &App) {
    page.gap();
    let note = app.data.setup().note.as_ref();
    page.text(
        note.map_or_else(t::doctor::host_not_seen, HostNote::when_seen),
        DIM,
    );
}

//! The Trust tab.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Paragraph;

use super::page::{Page, short_path};
use super::panes;
use super::table::{Cell, Column, Table, cell};
use super::theme::{self, BAD, DIM, GOOD, PLAIN, WARNING};
use crate::app::state::{App, Geometry};
use crate::core::catalog::approvals::ApprovalState;
use crate::core::catalog::entry::{Entry, Status};
use crate::core::catalog::tier::Tier;
use crate::ops::trust::approve::TrustSource;
use crate::ops::trust::review::state_label;
use crate::system::paths;
use crate::text::{t, visible};

pub fn draw(frame: &mut Frame, app: &App, area: Rect, geometry: &mut Geometry) {
    let (setup, resolution) = (app.data.setup(), &app.data.snapshot.resolution);
    let mut summary = Page::new(usize::from(area.width) - 1);
    let style = if setup.trust_source() == TrustSource::Approvals {
        PLAIN
    } else {
        WARNING
    };
    summary.item(Span::raw(" "), setup.trust_sentence(), style);
    for error in &setup.errors {
        summary.item(Span::raw(" "), error.message(), BAD);
    }
    let [top, area] = Layout::vertical([
        Constraint::Length(summary.lines.len().min(5) as u16),
        Constraint::Fill(1),
    ])
    .areas(area);
    frame.render_widget(Paragraph::new(summary.lines), top);

    let title = t::trust_tab::project_files();
    if resolution.in_tier(Tier::Project).next().is_none() {
        let folder = setup.folders.project.as_ref();
        let dir = short_path(app, folder.unwrap_or(&setup.folders.root));
        let fill = |page: &mut Page| page.text(t::trust_tab::no_project_files(dir), DIM);
        return panes::detail(frame, app, area, title, fill, geometry);
    }
    let [list_area, detail_area] = panes::beside(app, area);
    let table = Table::new(
        vec![
            Column::new(t::trust_tab::approval_column(), 10),
            Column::new(t::agents_tab::file(), 18).flexible(),
            Column::new(t::agents_tab::status_column(), 9).drop_order(1),
        ],
        panes::row_width(list_area),
    );
    let row = |index: usize| table.row(cells(&app.data.entries()[app.list().items[index]]));
    let block = panes::block(title, !app.zoomed);
    panes::List::plain(app, block, &table).draw(frame, app, list_area, row, geometry);
    let Some(entry) = app.entry() else {
        return panes::detail(frame, app, detail_area, "", |_| {}, geometry);
    };
    let title = visible::summary(&paths::name_of(&entry.file), 64);
    let why = match (entry.status, entry.approval) {
        (Status::Untrusted, Some(ApprovalState::Changed)) => t::trust_tab::why_changed(),
        (Status::Untrusted, _) => t::trust_tab::why_new(),
        (_, Some(ApprovalState::Approved)) => t::trust_tab::why_approved(),
        _ => t::trust_tab::why_switch(),
    };
    let is_approved = entry.approval == Some(ApprovalState::Approved);
    let fill = |page: &mut Page| {
        page.text(why, if is_approved { GOOD } else { WARNING });
        page.paragraphs(&app.tabs.trust.review);
    };
    panes::detail(frame, app, detail_area, title, fill, geometry);
}

fn cells(entry: &Entry) -> Vec<Cell> {
    let (symbol, style) = match entry.approval {
        Some(ApprovalState::Approved) => ("✓", GOOD),
        Some(ApprovalState::Changed) => ("~", WARNING),
        _ => ("+", WARNING),
    };
    vec![
        cell(format!("{symbol} {}", state_label(entry.approval)), style),
        cell(visible::summary(&paths::name_of(&entry.file), 200), PLAIN),
        cell(entry.status.label(), theme::status(entry.status)),
    ]
}

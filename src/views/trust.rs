//! The Trust tab.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Paragraph;

use super::page::{Page, short_path, span};
use super::panes;
use super::theme::{self, BAD, DIM, GOOD, PLAIN, WARY};
use crate::app::state::{App, Geometry};
use crate::core::catalog::approvals::ApprovalState;
use crate::core::catalog::entry::{Entry, Status};
use crate::core::catalog::tier::Tier;
use crate::ops::review::state_label;
use crate::ops::trust::Basis;
use crate::system::paths;
use crate::text::{t, visible};

pub fn draw(frame: &mut Frame, app: &App, area: Rect, geometry: &mut Geometry) {
    let snapshot = &app.data.snapshot;
    let mut summary = Page::new(usize::from(area.width) - 1);
    let style = if snapshot.setup.trust_basis() == Basis::Approvals {
        PLAIN
    } else {
        WARY
    };
    summary.hanging(
        Span::raw(" "),
        &[span(snapshot.setup.trust_sentence(), style)],
    );
    for error in &snapshot.setup.faults {
        summary.hanging(Span::raw(" "), &[span(error.message(), BAD)]);
    }
    let [top, area] = Layout::vertical([
        Constraint::Length(summary.lines.len().min(5) as u16),
        Constraint::Fill(1),
    ])
    .areas(area);
    frame.render_widget(Paragraph::new(summary.lines), top);

    if snapshot.resolution.in_tier(Tier::Project).next().is_none() {
        let dir = short_path(
            app,
            snapshot
                .setup
                .folders
                .project
                .as_ref()
                .unwrap_or(&snapshot.setup.folders.root),
        );
        return panes::detail(
            frame,
            app,
            area,
            t::trust_tab::project_files(),
            |page| page.text(t::trust_tab::no_project_files(dir), DIM),
            geometry,
        );
    }
    let [list_area, detail_area] = panes::beside(app, area);
    panes::plain_list(
        frame,
        app,
        list_area,
        panes::block(t::trust_tab::project_files(), !app.zoomed),
        |index, width| row(&app.data.entries()[index], width),
        geometry,
    );
    let title = app
        .entry()
        .map(|entry| visible::summary(&paths::name_of(&entry.file), 64))
        .unwrap_or_default();
    let fill = |page: &mut Page| {
        if let Some(entry) = app.entry() {
            let why = match (entry.status, entry.approval) {
                (Status::Untrusted, Some(ApprovalState::Changed)) => t::trust_tab::why_changed(),
                (Status::Untrusted, _) => t::trust_tab::why_new(),
                (_, Some(ApprovalState::Approved)) => t::trust_tab::why_approved(),
                _ => t::trust_tab::why_switch(),
            };
            page.text(
                why,
                if entry.approval == Some(ApprovalState::Approved) {
                    GOOD
                } else {
                    WARY
                },
            );
            page.passages(&app.tabs.trust.review);
        }
    };
    panes::detail(frame, app, detail_area, title, fill, geometry);
}

fn row(entry: &Entry, width: usize) -> Vec<Span<'static>> {
    let (symbol, style) = match entry.approval {
        Some(ApprovalState::Approved) => ("✓", GOOD),
        Some(ApprovalState::Changed) => ("~", WARY),
        _ => ("+", WARY),
    };
    let has_status = width >= 44;
    let column = width.saturating_sub(if has_status { 22 } else { 11 });
    let mut spans = vec![
        span(
            format!(
                "{symbol} {}",
                visible::pad(state_label(entry.approval).local(), 9)
            ),
            style,
        ),
        span(
            visible::pad(
                &visible::summary(&paths::name_of(&entry.file), column),
                column,
            ),
            PLAIN,
        ),
    ];
    if has_status {
        spans.push(span(
            format!(" {}", entry.status.label()),
            theme::status(entry.status),
        ));
    }
    spans
}

//! The Doctor tab.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::page::{Page, short_path, span};
use super::panes;
use super::theme::{self, ACCENT, DIM, GOOD, PLAIN};
use crate::app::state::{App, Geometry};
use crate::core::host::facts::HostNote;
use crate::profile::finding::Finding;
use crate::system::paths;
use crate::text::{Text, t, visible};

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
    panes::plain_list(
        frame,
        app,
        list_area,
        panes::block(title, !app.zoomed),
        |index, _| row(app, &findings[index]),
        geometry,
    );
    let finding = app.list().selected_item().map(|index| &findings[index]);
    let fill = |page: &mut Page| {
        if let Some(finding) = finding {
            page.text(
                finding.sentence_with(|file| short_path(app, file)),
                theme::severity(finding.severity),
            );
            page.gap();
            page.hanging(span("→ ", ACCENT), &[span(finding.help.clone(), PLAIN)]);
        }
        host(page, app);
    };
    panes::detail(
        frame,
        app,
        detail_area,
        finding.map_or("", |finding| finding.code.name()),
        fill,
        geometry,
    );
}

fn row(app: &App, finding: &Finding) -> Vec<Span<'static>> {
    let (symbol, style) = (
        theme::severity_symbol(finding.severity),
        theme::severity(finding.severity),
    );
    let profile = match &finding.profile {
        Some(name) if app.data.all_profiles => t::doctor::in_profile(name),
        _ => Text::default(),
    };
    let text = finding.sentence_with(paths::name_of);
    vec![
        span(
            format!(
                "{symbol} {}",
                visible::pad(finding.severity.label().local(), 8)
            ),
            style,
        ),
        span(profile, ACCENT),
        span(text, PLAIN),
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

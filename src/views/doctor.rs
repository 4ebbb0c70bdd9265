//! The Doctor tab.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::page::{Page, short_path, span};
use super::panes;
use super::theme::{self, ACCENT, DIM, GOOD, PLAIN};
use crate::app::state::{App, Geometry};
use crate::profile::finding::Finding;
use crate::system::paths;
use crate::text::{Text, local_time, t, visible};

pub fn draw(frame: &mut Frame, app: &App, area: Rect, geometry: &mut Geometry) {
    let findings = &app.data.findings;
    let title = if app.data.all_profiles { t::doctor_all_title() } else { t::tab_doctor() };
    if findings.is_empty() {
        let fill = |page: &mut Page| {
            page.text(format!("✓ {}", t::healthy()), GOOD);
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
    let finding = app.selected().map(|index| &findings[index]);
    let fill = |page: &mut Page| {
        if let Some(finding) = finding {
            page.text(message(finding, |file| short_path(app, file)), theme::severity(finding.severity).1);
            page.gap();
            page.hanging(span("→ ", ACCENT), &[span(finding.help.clone(), PLAIN)]);
        }
        host(page, app);
    };
    panes::detail(frame, app, detail_area, finding.map_or("", |finding| finding.code.name()), fill, geometry);
}

/// The message with its file written shorter.
fn message(finding: &Finding, shorten: impl Fn(&std::path::Path) -> String) -> String {
    match &finding.file {
        Some(file) => finding.message.local().replacen(Text::verbatim(file).local(), &shorten(file), 1),
        None => finding.message.local().into(),
    }
}

fn row(app: &App, finding: &Finding) -> Vec<Span<'static>> {
    let (symbol, style) = theme::severity(finding.severity);
    let profile = finding.profile.as_ref().filter(|_| app.data.all_profiles).map(t::in_profile).unwrap_or_default();
    let text = message(finding, |file| Text::verbatim(paths::name_of(file)).into());
    vec![
        span(format!("{symbol} {}", visible::pad(finding.severity.label().local(), 8)), style),
        span(profile, ACCENT),
        span(text, PLAIN),
    ]
}

fn host(page: &mut Page, app: &App) {
    page.gap();
    match &app.data.snapshot.setup.note {
        Some(note) => {
            page.text(t::host_seen(note.host.dsh_version.as_deref().unwrap_or("?"), local_time(note.time)), DIM)
        }
        None => page.text(t::host_not_seen(), DIM),
    }
}

//! The Agents tab.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::page::{Page, short_path, span};
use super::panes;
use super::source::{self};
use super::theme::{self, BAD, DIM, GOOD, HEADING, PLAIN, STRONG, WARY};
use crate::app::state::{App, Geometry};
use crate::core::catalog::entry::Status;
use crate::core::catalog::offer::{self, LARGE_TOKENS};
use crate::core::catalog::tier::Tier;
use crate::core::definition::slot::Mode;
use crate::ops::review;
use crate::ops::tally::Failure;
use crate::profile::loaded::Plugin;
use crate::system::paths;
use crate::text::{local_time, t, visible};

/// More than any ordinary definition has, and few enough to lay out within a frame.
const LINES_AHEAD: usize = 1500;

#[derive(Clone, Copy)]
enum Row {
    Heading(Tier),
    Empty,
    /// These two hold an index into the list's items.
    Agent(usize),
    Reason(usize),
    /// An index into the files that are not loaded.
    Stray(usize),
}

pub fn draw(frame: &mut Frame, app: &App, area: Rect, geometry: &mut Geometry) {
    if app.data.entries().is_empty() {
        return panes::detail(
            frame,
            app,
            area,
            t::agents_tab::welcome_title(),
            |page| welcome(page, app),
            geometry,
        );
    }
    let [list_area, detail_area] = panes::beside(app, area);
    let rows = rows(app);
    let owners: Vec<_> = rows
        .iter()
        .map(|row| {
            if let Row::Agent(item) | Row::Reason(item) = row {
                Some(*item)
            } else {
                None
            }
        })
        .collect();
    let tokens = app.data.cost.tokens;
    let cost = span(
        format!(" {} ", t::agents_tab::list_cost(tokens)),
        if tokens > LARGE_TOKENS { WARY } else { PLAIN },
    );
    let block = panes::block(t::screen::tab_agents(), !app.zoomed).title_bottom(Line::from(cost));
    let names = app
        .data
        .entries()
        .iter()
        .map(|entry| entry.name().map_or(16, str::len))
        .max()
        .unwrap_or(0);
    panes::list(
        frame,
        app,
        list_area,
        block,
        &owners,
        |index, width| row(app, rows[index], names, width),
        geometry,
    );

    let title = app
        .entry()
        .map(|entry| visible::summary(&entry.label(), 64))
        .unwrap_or_default();
    panes::detail(
        frame,
        app,
        detail_area,
        title,
        |page| detail(page, app),
        geometry,
    );
}

fn rows(app: &App) -> Vec<Row> {
    let mut rows = Vec::new();
    for tier in app.data.setup().folders.tiers() {
        let of_tier = rows_of_tier(app, tier);
        if !of_tier.is_empty() {
            rows.push(Row::Heading(tier));
            rows.extend(of_tier);
        } else if !app.list().is_filtered() {
            rows.extend([Row::Heading(tier), Row::Empty]);
        }
    }
    rows
}

fn rows_of_tier(app: &App, tier: Tier) -> Vec<Row> {
    let mut rows = Vec::new();
    for (index, &item) in app.list().items.iter().enumerate() {
        let entry = &app.data.entries()[item];
        if entry.tier != tier {
            continue;
        }
        rows.push(Row::Agent(index));
        if entry.status == Status::Failed {
            rows.push(Row::Reason(index));
        }
    }
    if !app.list().is_filtered() {
        let folder = app.data.setup().folders.of(tier);
        let strays = app.data.snapshot.resolution.strays.iter().enumerate();
        rows.extend(
            strays
                .filter(|(_, stray)| stray.file.starts_with(folder))
                .map(|(index, _)| Row::Stray(index)),
        );
    }
    rows
}

fn row(app: &App, row: Row, names: usize, width: usize) -> Vec<Span<'static>> {
    let entry = |item: usize| &app.data.entries()[app.list().items[item]];
    match row {
        Row::Heading(tier) => {
            let title = format!(
                "{} ",
                if tier == Tier::User {
                    t::agents_tab::user_tier()
                } else {
                    t::agents_tab::project_tier()
                }
            );
            let dir = short_path(app, app.data.setup().folders.of(tier));
            vec![
                span(&title, HEADING),
                span(
                    visible::clip_start(&dir, width.saturating_sub(title.width())),
                    DIM,
                ),
            ]
        }
        Row::Empty => vec![span(format!("  {}", t::listing::none_here()), DIM)],
        Row::Stray(index) => {
            let stray = &app.data.snapshot.resolution.strays[index];
            vec![span(
                format!(
                    "· {}",
                    t::common::placed(paths::name_of(&stray.file), &stray.note.message)
                ),
                DIM,
            )]
        }
        Row::Reason(item) => vec![span(
            format!(
                "  {}",
                entry(item)
                    .first_error()
                    .map(|error| error.message.local())
                    .unwrap_or_default()
            ),
            BAD,
        )],
        Row::Agent(item) => {
            let entry = entry(item);
            let style = theme::status(entry.status);
            let column = names.min(width.saturating_sub(15)).min(28);
            let has_warning = entry.status != Status::Failed && !entry.diagnostics.is_empty();
            let mut spans = vec![
                span(format!("{} ", entry.status.symbol()), style),
                span(
                    visible::pad(&visible::summary(&entry.label(), column), column + 1),
                    if entry.status == Status::Active {
                        STRONG
                    } else {
                        PLAIN
                    },
                ),
                span(visible::pad(entry.status.label().local(), 9), style),
                span(if has_warning { " !" } else { "  " }, WARY),
            ];
            if width >= column + 30 {
                spans.push(span(
                    format!(
                        " {}",
                        visible::summary(&entry.definition.description, width)
                    ),
                    DIM,
                ));
            }
            spans
        }
    }
}

fn detail(page: &mut Page, app: &App) {
    let Some(entry) = app.entry() else { return };
    let why = match entry.status {
        Status::Active if !app.data.offers_agents => t::agents_tab::is_not_offered(),
        Status::Active if entry.definition.mode == Mode::Continuable => {
            t::agents_tab::is_active_background(offer::weight(entry))
        }
        Status::Active => t::agents_tab::is_active(offer::weight(entry)),
        Status::Disabled => t::agents_tab::is_disabled(),
        Status::Shadowed => t::author::is_shadowed(),
        Status::Withheld(lapse) => lapse.message(&entry.definition.name),
        Status::Failed => t::agents_tab::is_failed(),
        Status::Untrusted => t::agents_tab::is_untrusted(),
    };
    page.hanging(
        span(
            format!("{} ", entry.status.symbol()),
            theme::status(entry.status),
        ),
        &[span(why, theme::status(entry.status))],
    );
    page.text(
        visible::clip_start(&short_path(app, &entry.file), page.width),
        DIM,
    );
    for diagnostic in &entry.diagnostics {
        source::diagnostic(page, entry, diagnostic);
    }
    if entry.first_error().is_none() {
        page.gap();
        page.text(visible::summary(&entry.definition.description, 600), PLAIN);
        page.gap();
        let mut powers = Vec::new();
        for fact in review::powers(entry, app.data.setup().deployment()) {
            if !powers.is_empty() {
                powers.push(span(" · ", DIM));
            }
            powers.push(span(fact.text, if fact.is_risk { WARY } else { DIM }));
        }
        page.hanging(Span::default(), &powers);
    }
    if let Some(tally) = app.data.tallies.of(entry) {
        page.heading(t::screen::tab_activity());
        page.text(tally.summary(), PLAIN);
        if let Some(Failure { time, reason }) = &tally.last_failure {
            page.text(t::agents_tab::last_failure(local_time(*time), reason), BAD);
        }
    }
    let heaviest = &app.data.cost.heaviest;
    if app.data.cost.tokens > LARGE_TOKENS / 4 && entry.status == Status::Active {
        page.heading(t::agents_tab::heaviest());
        page.text(
            heaviest
                .iter()
                .map(|weight| format!("{} {}", weight.name, weight.tokens))
                .collect::<Vec<_>>()
                .join(" · "),
            DIM,
        );
    }
    source::listing(page, entry, app.detail_scroll + LINES_AHEAD);
}

fn welcome(page: &mut Page, app: &App) {
    let setup = app.data.setup();
    page.lines.push(Line::default());
    page.text(t::agents_tab::welcome(), PLAIN);
    page.heading(t::agents_tab::next_steps());
    let installed = matches!(setup.plugin, Plugin::Ours { .. } | Plugin::Other { .. });
    let install = if installed {
        (span("  ✓  ", GOOD), t::agents_tab::step_installed())
    } else {
        (span("  I  ", HEADING), t::agents_tab::step_install())
    };
    for (key, step) in [
        (span("  n  ", HEADING), t::agents_tab::step_new()),
        (span("  i  ", HEADING), t::agents_tab::step_import()),
        install,
    ] {
        page.hanging(key, &[span(step, PLAIN)]);
    }
    page.heading(t::agents_tab::read_from());
    page.field(
        t::agents_tab::user_tier(),
        short_path(app, &setup.folders.user),
    );
    if let Some(dir) = &setup.folders.project {
        page.field(t::agents_tab::project_tier(), short_path(app, dir));
    }
    for stray in &app.data.snapshot.resolution.strays {
        page.text(
            t::common::placed(short_path(app, &stray.file), &stray.note.message),
            WARY,
        );
    }
    page.gap();
    page.text(t::agents_tab::see_demo(), DIM);
}

//! The Settings tab.

use std::path::Path;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::page::{Page, short_path, span};
use super::panes;
use super::table::{Cell, Column, Table, cell};
use super::theme::{BAD, DIM, GOOD, PLAIN, STRONG, WARNING};
use crate::app::state::{App, Geometry};
use crate::app::tabs::settings::Row;
use crate::core::policy::{self, PolicyFile};
use crate::core::settings::SettingKey;
use crate::ops::trust::review;
use crate::profile::loaded::{Plugin, Profile};
use crate::profile::values::Setting;
use crate::text::{Text, t, visible};

pub fn draw(frame: &mut Frame, app: &App, area: Rect, geometry: &mut Geometry) {
    use t::settings_tab::*;
    let items = &app.list().items;
    let [list_area, detail_area] = panes::above(app, area, items.len());
    let mut columns = vec![
        Column::new(setting_column(), 22),
        Column::new(value_column(), 26),
        Column::new(from_label(), 24),
    ];
    if area.width >= panes::WIDE {
        columns.push(Column::new(meaning_column(), 20).flexible());
    }
    let table = Table::new(columns, panes::row_width(list_area));
    let row = |index: usize| {
        table.row(match Row::at(&app.data, items[index]) {
            Row::Setting(setting) => cells(app, setting),
            Row::Policy(file) => policy_cells(app, file),
        })
    };
    let block = panes::block(t::screen::tab_settings(), !app.zoomed);
    panes::List::plain(app, block, &table).draw(frame, app, list_area, row, geometry);
    let title = match app.setting() {
        Some(Row::Setting(setting)) => Text::verbatim(setting.key.name()),
        Some(Row::Policy(_)) => t::policy::label(),
        None => Text::default(),
    };
    let fill = |page: &mut Page| match app.setting() {
        Some(Row::Setting(setting)) => detail(page, app, setting),
        Some(Row::Policy(file)) => policy_detail(page, app, file),
        None => {}
    };
    panes::detail(frame, app, detail_area, title, fill, geometry);
}

fn policy_cells(app: &App, file: Option<&PolicyFile>) -> Vec<Cell> {
    let value = match file {
        None => cell(t::common::none(), DIM),
        Some(file) if file.errors.is_empty() => cell(t::settings_tab::policy_holds(), GOOD),
        Some(_) => cell(t::settings_tab::policy_is_broken(), BAD),
    };
    let path = file
        .map(|file| short_path(app, &file.path))
        .unwrap_or_default();
    vec![
        cell(t::policy::label(), STRONG),
        value,
        cell(visible::clip_start(&path, 24), PLAIN),
        cell(t::settings_tab::about_policy(), DIM),
    ]
}

fn policy_detail(page: &mut Page, app: &App, file: Option<&PolicyFile>) {
    let Some(file) = file else {
        page.text(t::settings_tab::about_policy(), PLAIN);
        let own = short_path(app, &app.invocation.home.dir.join(policy::FILE_IN_HOME));
        return page.text(t::settings_tab::no_policy(own), DIM);
    };
    for error in &file.errors {
        let line = format!("{}:{}", error.position.line, error.position.column);
        page.text(t::common::placed(line, &error.message), BAD);
        page.advice(&error.help);
    }
    if file.rules.forbids_trust_all {
        page.field(Text::verbatim("trust_all"), "false");
    }
    for applied in file.applied() {
        let section = Text::verbatim(format!("[{}]", applied.section));
        page.field(section, review::limits_of(&applied));
    }
    page.field(t::settings_tab::from_label(), short_path(app, &file.path));
}

fn cells(app: &App, setting: &Setting) -> Vec<Cell> {
    let unreadable = app.data.setup().broken_layer().is_some();
    let is_editable = setting.key.is_editable();
    let value = match setting.value.as_bool() {
        _ if unreadable => cell(t::screen::trust_short_unknown(), WARNING),
        Some(true) if setting.key == SettingKey::TrustProjectAgents => cell("[x] true", WARNING),
        Some(true) => cell("[x] true", GOOD),
        Some(false) => cell("[ ] false", PLAIN),
        None if setting.expression().is_some() => cell(setting.shown(), WARNING),
        None => cell(setting.shown(), if is_editable { PLAIN } else { DIM }),
    };
    let source = match setting.source() {
        _ if unreadable => Span::default(),
        _ if overruling_policy(app, setting).is_some() => {
            span(t::settings_tab::off_by_policy(), WARNING)
        }
        _ if setting.error.is_some() => span(t::settings_tab::default_as_mistyped(), BAD),
        Some(place) => span(place.level.label(), PLAIN),
        None => span(t::settings::from_default(), DIM),
    };
    vec![
        cell(setting.key.name(), if is_editable { STRONG } else { DIM }),
        value,
        vec![source],
        cell(setting.meaning(), DIM),
    ]
}

fn overruling_policy<'a>(app: &'a App, setting: &Setting) -> Option<&'a Path> {
    let policy = &app.data.setup().settings.policy;
    (policy.forbidding_trust_all()).filter(|_| setting.key == SettingKey::TrustProjectAgents)
}

fn detail(page: &mut Page, app: &App, setting: &Setting) {
    let setup = app.data.setup();
    if let Some(finding) = setup.broken_layer() {
        page.text(finding.sentence(), BAD);
        return page.text(setting.meaning(), PLAIN);
    }
    if setup.plugin == Plugin::Missing {
        page.text(t::settings_tab::install_first(), WARNING);
    }
    if let Some(file) = overruling_policy(app, setting) {
        page.text(
            t::policy::trust_counts_as_off(short_path(app, file)),
            WARNING,
        );
    }
    page.text(setting.meaning(), PLAIN);
    if let Some(error) = &setting.error {
        page.text(
            t::settings::counts_as_default(error, setting.key.default_value()),
            BAD,
        );
    }
    page.gap();
    if setting.expression().is_some() {
        page.text(setting.shown(), WARNING);
    }
    let source = match &setting.place {
        Some(place) => format!("{}:{}", short_path(app, &place.file), place.line),
        None => t::settings::from_default().into(),
    };
    page.field(t::settings_tab::from_label(), source);
    let applies = if !setting.key.is_editable() {
        t::settings_tab::applies_by_hand()
    } else if setup.profile.as_ref().is_some_and(Profile::reloads) {
        t::settings_tab::applies_at_once()
    } else {
        t::settings_tab::applies_after_restart()
    };
    page.field(t::settings_tab::applies_label(), applies);
}

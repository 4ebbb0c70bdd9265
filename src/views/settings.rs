//! The Settings tab.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::page::{Page, short_path, span};
use super::panes;
use super::theme::{BAD, DIM, GOOD, PLAIN, STRONG, WARY};
use crate::app::state::{App, Geometry};
use crate::core::settings::SettingKey;
use crate::profile::loaded::{Plugin, Profile};
use crate::profile::values::Setting;
use crate::text::{t, visible};

pub fn draw(frame: &mut Frame, app: &App, area: Rect, geometry: &mut Geometry) {
    let values = &app.data.settings;
    let [list_area, detail_area] = panes::above(app, area, values.len());
    panes::plain_list(
        frame,
        app,
        list_area,
        panes::block(t::screen::tab_settings(), !app.zoomed),
        |index, _| row(app, &values[index]),
        geometry,
    );
    let title = app.setting().map_or("", |setting| setting.key.name());
    panes::detail(
        frame,
        app,
        detail_area,
        title,
        |page| detail(page, app),
        geometry,
    );
}

fn row(app: &App, setting: &Setting) -> Vec<Span<'static>> {
    let unreadable = app.data.setup().broken_layer().is_some();
    let (value, style) = match setting.value.as_bool() {
        _ if unreadable => (t::screen::trust_short_unknown().into(), WARY),
        Some(true) => (
            "[x] true".into(),
            if setting.key == SettingKey::TrustProjectAgents {
                WARY
            } else {
                GOOD
            },
        ),
        Some(false) => ("[ ] false".into(), PLAIN),
        None if setting.expression().is_some() => (setting.shown(), WARY),
        None => (
            setting.shown(),
            if setting.key.is_editable() {
                PLAIN
            } else {
                DIM
            },
        ),
    };
    let source = match setting.source() {
        _ if unreadable => Span::default(),
        _ if setting.fault.is_some() => span(t::settings_tab::default_as_mistyped(), BAD),
        Some(place) => span(place.level.label(), PLAIN),
        None => span(t::settings::from_default(), DIM),
    };
    vec![
        span(
            visible::pad(setting.key.name(), 23),
            if setting.key.is_editable() {
                STRONG
            } else {
                DIM
            },
        ),
        span(visible::pad(&visible::clip(&value, 26), 28), style),
        source,
    ]
}

fn detail(page: &mut Page, app: &App) {
    let Some(setting) = app.setting() else { return };
    let setup = app.data.setup();
    if let Some(finding) = setup.broken_layer() {
        page.text(finding.sentence(), BAD);
        return page.text(setting.meaning(), PLAIN);
    }
    if setup.plugin == Plugin::Missing {
        page.text(t::settings_tab::install_first(), WARY);
    }
    page.text(setting.meaning(), PLAIN);
    if let Some(fault) = &setting.fault {
        page.text(
            t::settings::counts_as_default(fault, setting.key.default_value()),
            BAD,
        );
    }
    page.gap();
    if setting.expression().is_some() {
        page.text(setting.shown(), WARY);
    }
    match &setting.place {
        Some(place) => page.field(
            t::settings_tab::from_label(),
            format!("{}:{}", short_path(app, &place.file), place.line),
        ),
        None => page.field(t::settings_tab::from_label(), t::settings::from_default()),
    }
    let applies = if !setting.key.is_editable() {
        t::settings_tab::applies_by_hand()
    } else if setup.profile.as_ref().is_some_and(Profile::reloads) {
        t::settings_tab::applies_at_once()
    } else {
        t::settings_tab::applies_after_restart()
    };
    page.field(t::settings_tab::applies_label(), applies);
}

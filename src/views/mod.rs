//! Drawing only: state in, frame out. A view never reads the disk, parses or diffs.

mod activity;
mod agents;
mod chrome;
mod dialog;
mod doctor;
mod page;
mod panes;
mod settings;
mod source;
mod theme;
mod trust;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::{Color, Modifier};

use crate::app::state::{App, Geometry};
use crate::app::tabs::Tab;
use crate::text::t;

pub fn draw(frame: &mut Frame, app: &App) -> Geometry {
    let area = frame.area();
    let mut geometry = Geometry {
        list_offset: app.list().offset,
        ..Geometry::default()
    };
    if area.width < 40 || area.height < 10 {
        frame.render_widget(t::screen::too_small().local(), area);
        return geometry;
    }
    let mut banner = chrome::banner(app, area.width.into());
    banner.truncate(usize::from(area.height / 4));
    let notice = chrome::notice(app, area.width.into());
    let rows = |count: usize| Constraint::Length(count as u16);
    let [header_area, banner_area, body, footer_area] = Layout::vertical([
        rows(2),
        rows(banner.len()),
        Constraint::Fill(1),
        rows(notice.len().max(1)),
    ])
    .areas(area);

    geometry.tabs = chrome::header(frame, app, header_area);
    frame.render_widget(
        ratatui::widgets::Paragraph::new(banner).style(theme::BANNER),
        banner_area,
    );
    match app.tab {
        Tab::Agents => agents::draw(frame, app, body, &mut geometry),
        Tab::Settings => settings::draw(frame, app, body, &mut geometry),
        Tab::Trust => trust::draw(frame, app, body, &mut geometry),
        Tab::Activity => activity::draw(frame, app, body, &mut geometry),
        Tab::Doctor => doctor::draw(frame, app, body, &mut geometry),
    }
    chrome::footer(frame, app, footer_area, notice);
    if let Some(open) = &app.dialog {
        dialog::draw(frame, app, open, &mut geometry);
    }
    if !app.color {
        for cell in &mut frame.buffer_mut().content {
            // What stood out by its background still stands out.
            cell.modifier
                .set(Modifier::REVERSED, cell.bg != Color::Reset);
            (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
        }
    }
    geometry
}

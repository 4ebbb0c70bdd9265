//! The panic report.

use color_eyre::config::{HookBuilder, Theme};

use crate::core::version::VERSION;
use crate::text::t;

/// The terminal UI wraps this hook, so that the terminal is restored before the report is printed.
pub fn install_hook() {
    let (report, _) = HookBuilder::blank()
        .theme(Theme::new())
        .panic_section(t::common::crashed(VERSION))
        .add_default_filters()
        .into_hooks();
    report.install();
}

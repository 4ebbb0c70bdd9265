//! What happens when this program has a bug.

use color_eyre::config::{HookBuilder, Theme};

use crate::core::version::VERSION;
use crate::text::t;

/// The terminal UI adds to this hook, so that the report is printed on a restored terminal.
pub fn install_hook() {
    let (report, _) = HookBuilder::blank()
        .theme(Theme::new())
        .panic_section(t::common::crashed(VERSION))
        .add_default_filters()
        .into_hooks();
    report.install();
}

//! The names by which the host knows the plugin and the bundles that matter to it.

pub const ROW_ID: &str = "dsh-agents-toml";
pub const PACKAGE: &str = "dsh-agents-core";
/// The other plugin that uses this row id, under its current and its original package name.
pub const OTHER_PACKAGES: [&str; 2] = ["@heluojiang/dsh-agents-toml", "dsh-agents-toml"];
pub const TEAMS_BUNDLE: &str = "@deepseek-ai/dsh-experimental-agent-team-profile";
pub const WEB_BUNDLE: &str = "@deepseek-ai/dsh-web-app";
pub const BASE_BUNDLE: &str = "@deepseek-ai/dsh-base";
pub const MINIMAL_BUNDLE: &str = "@deepseek-ai/dsh-sdk-minimal";

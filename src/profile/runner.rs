//! The patch with which a profile boots to do one job: without its front end, and so without a
//! server.

use std::path::PathBuf;

use serde_json::{Map, Value, json};

use super::bundle;
use super::dsh::{self, Dsh};
use super::loaded::Profile;
use super::names::{PACKAGE, WEB_BUNDLE};
use crate::error::Result;
use crate::text::t;
use crate::yaml::tree::Document;

const ACP_BUNDLE: &str = "@deepseek-ai/dsh-acp-app";
const ACP_PACKAGE: &str = "@deepseek-ai/dsh-acp";

/// The rows to disable. It is harmless to list an id that a profile lacks.
const UNWANTED_ROWS: [&str; 8] = [
    "headless-startup",
    "headless-runner",
    "acp-app-startup",
    "acp",
    "sdk-app-startup",
    "sdk-jsonrpc-server",
    // No patch changes during a job, and nobody reads the session's title.
    "hmr",
    "session-title-llm",
];

/// Id prefixes of the web bundle's rows that give an agent its tools. All of its other rows must be
/// disabled, because a row that waits for the server stops the boot.
const WEB_ROWS_FOR_AGENTS: [&str; 6] = [
    "agent-preset",
    "preset-",
    "code-runtime",
    "subagent-model-selection-settings",
    "cordis-host-runner",
    "cordis-inspect-providers",
];

pub fn patch(profile: &Profile, dsh: &Dsh, overlays: &[PathBuf]) -> Result<Value> {
    let mut unwanted = Vec::from(UNWANTED_ROWS.map(Value::from));
    let mut route = Map::new();
    for (bundle, row) in rows_of_front_end(profile, dsh, overlays)? {
        let id = row["id"].as_str().unwrap_or_default();
        if row["name"] == ACP_PACKAGE {
            // ACP sets its model in its own row, and does not use the host's default.
            let chosen = ["provider", "model", "reasoningEffort"]
                .into_iter()
                .filter_map(|key| Some((key.into(), row["config"].get(key)?.clone())));
            route.extend(chosen);
            unwanted.push(id.into());
        } else if bundle == WEB_BUNDLE
            && !WEB_ROWS_FOR_AGENTS
                .iter()
                .any(|start| id.starts_with(start))
        {
            unwanted.push(id.into());
        }
    }
    let mut rows: Vec<Value> = unwanted
        .into_iter()
        .map(|id| json!({"id": id, "disabled": true}))
        .collect();
    let runner = json!({"id": "dsh-agents-runner", "name": format!("{PACKAGE}/{}", bundle::RUNNER), "config": route});
    rows.push(json!({"insert": [runner]}));
    Ok(rows.into())
}

/// Returns each row with the bundle that inserted it. Only the host can list the rows of its own
/// bundles, so this runs it, but only for web and ACP profiles.
fn rows_of_front_end(
    profile: &Profile,
    dsh: &Dsh,
    overlays: &[PathBuf],
) -> Result<Vec<(String, Value)>> {
    let has_acp_row = profile.composition.enabled.contains(&ACP_PACKAGE.into());
    if !(profile.lists(WEB_BUNDLE) || profile.lists(ACP_BUNDLE) || has_acp_row) {
        return Ok(Vec::new());
    }
    let output = dsh.dump(&profile.home, &profile.name, overlays)?;
    let failed =
        |cause| t::install::dsh_failed(format!("--profile {} --dump-config", profile.name), cause);
    if !output.status.success() {
        return Err(failed(dsh::causes(&String::from_utf8_lossy(&output.stderr))).into());
    }
    let dump = format!("\n{}", String::from_utf8_lossy(&output.stdout));
    let mut rows = Vec::new();
    // Each part begins with `# == BUNDLE`, optionally followed by `, patched by …`.
    for part in dump.split("\n# == ").skip(1) {
        let (heading, text) = part.split_once('\n').unwrap_or_default();
        let bundle = heading.split(',').next().unwrap_or_default().trim();
        let document = Document::parse(text).map_err(|error| failed(error.message))?;
        let of_part = document.value.as_array().into_iter().flatten();
        rows.extend(of_part.map(|row| (bundle.to_owned(), row.clone())));
    }
    Ok(rows)
}

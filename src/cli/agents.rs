//! `list`, `show` and `tool`.

use anstyle::Style;
use serde_json::{Value, json};

use super::args::Target;
use super::out::{self, BAD, BOLD, DIM, GOOD, Out, WARY, paint};
use super::report::definition::DefinitionReport;
use super::report::text::render;
use crate::core::catalog::tier::{Entry, Status, Stray, Tier};
use crate::core::code::Code;
use crate::core::definition::fields::Field;
use crate::error::Result;
use crate::ops::snapshot::Snapshot;
use crate::ops::{lookup, trust};
use crate::system::paths;
use crate::text::{t, visible};

pub fn entry_json(entry: &Entry) -> Value {
    json!({
        "name": entry.name(),
        "tier": entry.tier,
        "status": entry.status,
        "file": out::path_json(&entry.file),
        "description": Some(&entry.definition.description).filter(|description| !description.is_empty()),
        "diagnostics": entry.diagnostics,
    })
}

pub fn strays_json(strays: &[Stray]) -> Value {
    strays.iter().map(|Stray { file, note }| json!({"file": out::path_json(file), "code": note.code, "message": note.message, "help": note.help})).collect()
}

fn status_cell(status: Status) -> (Style, String) {
    let style = match status {
        Status::Active => GOOD,
        Status::Failed => BAD,
        Status::Untrusted => WARY,
        Status::Disabled | Status::Shadowed => DIM,
    };
    (style, format!("{} {}", status.symbol(), status.label()))
}

pub fn list(snapshot: &Snapshot, out: &mut Out) {
    let Snapshot { setup, resolution, .. } = snapshot;
    if out.json {
        out.result(json!({
            "profile": setup.profile.as_ref().map(|profile| &profile.name),
            "root": out::path_json(&setup.folders.root),
            "agents": resolution.entries.iter().map(entry_json).collect::<Value>(),
            "notes": strays_json(&resolution.strays),
        }));
        return out.caveats(setup);
    }
    for (tier, dir) in [(Tier::User, Some(&setup.folders.user)), (Tier::Project, setup.folders.project.as_ref())] {
        let Some(dir) = dir else { continue };
        out.line(format_args!("{}  {}", paint(BOLD, tier.label()), paint(DIM, out::path(dir))));
        let rows: Vec<_> = resolution.in_tier(tier).map(row).collect();
        if rows.is_empty() {
            out.line(format_args!("  {}", paint(DIM, t::none_here())));
        }
        out.table("  ", &rows);
    }
    for entry in &resolution.entries {
        for warning in entry.diagnostics.iter().filter(|diagnostic| diagnostic.code == Code::OverrideInactive) {
            out.line(paint(WARY, t::placed(&entry.file, &warning.message)));
        }
    }
    for stray in &resolution.strays {
        out.line(paint(DIM, t::placed(&stray.file, &stray.note.message)));
    }
    if resolution.entries.is_empty() {
        out.note(t::no_agents_yet());
    }
    if resolution.entries.iter().any(|entry| !entry.diagnostics.is_empty()) {
        out.note(t::see_check());
    }
    if resolution.count(Status::Untrusted) > 0 {
        out.note(t::see_trust());
    }
    out.caveats(setup);
}

fn row(entry: &Entry) -> Vec<(Style, String)> {
    let about = match entry.first_error() {
        Some(error) => {
            (BAD, t::placed(format!("{}:{}", paths::name_of(&entry.file), error.line), &error.message).into())
        }
        None if entry.diagnostics.is_empty() => (Style::new(), visible::summary(&entry.definition.description, 200)),
        None => (WARY, format!("! {}", visible::summary(&entry.definition.description, 200))),
    };
    vec![status_cell(entry.status), (BOLD, visible::summary(&entry.label(), 64)), about]
}

pub fn show(snapshot: &Snapshot, target: &Target, out: &mut Out) -> Result<()> {
    let found = lookup::find_all(snapshot, &target.name, target.tier)?;
    let entry = found[0];
    let definition =
        entry.first_error().is_none().then(|| json!(DefinitionReport::new(entry, &snapshot.setup.settings)));
    if out.json {
        let mut fields = entry_json(entry);
        fields["definition"] = definition.into();
        out.result(fields);
    } else {
        let (style, status) = status_cell(entry.status);
        out.line(format_args!(
            "{}  {}  {}",
            paint(BOLD, visible::line(&entry.label())),
            paint(style, status),
            entry.tier.label()
        ));
        out.line(paint(DIM, out::path(&entry.file)));
        if let Some(definition) = &definition {
            let powers: Vec<String> =
                trust::powers(&snapshot.setup, entry).into_iter().map(|(power, _)| power.into()).collect();
            out.line(format_args!("{}\n", powers.join(" · ")));
            fields(definition, out);
        }
        for diagnostic in &entry.diagnostics {
            out.line(format_args!("\n{}", render(&entry.file, &entry.text, diagnostic)));
        }
        for other in &found[1..] {
            out.note(t::also_defined(&other.file, other.status.label()));
        }
    }
    out.caveats(&snapshot.setup);
    Ok(())
}

fn fields(definition: &Value, out: &mut Out) {
    for key in Field::keys().into_iter().filter(|key| !definition[key].is_null()) {
        let text = definition[key].as_str().map_or_else(|| definition[key].to_string(), String::from);
        for (index, line) in text.split_terminator('\n').enumerate() {
            out.line(format_args!(
                "{}{}",
                paint(DIM, visible::pad(if index == 0 { key } else { "" }, 18)),
                visible::line(line)
            ));
        }
    }
}

pub fn tool(snapshot: &Snapshot, out: &mut Out) {
    let tool = snapshot.tool();
    let cost = tool.as_ref().map(|tool| tool.cost(&snapshot.resolution)).unwrap_or_default();
    match &tool {
        _ if out.json => {
            out.result(json!({"tool": tool, "size": cost, "offered": tool.is_some() && snapshot.setup.offers_agents()}))
        }
        None => out.line(t::no_tool()),
        Some(tool) => {
            let indented = |text: &str| {
                text.split('\n')
                    .map(|line| format!("  {}", visible::line(line)).trim_end().to_owned())
                    .collect::<Vec<_>>()
                    .join("\n")
            };
            out.line(format_args!("{}\n{}\n", paint(BOLD, &tool.name), indented(&tool.description)));
            for (name, parameter) in tool.parameters["properties"].as_object().into_iter().flatten() {
                out.line(format_args!(
                    "{}\n{}",
                    paint(BOLD, name),
                    indented(parameter["description"].as_str().unwrap_or_default())
                ));
            }
            out.line(format_args!("\n{}", paint(BOLD, t::tool_cost(cost.tokens, cost.bytes))));
            let rows: Vec<_> = cost
                .heaviest
                .iter()
                .map(|weight| vec![(Style::new(), weight.name.clone()), (DIM, t::tokens(weight.tokens).into())])
                .collect();
            out.table("  ", &rows);
        }
    }
    out.caveats(&snapshot.setup);
}

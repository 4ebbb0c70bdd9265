//! Writes what the plugin shares with the binary into `plugin/src/generated`, so that each fact
//! stands once. It is a test, which fails while those files are out of date.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::json;

use super::COMMAND;
use super::messages::PROTOCOL;
use crate::core::host::tools::DEFAULT_TOOL_NAME;
use crate::core::settings::SettingKey;
use crate::storage::sessions;
use crate::storage::store::Store;
use crate::text::failure::Cause;

fn constants() -> String {
    let editable = SettingKey::ALL.into_iter().filter(|key| key.is_editable());
    let sessions = sessions::folder(&Store::new(Path::new("")));
    let constants = json!({
        "command": COMMAND,
        "protocol": PROTOCOL,
        "sessionsFolder": Vec::from_iter(sessions.iter().map(|name| name.to_str())),
        "defaultToolName": DEFAULT_TOOL_NAME,
        "editableSettings": Vec::from_iter(editable.map(SettingKey::name)),
        "failures": BTreeMap::from_iter(Cause::SENTENCES.iter().copied()),
    });
    format!("{constants:#}\n")
}

#[test]
fn the_plugins_generated_files_are_current() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("plugin/src/generated");
    let mut outdated = Vec::new();
    for (name, text) in [("constants.json", constants())] {
        if std::fs::read_to_string(folder.join(name)).ok().as_ref() != Some(&text) {
            std::fs::write(folder.join(name), text).unwrap();
            outdated.push(name);
        }
    }
    assert!(
        outdated.is_empty(),
        "{outdated:?} had to be written again; commit that, and run `tsc` to see what the plugin lacks"
    );
}

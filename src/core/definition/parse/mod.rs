//! Parses the text of a file into a definition, and collects all of its errors.

mod broken_line;
pub mod checker;
mod document;
mod keys;
pub mod policy;
mod schema;
mod syntax;
mod tools;
mod values;

use toml::de::DeTable;

use self::checker::{Checker, Parsed};
use crate::core::definition::fields::Field;

pub fn parse(text: &str) -> Parsed {
    let mut checker = Checker::new(text);
    match DeTable::parse(text) {
        Ok(table) => checker.document(table.get_ref()),
        Err(_) => checker.broken_document(Checker::document),
    }
    checker
        .parsed
        .diagnostics
        .sort_by_key(|diagnostic| diagnostic.position);
    checker.parsed
}

pub fn persona(text: &str) -> Option<String> {
    Some(
        DeTable::parse(text)
            .ok()?
            .get_ref()
            .get(Field::Persona.key())?
            .get_ref()
            .as_str()?
            .to_owned(),
    )
}

//! Checks descriptions, which must be distinct because the model picks an agent by them alone.

use std::sync::LazyLock;

use crate::core::code::Code;
use crate::core::definition::fields::{Definition, Field};
use crate::core::definition::parse;
use crate::core::diagnostic::Diagnostic;
use crate::text::t;

pub const BLANK_STARTER: &str = include_str!("../../../guide/examples/blank.toml");

/// Returns the description in lower case, with single spaces and without a final full stop.
pub fn normalized(description: &str) -> String {
    let words: Vec<_> = description.split_whitespace().collect();
    words.join(" ").trim_end_matches(['.', '。']).to_lowercase()
}

pub fn placeholder(definition: &Definition) -> Option<(Field, Diagnostic)> {
    static PLACEHOLDER: LazyLock<String> =
        LazyLock::new(|| parse::parse(BLANK_STARTER).definition.description);
    (definition.enabled && definition.description == *PLACEHOLDER).then(|| {
        let warning = Diagnostic::warning(
            Code::PlaceholderDescription,
            t::lint::placeholder_description(),
            t::lint::describe_help(&definition.name),
        );
        (Field::Description, warning)
    })
}

pub fn same_as(name: &str, other: &str) -> Diagnostic {
    Diagnostic::warning(
        Code::DuplicateDescription,
        t::lint::same_description(other),
        t::lint::describe_help(name),
    )
}

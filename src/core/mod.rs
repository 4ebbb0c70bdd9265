//! Definitions, tiers, trust and the text that the model gets. No terminal code.

pub mod approvals;
pub mod code;
pub mod definition;
pub mod diagnostic;
pub mod disk;
pub mod error;
pub mod host;
pub mod journal;
pub mod json_schema;
pub mod launch;
pub mod lint;
pub mod parse;
pub mod process;
pub mod resolve;
pub mod settings;
pub mod source;
pub mod store;
pub mod suggest;
pub mod tier;
pub mod tool;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Whether version `a` comes before `b`, by their numbers alone.
pub fn is_older(a: &str, b: &str) -> bool {
    let numbers = |version: &str| -> Vec<u64> {
        version.split(['.', '-', '+']).take(3).map(|part| part.parse().unwrap_or(0)).collect()
    };
    numbers(a) < numbers(b)
}

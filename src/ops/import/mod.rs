//! Converts other tools' agents. An import never grants more than its source did.
//!
//! `sources` finds the files, and `reader` the agents in them. `limits` works out what each may do
//! under its own tool's rules, as an `Allowance`, and `express` says that in DSH's terms. `plan`
//! gives each a file.

mod allowance;
mod codex;
mod convert;
mod detect;
mod express;
mod foreign;
mod front_matter;
mod layout;
mod limits;
mod lists;
pub mod mapping;
mod names;
mod new_names;
pub mod note;
mod opencode;
mod patterns;
pub mod plan;
#[cfg(test)]
mod properties;
mod reader;
pub mod sources;
mod stamp;
pub mod summary;

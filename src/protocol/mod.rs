//! What the plugin asks of this binary, and the answers.

pub mod server;

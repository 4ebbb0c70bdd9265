//! The product's rules. This layer reads definitions, writes nothing and has no terminal code.

pub mod answer;
pub mod catalog;
pub mod code;
pub mod definition;
pub mod diagnostic;
pub mod host;
pub mod limits;
pub mod lint;
pub mod policy;
pub mod scope;
pub mod settings;
pub mod suggest;
pub mod unreadable;
pub mod version;

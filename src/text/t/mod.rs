//! The catalogue, with one module for each subject. Its name is short because it is called
//! everywhere.

pub mod activity;
pub mod activity_tab;
pub mod agents_tab;
pub mod author;
pub mod common;
pub mod dialogs;
pub mod doctor;
pub mod edit;
pub mod effects;
pub mod fields;
pub mod files;
pub mod fleet;
pub mod import;
pub mod install;
pub mod keys;
pub mod lint;
pub mod listing;
pub mod patch;
pub mod policy;
pub mod powers;
pub mod profile;
pub mod receipt;
pub mod run;
pub mod schema;
pub mod scope;
pub mod screen;
pub mod settings;
pub mod settings_tab;
pub mod storage;
pub mod syntax;
pub mod transcript;
pub mod trust;
pub mod trust_tab;
pub mod undo;
pub mod values;

//! A DSH profile: its layers, what they compose to, and changes that are planned, verified, then
//! written.

pub mod bundle;
pub mod compose;
pub mod dsh;
pub mod finding;
pub mod health;
pub mod home;
pub mod install;
pub mod layer;
mod link;
pub mod loaded;
pub mod lock;
mod lockfile;
pub mod manifest;
pub mod names;
mod origin;
pub mod plan;
pub mod replace;
pub mod runner;
mod services;
pub mod session_log;
mod setting_health;
mod simulate;
pub mod values;

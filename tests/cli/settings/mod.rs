//! A profile: its settings, its health, and installing into it.

mod card;
mod doctor;
mod install;
mod patches;
mod profiles;

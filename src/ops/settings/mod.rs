//! A profile's settings and its health.

pub mod banner;
pub mod card;
pub mod doctor;
pub mod profiles;
pub mod setting;

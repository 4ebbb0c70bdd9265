//! What this program keeps under `<home>/dsh-agents/`.

pub mod activity;
pub mod approvals;
pub mod journal;
pub mod notes;
pub mod sessions;
pub mod store;

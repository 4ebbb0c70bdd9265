//! Approving a project's files, and what a project cannot bring about.

mod against;
mod approvals;
#[cfg(unix)]
mod links;
mod overrides;
mod pins;
mod transfer;

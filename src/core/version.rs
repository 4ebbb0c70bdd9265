//! This program's version, and the order of versions.

use semver::Version;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Returns whether `a` comes before `b`. An invalid version comes before every valid one.
pub fn is_older(a: &str, b: &str) -> bool {
    Version::parse(a).ok() < Version::parse(b).ok()
}

#[test]
fn a_release_candidate_comes_before_its_release() {
    assert!(is_older("0.1.0-rc.1", "0.1.0"));
    assert!(!is_older("0.1.0", "0.1.0-rc.1"));
    assert!(is_older("0.9.0", "0.10.0"));
    assert!(is_older("", "0.1.0"));
}

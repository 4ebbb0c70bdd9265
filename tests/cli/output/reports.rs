//! Snapshots of the output that programs read: JSON, the schema and the formats of `check`.
//!
//! Scripts depend on these, so a changed snapshot is a change to the public interface. To accept
//! one, run the tests with `INSTA_UPDATE=always` and read the diff.

use crate::sample::Sample;
use crate::world::{PATCH, Ran, definition};

const EDITOR: &str = "bin/editor";

/// Runs a command line, and compares its exit code and both of its streams with the snapshot called
/// `name`.
#[track_caller]
fn assert_report(sample: &Sample, name: &str, line: &str) {
    let ran = Ran::of(
        sample
            .world
            .command(line)
            .env("VISUAL", sample.world.path(EDITOR)),
    );
    let report = format!(
        "$ dsh-agents {line}\nexit code: {}\n--- stdout\n{}--- stderr\n{}",
        ran.code, ran.stdout, ran.stderr
    );
    let own_version = format!(r#""version": "{}""#, env!("CARGO_PKG_VERSION"));
    let report = sample
        .with_stable_paths(&report)
        .replace(&own_version, r#""version": "[version]""#);

    let mut settings = insta::Settings::clone_current();
    settings.set_omit_expression(true);
    // An approval is stamped with the present time. Every other time in the sample is fixed.
    settings.add_filter(
        r#"("sha256": "\w+",\s+"time": )"[\d-]+T[\d:.]+Z""#,
        r#"$1"[now]""#,
    );
    settings.bind(|| insta::assert_snapshot!(name, report));
}

#[test]
fn agents_as_json() {
    let sample = Sample::new();
    assert_report(&sample, "list", "list --json");
    assert_report(&sample, "show", "show reviewer --json");
    assert_report(&sample, "show_failed", "show broken --json");
    assert_report(&sample, "tool", "tool --json");
}

#[test]
fn check_in_every_format() {
    let sample = Sample::new();
    assert_report(&sample, "check", "check --json");
    assert_report(&sample, "check_text", "check");
    // These formats escape a Windows drive letter, so their snapshots are checked only on Unix.
    if cfg!(unix) {
        assert_report(&sample, "check_github", "check --format github");
        assert_report(&sample, "check_sarif", "check --format sarif");
    }
}

#[test]
fn the_schema() {
    assert_report(&Sample::new(), "schema", "schema");
}

#[test]
fn health_and_activity_as_json() {
    let sample = Sample::new();
    assert_report(&sample, "doctor", "doctor --json");
    assert_report(&sample, "activity", "activity --json");
}

#[test]
fn settings_as_json() {
    let sample = Sample::new();
    assert_report(&sample, "settings", "settings --json");
    assert_report(
        &sample,
        "set_dry_run",
        "set watchDefinitions false --dry-run --json",
    );
    assert_report(&sample, "set", "set watchDefinitions false --json");
    assert_report(
        &sample,
        "set_unchanged",
        "set watchDefinitions false --json",
    );
    assert_report(&sample, "set_refused", "set toolName bash --json");
    assert_report(&sample, "unset", "unset toolName --json");
    assert_report(&sample, "undo", "undo --json");

    sample.world.write(
        PATCH,
        "- id: dsh-agents-toml\n  config:\n    trustProjectAgents: !!js process.env.TRUST\n",
    );
    assert_report(&sample, "settings_expression", "settings --json");
}

#[test]
fn trust_as_json() {
    let sample = Sample::new();
    assert_report(&sample, "trust", "trust --json");
    assert_report(&sample, "trust_diff", "trust diff --json");
    assert_report(&sample, "trust_list", "trust list --json");
    assert_report(
        &sample,
        "trust_approve",
        "trust approve deployer --yes --json",
    );
    assert_report(&sample, "trust_revoke", "trust revoke reviewer --json");
}

#[test]
fn authoring_as_json() {
    let sample = Sample::new();
    sample
        .world
        .write("project/draft.toml", definition("poet", ""));
    assert_report(&sample, "new", "new triage --json");
    assert_report(&sample, "adopt", "adopt draft.toml --json");
    assert_report(&sample, "disable", "disable explorer --json");
    assert_report(&sample, "enable", "enable resting --json");
    assert_report(&sample, "remove", "remove careless --json");
    assert_report(&sample, "import", "import .claude/agents --json");

    #[cfg(unix)]
    {
        // The file is the last argument that an editor gets.
        sample.world.script(
            EDITOR,
            r#"for file; do :; done; echo '# edited' >> "$file""#,
        );
        assert_report(&sample, "edit", "edit explorer --json");
    }
}

#[test]
fn installing_as_json() {
    let sample = Sample::new();
    sample.world.write(
        "home/profiles/bare/package.json",
        r#"{"dsh": {"profile": {"bundles": []}}}"#,
    );
    assert_report(&sample, "install", "install --profile bare --json");
    assert_report(&sample, "uninstall", "uninstall --profile bare --json");
}

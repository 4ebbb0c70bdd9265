//! `install` and `uninstall` with no other program on PATH. The tests in `tests/host` boot the
//! result.

use serde_json::{Value, json};

use crate::runs::activity;
use crate::world::World;

const MANIFEST: &str = "home/profiles/desktop/package.json";
const LINK: &str = "home/profiles/desktop/node_modules/dsh-agents-core";
const BARE: &str = r#"{
  "name": "mine",
  "dependencies": {},
  "dsh": {
    "profile": {
      "bundles": [
        "@deepseek-ai/dsh-base"
      ]
    }
  }
}
"#;

fn with_profile() -> World {
    let world = World::empty();
    world.write(MANIFEST, BARE);
    world
}

#[test]
fn a_profile_that_exists_needs_no_other_program_and_is_restored_to_the_byte() {
    let world = with_profile();
    assert_eq!(world.json("install")["changed"], true);
    let manifest: Value = serde_json::from_str(&world.read(MANIFEST)).unwrap();
    assert_eq!(
        manifest["dependencies"],
        json!({"dsh-agents-core": "link:../../dsh-agents-plugin"})
    );
    assert_eq!(
        manifest["dsh"]["profile"]["bundles"],
        json!(["@deepseek-ai/dsh-base", "dsh-agents-core"])
    );
    assert_eq!(
        world.path(LINK).read_link().unwrap().to_str(),
        Some("../../../dsh-agents-plugin")
    );
    world.ok("doctor").says("No problems");
    assert_eq!(world.json("install")["changed"], false);

    world.ok("uninstall");
    assert_eq!(world.read(MANIFEST), BARE);
    assert!(!world.path(LINK).is_symlink() && !world.path("home/dsh-agents-plugin").exists());
}

#[test]
#[cfg(unix)]
fn the_binary_stays_until_running_calls_have_ended() {
    let world = with_profile();
    world.ok("install");
    let mut call = activity::call("1", "running", json!({"pid": std::process::id()}));
    activity::write(&world, &[call.clone()]);
    world.ok("uninstall").says("calls are still running");
    assert_eq!(world.read(MANIFEST), BARE);
    assert!(world.path("home/dsh-agents-plugin/bin/dsh-agents").exists());

    call["outcome"] = "completed".into();
    activity::write(&world, &[call]);
    world.ok("uninstall").never_says("running");
    assert!(!world.path("home/dsh-agents-plugin").exists());
}

#[test]
#[cfg(unix)]
fn a_profile_that_is_a_symlink_gets_a_link_that_works() {
    let world = World::empty();
    world.write("dotfiles/dsh/desktop/package.json", BARE);
    world.link("home/profiles/desktop", "dotfiles/dsh/desktop");
    world.ok("install");
    assert_eq!(
        world.path(LINK).canonicalize().unwrap(),
        world.path("home/dsh-agents-plugin")
    );
    world.ok("doctor").says("No problems");
}

#[test]
#[cfg(unix)]
fn a_link_that_leads_elsewhere_is_replaced_and_its_target_is_left_alone() {
    let world = with_profile();
    let theirs = world.write("elsewhere/index.js", "theirs");
    world.link(LINK, "elsewhere");
    world.ok("install");
    assert_eq!(
        world.path(LINK).canonicalize().unwrap(),
        world.path("home/dsh-agents-plugin")
    );
    assert!(theirs.exists());
}

#[test]
#[cfg(unix)]
fn a_refused_install_leaves_the_profile_as_it_was() {
    let world = with_profile();
    let lock = world.write(
        &format!("{MANIFEST}.lock"),
        format!("{}\n", std::process::id()),
    );
    world
        .run("install")
        .exits(2)
        .says("locked by another process");
    std::fs::remove_file(lock).unwrap();
    world.chmod(MANIFEST, 0o444);
    world.run("install").exits(2).says("read-only");
    assert_eq!(world.read(MANIFEST), BARE);
    assert!(!world.path(LINK).is_symlink() && !world.path("home/dsh-agents-plugin").exists());

    world.chmod(MANIFEST, 0o644);
    for manifest in [
        r#"{"dependencies": []}"#,
        r#"{"dsh": "x"}"#,
        r#"{"dsh": {"profile": 1}}"#,
    ] {
        world.write(MANIFEST, manifest);
        world.run("install").exits(2).says("must be an object");
    }
}

#[test]
#[cfg(unix)]
fn only_a_new_profile_needs_the_host_and_dsh_names_its_command() {
    let world = World::empty();
    world
        .run("install -p headless")
        .exits(2)
        .says("no `dsh` on PATH")
        .says("--dsh");
    world
        .run("install -p desktop")
        .exits(2)
        .says("open DeepSeek Harness Desktop once");
    world
        .run("install -p headless --dsh nowhere")
        .exits(2)
        .says("cannot find the program of --dsh \"nowhere\"");
    assert!(!world.path("home").exists());
    world
        .run("install -p headless --dsh /usr/bin/true")
        .exits(2)
        .says("did not create the profile");

    world.script(
        "project/my tools/host",
        r#"/bin/mkdir -p "profiles/$2" && echo {} > "profiles/$2/package.json""#,
    );
    world.ok("install -p headless --dsh 'my tools/host'");
    world.ok(r#"install -p web --dsh "/bin/sh 'my tools/host'""#);
    world.ok("install -p acp -C 'my tools' --dsh ./host");
    world.ok("install -p sdk -C 'my tools' --dsh '/bin/sh host'");
    world.ok("doctor --all-profiles").says("No problems");
}

#[test]
fn an_earlier_versions_modules_stay_for_one_install_more() {
    for folders in [["src", "src-0123"], ["src-0123", "src"]] {
        let world = with_profile();
        let [older, replaced] = folders
            .map(|folder| world.write(&format!("home/dsh-agents-plugin/{folder}/log.js"), ""));
        let import = format!("import {{ report }} from './{}/log.js'", folders[1]);
        world.write("home/dsh-agents-plugin/index.js", import);
        world.ok("install");
        assert!(replaced.exists() && !older.exists());
        world.ok("install");
        assert!(!replaced.exists());
    }
}

#[test]
fn a_deepseek_bundle_is_reported_missing_only_if_the_hosts_packages_are_visible() {
    let world = World::new();
    world.profile(
        "p",
        &[
            "@deepseek-ai/dsh-base",
            "@deepseek-ai/dsh-mistyped",
            "dsh-agents-core",
        ],
    );
    let stub = r#"{"version": "0.1.5-rc.1", "dsh": {"moduleFallback": {}}}"#;
    world.write(
        "home/profiles/node_modules/@deepseek-ai/dsh-base/package.json",
        stub,
    );
    world.last_ran_on("0.1.5-rc.1");
    world
        .run("doctor")
        .exits(1)
        .says("dsh-mistyped is listed but cannot be found")
        .never_says("dsh-base is");
    world.last_ran_on("0.2.1-rc.2");
    world.ok("doctor").never_says("bundle-missing");
}

//! Turns a plan into rules for macOS's sandbox. They follow DSH's own, and the last match wins.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use super::permissions::Access;
use super::plan::{Mount, Plan};
use crate::core::limits::secrets::EXAMPLE_WORDS;

/// These would let a command read other processes' environments, or have a program act for it.
const OTHER_PROCESSES: &str = r#"(deny process-info* (target others))
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(deny appleevent-send lsopen job-creation)
(deny network-outbound (remote unix-socket))
(allow network-outbound (literal "/private/var/run/mDNSResponder"))"#;

/// These services would look up a name or fetch an address for the command.
const NO_NETWORK: &str = r#"(deny network*)
(deny mach-lookup (global-name "com.apple.dnssd.service") (global-name "com.apple.nsurlsessiond"))"#;

const NO_KEYCHAIN: &str = r#"(deny mach-lookup (global-name "com.apple.SecurityServer") (global-name "com.apple.securityd.xpc"))"#;

/// `wrapper` is DSH's `sandbox-exec -p PROFILE`.
pub fn options(
    plan: &Plan,
    wrapper: &[OsString],
    has_network: bool,
    hides_secrets: bool,
) -> io::Result<Vec<OsString>> {
    let at = wrapper.iter().position(|word| word == "-p");
    let mut options = wrapper.to_vec();
    let profile = at.and_then(|at| options.get_mut(at + 1));
    let profile = profile.ok_or(io::Error::other("DSH's sandbox has no profile"))?;
    profile.push("\n");
    profile.push(rules(plan, has_network, hides_secrets)?.join("\n"));
    Ok(options)
}

fn rules(plan: &Plan, has_network: bool, hides_secrets: bool) -> io::Result<Vec<String>> {
    let mut rules = vec![
        OTHER_PROCESSES.into(),
        r#"(deny file-write*) (allow file-write* (literal "/dev/null"))"#.into(),
    ];
    rules.extend((!has_network).then(|| NO_NETWORK.into()));
    for mount in &plan.mounts {
        rules.push(rule_of(mount)?);
    }
    // Unlike a mount, a rule can also refuse a name that does not exist yet.
    let [git, dsh, head, env] = ["git", "dsh", "head", "env"].map(in_any_case);
    let examples = Vec::from_iter(EXAMPLE_WORDS.split(' ').map(in_any_case)).join("|");
    let env_file = |name: &str| {
        format!(
            r#"(require-all (require-not (vnode-type DIRECTORY)) (regex #"/({name})$") (require-not (regex #"[/.]({examples})(\.[^/]*)?$")))"#
        )
    };
    let dotenv = format!(r"\.{env}([rR][cC]|\.[^/]*)?");
    rules.push(format!(
        r#"(deny file-write* (regex #"/\.({git}|{dsh})(/|$)") (require-all (require-not (vnode-type DIRECTORY)) (regex #"/{head}$")) {})"#,
        env_file(&dotenv)
    ));
    for opened in &plan.opened {
        rules.push(format!("(allow file-write* (subpath {}))", quoted(opened)?));
    }
    for mount in &plan.mounts {
        let is_in_opened = plan
            .opened
            .iter()
            .any(|opened| mount.path.starts_with(opened));
        rules.extend(is_in_opened.then(|| rule_of(mount)).transpose()?);
        for folder in plan.folders_to_pin(mount) {
            rules.push(format!(
                "(deny file-write-unlink (literal {}))",
                quoted(folder)?
            ));
        }
    }
    for path in &plan.missing {
        rules.push(format!("(deny file-write* (subpath {}))", quoted(path)?));
    }
    if hides_secrets {
        let files = env_file(&format!(r"{dotenv}|[^/]*\.{env}"));
        rules.push(format!(
            "(deny file-read-data file-write-unlink file-link {files})"
        ));
        rules.push(NO_KEYCHAIN.into());
    }
    Ok(rules)
}

/// The metadata of a hidden folder stays readable, because paths lead through it.
fn rule_of(mount: &Mount) -> io::Result<String> {
    let place = format!("(subpath {})", quoted(&mount.path)?);
    Ok(match mount.access {
        Access::Hidden => {
            format!("(deny file-read-data file-read-xattr file-write* file-link {place})")
        }
        Access::Read => format!(
            "(allow file-read-data file-read-xattr {place}) (deny file-write* file-link {place})"
        ),
        Access::Write => {
            format!("(allow file-read-data file-read-xattr file-write* file-link {place})")
        }
    })
}

fn quoted(path: &Path) -> io::Result<String> {
    let text = path
        .to_str()
        .ok_or(io::Error::other("a closed path is not UTF-8"))?;
    Ok(format!(
        "\"{}\"",
        text.replace('\\', r"\\").replace('"', "\\\"")
    ))
}

fn in_any_case(word: &str) -> String {
    let each = word
        .chars()
        .map(|c| format!("[{c}{}]", c.to_ascii_uppercase()));
    each.collect()
}

#[test]
fn a_plan_becomes_rules_in_which_the_narrower_comes_later() {
    let mount = |path: &str, access, outer| Mount {
        path: path.into(),
        is_folder: true,
        access,
        outer,
    };
    let plan = Plan {
        mounts: vec![
            mount("/Users", Access::Hidden, None),
            mount("/Users/a/my \"app\"", Access::Write, Some(0)),
            mount("/Users/a/my \"app\"/.git/hooks", Access::Read, Some(1)),
        ],
        missing: vec!["/Users/a/my \"app\"/.git/commondir".into()],
        governing: Vec::new(),
        opened: vec!["/Users/a/my \"app\"/.git".into()],
        links: Default::default(),
    };
    insta::assert_snapshot!(rules(&plan, false, true).unwrap().join("\n"));
}

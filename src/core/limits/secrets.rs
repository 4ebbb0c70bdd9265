//! The places that hold secrets, and those that govern later runs. `guide/sandbox.md` prints these
//! lists, and a test compares the two.

use std::ffi::OsStr;

/// The usual stores of keys and tokens, relative to the user's home. The shells' start-up files
/// are here because people export their API keys in them.
pub const IN_USER_HOME: &str = "\
    .ssh .gnupg .password-store .netrc _netrc .git-credentials .pgpass .my.cnf .vault-token \
    .aws .azure .aliyun .ossutilconfig .tccli .kube .docker .terraform.d .config/gcloud \
    .config/doctl .config/containers/auth.json .config/rclone .config/sops .config/op \
    .config/gh .config/glab-cli .config/hub .config/git/credentials .config/github-copilot \
    .npmrc .yarnrc.yml .pypirc .cargo/credentials .cargo/credentials.toml .gem/credentials \
    .m2/settings.xml .gradle/gradle.properties .cache/huggingface/token \
    .dsh/.credentials.yaml .dsh/.env .dsh/sessions .dsh/profiles .claude.json \
    .claude/.credentials.json .codex/auth.json .gemini/oauth_creds.json \
    .local/share/opencode/auth.json .local/share/keyrings .mozilla .config/google-chrome \
    .config/chromium Library/Keychains Library/Cookies AppData/Roaming/gcloud \
    AppData/Roaming/Microsoft/Credentials .bashrc .bash_profile .bash_history .profile .zshrc \
    .zshenv .zprofile .zsh_history .config/fish .local/share/fish";

/// These variables move a store to another place.
pub const MOVED_BY: &str = "\
    AWS_SHARED_CREDENTIALS_FILE CLOUDSDK_CONFIG DOCKER_CONFIG GH_CONFIG_DIR GNUPGHOME \
    GOOGLE_APPLICATION_CREDENTIALS KUBECONFIG NETRC NPM_CONFIG_USERCONFIG";

/// The system's own secrets, most of which only root can read.
pub const IN_SYSTEM: &str = "/etc/shadow /etc/shadow- /etc/ssl/private /etc/ssh/ssh_host_ecdsa_key \
    /etc/ssh/ssh_host_ed25519_key /etc/ssh/ssh_host_rsa_key /run/secrets";

/// These show other processes' environments and the raw disks. A sandbox has its own of both.
pub const OF_KERNEL: [&str; 2] = ["/proc", "/dev"];

/// Everything else in the DSH home is secret.
pub const OPEN_IN_DSH_HOME: &str = "AGENTS.md agents skills dsh-agents-plugin";

/// A `.env` file with one of these words in its name is an example.
pub const EXAMPLE_WORDS: &str = "example sample template dist";

/// Returns whether a file of this name holds variables, such as `.env.local` or `prod.env`.
pub fn is_env_file(name: &OsStr) -> bool {
    let name = canonical(name);
    let is_example = |word: &str| EXAMPLE_WORDS.split(' ').any(|known| known == word);
    (name == ".envrc" || name.starts_with(".env.") || name.ends_with(".env"))
        && !name.split('.').any(is_example)
}

/// Returns whether DSH or git takes its settings from a file or a folder of this name.
pub fn governs_later_runs(name: &OsStr, is_folder: bool) -> bool {
    let folded = canonical(name);
    // Git takes any folder that has a file `HEAD` for a repository, and obeys its `config`.
    let is_head = name == "HEAD" || (folded == "head" && !cfg!(target_os = "linux"));
    // A folder `.env` is a Python environment.
    let is_env = folded.starts_with(".env") && is_env_file(name);
    matches!(folded.as_str(), ".git" | ".dsh") || (!is_folder && (is_head || is_env))
}

/// A quick test that passes every name for which one of the two functions above could hold.
#[cfg(unix)]
pub fn may_be_special(name: &OsStr) -> bool {
    let name = name.as_encoded_bytes();
    let end = &name[name.len().saturating_sub(4)..];
    name.starts_with(b".") || end.eq_ignore_ascii_case(b".env") || end.eq_ignore_ascii_case(b"head")
}

/// Many file systems ignore case, and Windows also ignores a stream's name and final dots.
fn canonical(name: &OsStr) -> String {
    let name = name.to_string_lossy().to_ascii_lowercase();
    match cfg!(windows) {
        true => (name.split(':').next().unwrap_or_default())
            .trim_end_matches(['.', ' '])
            .into(),
        false => name,
    }
}

#[test]
fn env_files_are_secret_and_their_examples_are_not() {
    for name in ".env .ENV .env.local .env.production.local prod.env .envrc".split(' ') {
        assert!(is_env_file(name.as_ref()), "{name}");
    }
    for name in
        ".env.example .env.local.sample example.env .env.dist env.js .environment".split(' ')
    {
        assert!(!is_env_file(name.as_ref()), "{name}");
    }
}

#[test]
fn the_guide_prints_every_list() {
    let guide = include_str!("../../../guide/sandbox.md");
    let lists = [
        IN_USER_HOME,
        MOVED_BY,
        IN_SYSTEM,
        OPEN_IN_DSH_HOME,
        EXAMPLE_WORDS,
    ];
    for entry in lists
        .iter()
        .flat_map(|list| list.split(' '))
        .chain(OF_KERNEL)
    {
        assert!(guide.contains(&format!("`{entry}`")), "{entry}");
    }
}

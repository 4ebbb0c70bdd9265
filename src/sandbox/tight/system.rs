//! What a command needs of the machine, and the sockets through which it could leave the sandbox.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::FileTypeExt;
use std::path::{Path, PathBuf};

use crate::core::limits::surroundings::Surroundings;
use crate::system::disk;

/// These stay readable under any `read_paths`.
pub const FOLDERS: &str = "/bin /sbin /lib /lib32 /lib64 /libx32 /usr /etc /opt /sys /nix /gnu /snap \
    /run/current-system /home/linuxbrew /System /Library /Applications /private/var/db \
    /private/var/select";

/// The same, in the user's home. The programs on `PATH` find their toolchains here.
const TOOLCHAINS: &str = ".rustup .cargo/registry .cargo/git .cargo/config.toml .nvm .volta .bun \
    .pyenv .rbenv .asdf .sdkman .local/share/mise .local/share/uv .local/share/pnpm go/pkg";

/// These lie beside a folder `bin`, and hold its programs' libraries.
const BESIDE_BIN: [&str; 5] = ["lib", "lib64", "libexec", "include", "pyvenv.cfg"];

/// Returns the paths that hold the system's own programs and libraries.
pub fn programs(path_folders: &[PathBuf], around: &Surroundings) -> Vec<PathBuf> {
    let mut kept = Vec::from_iter(FOLDERS.split(' ').map(PathBuf::from));
    // The resolver's settings are often a link into `/run`.
    kept.push("/etc/resolv.conf".into());
    kept.extend(TOOLCHAINS.split(' ').flat_map(|it| around.in_user_home(it)));
    // Installers such as pipx put links on `PATH`.
    let of_user = path_folders
        .iter()
        .filter(|it| !FOLDERS.split(' ').any(|system| it.starts_with(system)));
    let mut linked = Vec::from_iter(
        of_user
            .flat_map(|it| disk::links_in(it))
            .map(|link| disk::real(&link)),
    );
    linked.retain(|program| program.is_file());
    kept.extend(linked.clone());
    let linked_folders = linked
        .iter()
        .filter_map(|it| it.parent())
        .filter(|it| it.ends_with("bin"));
    for folder in path_folders
        .iter()
        .map(PathBuf::as_path)
        .chain(linked_folders)
    {
        kept.push(folder.into());
        let prefix = folder.parent().filter(|_| folder.ends_with("bin"));
        let prefix = prefix.filter(|prefix| !around.user_homes.iter().any(|home| home == prefix));
        kept.extend(
            prefix
                .iter()
                .flat_map(|it| BESIDE_BIN.map(|name| it.join(name))),
        );
    }
    kept
}

/// Returns the sockets of other programs, such as Docker or a terminal multiplexer, or the folders
/// that hold them. Those programs would act for the command outside the sandbox.
pub fn sockets() -> Vec<PathBuf> {
    let table = fs::read("/proc/net/unix").unwrap_or_default();
    let table = String::from_utf8_lossy(&table);
    // The path is the eighth field. One that begins with `@` is no file, and belongs to the network.
    let names = table.lines().skip(1).filter_map(|line| {
        let before = line.split_whitespace().nth(6)?;
        let name = line.split_once(&format!(" {before} "))?.1;
        Some(Path::new(name)).filter(|_| !name.starts_with('@'))
    });
    let (absolute, relative): (Vec<_>, Vec<_>) = names.partition(|path| path.is_absolute());
    let mut bound = Vec::from_iter(absolute.into_iter().map(PathBuf::from));
    if !relative.is_empty() {
        let processes = disk::children(Path::new("/proc"));
        let folders = BTreeSet::from_iter(
            processes
                .iter()
                .filter_map(|it| it.join("cwd").read_link().ok()),
        );
        bound.extend(
            folders
                .iter()
                .flat_map(|folder| relative.iter().map(|name| folder.join(name))),
        );
    }
    // A socket that is mounted into a container is not in that table.
    let in_run = disk::children(Path::new("/run"));
    let deeper = in_run
        .iter()
        .filter(|it| !it.is_symlink())
        .flat_map(|it| disk::children(it));
    let mut sockets: Vec<PathBuf> = bound
        .into_iter()
        .chain(Vec::from_iter(deeper))
        .chain(in_run)
        .collect();
    sockets.sort();
    sockets.dedup();
    sockets.retain(|path| path.metadata().is_ok_and(|it| it.file_type().is_socket()));
    // Hiding a service's whole folder takes one mount in place of many.
    let widen = |socket: &PathBuf| match disk::real(socket) {
        real if real.starts_with("/run") => real.components().take(3).collect(),
        real => real,
    };
    sockets.iter().map(widen).collect()
}

#[test]
fn the_guide_prints_the_folders_that_a_command_keeps() {
    let guide = include_str!("../../../guide/sandbox.md");
    for entry in FOLDERS
        .split(' ')
        .chain(TOOLCHAINS.split(' '))
        .chain(BESIDE_BIN)
    {
        assert!(guide.contains(&format!("`{entry}`")), "{entry}");
    }
}

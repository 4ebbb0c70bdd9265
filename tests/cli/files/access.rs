//! Writing a file preserves who can read it.

use std::fs;

use crate::world::{PATCH, World, definition};

const FILE: &str = "home/agents/a.toml";

#[cfg(target_os = "linux")]
mod acls {
    use super::*;

    const OWN: &str = "system.posix_acl_access";
    const DEFAULT: &str = "system.posix_acl_default";

    /// What `setfacl -m u:4321:rw` makes of a 0600 file, as the kernel stores it.
    fn for_one_user() -> Vec<u8> {
        let nobody = u32::MAX;
        let entries: [(u16, u16, u32); 5] = [
            (0x01, 6, nobody), // the owner
            (0x02, 6, 4321),   // one user
            (0x04, 0, nobody), // the group
            (0x10, 6, nobody), // the mask
            (0x20, 0, nobody), // others
        ];
        let mut bytes = 2_u32.to_le_bytes().to_vec();
        for (tag, rights, id) in entries {
            bytes.extend(tag.to_le_bytes());
            bytes.extend(rights.to_le_bytes());
            bytes.extend(id.to_le_bytes());
        }
        bytes
    }

    fn acl_of(world: &World, path: &str) -> Option<Vec<u8>> {
        xattr::get(world.path(path), OWN).unwrap()
    }

    #[test]
    fn every_write_keeps_an_acl() {
        let world = World::new();
        world.user("a", "");
        for file in [PATCH, FILE] {
            xattr::set(world.path(file), OWN, &for_one_user()).unwrap();
        }
        for (command, file) in [("set toolName x", PATCH), ("disable a", FILE)] {
            for command in [command, "undo"] {
                world.ok(command);
                assert_eq!(acl_of(&world, file), Some(for_one_user()), "{command}");
                assert_eq!(world.mode(file), 0o660, "{command}");
            }
        }
    }

    #[test]
    fn an_acl_moves_with_a_draft_and_returns_with_a_removed_file() {
        let world = World::new();
        let draft = world.write("project/draft.toml", definition("a", ""));
        xattr::set(draft, OWN, &for_one_user()).unwrap();
        world.ok("adopt draft.toml");
        world.ok("remove a");
        for file in [FILE, "project/draft.toml"] {
            world.ok("undo");
            assert_eq!(acl_of(&world, file), Some(for_one_user()), "{file}");
        }
    }

    #[test]
    fn a_file_does_not_gain_its_folders_default_acl() {
        let world = World::new();
        world.chmod(PATCH, 0o640);
        xattr::set(world.path("home/profiles/p"), DEFAULT, &for_one_user()).unwrap();
        world.ok("set toolName x");
        assert_eq!((acl_of(&world, PATCH), world.mode(PATCH)), (None, 0o640));
    }
}

#[test]
#[cfg(unix)]
fn adopt_keeps_the_mode_and_import_makes_nothing_more_public() {
    for mode in [0o600, 0o640, 0o400] {
        let world = World::new();
        world.write("project/draft.toml", definition("a", ""));
        world.write("b.md", "---\nname: b\ndescription: d\n---\nBody.\n");
        world.chmod("project/draft.toml", mode);
        world.chmod("b.md", mode);
        world.ok("adopt draft.toml");
        world.ok("import ../b.md --tier project");
        assert_eq!(world.mode(FILE), mode);
        assert_eq!(world.mode("project/.dsh/agents/b.toml"), 0o600);
    }
}

#[test]
fn a_hard_link_is_never_split() {
    let world = World::new();
    world.user("a", "");
    world.write("home/agents/b.toml", "nmae = 'b'\ndescription = 'd'");
    world.write("project/draft.toml", definition("c", ""));
    let files = [PATCH, FILE, "home/agents/b.toml", "project/draft.toml"];
    for (index, file) in files.iter().enumerate() {
        fs::hard_link(world.path(file), world.path(&format!("twin-{index}"))).unwrap();
    }
    let before = world.files();
    for (command, code) in [
        ("set toolName x", 2),
        ("disable a", 2),
        ("check --fix", 1),
        ("adopt draft.toml", 2),
    ] {
        world.run(command).exits(code).says("has a hard link");
    }
    assert_eq!(world.files(), before);
}

#[test]
#[cfg(unix)]
fn an_import_from_a_private_folder_is_private() {
    let world = World::new();
    for (folder, name) in [("closed", "a"), ("open", "b")] {
        let text = format!("---\nname: {name}\ndescription: d\n---\nBody.\n");
        world.write(&format!("{folder}/agents/x.md"), text);
    }
    world.chmod("closed", 0o700);
    world.chmod("open", 0o755);
    world.chmod("open/agents", 0o755);
    world.chmod("open/agents/x.md", 0o644);
    world.ok("import ../closed ../open");
    world.ok("new c");
    assert_eq!(world.mode(FILE), 0o600);
    assert_eq!(
        world.mode("home/agents/b.toml"),
        world.mode("home/agents/c.toml")
    );
}

#[test]
#[cfg(unix)]
fn unset_deletes_no_patch_that_is_read_only() {
    let world = World::new();
    fs::remove_file(world.path(PATCH)).unwrap();
    world.ok("set toolName x");
    world.chmod(PATCH, 0o444);
    world.run("unset toolName").exits(2).says("read-only");
}

#[test]
#[ignore = "needs root; scripts/test runs it when it is"]
#[cfg(unix)]
fn a_removed_file_returns_to_its_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let world = World::new();
    let file = world.user("a", "");
    chown(&file, Some(4321), Some(8765)).unwrap();
    world.ok("remove a");
    world.ok("undo");
    let metadata = file.metadata().unwrap();
    assert_eq!((metadata.uid(), metadata.gid()), (4321, 8765));
}

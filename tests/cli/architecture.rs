//! The rules of `guide/architecture.md` that the compiler does not enforce.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::world::repository;

/// A layer may import only the layers listed before it.
const LAYERS: [&str; 14] = [
    "text", "error", "system", "yaml", "core", "storage", "sandbox", "profile", "ops", "import",
    "protocol", "app", "views", "cli",
];

type Imports = BTreeMap<PathBuf, BTreeSet<PathBuf>>;

fn sources(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let files = walkdir::WalkDir::new(repository(folder))
        .into_iter()
        .flatten()
        .map(|item| item.into_path());
    let wanted = files.filter(|file| file.extension().is_some_and(|own| own == extension));
    let found: Vec<_> = wanted
        .map(|file| (file.clone(), std::fs::read_to_string(file).unwrap()))
        .collect();
    assert!(found.len() > 5, "{folder} has no sources");
    found
}

/// Returns the file for the longest prefix of `segments` that names a module.
fn module_file(from: &Path, segments: &[&str]) -> Option<PathBuf> {
    let own_module = if from.ends_with("mod.rs") {
        from.parent()?.to_owned()
    } else {
        from.with_extension("")
    };
    let mut module = match segments[0] {
        "crate" => repository("src"),
        "self" => own_module,
        "super" => own_module.parent()?.to_owned(),
        _ => return None,
    };
    let mut found = Some(module.join("mod.rs")).filter(|file| file.exists());
    for segment in &segments[1..] {
        module.push(segment);
        match [module.with_extension("rs"), module.join("mod.rs")]
            .into_iter()
            .find(|file| file.exists())
        {
            Some(file) => found = Some(file),
            None => break,
        }
    }
    found
}

fn rust_imports() -> Imports {
    let mut imports = Imports::new();
    for (file, text) in sources("src", "rs") {
        for statement in text
            .split("\nuse ")
            .skip(1)
            .filter_map(|rest| rest.split(';').next())
        {
            let (start, names) = statement.split_once('{').unwrap_or((statement, ""));
            for name in names.trim_end_matches(['}', ',', '\n']).split(',') {
                let path = format!("{start}{}", name.trim());
                let segments: Vec<&str> = path.split("::").collect();
                imports
                    .entry(file.clone())
                    .or_default()
                    .extend(module_file(&file, &segments));
            }
        }
    }
    imports
}

/// JSDoc's `@import` counts too.
fn plugin_imports() -> Imports {
    let mut imports = Imports::new();
    for (file, text) in sources("plugin", "js") {
        let addresses = text
            .split(" from '")
            .skip(1)
            .filter_map(|rest| rest.split('\'').next());
        for address in addresses.filter(|it| it.starts_with('.') && !it.contains("generated/")) {
            imports
                .entry(file.clone())
                .or_default()
                .insert(file.with_file_name(address).canonicalize().unwrap());
        }
    }
    imports
}

/// Repeatedly removes files that import no remaining file. Only cycles, and the files that depend
/// on them, are left.
fn files_in_cycles(mut imports: Imports) -> Vec<PathBuf> {
    loop {
        let left: BTreeSet<PathBuf> = imports.keys().cloned().collect();
        imports.retain(|_, imported| !imported.is_disjoint(&left));
        if imports.len() == left.len() {
            return left.into_iter().collect();
        }
    }
}

#[test]
fn no_files_import_each_other() {
    for imports in [rust_imports(), plugin_imports()] {
        assert!(
            imports.values().flatten().count() > 40,
            "the imports were not found"
        );
        assert_eq!(files_in_cycles(imports), Vec::<PathBuf>::new());
    }
}

#[test]
fn imports_point_downward() {
    let layer = |file: &Path| {
        let top = Path::new(
            file.strip_prefix(repository("src"))
                .unwrap()
                .iter()
                .next()
                .unwrap(),
        );
        LAYERS
            .iter()
            .position(|layer| top.file_stem().unwrap() == *layer)
            .expect("a layer that is not listed")
    };
    for (file, imported) in rust_imports() {
        for other in imported {
            assert!(layer(&other) <= layer(&file), "{file:?} imports {other:?}");
        }
    }
}

#[test]
fn views_do_not_read_the_disk_parse_or_diff() {
    for (file, text) in sources("src/views", "rs") {
        for forbidden in [
            "fs::",
            "disk::",
            ".exists()",
            "parse::",
            "diff::",
            "Review::new",
            ".submission(",
            ".persona()",
        ] {
            assert!(!text.contains(forbidden), "{file:?} has {forbidden}");
        }
    }
}

/// Without DSH's types, `tsc` lets no other file touch DSH's objects.
#[test]
fn only_the_plugins_host_folder_knows_dsh() {
    let host = repository("plugin/src/host").canonicalize().unwrap();
    for (file, imported) in plugin_imports() {
        let is_inside = file.canonicalize().unwrap().starts_with(&host);
        for other in imported {
            let is_internal =
                other.ends_with("dsh-types.js") || other.starts_with(host.join("generations"));
            assert!(is_inside || !is_internal, "{file:?} imports {other:?}");
        }
    }
}

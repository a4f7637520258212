//! The source keeps to the layers of `docs/architecture.md`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// A module may use only those before it.
const ORDER: &str = "text numbers error game record people tournament pairing standings disk formats \
    store ops report render site demo trf desk cli";
/// These, and those before them, touch neither a file nor the clock.
const LAST_PURE: &str = "standings";

struct Source {
    path: PathBuf,
    module: String,
    /// Without its comments and its tests.
    code: String,
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = WalkDir::new(&root).into_iter().flatten().filter(|file| file.file_type().is_file());
    let read = |file: walkdir::DirEntry| {
        let path = file.path().strip_prefix(&root).unwrap().with_extension("");
        let is_a_test = |part: &std::ffi::OsStr| {
            ["tests", "twin", "fuzz", "catalogue", "corpus", "lib", "main"]
                .contains(&part.to_str().unwrap())
        };
        let text = fs::read_to_string(file.path()).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let code =
            code.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
        let module = path.iter().next().unwrap().to_str().unwrap().to_owned();
        (!path.iter().any(is_a_test)).then_some(Source { path, module, code })
    };
    files.filter_map(read).collect()
}

/// The names that follow a prefix such as `crate::`, alone or first in an item between braces.
fn named_after<'c>(code: &'c str, prefix: &str) -> BTreeSet<&'c str> {
    let name = |text: &'c str| {
        text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
    };
    let mut names = BTreeSet::new();
    for rest in code.split(prefix).skip(1) {
        match rest.strip_prefix('{') {
            Some(list) => names.extend(list.split("};").next().unwrap().split(',').map(name)),
            None => drop(names.insert(name(rest))),
        }
    }
    names
}

fn rank(module: &str) -> Option<usize> {
    ORDER.split_whitespace().position(|known| known == module)
}

#[test]
fn a_module_uses_only_the_layers_above_it() {
    let mut faults = Vec::new();
    for Source { path, module, code } in sources() {
        let own = rank(&module).unwrap_or_else(|| panic!("{module} has no layer"));
        for used in named_after(&code, "crate::") {
            let is_the_cores = used == "store" && !["store", "ops", "report"].contains(&&*module);
            let is_the_other_front = used == "desk" && module == "cli" && !path.ends_with("desk");
            if rank(used) > Some(own) || is_the_cores || is_the_other_front {
                faults.push(format!("{} uses {used}", path.display()));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn each_layer_keeps_to_its_job() {
    let mut faults = Vec::new();
    for Source { path, module, code } in sources() {
        let (own, is_a_front) = (rank(&module), module == "cli" || module == "desk");
        let rules: [(bool, &[&str]); 5] = [
            (module != "store", &["rusqlite"]),
            (own <= rank(LAST_PURE), &["std::fs", "fs::", "::now("]),
            (module != "cli", &["println!", "clap::", "verbatim(\"toguz", "\"toguz {"]),
            (is_a_front, &["Snapshot", "EventFile"]),
            (module == "ops", &["find_player("]),
        ];
        let barred = rules.iter().filter(|(applies, _)| *applies).flat_map(|(_, words)| *words);
        faults.extend(
            barred
                .filter(|word| code.contains(*word))
                .map(|word| format!("{} has {word}", path.display())),
        );
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn no_two_files_use_each_other() {
    let mut uses = BTreeSet::new();
    for Source { path, code, .. } in sources() {
        let path = if path.ends_with("mod") { path.parent().unwrap().to_owned() } else { path };
        let folder = path.parent().unwrap();
        let absolute: String =
            folder.iter().map(|part| format!("{}::", part.to_str().unwrap())).collect();
        for prefix in ["super::".to_owned(), format!("crate::{absolute}")] {
            uses.extend(
                named_after(&code, &prefix)
                    .into_iter()
                    .map(|name| (path.clone(), folder.join(name))),
            );
        }
    }
    let circles = uses.iter().filter(|(a, b)| a < b && uses.contains(&(b.clone(), a.clone())));
    assert_eq!(circles.collect::<Vec<_>>(), Vec::<&(PathBuf, PathBuf)>::new());
}

//! Finding the reference data, for the tests and benchmarks that read it.

use std::path::PathBuf;

/// A file or folder under `$TOGUZ_CORPUS`.
pub fn path(name: &str) -> PathBuf {
    let root = std::env::var_os("TOGUZ_CORPUS").expect("set TOGUZ_CORPUS to the data folder");
    let path = std::path::absolute(PathBuf::from(root).join(name)).unwrap();
    assert!(path.exists(), "the corpus has no {}", path.display());
    path
}

/// The files of a corpus folder whose names end in `suffix`, in order. There is at least one.
pub fn files(folder: &str, suffix: &str) -> Vec<PathBuf> {
    let entries = path(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        entries.filter(|file| file.to_string_lossy().ends_with(suffix)).collect();
    assert!(!files.is_empty(), "the corpus has no {folder}/*{suffix}");
    files.sort();
    files
}

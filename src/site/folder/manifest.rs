//! The list of files that publishing wrote, each with a fingerprint of what it held.

use std::collections::BTreeSet;

const HEADER: &str = "# The files that toguz wrote here. It replaces and removes no others.\n";

/// Tells one content from another by FNV-1a, which no later compiler or crate can change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(bytes.iter().fold(0xcbf2_9ce4_8422_2325, step))
    }
}

/// While a file is being replaced, it is listed with both its old and its new content.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Manifest(BTreeSet<(String, Fingerprint)>);

impl Manifest {
    /// Passes over any line that is damaged, or that points out of the folder.
    pub fn parse(text: &str) -> Self {
        let entry = |line: &str| {
            let (hash, path) = line.split_once(' ')?;
            let is_plain = |part: &str| {
                !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':'])
            };
            let hash = u64::from_str_radix(hash, 16).ok()?;
            path.split('/').all(is_plain).then(|| (path.to_owned(), Fingerprint(hash)))
        };
        text.lines().filter_map(entry).collect()
    }

    pub fn text(&self) -> String {
        let lines = self.0.iter().map(|(path, hash)| format!("{:016x} {path}\n", hash.0));
        std::iter::once(HEADER.to_owned()).chain(lines).collect()
    }

    /// What a file may hold if it is as publishing left it.
    pub fn contents_of(&self, path: &str) -> impl Iterator<Item = Fingerprint> {
        let key = |hash| (path.to_owned(), Fingerprint(hash));
        self.0.range(key(0)..=key(u64::MAX)).map(|&(_, hash)| hash)
    }

    /// The files whose paths begin so.
    pub fn under(&self, folder: &str) -> impl Iterator<Item = &(String, Fingerprint)> {
        let from_there = self.0.range((folder.to_owned(), Fingerprint(0))..);
        from_there.take_while(move |(path, _)| path.starts_with(folder))
    }

    pub fn lists(&self, path: &str) -> bool {
        self.contents_of(path).next().is_some()
    }

    pub fn paths(&self) -> BTreeSet<&str> {
        self.0.iter().map(|(path, _)| path.as_str()).collect()
    }

    pub fn joined(&self, other: &Self) -> Self {
        self.0.union(&other.0).cloned().collect()
    }
}

impl FromIterator<(String, Fingerprint)> for Manifest {
    fn from_iter<I: IntoIterator<Item = (String, Fingerprint)>>(files: I) -> Self {
        Self(files.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fingerprint_is_fnv_1a() {
        assert_eq!(Fingerprint::of(b"foobar"), Fingerprint(0x8594_4171_f739_67e8));
    }

    #[test]
    fn only_paths_inside_the_folder_are_read() {
        let text = "1 a/b c.html\r\n2 ../x\n3 /x\n4 a/../../x\n5 C:x\n6 ..\\x\nzz y\n";
        let manifest = Manifest::parse(text);
        assert_eq!(manifest.paths(), ["a/b c.html"].into());
        assert_eq!(Manifest::parse(&manifest.text()), manifest);
    }
}

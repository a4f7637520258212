//! For each tournament's folder and each person's page: what it was drawn from, and what that gave.
//!
//! A seal is checked against the files themselves, so a lost or outdated one costs only time.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Seal {
    pub source: u64,
    /// The wrapping sum of each file's [`mark`].
    pub marks: u64,
}

/// Many times as quick as a fingerprint of the manifest, and good for this build alone.
pub fn mark(path: &str, bytes: &[u8]) -> u64 {
    FxBuildHasher.hash_one((path, bytes))
}

#[derive(Debug, Default, PartialEq)]
pub struct Seals(pub BTreeMap<String, Seal>);

impl Seals {
    pub fn parse(text: &str) -> Self {
        let seal = |line: &str| {
            let mut words = line.split(' ');
            let mut number = || u64::from_str_radix(words.next()?, 16).ok();
            let seal = Seal { source: number()?, marks: number()? };
            Some((words.next()?.to_owned(), seal))
        };
        Self(text.lines().filter_map(seal).collect())
    }

    pub fn text(&self) -> String {
        let line = |(folder, seal): (&String, &Seal)| {
            format!("{:016x} {:016x} {folder}\n", seal.source, seal.marks)
        };
        self.0.iter().map(line).collect()
    }
}

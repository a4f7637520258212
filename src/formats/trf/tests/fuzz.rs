//! No damage to a file causes a panic, and whatever is still accepted is a sound tournament.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::standings::Standings;

const RECORDS: &[&str] = &[
    "012 Көктем",
    "092 Round robin",
    "152 B",
    "162  W 3.0    D 1.0    L 0.0    P 3.0    X 1.0",
    "192 FIDE_DUTCH_BAKU",
    "192 FIDE_DOUBLEROUNDROBIN",
    "212 PTS,DE,BH/C1,ARO,KS",
    "240 H 003    1    4",
    "250       1.0   1   3    1    4",
    "260   1   4    1    2    6",
    "299          -1.0    1    2",
    "BBU  0.5",
    "XXA    2  1.0  0.5  0.5",
    "XXC rank",
    "XXP 3 6",
    "XXS W=2 D=1 FL=0.5",
    "XXZ 5",
];

fn sound_file(records: &[&str]) -> Vec<u8> {
    let players = [
        named(2, "Šťastný, Jiří", "", &["5 b =", "3 - +"]),
        named(1, "Әбіл, Ерлан", "", &["4 w 1", "5 b D"]),
        player(3, "", &["0000 - U", "2 - -"]),
        player(4, "", &["1 b 0", "6 w ?"]),
        player(5, "", &["2 w =", "1 w D"]),
        player(6, "", &["", "4 b ?", "0000 - F"]),
    ];
    format!("142 5\n{}\n{}", records.join("\n"), players.concat()).into_bytes()
}

#[derive(Debug, Clone)]
enum Damage {
    Replace(u8),
    Insert(u8),
    Remove(usize),
    Repeat(usize),
    /// Changes the next character that is not padding.
    Retype(u8),
}

impl Damage {
    fn any() -> impl Strategy<Value = Self> {
        let byte =
            || prop_oneof![3 => select(&b" 0123456789wb-+=?UFHZ.\n\r\t"[..]), 1 => any::<u8>()];
        prop_oneof![
            1 => byte().prop_map(Self::Replace),
            1 => byte().prop_map(Self::Insert),
            1 => (1..120_usize).prop_map(Self::Remove),
            1 => (1..120_usize).prop_map(Self::Repeat),
            4 => byte().prop_map(Self::Retype),
        ]
    }

    fn apply(&self, bytes: &mut Vec<u8>, at: usize) {
        let span = |length: usize| at..(at + length).min(bytes.len());
        match *self {
            Self::Replace(byte) => bytes[at] = byte,
            Self::Insert(byte) => bytes.insert(at, byte),
            Self::Remove(length) => drop(bytes.drain(span(length))),
            Self::Repeat(length) => drop(bytes.splice(at..at, bytes[span(length)].to_vec())),
            Self::Retype(byte) => bytes[at..]
                .iter_mut()
                .filter(|old| **old != b' ')
                .take(1)
                .for_each(|old| *old = byte),
        }
    }
}

/// Everything that can be done with a file ends in an answer or a refusal.
fn exercise(bytes: &[u8]) {
    let Ok(first) = TrfFile::read(bytes) else {
        return;
    };
    let players = first.tournament.entries.len();
    assert_eq!(Standings::of(&first.tournament).unwrap().rows().len(), players);
    assert_eq!(first.differences().is_ok(), first.foreign_system.is_none());

    let written = write(&first.tournament, &first.details).unwrap();
    let second = file(&written.text);
    let rounds = first.tournament.rounds.len();
    assert_eq!(second.tournament.points_after(rounds), first.tournament.points_after(rounds));
    if let Ok(answer) = first.next_round() {
        // The written file numbers the players in the order in which they rank.
        let id = |number: u32| {
            if number == 0 { 0 } else { first.tournament.entries[number as usize - 1].id.0 }
        };
        let again = second.next_round().unwrap();
        assert!(answer.lines().eq(again.lines().map(|(white, black)| (id(white), id(black)))));
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_file_is_refused_or_sound(
        records in proptest::sample::subsequence(RECORDS, 0..5),
        damages in proptest::collection::vec((any::<Index>(), Damage::any()), 0..4),
    ) {
        let mut bytes = sound_file(&records);
        for (place, damage) in damages {
            let at = place.index(bytes.len());
            damage.apply(&mut bytes, at);
        }
        exercise(&bytes);
    }

    #[test]
    fn any_text_after_a_known_code_is_refused_or_sound(record in select(RECORDS), text in "[ 0-9.=,WDHé-]{0,40}") {
        exercise(&sound_file(&[&format!("{}{text}", &record[..3])]));
    }
}

#[test]
fn the_undamaged_file_is_accepted_with_each_record() {
    for record in RECORDS {
        let read = TrfFile::read(&sound_file(&[record]));
        assert_eq!(read.map(|file| file.tournament.rounds.len()), Ok(2), "{record}");
    }
}

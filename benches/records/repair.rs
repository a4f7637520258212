//! How often repair finds the true game, on championship games with seeded slips.
//!
//! The damaged sheets are numbered afresh, so their row numbers give no slip away.

use std::time::{Duration, Instant};

use fastrand::Rng;
use toguz::game::{Game, Variant};
use toguz::record::{self, Verdict};

use crate::support::corpus;

/// No slip is made among this many last plies.
const UNDAMAGED_END: usize = 20;
const APART: usize = 10;
const COPIES: usize = 3;

#[derive(Debug, Clone, Copy)]
enum Slip {
    FirstDigit,
    SecondDigit,
    DigitsSwapped,
    StrayMark,
    LeftOut,
    Doubled,
    RowSwapped,
    Unreadable,
    RowLeftOut,
}

const SINGLE: &[Slip] = &[
    Slip::FirstDigit,
    Slip::SecondDigit,
    Slip::DigitsSwapped,
    Slip::StrayMark,
    Slip::LeftOut,
    Slip::Doubled,
    Slip::RowSwapped,
    Slip::Unreadable,
];

pub fn run() {
    let text = std::fs::read_to_string(corpus::path("games/over-the-board.tgk")).unwrap();
    let games: Vec<Game> =
        record::read(&text, Variant::Toguz).map(|game| game.replay().game().clone()).collect();
    println!("repair of {} championship games, {COPIES} damaged copies of each", games.len());
    println!(
        "  {:18} {:>6} {:>7} {:>7} {:>7} {:>8} {:>8}",
        "damage", "sheets", "unseen", "first", "in five", "mean ms", "worst ms"
    );
    let report = |name: &str, kinds, count, target: &str| {
        println!("  {name:18} {}  {target}", Tally::of(&games, kinds, count));
    };
    report("one slip", SINGLE, 1, "target: first in 98%, under 20 ms");
    report("a row missing", &[Slip::RowLeftOut], 1, "target: in five in 95%");
    report("two slips", SINGLE, 2, "target: first in 90%, under 100 ms");
    report("three slips", SINGLE, 3, "");
    for kind in SINGLE {
        report(&format!("  {kind:?}"), std::slice::from_ref(kind), 1, "");
    }
    println!("  An unseen slip leaves another legal game. It counts as a miss.");
}

#[derive(Default)]
struct Tally {
    sheets: u32,
    unseen: u32,
    first: u32,
    in_five: u32,
    time: Duration,
    worst: Duration,
}

impl Tally {
    fn of(games: &[Game], kinds: &[Slip], count: usize) -> Self {
        let (mut tally, mut random) = (Self::default(), Rng::with_seed(2018));
        for game in games.iter().flat_map(|game| [game; COPIES]) {
            if let Some(sheet) = damaged(game, kinds, count, &mut random) {
                tally.add(game, &sheet);
            }
        }
        tally
    }

    fn add(&mut self, game: &Game, sheet: &str) {
        let start = Instant::now();
        let record = record::read(sheet, Variant::Toguz).next().unwrap();
        let replay = record.replay();
        let repairs = record.repairs(&replay);
        let time = start.elapsed();
        let rank = repairs.proposals().iter().position(|repair| repair.game() == game);
        self.sheets += 1;
        self.unseen += u32::from(replay.verdict() != Verdict::Invalid);
        self.first += u32::from(rank == Some(0));
        self.in_five += u32::from(rank.is_some());
        self.time += time;
        self.worst = self.worst.max(time);
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [unseen, first, in_five] = [self.unseen, self.first, self.in_five]
            .map(|count| 100.0 * f64::from(count) / f64::from(self.sheets));
        let [mean, worst] =
            [self.time / self.sheets, self.worst].map(|time| time.as_secs_f64() * 1e3);
        write!(
            f,
            "{:6} {unseen:6.1}% {first:6.1}% {in_five:6.1}% {mean:8.2} {worst:8.1}",
            self.sheets
        )
    }
}

/// The game's sheet with this many slips, unless it is too short for them.
fn damaged(game: &Game, kinds: &[Slip], count: usize, random: &mut Rng) -> Option<String> {
    let mut words: Vec<String> = game.moves().iter().map(ToString::to_string).collect();
    // One ply more than asked for between slips, as a row's slip may begin a ply earlier.
    let room = words
        .len()
        .checked_sub(UNDAMAGED_END + 1 + (APART + 1) * (count - 1))
        .filter(|&room| room > 0)?;
    let mut places: Vec<usize> = (0..count).map(|_| random.usize(..room)).collect();
    places.sort_unstable();
    for (nth, place) in places.into_iter().enumerate().rev() {
        let before = words.clone();
        // Some slips change nothing, such as swapping the digits of 66.
        (0..20).find(|_| {
            make(kinds[random.usize(..kinds.len())], &mut words, place + nth * (APART + 1), random);
            words != before
        })?;
    }
    Some(
        words
            .chunks(2)
            .zip(1..)
            .map(|(row, number)| format!("{number}. {}\n", row.join(" ")))
            .collect(),
    )
}

fn make(slip: Slip, words: &mut Vec<String>, at: usize, random: &mut Rng) {
    let (word, row) = (words[at].clone(), at - at % 2);
    let digit = random.u8(1..=9).to_string();
    match slip {
        Slip::FirstDigit => words[at].replace_range(..1, &digit),
        Slip::SecondDigit => words[at].replace_range(1..2, &digit),
        Slip::DigitsSwapped => words[at] = [&word[1..2], &word[..1], &word[2..]].concat(),
        Slip::StrayMark => words[at].replace_range(2.., "x"),
        Slip::LeftOut => drop(words.remove(at)),
        Slip::Doubled => words.insert(at, word),
        Slip::RowSwapped => words.swap(row, row + 1),
        Slip::Unreadable => {
            let (lost, signs) =
                [(0..word.len(), "??"), (0..1, "?"), (1..2, "?")][random.usize(..3)].clone();
            words[at].replace_range(lost, signs);
        }
        Slip::RowLeftOut => drop(words.drain(row..row + 2)),
    }
}

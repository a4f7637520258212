//! Whatever the text, reading it ends quickly, panics nowhere, and keeps its promises.
//!
//! Set `PROPTEST_RNG_SEED` and `PROPTEST_CASES` for another and longer run.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Collation, DeclaredResult, Notation, Record, Verdict, cut_between_games, read, write};
use crate::game::{Game, Variant};

/// Pieces of every form, and of none.
const PIECES: &str = "76|98|7|1|2|11|12|0|00|999999|1.|2.|1)|12.|1...|9999.|65535|.|.0|x|Х|×|?|??|7?|?6|!|-|–|:|/|*|\
    1-0|0,5|½|(|)|(10)|(999)|(x)|[|]|{|}|{zero}|\"|“|\\|g1d2|a2|e4|Nf3|тур|word|$1|25.12.2026|[White \"|\"]|\
    [Result \"1-0\"]|[Count \"82-80\"]|[Variant \"bestemshe\"]|[FEN \"S,8/7,S,1 80 80 N 5000\"]|[FEN \"|\
    \u{feff}|\u{a0}|\u{301}|\u{1b}|🏆|;|,|\t| | | |\n|\n|\r\n|\r|\n\n";

fn piece() -> impl Strategy<Value = &'static str> {
    prop::sample::select(PIECES.split('|').collect::<Vec<_>>())
}

/// A sound record in one of several forms, with pieces put in and stretches cut out.
fn damaged_record() -> impl Strategy<Value = String> {
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..6usize, piece()), 0..4);
    (0..50u64, 0..40usize, 0..5, edits).prop_map(|(seed, plies, form, edits)| {
        let game = Game::random(seed, plies);
        let written =
            |notation| write(notation, [("White", "Әли")], &game, DeclaredResult::Unknown);
        let rows = || written(Notation::Tgk).split_once("\n\n").unwrap().1.to_owned();
        let mut text = match form {
            0 => written(Notation::Tgk),
            1 => written(Notation::Pgn),
            2 => rows().replace('.', ""),
            3 => rows().replace('.', "").replace('\n', " "),
            _ => game.pits(),
        };
        for (place, cut, piece) in edits {
            let from = text.floor_char_boundary(place.index(text.len() + 1));
            text.replace_range(from..text.floor_char_boundary(from + cut), piece);
        }
        text
    })
}

fn holds_its_promises(text: &str) {
    let records: Vec<Record<'_>> = read(text, Variant::Toguz).collect();
    assert!(records.is_sorted_by(|a, b| a.span.end <= b.span.start));
    assert!(cut_between_games(text, Variant::Toguz).is_none_or(|cut| text.is_char_boundary(cut)));
    for record in &records {
        let replay = record.replay();
        for problem in replay.problems() {
            assert!(text.get(problem.span()).is_some() && !problem.to_string().is_empty());
        }
        for repair in record.repairs(&replay).proposals() {
            let mended = repair.write(record, Notation::Pgn);
            let again: Vec<_> =
                read(&mended, Variant::Toguz).map(|record| record.replay()).collect();
            assert!(
                again.len() == 1 && again[0].verdict() != Verdict::Invalid,
                "{repair}\n{mended}"
            );
            assert_eq!(again[0].game().moves(), repair.game().moves());
        }
    }
    if let [first, second, ..] = &records[..] {
        Collation::of([first, second]);
    }
}

fn config() -> ProptestConfig {
    let asked = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    match asked.rng_seed {
        RngSeed::Random => ProptestConfig { rng_seed: RngSeed::Fixed(9), cases: 60, ..asked },
        RngSeed::Fixed(_) => asked,
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_jumble_of_pieces(pieces in prop::collection::vec(piece(), 0..30)) {
        holds_its_promises(&pieces.concat());
    }

    #[test]
    fn any_damage_to_a_record(text in damaged_record()) {
        holds_its_promises(&text);
    }
}

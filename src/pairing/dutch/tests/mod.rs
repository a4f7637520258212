//! The engine against the oracle, against its own plainest method, and against recorded events.

mod corpus;
mod events;
mod explanations;
mod oracle;
mod past;
mod rules;

use std::ops::RangeInclusive;

use self::events::Event;
use self::oracle::Oracle;
use super::*;
use crate::pairing::field::Bar;
use crate::tournament::EntryId;

const ANY_ROUND: Request = Request { taken: Vec::new(), allow_breach: true };

/// A round as White and Black in order of White, then the bye.
type Boards = (Vec<(EntryId, EntryId)>, Option<EntryId>);

fn boards(pairing: &Pairing) -> Boards {
    let mut pairs = pairing.pairs.clone();
    pairs.sort();
    (pairs, pairing.bye)
}

/// Plays seeded events until `count` rounds have been checked.
fn check_rounds(
    count: usize,
    players: RangeInclusive<usize>,
    check: impl Fn(&Tournament, Round, &Pairing, u64),
) {
    let mut checked = 0;
    for seed in 0.. {
        let mut event = Event::new(seed, players.clone());
        while let Some(round) = event.open_round() {
            let pairing = pair(&event.tournament, round, &ANY_ROUND).unwrap();
            check(&event.tournament, round, &pairing, seed);
            event.play(&pairing);
            checked += 1;
            if checked == count {
                return;
            }
        }
    }
}

fn equals_the_oracle(tournament: &Tournament, round: Round, pairing: &Pairing, seed: u64) {
    let oracle = Oracle::new(tournament, round);
    assert_eq!(boards(pairing), oracle.boards(), "seed {seed}, round {round}");
    assert_eq!(pairing.breaches.is_empty(), oracle.least_breach == 0, "seed {seed}, round {round}");
    let is_refused = pair(tournament, round, &Request::default()).is_err();
    assert_eq!(is_refused, oracle.breaks_a_rule(), "seed {seed}, round {round}");
}

fn equals_the_whole_field_method(
    tournament: &Tournament,
    round: Round,
    pairing: &Pairing,
    seed: u64,
) {
    let plain = pair_with_views(tournament, round, &ANY_ROUND, &[View::Field]).unwrap();
    assert_eq!(*pairing, plain, "seed {seed}, round {round}");
}

#[test]
fn small_fields_are_paired_as_the_oracle_pairs_them() {
    check_rounds(1_000, 1..=9, equals_the_oracle);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_rounds_are_paired_as_the_oracle_pairs_them() {
    check_rounds(1_000_000, 4..=9, equals_the_oracle);
}

#[test]
fn partial_views_change_no_pairing() {
    check_rounds(100, 12..=80, equals_the_whole_field_method);
}

#[test]
#[ignore = "takes minutes"]
fn partial_views_change_no_pairing_in_many_rounds() {
    check_rounds(30_000, 12..=150, equals_the_whole_field_method);
}

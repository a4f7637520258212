//! The engine against its plain twin, and against recorded events.

mod events;
mod twin;

use std::ops::RangeInclusive;

use self::events::Event;
use self::twin::Twin;
use super::*;
use crate::tournament::EntryId;

const ANY_ROUND: Request = Request { taken: Vec::new(), allow_breach: true };

/// Plays seeded events until `count` rounds have been checked.
fn check_rounds(
    count: usize,
    teams: RangeInclusive<usize>,
    check: impl Fn(&Tournament, Round, u64),
) {
    let mut checked = 0;
    for seed in 0.. {
        let mut event = Event::new(seed, teams.clone());
        while let Some(round) = event.open_round() {
            check(&event.tournament, round, seed);
            event.play(&pair(&event.tournament, round, &ANY_ROUND).unwrap());
            checked += 1;
            if checked == count {
                return;
            }
        }
    }
}

fn equals_the_twin(tournament: &Tournament, round: Round, seed: u64) {
    let pairing = pair(tournament, round, &Request::default()).ok();
    let found = pairing.map(|pairing| (pairing.pairs, pairing.bye));
    assert_eq!(found, Twin::new(tournament, round).round(), "seed {seed}, round {round}");
}

#[test]
fn small_fields_are_paired_as_the_twin_pairs_them() {
    check_rounds(1_000, 1..=10, equals_the_twin);
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_thousand_rounds_are_paired_as_the_twin_pairs_them() {
    check_rounds(100_000, 3..=12, equals_the_twin);
}

#[test]
fn every_team_that_is_not_the_opponent_has_a_reason() {
    check_rounds(150, 2..=12, |tournament, round, seed| {
        let explainer = Explainer::new(Field::of_round(tournament, round, &[]));
        let teams = 0..explainer.field.members.len();
        for (a, b) in teams.clone().flat_map(|a| teams.clone().map(move |b| (a, b))) {
            let is_explained = a == b || explainer.why_not(a, b).is_some();
            assert_eq!(
                is_explained,
                explainer.opponent(a) != Some(b),
                "seed {seed}, round {round}"
            );
        }
    });
}

#[test]
fn a_dead_end_is_left_by_the_least_breach() {
    let mut event = Event::plain(4, 5);
    for _ in 0..3 {
        let round = event.tournament.next_round();
        event.play(&pair(&event.tournament, round, &Request::default()).unwrap());
    }
    assert!(pair(&event.tournament, Round(4), &Request::default()).is_err());
    let pairing = pair(&event.tournament, Round(4), &ANY_ROUND).unwrap();
    assert_eq!((pairing.pairs.len(), pairing.breaches.len()), (2, 2));
}

#[test]
fn the_first_half_meets_the_second_in_round_1() {
    let pairing = pair(&Event::plain(7, 5).tournament, Round(1), &Request::default()).unwrap();
    let pairs = [(1, 4), (5, 2), (3, 6)].map(|(white, black)| (EntryId(white), EntryId(black)));
    assert_eq!((pairing.pairs, pairing.bye), (pairs.to_vec(), Some(EntryId(7))));
}

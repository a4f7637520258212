//! Cases with a known answer, for what the oracle does not cover.

use super::events::swiss;
use super::*;
use crate::pairing::acceleration::virtual_points;
use crate::pairing::swiss::{fault_of_bye, faults_of_pair, sort_boards};
use crate::text::Language;
use crate::tournament::settings::pairing::Acceleration;
use crate::tournament::*;

/// Adds a round of White, Black and result.
fn play(tournament: &mut Tournament, games: &[(u32, u32, GameResult)]) {
    let boards = games.iter().zip(1..).map(|(&(white, black, result), number)| Board {
        result: Some(result),
        ..Board::new(BoardNumber(number), EntryId(white), EntryId(black))
    });
    tournament.rounds.push(PairedRound::of(boards.collect()));
}

fn next_pairs(tournament: &Tournament) -> Vec<(u32, u32)> {
    let pairing = pair(tournament, tournament.next_round(), &Request::default()).unwrap();
    pairing.pairs.iter().map(|(white, black)| (white.0, black.0)).collect()
}

#[test]
fn baku_gives_26_of_50_players_points_for_five_of_nine_rounds() {
    let mut tournament = swiss(50, 9);
    tournament.settings.pairing.acceleration = Acceleration::Baku;
    let held = |index: usize| -> Vec<i32> {
        Round(9)
            .and_before()
            .map(|round| virtual_points(&tournament, round)[index].hundredths())
            .collect()
    };
    assert_eq!(held(25), [100, 100, 100, 50, 50, 0, 0, 0, 0]);
    assert_eq!(held(26), [0; 9]);
}

#[test]
fn group_a_ends_with_the_same_person_after_a_late_entry() {
    let mut tournament = swiss(9, 5);
    tournament.settings.pairing.acceleration = Acceleration::Baku;
    tournament.settings.pairing.last_accelerated = Some(EntryId(5));
    let holders = virtual_points(&tournament, Round(2))
        .iter()
        .filter(|&&points| points > Points::ZERO)
        .count();
    assert_eq!(holders, 5);
}

#[test]
fn boards_go_by_the_higher_points_then_the_sum_then_the_number() {
    use GameResult::*;
    let mut tournament = swiss(8, 5);
    play(&mut tournament, &[(1, 5, BlackWins), (6, 2, Draw), (3, 7, BlackWins), (8, 4, WhiteWins)]);
    let mut pairs =
        [(2, 3), (1, 5), (4, 7), (6, 8)].map(|(white, black)| (EntryId(white), EntryId(black)));
    sort_boards(&tournament, Round(2), &mut pairs);
    assert_eq!(pairs.map(|(white, black)| (white.0, black.0)), [(6, 8), (1, 5), (4, 7), (2, 3)]);
}

#[test]
fn a_club_is_one_club_however_it_was_typed() {
    let mut tournament = swiss(4, 3);
    assert_eq!(next_pairs(&tournament), [(1, 3), (4, 2)]);
    tournament.entries[0].person.club = Some("Altyn Orda".into());
    tournament.entries[2].person.club = Some("ALTYN  orda".into());
    let (first_round, strictness) = (Round::FIRST, Strictness::Rule);
    tournament.separations.push(Separation {
        group: Group::Sharing(crate::people::Affiliation::Club),
        first_round,
        last_round: None,
        strictness,
    });
    assert_eq!(next_pairs(&tournament), [(1, 4), (3, 2)]);
}

#[test]
fn a_pair_made_by_hand_names_each_rule_that_it_breaks() {
    use GameResult::*;
    let mut tournament = swiss(4, 5);
    play(&mut tournament, &[(1, 3, Draw), (4, 2, Draw)]);
    play(&mut tournament, &[(1, 2, Draw), (3, 4, WhiteWinsByForfeit)]);
    let faults = |white, black| -> Vec<String> {
        let faults = faults_of_pair(&tournament, Round(3), EntryId(white), EntryId(black));
        faults.iter().map(|fault| Language::English.say(fault)).collect()
    };
    let expected = [
        "P1 (1) and P2 (2) have already played each other, in round 2 (C1)",
        "P1 (1) has White for the third game running (C3)",
        "P2 (2) has Black for the third game running (C3)",
    ];
    assert_eq!(faults(1, 2), expected);
    assert_eq!(faults(3, 4), [""; 0]);
    assert!(fault_of_bye(&tournament, Round(3), EntryId(3)).is_some());
    assert!(fault_of_bye(&tournament, Round(3), EntryId(4)).is_none());
}

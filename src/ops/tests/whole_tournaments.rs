//! Whole Swiss tournaments with byes, forfeits, withdrawals and late entries, checked from the boards.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::{any_result, empty_desk, enter, record};
use crate::game::Side;
use crate::ops::{Desk, players, rounds, tournaments};
use crate::standings::Standings;
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{ByeKind, Competitor, EntryId, GameResult, Round, Settings, Tournament};

/// Each player's half points, counted as they are handed out.
type Ledger = BTreeMap<EntryId, i32>;

#[test]
fn no_rematch_no_second_bye_no_broken_colour_rule_and_no_lost_point() {
    let (mut forfeits, mut byes, mut withdrawals) = (0, 0, 0);
    for seed in 0..12 {
        let (tournament, ledger) = play(&mut Rng::with_seed(seed));
        check_meetings(&tournament);
        for entry in &tournament.entries {
            check_byes(&tournament, entry.id);
            check_colours(&tournament, entry.id);
        }
        let standings = Standings::of(&tournament).unwrap();
        assert_eq!(standings.rows().len(), tournament.entries.len());
        for (player, entry) in tournament.entries.iter().enumerate() {
            let due = 50 * ledger.get(&entry.id).unwrap_or(&0);
            assert_eq!(
                standings.points(Competitor::from_index(player)).hundredths(),
                due,
                "seed {seed}, {}",
                entry.name()
            );
        }
        forfeits +=
            tournament.boards().filter(|(_, board)| !board.result.unwrap().is_played()).count();
        byes += tournament.byes.len();
        withdrawals +=
            tournament.entries.iter().filter(|entry| entry.withdrawn_from.is_some()).count();
    }
    assert!(forfeits > 20 && byes > 20 && withdrawals > 5, "{forfeits} {byes} {withdrawals}");
}

fn play(luck: &mut Rng) -> (Tournament, Ledger) {
    let (_folder, desk) = empty_desk();
    let last = Round(luck.u16(4..=7));
    let _ =
        tournaments::create(&desk, "Open", &Settings { rounds: Some(last), ..Settings::default() })
            .unwrap();
    for player in 0..luck.usize(13..22) {
        let _ = enter(&desk, format!("Player {player}"), luck).unwrap();
    }
    let mut ledger = Ledger::new();
    for round in last.and_before() {
        mishaps(&desk, round, luck);
        let tournament = rounds::pair(&desk, &rounds::Orders::default()).unwrap().value.tournament;
        let paired = tournament.round(round).unwrap();
        for entry in &tournament.entries {
            let has_place =
                paired.board_of(entry.id).is_some() || tournament.bye(round, entry.id).is_some();
            assert_eq!(
                has_place,
                entry.withdrawn_from.is_none(),
                "{} in round {round}",
                entry.name()
            );
        }
        for (entry, kind) in tournament.byes_in(round) {
            *ledger.entry(entry).or_default() += match kind {
                ByeKind::Pairing | ByeKind::Full => 2,
                ByeKind::Half => 1,
                ByeKind::Zero | ByeKind::Free => 0,
            };
        }
        for board in &paired.boards {
            let result = any_result(luck);
            record(&desk, round, board.number, result).unwrap();
            for side in [Side::White, Side::Black] {
                let halves = 2 * i32::from(result.winner() == Some(side))
                    + i32::from(result == GameResult::Draw);
                *ledger.entry(board.player(side)).or_default() += halves;
            }
        }
    }
    (desk.tournament().unwrap(), ledger)
}

fn mishaps(desk: &Desk, round: Round, luck: &mut Rng) {
    let entries = desk.tournament().unwrap().entries;
    let entry = luck.choice(&entries).unwrap();
    let (tournament, player) = (desk.tournament().unwrap().id, entry.id);
    let done = match luck.u8(..5) {
        _ if entry.withdrawn_from.is_some() => {
            super::act(desk, &players::Rejoin { tournament, player })
        }
        0 | 1 => super::act(desk, &players::Withdraw { tournament, player, from: None }),
        2 => enter(desk, format!("Latecomer {round}"), luck),
        _ => {
            let points = luck.choice([ByePoints::Zero, ByePoints::Half, ByePoints::Full]).unwrap();
            super::act(
                desk,
                &players::BookByes { tournament, players: vec![player], round, points },
            )
        }
    };
    let _ = done.unwrap();
}

fn check_meetings(tournament: &Tournament) {
    let mut met = BTreeSet::new();
    for (round, board) in tournament.boards() {
        let pair = (board.white.min(board.black), board.white.max(board.black));
        assert!(!met.contains(&pair), "a rematch in round {round}");
        met.extend(board.result.unwrap().is_played().then_some(pair));
    }
}

fn check_byes(tournament: &Tournament, entry: EntryId) {
    let mut had_a_free_point = false;
    for (round, paired) in tournament.paired_rounds() {
        let bye = tournament.bye(round, entry);
        assert!(
            !(had_a_free_point && bye == Some(ByeKind::Pairing)),
            "a second bye in round {round}"
        );
        let won_by_forfeit = paired.board_of(entry).is_some_and(|board| {
            board.result.is_some_and(|result| {
                !result.is_played() && result.winner() == board.side_of(entry)
            })
        });
        had_a_free_point |= won_by_forfeit || matches!(bye, Some(ByeKind::Pairing | ByeKind::Full));
    }
}

fn check_colours(tournament: &Tournament, entry: EntryId) {
    let last = tournament.latest_round().unwrap();
    let points = tournament.points_after(last.index());
    let is_topscorer =
        |id| points[tournament.index_of(id)].hundredths() > 50 * i32::from(last.0 - 1);
    let mut sides = Vec::new();
    for (round, board) in tournament.boards().filter(|(_, board)| board.result.unwrap().is_played())
    {
        let Some(side) = board.side_of(entry) else { continue };
        sides.push(side);
        let same = sides.iter().filter(|&&other| other == side).count();
        let is_broken = sides.ends_with(&[side; 3]) || same.abs_diff(sides.len() - same) > 2;
        let is_lifted = round == last && (is_topscorer(board.white) || is_topscorer(board.black));
        assert!(!is_broken || is_lifted, "{sides:?} in round {round}");
    }
}

//! Whole knockouts, played through the bracket.

use super::*;
use crate::pairing::seating;
use crate::tournament::GameResult::{BlackWins, DoubleForfeit, Draw, WhiteWins};
use crate::tournament::{
    Board, Decision, DecisionMethod, Entry, EntryId, GameResult, PairedRound, Person, PersonId,
    Settings, StartNumber, System,
};

/// Each player's id is their start number.
fn knockout(players: u16, games: u8) -> Tournament {
    let mut cup =
        Tournament::new("Cup", Settings { system: System::Knockout, ..Settings::default() });
    cup.settings.pairing.match_games = games;
    cup.entries.extend((1..=players).map(|number| {
        let person = Person::named(PersonId(number.into()), number.to_string());
        Entry::new(EntryId(number.into()), person, StartNumber(number), None)
    }));
    cup
}

/// Plays the next round, and gives its boards as `1-8 4-5`.
fn play(cup: &mut Tournament, mut result: impl FnMut(&Board) -> GameResult) -> String {
    let mut boards = seating::lay_out(cup, cup.next_round(), &fixtures(cup).pairs).boards;
    boards.iter_mut().for_each(|board| board.result = Some(result(board)));
    let written: Vec<_> = boards.iter().map(|b| format!("{}-{}", b.white, b.black)).collect();
    cup.rounds.push(PairedRound::of(boards));
    written.join(" ")
}

fn favourite(board: &Board) -> GameResult {
    if board.white < board.black { WhiteWins } else { BlackWins }
}

fn decide(cup: &mut Tournament, round: Round, order: [EntryId; 2]) {
    let method = DecisionMethod::PlayOff;
    cup.decisions.push(Decision { round, method, order: order.into(), note: None });
}

#[test]
fn the_best_seeds_meet_last() {
    let mut cup = knockout(8, 1);
    assert_eq!(play(&mut cup, favourite), "1-8 4-5 2-7 3-6");
    assert_eq!(play(&mut cup, favourite), "4-1 3-2");
    assert_eq!(play(&mut cup, favourite), "1-2 4-3");
    assert_eq!(Bracket::of(&cup).places(), [1, 2, 3, 4, 5, 5, 5, 5]);
    assert_eq!(Bracket::after(&cup, 2).places(), [1, 1, 3, 3, 5, 5, 5, 5]);
}

#[test]
fn the_top_seeds_have_the_byes() {
    let first = fixtures(&knockout(6, 1));
    assert_eq!(first.free, [1, 2].map(EntryId));
    assert_eq!(first.pairs, [(4, 5), (3, 6)].map(|(a, b)| (EntryId(a), EntryId(b))));
}

#[test]
fn two_bronzes_have_no_match_for_third_place() {
    let mut cup = knockout(4, 1);
    cup.settings.ranking.two_bronzes = true;
    play(&mut cup, favourite);
    assert_eq!(play(&mut cup, favourite), "2-1");
    assert_eq!(Bracket::of(&cup).places(), [1, 2, 3, 3]);
}

#[test]
fn a_match_ends_once_the_lead_cannot_be_caught() {
    let mut cup = knockout(2, 4);
    let games = [(); 4].map(|()| play(&mut cup, favourite));
    assert_eq!(games, ["1-2", "2-1", "1-2", ""]);
    assert_eq!(Bracket::after(&cup, 2).champion(), None);
    assert_eq!(Bracket::after(&cup, 3).champion(), Some(Competitor::from_index(0)));
}

#[test]
fn a_level_match_waits_for_its_play_off() {
    let mut cup = knockout(2, 2);
    play(&mut cup, |_| WhiteWins);
    assert_eq!(Bracket::of(&cup).level_matches().count(), 0);
    play(&mut cup, |_| WhiteWins);
    assert_eq!(Bracket::of(&cup).level_matches().count(), 1);
    decide(&mut cup, Round(2), [EntryId(2), EntryId(1)]);
    assert_eq!(Bracket::of(&cup).places(), [2, 1]);
}

#[test]
fn nobody_goes_on_from_a_match_that_nobody_came_to() {
    let mut cup = knockout(8, 1);
    play(&mut cup, |board| if board.white.0 == 4 { DoubleForfeit } else { favourite(board) });
    assert_eq!(fixtures(&cup).free, [EntryId(1)]);
    assert_eq!(play(&mut cup, favourite), "3-2");
    assert_eq!(play(&mut cup, favourite), "2-1");
    assert_eq!(Bracket::of(&cup).places(), [1, 2, 3, 5, 5, 5, 5, 5]);
}

#[test]
fn those_who_miss_their_semi_final_rank_behind_one_who_lost_it() {
    let mut cup = knockout(4, 1);
    play(&mut cup, |board| if board.white.0 == 2 { DoubleForfeit } else { favourite(board) });
    assert_eq!(Bracket::of(&cup).places(), [1, 4, 4, 3]);
}

#[test]
fn a_paired_stage_outlasts_a_correction() {
    let mut cup = knockout(4, 1);
    play(&mut cup, favourite);
    play(&mut cup, favourite);
    cup.rounds[0].boards[0].result = Some(BlackWins);
    let bracket = Bracket::of(&cup);
    let overruled = Verdict::Won { winner: Competitor::from_index(0), by: Win::AlreadyPaired };
    assert_eq!(bracket.stages[0].matches[0].verdict, overruled);
    assert_eq!(bracket.places(), [1, 2, 3, 4]);
}

#[test]
fn any_knockout_ends_with_one_champion_and_nobody_plays_on_after_losing() {
    let mut random = fastrand::Rng::with_seed(9);
    for (players, games) in (2..=33).flat_map(|players| (1..=3).map(move |games| (players, games)))
    {
        let mut cup = knockout(players, games);
        while Some(cup.next_round()) <= cup.total_rounds() {
            let before = Bracket::of(&cup).places();
            play(&mut cup, |_| [WhiteWins, BlackWins, Draw][random.usize(..3)]);
            let seated = cup.rounds.last().unwrap().boards.iter().flat_map(|b| [b.white, b.black]);
            assert!(
                seated.map(|id| before[cup.index_of(id)]).all(|place| place == 1 || place == 3)
            );
            for (stage, duel) in Bracket::of(&cup).level_matches() {
                let order = duel.players().unwrap().map(|player| cup.entries[player].id);
                decide(&mut cup, stage.last_round, order);
            }
        }
        let mut places = Bracket::of(&cup).places();
        places.sort_unstable();
        let due = |rank: usize| if rank <= 4 { rank } else { rank.next_power_of_two() / 2 + 1 };
        assert_eq!(places, (1..=players.into()).map(due).collect::<Vec<_>>(), "{players}, {games}");
    }
}

//! The rules that the corpus does not reach, each on a tournament small enough to check by eye.

use super::{A, B, C, places, played, ranked, values};
use crate::standings::{Chain, Criterion, Standings};
use crate::tournament::settings::ranking::EarlyWithdrawal;
use crate::tournament::{
    Adjustment, Decision, DecisionMethod, EntryId, Points, Rating, Round, System, Tournament,
};

#[test]
fn unplayed_rounds_count_against_a_capped_dummy_and_are_cut_first() {
    // A's opponents end on 1.5, 2, 4 and 3.
    let rounds = [
        "A 1-0 B, C full, D full, E full",
        "A half, B full, C full, D full, E full",
        "A 1-0f C, B half, D full, E full",
        "A 0-1 D, B 0-1 F, C 0-1 G",
        "A 1-0 E, B 0-1 G, C 0-1 H, D 0-1 F",
    ];
    let tournament = played(System::Swiss, 8, &rounds);
    assert_eq!(
        values(&ranked(&tournament, "BH,BH/C1,BH/C2,BH/M1,SB,SB/C1"), A),
        "13 10.5 9 6.5 7.75 6.25"
    );
}

#[test]
fn direct_encounter_places_only_those_out_of_reach() {
    let beat_both =
        played(System::Swiss, 3, &["A 1-0 B, C full", "A 1-0 C, B full", "B full, C full"]);
    assert_eq!(places(&ranked(&beat_both, "DE")), "1A 2B 2C");
    assert_eq!(places(&ranked(&beat_both, "DE/A")), "1A 1B 1C");
    let beat_one = played(System::Swiss, 3, &["A 1-0 B, C full", "B full"]);
    assert_eq!(places(&ranked(&beat_one, "DE")), "1A 1B 1C");
}

#[test]
fn successive_cuts_go_on_until_the_tie_breaks() {
    // A's opponents end on 1, 2 and 2, and B's on 1, 1 and 3: level after one cut, not after two.
    let rounds = [
        "A 1-0 C, B 1-0 F, D full, E full, G full, H full",
        "A 1-0 D, B 1-0 G, C 1-0 I, F 1-0 J, E full, H full",
        "A 1-0 E, B 1-0 H, C 0-1 J, D 1-0 I, F 0-1 K, G 0-1 L",
        "A full, B full, C 0-1 K, D 0-1 L, E 0-1 I, F 0-1 M, G 0-1 J, H full",
    ];
    let tournament = played(System::Swiss, 13, &rounds);
    assert!(places(&ranked(&tournament, "BH,BH/C1")).starts_with("1A 1B"));
    assert!(places(&ranked(&tournament, "BH,BH/CS")).starts_with("1B 2A"));
}

fn four_player_swiss() -> Tournament {
    played(System::Swiss, 4, &["A 1-0 B, C 1-0 D", "A 1/2-1/2 C, B 1/2-1/2 D"])
}

#[test]
fn a_penalty_moves_its_player_and_no_opponent_s_tiebreak() {
    let mut tournament = four_player_swiss();
    let points = Points::ZERO - Points::HALF;
    tournament.adjustments.push(Adjustment {
        game_points: Points::ZERO,
        entry: EntryId(0),
        round: Round(2),
        points,
        reason: "late".into(),
    });
    let standings = ranked(&tournament, "BH");
    assert_eq!((places(&standings).as_str(), standings.points(A)), ("1C 2A 3B 3D", Points::ONE));
    assert_eq!(values(&standings, B), "2");
    assert_eq!(places(&Standings::after(&tournament, 1, Chain::default())), "1A 1C 3B 3D");
}

#[test]
fn a_disqualified_player_leaves_and_their_games_stand() {
    let mut tournament = four_player_swiss();
    tournament.entries[0].disqualified = Some("conduct".into());
    let standings = ranked(&tournament, "BH");
    assert_eq!(places(&standings), "1C 2B 2D");
    assert_eq!(
        (standings.points(C).to_string(), values(&standings, C)),
        ("1.5".into(), "2".into())
    );
}

#[test]
fn leaving_a_round_robin_early_annuls_the_results_unless_they_are_kept() {
    let rounds = ["A 0-1 D, B 1-0 C", "D 0-1f C, A 1-0 B", "B 1-0f D, C 0-1 A"];
    let mut tournament = played(System::RoundRobin, 4, &rounds);
    assert_eq!(places(&ranked(&tournament, "none")), "1A 1B 3C 3D");
    tournament.entries[3].withdrawn_from = Some(Round(2));
    let annulled = ranked(&tournament, "SB");
    assert_eq!((places(&annulled).as_str(), values(&annulled, A).as_str()), ("1A 2B 3C", "1"));
    tournament.settings.ranking.early_withdrawal = EarlyWithdrawal::Keep;
    assert_eq!(places(&ranked(&tournament, "none")), "1A 1B 3C 3D");
}

#[test]
fn half_of_the_games_is_enough_to_stay_in_a_round_robin() {
    let rounds = ["A free, B 1-0 C", "C 1-0 A, B free", "A 1-0f B, C free"];
    let mut tournament = played(System::RoundRobin, 3, &rounds);
    tournament.entries[1].withdrawn_from = Some(Round(2));
    assert_eq!(ranked(&tournament, "none").rows().len(), 3);
}

#[test]
fn a_decision_orders_only_a_tie_that_it_names_in_full() {
    let mut tournament = played(System::Swiss, 4, &["A 1/2-1/2 B, C 0-1 D"]);
    let order = vec![EntryId(1), EntryId(0)];
    tournament.decisions.push(Decision {
        round: Round(1),
        method: DecisionMethod::Lots,
        order,
        note: None,
    });
    let standings = ranked(&tournament, "DE");
    assert_eq!(
        (places(&standings).as_str(), standings.parting(A, B)),
        ("1D 2B 3A 4C", Some(Criterion::Decision(0)))
    );

    tournament.rounds[0].boards[1].result = tournament.rounds[0].boards[0].result;
    let standings = ranked(&tournament, "DE");
    assert_eq!(places(&standings), "1A 1B 1C 1D");
    let alone: Vec<_> = standings
        .rows_among(|player| player < C)
        .iter()
        .map(|row| (row.place, row.competitor))
        .collect();
    assert_eq!(alone, [(1, B), (2, A)]);
}

#[test]
fn one_unrated_player_skips_the_rating_tiebreaks_unless_a_rating_stands_in() {
    let mut tournament = four_player_swiss();
    for (entry, rating) in tournament.entries.iter_mut().zip([1800, 1700, 1600]) {
        entry.rating = Some(Rating(rating));
    }
    let standings = ranked(&tournament, "ARO,RTNG,WIN");
    assert_eq!(values(&standings, A), "- - 1");
    assert!(standings.skipped(0).is_some() && standings.skipped(2).is_none());
    tournament.settings.ranking.stand_in_rating = Some(Rating(1000));
    assert_eq!(values(&ranked(&tournament, "ARO,RTNG,WIN"), C), "1400 1600 1");
}

#[test]
fn fore_buchholz_differs_only_once_the_last_round_counts() {
    let mut tournament = played(System::Swiss, 4, &["A 1-0 B, C 1-0 D", "A 1-0 C, B 0-1 D"]);
    assert_eq!(values(&ranked(&tournament, "BH,FB"), A), "1 2");
    tournament.settings.rounds = Some(Round(3));
    assert_eq!(values(&ranked(&tournament, "BH,FB"), A), "1 1");
}

#[test]
fn a_game_without_a_result_scores_nothing_and_keeps_the_standings_provisional() {
    let tournament = played(System::Swiss, 4, &["A 1-0 B, C 1-0 D", "A ? C, B 1-0 D"]);
    let standings = ranked(&tournament, "BH,SB,WIN");
    assert_eq!((standings.field.missing_results(), standings.is_final()), (1, false));
    assert_eq!(values(&standings, A), "2 1 1");
}

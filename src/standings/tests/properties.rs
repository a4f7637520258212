//! What must hold in any tournament.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{field, ranked};
use crate::standings::tiebreak::Total;
use crate::standings::{Chain, Criterion, Standings, Value};
use crate::text::Coded;
use crate::tournament::{
    Board, BoardNumber, ByeKind, EntryId, GameResult, PairedRound, PointSystem, Points, Rating,
    Round, System, Tournament,
};

const EVERY_CODE: &str = "DE/A DE/P DE WIN WON BPG BWG REP STD PS PS/C2 BH BH/C1 BH/C2/P BH/M1 BH/M2 BH/CS FB FB/C1 \
    AOB AOB/F SB SB/C1 SB/C2/P KS KS/L-1 ARO ARO/M1 TPR PTP APRO APPO RTNG/R TPN";

/// Any pairs and any results, rematches too, under one of three point systems.
fn random_tournament(seed: u64) -> Tournament {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut tournament =
        field(if rng.u8(..4) == 0 { System::RoundRobin } else { System::Swiss }, rng.usize(1..14));
    let (win, draw) = [(100, 50), (200, 100), (300, 100)][rng.usize(..3)];
    let [win, draw] = [win, draw].map(Points::from_hundredths);
    tournament.settings.points = PointSystem::new(win, draw, Points::ZERO);
    tournament.entries.iter_mut().for_each(|entry| entry.rating = Some(Rating(rng.u16(900..2600))));
    let last = Round(rng.u16(1..8));
    tournament.settings.rounds = Some(last);
    for round in last.and_before() {
        let mut waiting: Vec<EntryId> = tournament.entries.iter().map(|entry| entry.id).collect();
        rng.shuffle(&mut waiting);
        let mut boards = Vec::new();
        while let Some(white) = waiting.pop() {
            if let Some(black) = waiting.pop_if(|_| rng.u8(..6) > 0) {
                let result = GameResult::ALL.get(rng.usize(..3) + rng.usize(..5)).copied();
                boards.push(Board {
                    result,
                    ..Board::new(BoardNumber(boards.len() as u16 + 1), white, black)
                });
            } else if let Some(&kind) = ByeKind::ALL.get(rng.usize(..6)) {
                tournament.byes.insert((round, white), kind);
            }
        }
        tournament.rounds.push(PairedRound::of(boards));
    }
    tournament
}

/// Each person's place and values, whatever their index.
fn by_person(standings: &Standings) -> Vec<(EntryId, usize, Vec<Option<Value>>)> {
    let values = |player| {
        (0..standings.tiebreaks().len()).map(|step| standings.value(step, player)).collect()
    };
    let line = |row: &crate::standings::Row| {
        (standings.field.entrant(row.competitor).id, row.place, values(row.competitor))
    };
    let mut lines: Vec<_> = standings.rows().iter().map(line).collect();
    lines.sort();
    lines
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_working_adds_up_to_the_value_shown(seed: u64) {
        let tournament = random_tournament(seed);
        let standings = ranked(&tournament, EVERY_CODE);
        for (step, player) in (0..standings.tiebreaks().len()).flat_map(|s| standings.field.competitors().map(move |p| (s, p))) {
            let Some(working) = standings.working(step, player) else { continue };
            let kept: Vec<f64> = working.terms.iter().filter(|t| t.cut.is_none()).map(|t| t.value.to_f64()).collect();
            let sum: f64 = kept.iter().sum();
            let mean = (!kept.is_empty()).then(|| sum / kept.len() as f64);
            let added = match working.total {
                Total::Sum | Total::SumFromLimit(_) => Some(sum),
                Total::Average => mean.map(|mean| (mean * 100.0 + 0.500_001).floor() / 100.0),
                Total::RoundedAverage => mean.map(|mean| (mean + 0.5).floor()),
                Total::Performance { difference, .. } => mean.map(|mean| (mean + 0.5).floor() + difference as f64),
                Total::ScheduleStrength { .. } | Total::MiniScore { .. } | Total::PerfectPerformance { .. } | Total::Given => continue,
            };
            prop_assert_eq!(added, standings.value(step, player).map(Value::to_f64), "{}", standings.tiebreaks()[step].code);
        }
    }

    #[test]
    fn the_order_of_boards_and_entries_never_matters(seed: u64) {
        let tournament = random_tournament(seed);
        let (mut shuffled, mut rng) = (tournament.clone(), fastrand::Rng::with_seed(seed));
        shuffled.rounds.iter_mut().for_each(|round| rng.shuffle(&mut round.boards));
        rng.shuffle(&mut shuffled.entries);
        for chain in [EVERY_CODE, "DE", "WIN DE/P BH/CS DE"] {
            prop_assert_eq!(by_person(&ranked(&tournament, chain)), by_person(&ranked(&shuffled, chain)));
        }
    }

    #[test]
    fn later_rounds_never_reach_earlier_standings(seed: u64) {
        let tournament = random_tournament(seed);
        let rounds = tournament.rounds.len() / 2;
        let mut earlier = tournament.clone();
        earlier.rounds.truncate(rounds);
        let looking_back = Standings::after(&tournament, rounds, Chain::parse(EVERY_CODE).unwrap());
        prop_assert_eq!(by_person(&looking_back), by_person(&ranked(&earlier, EVERY_CODE)));
    }

    #[test]
    fn two_players_are_parted_by_the_first_value_in_which_they_differ(seed: u64) {
        let tournament = random_tournament(seed);
        let standings = ranked(&tournament, "WIN BPG SB");
        let key = |player| (standings.points(player), [0, 1, 2].map(|step| standings.value(step, player)));
        for a in standings.rows() {
            let ahead = standings.rows().iter().filter(|other| key(other.competitor) > key(a.competitor)).count();
            prop_assert_eq!(a.place, ahead + 1);
            for b in standings.rows() {
                let ((points, values), (other_points, others)) = (key(a.competitor), key(b.competitor));
                let step = (0..3).find(|&step| values[step] != others[step]).map(Criterion::Tiebreak);
                let expected = if points == other_points { step } else { Some(Criterion::Points) };
                prop_assert_eq!(standings.parting(a.competitor, b.competitor), expected);
            }
        }
    }
}

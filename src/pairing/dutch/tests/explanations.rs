//! Every reason that the engine gives, against the oracle's lists of candidates.

use super::oracle::{Bracket, Candidate, Oracle, Rank};
use super::*;
use crate::text::Coded;
use crate::tournament::Points;

/// The first test that no candidate with some feature passes, by the oracle.
struct Sieve {
    /// The candidates left after each test.
    stages: Vec<(Reason, Vec<Candidate>)>,
}

impl Sieve {
    fn new(oracle: &Oracle, bracket: &Bracket) -> Self {
        let mut candidates = oracle.candidates(bracket);
        let mut stages = Vec::new();
        for (reason, lowest_bye) in [(Reason::C4, false), (Reason::C5, true)] {
            candidates.retain(|candidate| oracle.is_legal(bracket, candidate, lowest_bye));
            stages.push((reason, candidates.clone()));
        }
        for &criterion in Criterion::ALL {
            oracle.keep_best(bracket, &mut candidates, criterion);
            stages.push((Reason::Criterion(criterion), candidates.clone()));
        }
        Self { stages }
    }

    fn removes(&self, feature: impl Fn(&Candidate) -> bool) -> Option<Reason> {
        self.stages.iter().find(|(_, left)| !left.iter().any(&feature)).map(|&(reason, _)| reason)
    }
}

fn why_not_paired(
    oracle: &Oracle,
    bracket: &Bracket,
    sieve: &Sieve,
    a: Rank,
    b: Rank,
) -> Option<Reason> {
    let pair = (a.min(b), a.max(b));
    let reason = sieve.removes(|candidate| candidate.pairs.contains(&pair))?;
    Some(match oracle.heaviest_bar(a, b) {
        Some(bar) if reason == Reason::C4 => Reason::Bar(bar),
        _ if pair.1 < bracket.first_resident => Reason::BothMovedDown,
        _ => reason,
    })
}

fn why_not_down(oracle: &Oracle, bracket: &Bracket, sieve: &Sieve, player: Rank) -> Option<Reason> {
    let is_last = bracket.players.last() == Some(&(oracle.players.len() - 1));
    if !oracle.can_end_below(bracket, player, false) {
        let is_barred =
            is_last && oracle.players.len() % 2 == 1 && !oracle.players[player].may_have_bye;
        return Some(if is_barred { Reason::Bar(Bar::SecondBye) } else { Reason::C4 });
    }
    if !oracle.can_end_below(bracket, player, true) {
        return Some(Reason::C5);
    }
    sieve.removes(|candidate| candidate.downfloaters.contains(&player))
}

/// Checks every player against every other, and returns the number of players.
fn check_round(tournament: &Tournament, round: Round, place: &str) -> usize {
    let oracle = Oracle::new(tournament, round);
    let explainer = Explainer::new(Field::of_round(tournament, round, &[]));
    let mut stays: Vec<_> =
        (0..oracle.players.len()).map(|player| explainer.stays(player).into_iter()).collect();
    oracle.descend(|bracket, best| {
        let sieve = Sieve::new(&oracle, bracket);
        for &player in &bracket.players {
            let place = format!("{place}, round {round}, rank {player}");
            let stay = stays[player].next().expect(&place);
            let others = bracket.players.iter().copied().filter(|&other| other != player);
            let mut ruled_out: Vec<_> = others
                .filter_map(|other| {
                    Some((why_not_paired(&oracle, bracket, &sieve, player, other)?, other))
                })
                .collect();
            ruled_out.sort();
            assert_eq!(stay.ruled_out, ruled_out, "{place}");
            assert_eq!(stay.pairs, best.pairs.len(), "{place}");
            let not_down = why_not_down(&oracle, bracket, &sieve, player);
            assert_eq!(stay.paired.map(|(_, reason)| reason), not_down, "{place}");
            check_against(&oracle, &explainer, bracket, player, &stay, &place);
        }
        for &(higher, lower) in &best.pairs {
            use Ground::*;
            let by_number = [Granted, Stronger, Alternated, HigherRanked, Initial, SumOfNumbers];
            let expected = by_number[usize::from(oracle.colour(higher, lower).1) - 1];
            assert_eq!(
                explainer.field.colours(higher, lower).1,
                expected,
                "{place}, round {round}"
            );
        }
    });
    assert!(stays.iter_mut().all(|stays| stays.next().is_none()), "{place}, round {round}");
    stays.len()
}

/// The answer on each lower-ranked resident, and on the next player down, is the stay's own reason.
fn check_against(
    oracle: &Oracle,
    explainer: &Explainer,
    bracket: &Bracket,
    player: Rank,
    stay: &Stay,
    place: &str,
) {
    let in_bracket = stay
        .ruled_out
        .iter()
        .filter(|&&(_, other)| other > player && other >= bracket.first_resident);
    let in_bracket = in_bracket.map(|&(reason, other)| (other, WhyNot::RuledOut(reason)));
    let next = stay.bracket.next_residents.clone().next();
    let score = Points::from_hundredths(oracle.players[bracket.first_resident].score);
    let below = next
        .zip(stay.paired)
        .map(|(other, (_, reason))| (other, WhyNot::StayedAbove { higher: player, score, reason }));
    for (other, expected) in in_bracket.chain(below) {
        let expected = oracle
            .heaviest_bar(player, other)
            .map_or(expected, |bar| WhyNot::RuledOut(Reason::Bar(bar)));
        assert_eq!(explainer.why_not(other, player), Some(expected), "{place} against {other}");
    }
}

#[test]
fn the_reasons_in_small_fields_are_the_oracles() {
    check_rounds(200, 2..=8, |tournament, round, _, seed| {
        _ = check_round(tournament, round, &format!("seed {seed}"))
    });
}

/// The sample is every twentieth file, in the rounds that the oracle can list.
#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn the_reasons_in_the_corpus_are_the_oracles() {
    let (mut rounds, mut players) = (0, 0);
    for (path, tournament) in corpus::tournaments("swiss").into_iter().step_by(20) {
        for round in tournament.latest_round().unwrap().and_before() {
            let scores: Vec<i32> =
                past::field(&tournament, round).iter().map(|player| player.score).collect();
            if scores.len() <= 24
                && scores.chunk_by(i32::eq).all(|scoregroup| scoregroup.len() <= 8)
            {
                players += check_round(&tournament, round, &path.to_string_lossy());
                rounds += 1;
            }
        }
    }
    assert!(rounds > 0);
    println!("explained {players} players in {rounds} rounds");
}

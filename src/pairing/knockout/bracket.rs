//! The whole bracket, from the first stage to the final.

use rustc_hash::FxHashMap;

use super::duel::{Berth, Duel, Verdict, Win};
use super::referee::Referee;
use crate::text::{Message, msg};
use crate::tournament::{Competitor, EntryId, PairedRound, Round, Tournament};

/// Every match of a knockout, played or still to come.
#[derive(Debug, Clone, PartialEq)]
pub struct Bracket {
    /// The final is last. Fewer than two players have no stage.
    pub stages: Vec<Stage>,
    players: usize,
}

/// The matches that are played side by side.
#[derive(Debug, Clone, PartialEq)]
pub struct Stage {
    pub first_round: Round,
    pub last_round: Round,
    /// From the top of the bracket. Matches `2k` and `2k + 1` feed match `k` of the next stage.
    pub matches: Vec<Duel>,
    /// Played beside the final, unless there are two bronzes or no two semi-finals.
    pub third_place: Option<Duel>,
}

impl Stage {
    pub fn name(&self) -> Message {
        match self.matches.len() {
            1 => msg!("knockout-final"),
            2 => msg!("knockout-semi-finals"),
            4 => msg!("knockout-quarter-finals"),
            matches => msg!("knockout-round-of", players = 2 * matches),
        }
    }

    pub fn all_matches(&self) -> impl Iterator<Item = &Duel> {
        self.matches.iter().chain(&self.third_place)
    }
}

impl Bracket {
    pub fn of(tournament: &Tournament) -> Self {
        Self::after(tournament, tournament.rounds.len())
    }

    /// The bracket as it stood after the first `rounds` rounds.
    pub fn after(tournament: &Tournament, rounds: usize) -> Self {
        let players = tournament.competitor_count();
        let (cards, indices) =
            (tournament.competitor_cards(rounds), tournament.competitor_indices());
        let mut stages: Vec<Stage> = Vec::new();
        for index in 0..players.next_power_of_two().ilog2() as usize {
            let (first_round, last_round) = rounds_of(tournament, index);
            let places = tournament
                .paired_rounds()
                .take(rounds)
                .filter(|(round, _)| (first_round..=last_round).contains(round))
                .map(|(round, paired)| (round, place_of_each(paired, &indices)))
                .collect();
            let referee = Referee { tournament, cards: &cards, places, last_round };
            let berths = match stages.last_mut() {
                None => seeded_berths(players),
                Some(before) => winners(before, &referee),
            };
            let matches =
                berths.chunks_exact(2).map(|two| referee.judge([two[0], two[1]])).collect();
            let third_place = match stages.last().map(|before| &before.matches[..]) {
                Some([upper, lower]) if players > 3 && !tournament.settings.ranking.two_bronzes => {
                    Some(referee.judge([upper.sends_down(), lower.sends_down()]))
                }
                _ => None,
            };
            stages.push(Stage { first_round, last_round, matches, third_place });
        }
        Self { stages, players }
    }

    pub fn stage_of(&self, round: Round) -> Option<&Stage> {
        self.stages.iter().find(|stage| round <= stage.last_round)
    }

    pub fn champion(&self) -> Option<Competitor> {
        self.stages.last()?.matches[0].winner()
    }

    /// The matches that wait for a play-off.
    pub fn level_matches(&self) -> impl Iterator<Item = (&Stage, &Duel)> {
        self.stages
            .iter()
            .flat_map(|stage| stage.all_matches().map(move |duel| (stage, duel)))
            .filter(|(_, duel)| duel.verdict == Verdict::Level)
    }

    /// Each player's place. The losers of one stage share a place, and those who are still in
    /// share the first.
    pub fn places(&self) -> Vec<usize> {
        let mut places = vec![1; self.players];
        for stage in &self.stages {
            for duel in &stage.matches {
                losers(duel).for_each(|loser| places[loser] = stage.matches.len() + 1);
            }
            if let Some(duel) = &stage.third_place {
                // A semi-final that nobody came to sends nobody here, and both rank behind.
                let is_out = |player| !duel.berths.contains(&Berth::Player(player));
                let semi_finalists =
                    Competitor::all(self.players).filter(|&player| places[player] == 3);
                let fourth: Vec<_> =
                    semi_finalists.filter(|&player| is_out(player)).chain(losers(duel)).collect();
                fourth.into_iter().for_each(|player| places[player] = 4);
            }
        }
        places
    }
}

fn losers(duel: &Duel) -> impl Iterator<Item = Competitor> {
    let players = duel.berths.into_iter().filter_map(Berth::player);
    players.filter(|&player| ![Berth::Awaited, Berth::Player(player)].contains(&duel.sends_on()))
}

/// The first stage from the top: 1 and 8, 4 and 5, 2 and 7, 3 and 6. The best seeds meet last.
fn seeded_berths(players: usize) -> Vec<Berth> {
    let mut seeds = vec![0];
    while seeds.len() < players {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    let berth = |seed| {
        if seed < players { Berth::Player(Competitor::from_index(seed)) } else { Berth::Empty }
    };
    seeds.into_iter().map(berth).collect()
}

/// Who comes up from the stage before. A paired round is history, so its boards outrank a result
/// that was corrected since.
fn winners(before: &mut Stage, referee: &Referee<'_>) -> Vec<Berth> {
    for feeders in before.matches.chunks_exact_mut(2) {
        let [upper, lower] = [0, 1].map(|side| feeders[side].berths.map(Berth::player));
        let by_results = feeders[0].winner().zip(feeders[1].winner());
        let seated = upper
            .into_iter()
            .flatten()
            .flat_map(|a| lower.into_iter().flatten().map(move |b| (a, b)))
            .filter_map(|(a, b)| Some(((a, b), referee.opening_place(a, b)?)))
            .min_by_key(|&(pair, board)| (Some(pair) != by_results, board));
        let Some(((a, b), _)) = seated else { continue };
        for (feeder, winner) in feeders.iter_mut().zip([a, b]) {
            if feeder.winner() != Some(winner) {
                feeder.verdict = Verdict::Won { winner, by: Win::AlreadyPaired };
            }
        }
    }
    before.matches.iter().map(Duel::sends_on).collect()
}

/// Where in the round each competitor's board or match stands.
fn place_of_each(
    paired: &PairedRound,
    indices: &FxHashMap<EntryId, Competitor>,
) -> Vec<Option<usize>> {
    let mut places = vec![None; indices.len()];
    for (place, (white, black)) in paired.pairs().enumerate() {
        places[indices[&white]] = Some(place);
        places[indices[&black]] = Some(place);
    }
    places
}

/// The rounds of the stage with this index.
fn rounds_of(tournament: &Tournament, stage: usize) -> (Round, Round) {
    let games = usize::from(tournament.settings.pairing.match_games.max(1));
    (Round::from_index(stage * games), Round::from_index((stage + 1) * games - 1))
}

//! The Dutch system as it reads: list every candidate of a bracket, and strike out the worse ones.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::Boards;
use super::past::{self, ABSOLUTE, MILD, Past};
use crate::pairing::dutch::criteria::Criterion::{self, *};
use crate::pairing::field::Bar;
use crate::text::Coded;
use crate::tournament::{Group, Round, Strictness, Tournament};

/// A player's place by rank, from 0.
pub type Rank = usize;
/// A set of ranks, one bit each.
type Players = u32;

/// What each breach weighs. No number of lighter ones outweighs one heavier.
const WISH: u64 = 1;
const SAME_COLOUR: u64 = 1 << 8;
const KEPT_APART: u64 = 1 << 16;
const REMATCH: u64 = 1 << 24;
const SECOND_BYE: u64 = 1 << 32;
const IMPOSSIBLE: u64 = 1 << 48;

#[derive(Clone, Default)]
pub struct Candidate {
    /// Each with its higher-ranked player first, and in the order of those players.
    pub pairs: Vec<(Rank, Rank)>,
    pub downfloaters: Vec<Rank>,
}

/// A bracket. Its residents are the players from `first_resident` on.
#[derive(Clone)]
pub struct Bracket {
    pub players: Vec<Rank>,
    pub first_resident: Rank,
    /// The weight of the breaches that this bracket and those below may still hold.
    allowance: u64,
}

pub struct Oracle<'a> {
    tournament: &'a Tournament,
    round: Round,
    pub players: Vec<Past>,
    breaches: Vec<Vec<u64>>,
    pub least_breach: u64,
    bye_score: Option<i32>,
    known: RefCell<FxHashMap<(Players, Option<i32>), u64>>,
}

impl<'a> Oracle<'a> {
    pub fn new(tournament: &'a Tournament, round: Round) -> Self {
        let players = past::field(tournament, round);
        let breaches = players
            .iter()
            .map(|a| players.iter().map(|b| breach(tournament, round, a, b)).collect())
            .collect();
        let known = RefCell::default();
        let mut oracle =
            Self { tournament, round, players, breaches, least_breach: 0, bye_score: None, known };
        let everyone = (1 << oracle.players.len()) - 1;
        oracle.least_breach = oracle.completion(everyone, None);
        if oracle.players.len() % 2 == 1 {
            let mut scores = oracle.players.iter().rev().map(|player| player.score);
            oracle.bye_score = scores
                .find(|&score| oracle.completion(everyone, Some(score)) == oracle.least_breach);
        }
        oracle
    }

    pub fn breaks_a_rule(&self) -> bool {
        self.least_breach >= SAME_COLOUR
    }

    pub fn boards(&self) -> Boards {
        let (mut pairs, mut left) = (Vec::new(), None);
        self.descend(|_, best| {
            pairs.extend(best.pairs.iter().map(|&(a, b)| {
                let ids = (self.players[a].id, self.players[b].id);
                if self.colour(a, b).0 == 1 { ids } else { (ids.1, ids.0) }
            }));
            left = best.downfloaters.first().map(|&rank| self.players[rank].id);
        });
        pairs.sort();
        (pairs, left)
    }

    /// Visits each bracket with its best candidate.
    pub fn descend(&self, mut visit: impl FnMut(&Bracket, &Candidate)) {
        let mut next = self.bracket(&[], 0, self.least_breach);
        while let Some(bracket) = next {
            let mut candidates = self.legal_candidates(&bracket);
            Criterion::ALL
                .iter()
                .copied()
                .for_each(|criterion| self.keep_best(&bracket, &mut candidates, criterion));
            let [best] = &candidates[..] else { panic!("the order leaves one candidate") };
            visit(&bracket, best);
            next = self.bracket_after(&bracket, best);
        }
    }

    pub fn colour(&self, higher: Rank, lower: Rank) -> (i32, u8) {
        past::colour(self.tournament, self.round, &self.players[higher], &self.players[lower])
    }

    /// The lightest breach with which these players can be paired off. C4 asks that it be none.
    fn completion(&self, players: Players, bye_score: Option<i32>) -> u64 {
        if players == 0 {
            return 0;
        }
        if let Some(&known) = self.known.borrow().get(&(players, bye_score)) {
            return known;
        }
        let first = players.trailing_zeros() as Rank;
        let rest = players & !(1 << first);
        let mut least = IMPOSSIBLE;
        if players.count_ones() % 2 == 1
            && bye_score.is_none_or(|score| score == self.players[first].score)
        {
            least = self.completion(rest, bye_score)
                + if self.players[first].may_have_bye { 0 } else { SECOND_BYE };
        }
        for other in (0..self.players.len()).filter(|other| rest >> other & 1 == 1) {
            if self.breaches[first][other] < least {
                least = least.min(
                    self.breaches[first][other] + self.completion(rest & !(1 << other), bye_score),
                );
            }
        }
        self.known.borrow_mut().insert((players, bye_score), least);
        least
    }

    fn bracket(
        &self,
        moved_down: &[Rank],
        first_resident: Rank,
        allowance: u64,
    ) -> Option<Bracket> {
        let score = self.players.get(first_resident)?.score;
        let residents =
            (first_resident..self.players.len()).filter(|&rank| self.players[rank].score == score);
        Some(Bracket {
            players: moved_down.iter().copied().chain(residents).collect(),
            first_resident,
            allowance,
        })
    }

    fn bracket_after(&self, bracket: &Bracket, candidate: &Candidate) -> Option<Bracket> {
        self.bracket(
            &candidate.downfloaters,
            bracket.players.last()? + 1,
            bracket.allowance - self.weight(candidate),
        )
    }

    fn weight(&self, candidate: &Candidate) -> u64 {
        candidate.pairs.iter().map(|&(a, b)| self.breaches[a][b]).sum()
    }

    /// Every set of compatible pairs, no two MDPs together.
    pub fn candidates(&self, bracket: &Bracket) -> Vec<Candidate> {
        let mut all = Vec::new();
        self.extend(bracket, &bracket.players, &mut Candidate::default(), &mut all);
        all
    }

    fn extend(
        &self,
        bracket: &Bracket,
        free: &[Rank],
        candidate: &mut Candidate,
        all: &mut Vec<Candidate>,
    ) {
        let [first, rest @ ..] = free else { return all.push(candidate.clone()) };
        for &other in rest.iter().filter(|&&other| other >= bracket.first_resident) {
            candidate.pairs.push((*first, other));
            if self.weight(candidate) <= bracket.allowance {
                let free: Vec<Rank> = rest.iter().copied().filter(|&rank| rank != other).collect();
                self.extend(bracket, &free, candidate, all);
            }
            candidate.pairs.pop();
        }
        candidate.downfloaters.push(*first);
        self.extend(bracket, rest, candidate, all);
        candidate.downfloaters.pop();
    }

    /// C4, and with `lowest_bye` C5 as well.
    pub fn is_legal(&self, bracket: &Bracket, candidate: &Candidate, lowest_bye: bool) -> bool {
        let below = bracket.players.last().unwrap() + 1..self.players.len();
        let unpaired =
            candidate.downfloaters.iter().copied().chain(below).map(|rank| 1 << rank).sum();
        let bye_score = self.bye_score.filter(|_| lowest_bye);
        self.weight(candidate) + self.completion(unpaired, bye_score) == bracket.allowance
    }

    /// Whether some whole round pairs this player below the bracket, or gives them the bye.
    pub fn can_end_below(&self, bracket: &Bracket, player: Rank, lowest_bye: bool) -> bool {
        let below = bracket.players.last().unwrap() + 1..self.players.len();
        let others: Players = bracket
            .players
            .iter()
            .copied()
            .chain(below.clone())
            .filter(|&rank| rank != player)
            .map(|rank| 1 << rank)
            .sum();
        let bye_score = self.bye_score.filter(|_| lowest_bye);
        let with_bye = (self.players.len() % 2 == 1)
            .then(|| self.completion(1 << player, bye_score) + self.completion(others, None));
        let with_opponent = below.map(|other| {
            self.breaches[player][other] + self.completion(others & !(1 << other), bye_score)
        });
        with_opponent.chain(with_bye).any(|weight| weight == bracket.allowance)
    }

    pub fn heaviest_bar(&self, a: Rank, b: Rank) -> Option<Bar> {
        let bars = [
            (REMATCH, Bar::Rematch),
            (KEPT_APART, Bar::KeptApart),
            (SAME_COLOUR, Bar::SameColour),
            (WISH, Bar::Wish),
        ];
        bars.into_iter().find(|(weight, _)| self.breaches[a][b] >= *weight).map(|(_, bar)| bar)
    }

    fn legal_candidates(&self, bracket: &Bracket) -> Vec<Candidate> {
        let mut candidates = self.candidates(bracket);
        candidates.retain(|candidate| self.is_legal(bracket, candidate, true));
        candidates
    }

    pub fn keep_best(
        &self,
        bracket: &Bracket,
        candidates: &mut Vec<Candidate>,
        criterion: Criterion,
    ) {
        if candidates.len() > 1 {
            // C8 depends on the downfloaters alone, and is slow.
            let mut known = FxHashMap::default();
            let value = |candidate: &Candidate| match criterion {
                C8 => known
                    .entry(candidate.downfloaters.clone())
                    .or_insert_with(|| self.value(bracket, candidate, C8))
                    .clone(),
                _ => self.value(bracket, candidate, criterion),
            };
            let values: Vec<Vec<i32>> = candidates.iter().map(value).collect();
            let best = values.iter().min();
            let mut values = values.iter();
            candidates.retain(|_| values.next() == best);
        }
    }

    /// How a candidate does by one criterion. Smaller is better.
    fn value(&self, bracket: &Bracket, candidate: &Candidate, criterion: Criterion) -> Vec<i32> {
        let player = |rank: Rank| &self.players[rank];
        let is_mdp = |rank: Rank| rank < bracket.first_resident;
        let count = |count: usize| vec![count as i32];
        let pairs = candidate.pairs.iter().copied();
        let floaters = candidate.downfloaters.iter().copied();
        let mdp_pairs = pairs.clone().filter(|&(a, _)| is_mdp(a));
        let remainder_pairs = pairs.clone().filter(|&(a, _)| !is_mdp(a));
        let given_to_topscorers_pairs = (pairs.clone())
            .filter(|&(a, b)| player(a).is_topscorer || player(b).is_topscorer)
            .flat_map(|(a, b)| {
                [(player(a), self.colour(a, b).0), (player(b), -self.colour(a, b).0)]
            });
        let clashes =
            (pairs.clone().map(|(a, b)| (player(a).preference(), player(b).preference())))
                .filter(|(a, b)| a.0 != 0 && a.0 == b.0);
        let ago = usize::from(matches!(criterion, C16 | C17 | C20 | C21));
        let down_again = floaters.clone().filter(|&rank| player(rank).floats[ago] == 1);
        let up_again = mdp_pairs.clone().filter(|&(_, b)| player(b).floats[ago] == -1);
        match criterion {
            C6 => count(floaters.count()),
            C7 => floaters.map(|rank| player(rank).score).collect(),
            C8 => self.bracket_after(bracket, candidate).map_or(Vec::new(), |next| {
                let both = |best: &Candidate| {
                    [self.value(&next, best, C6), self.value(&next, best, C7)].concat()
                };
                self.legal_candidates(&next).iter().map(both).min().unwrap()
            }),
            C9 => match candidate.downfloaters[..] {
                [only] if self.bye_score >= Some(player(bracket.first_resident).score) => {
                    count(player(only).unplayed)
                }
                _ => count(0),
            },
            C10 => {
                let goes_beyond = |(player, given): &(&Past, i32)| player.difference() * given >= 2;
                count(given_to_topscorers_pairs.filter(goes_beyond).count())
            }
            C11 => count(
                given_to_topscorers_pairs
                    .filter(|(player, given)| player.colours.ends_with(&[*given; 2]))
                    .count(),
            ),
            C12 => count(clashes.count()),
            C13 => count(clashes.filter(|(a, b)| a.1 > MILD && b.1 > MILD).count()),
            C14 | C16 => count(down_again.filter(|&rank| !is_mdp(rank)).count()),
            C15 | C17 => count(up_again.count()),
            C18 | C20 => {
                down_again.filter(|&rank| is_mdp(rank)).map(|rank| player(rank).score).collect()
            }
            C19 | C21 => up_again.map(|(a, _)| player(a).score).collect(),
            MdpsPaired => mdp_pairs.map(|(a, _)| a as i32).collect(),
            MdpOpponents => mdp_pairs.map(|(_, b)| b as i32).collect(),
            Exchange => {
                let is_in_remainder =
                    |rank: &Rank| !is_mdp(*rank) && mdp_pairs.clone().all(|(_, b)| b != *rank);
                let remainder: Vec<Rank> =
                    bracket.players.iter().copied().filter(is_in_remainder).collect();
                exchange_key(
                    &remainder_pairs
                        .map(|(a, _)| remainder.binary_search(&a).unwrap() as i32)
                        .collect::<Vec<_>>(),
                )
            }
            Transposition => remainder_pairs.map(|(_, b)| b as i32).collect(),
        }
    }
}

/// The four keys of the exchange that makes these bracket sequence numbers, from 0, into S1.
fn exchange_key(s1: &[i32]) -> Vec<i32> {
    let original = 0..s1.len() as i32;
    let leaving: Vec<i32> = original.clone().filter(|number| !s1.contains(number)).collect();
    let entering: Vec<i32> =
        s1.iter().copied().filter(|number| !original.contains(number)).collect();
    let first_two =
        [leaving.len() as i32, entering.iter().sum::<i32>() - leaving.iter().sum::<i32>()];
    first_two
        .into_iter()
        .chain(leaving.iter().rev().map(|number| -number))
        .chain(entering)
        .collect()
}

fn breach(tournament: &Tournament, round: Round, a: &Past, b: &Past) -> u64 {
    let is_apart = |strictness| {
        let rulings = tournament
            .separations
            .iter()
            .filter(|ruling| ruling.holds_in(round) && ruling.strictness == strictness);
        let mut groups = rulings.map(|ruling| &ruling.group);
        groups.any(|group| matches!(group, Group::Named { members, .. } if members.contains(&a.id) && members.contains(&b.id)))
    };
    let is_same_colour = a.preference() == b.preference()
        && a.preference().1 == ABSOLUTE
        && !a.is_topscorer
        && !b.is_topscorer;
    WISH * u64::from(is_apart(Strictness::Wish))
        + SAME_COLOUR * u64::from(is_same_colour)
        + KEPT_APART * u64::from(is_apart(Strictness::Rule))
        + REMATCH * u64::from(a.met.contains(&b.id))
}

//! The rules done plainly: every set of upfloaters and every pairing is listed.
//!
//! It shares only the teams' cards and their virtual points with the engine.

use std::cmp::Reverse;

use crate::game::Side::{self, Black, White};
use crate::pairing::acceleration::virtual_points;
use crate::tournament::settings::matches::ColourPreferences;
use crate::tournament::*;

/// An index into the teams, which is the pairing number less one.
type Tpn = usize;
type Pairs = Vec<(Tpn, Tpn)>;
/// White and Black in match order, and the bye.
type Matches = (Vec<(EntryId, EntryId)>, Option<EntryId>);

struct Past {
    points: Points,
    secondary: Points,
    score: Points,
    barred: Vec<Tpn>,
    colours: Vec<Side>,
    /// The colour, and whether it is a strong type B preference.
    wants: Option<(Side, bool)>,
    is_floater: bool,
    may_have_bye: bool,
}

pub struct Twin<'t> {
    tournament: &'t Tournament,
    teams: Vec<Past>,
    field: Vec<Tpn>,
}

impl<'t> Twin<'t> {
    pub fn new(tournament: &'t Tournament, round: Round) -> Self {
        let teams = (0..tournament.teams.len()).map(|team| past(tournament, round, team));
        let plays = |&team: &Tpn| tournament.bye(round, tournament.teams[team].id).is_none();
        let field = (0..tournament.teams.len()).filter(plays).collect();
        Self { tournament, teams: teams.collect(), field }
    }

    /// `None` if no round is legal.
    pub fn round(&self) -> Option<Matches> {
        let mut bye = None;
        if self.field.len() % 2 == 1 {
            let fits = |&team: &Tpn| {
                self.teams[team].may_have_bye && self.is_pairable(&without(&self.field, &[team]))
            };
            let key = |&team: &Tpn| {
                (Reverse(self.teams[team].score), self.teams[team].colours.len(), team)
            };
            bye = Some(self.field.iter().copied().filter(fits).max_by_key(key)?);
        }
        let (mut left, mut pairs) = (without(&self.field, bye.as_slice()), Pairs::new());
        while let Some(top) = left.iter().map(|&team| self.teams[team].score).max() {
            let (residents, lower): (Vec<Tpn>, Vec<Tpn>) =
                left.iter().partition(|&&team| self.teams[team].score == top);
            let upfloaters = self.upfloaters(top, &residents, &lower)?;
            pairs.extend(self.best_pairs(&[residents, upfloaters.clone()].concat(), &upfloaters));
            left = without(&lower, &upfloaters);
        }
        pairs.sort_by_key(|&(a, b)| {
            let [a_score, b_score] = [a, b].map(|team| self.teams[team].score);
            let higher = if b_score > a_score { b } else { a };
            (Reverse(a_score.max(b_score)), Reverse(a_score + b_score), higher)
        });
        let id = |team: Tpn| self.tournament.teams[team].id;
        let coloured = pairs.into_iter().map(|pair| self.white_first(pair));
        Some((coloured.map(|(white, black)| (id(white), id(black))).collect(), bye.map(id)))
    }

    fn upfloaters(&self, top: Points, residents: &[Tpn], lower: &[Tpn]) -> Option<Vec<Tpn>> {
        let score = |team: &Tpn| self.teams[*team].score;
        let sets_of = |size: usize| {
            let picks =
                (0u32..1 << lower.len()).filter(move |bits| bits.count_ones() as usize == size);
            picks.map(|bits| {
                let picked = lower.iter().enumerate().filter(|(place, _)| bits >> place & 1 == 1);
                picked.map(|(_, &team)| team).collect::<Vec<Tpn>>()
            })
        };
        let is_legal = |set: &Vec<Tpn>| {
            self.is_pairable(&[residents, set].concat()) && self.is_pairable(&without(lower, set))
        };
        let next = self.field.iter().map(score).filter(|&score| score < top).max();
        let key = |set: &Vec<Tpn>| {
            let mut order: Vec<_> = set.iter().map(|team| (Reverse(score(team)), *team)).collect();
            order.sort_unstable();
            let c5: Vec<_> = order.iter().rev().map(|&(score, _)| score).collect();
            let c7 = set.iter().filter(|&&team| self.teams[team].is_floater).count();
            (c5, !self.passes_c6(next, &without(lower, set)), c7, order)
        };
        (0..=lower.len()).find_map(|size| sets_of(size).filter(is_legal).min_by_key(key))
    }

    fn passes_c6(&self, next: Option<Points>, left: &[Tpn]) -> bool {
        let (group, below): (Vec<Tpn>, Vec<Tpn>) =
            left.iter().partition(|&&team| Some(self.teams[team].score) == next);
        let works = |up: &[Tpn]| {
            self.is_pairable(&[&group[..], up].concat()) && self.is_pairable(&without(&below, up))
        };
        works(&[]) || below.iter().any(|&team| works(&[team]))
    }

    fn best_pairs(&self, bracket: &[Tpn], upfloaters: &[Tpn]) -> Pairs {
        let mut bracket = bracket.to_vec();
        bracket.sort_unstable();
        let key = |pairs: &Pairs| {
            let wishes =
                pairs.iter().filter_map(|&(a, b)| self.teams[a].wants.zip(self.teams[b].wants));
            let clashes = wishes.filter(|(a, b)| a.0 == b.0);
            let both_ways = pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
            let c10 =
                both_ways.filter(|(a, b)| self.teams[*a].is_floater && upfloaters.contains(b));
            let identifier: (Vec<Tpn>, Vec<Tpn>) = pairs.iter().copied().unzip();
            let c9 = clashes.clone().filter(|(a, b)| a.1 && b.1);
            (clashes.count(), c9.count(), c10.count(), identifier)
        };
        self.pairings(&bracket).into_iter().min_by_key(key).unwrap()
    }

    fn pairings(&self, teams: &[Tpn]) -> Vec<Pairs> {
        let [first, rest @ ..] = teams else { return vec![Pairs::new()] };
        let opponents = rest.iter().filter(|other| !self.teams[*first].barred.contains(other));
        let with = |&other: &Tpn| {
            let others = self.pairings(&without(rest, &[other])).into_iter();
            others.map(move |pairs| [vec![(*first, other)], pairs].concat())
        };
        opponents.flat_map(with).collect()
    }

    fn is_pairable(&self, teams: &[Tpn]) -> bool {
        let [first, rest @ ..] = teams else { return true };
        let works = |other: &Tpn| {
            !self.teams[*first].barred.contains(other)
                && self.is_pairable(&without(rest, &[*other]))
        };
        rest.len() % 2 == 1 && rest.iter().any(works)
    }

    fn white_first(&self, (a, b): (Tpn, Tpn)) -> (Tpn, Tpn) {
        let key = |team: Tpn| (self.teams[team].points, self.teams[team].secondary);
        let (first, other) = if key(b) > key(a) { (b, a) } else { (a, b) };
        if self.colour(first, other) == White { (first, other) } else { (other, first) }
    }

    fn colour(&self, first: Tpn, other: Tpn) -> Side {
        let (own, others) = (&self.teams[first], &self.teams[other]);
        if own.colours.is_empty() && others.colours.is_empty() {
            let initial = self.tournament.settings.pairing.first_colour;
            return if first.is_multiple_of(2) { initial } else { !initial };
        }
        match (own.wants, others.wants) {
            (Some((side, _)), None) | (Some((side, true)), Some((_, false))) => return side,
            (None, Some((side, _))) | (Some((_, false)), Some((side, true))) => return !side,
            (Some((side, _)), Some((wanted, _))) if side != wanted => return side,
            _ => {}
        }
        if difference(&own.colours) != difference(&others.colours) {
            return if difference(&own.colours) < difference(&others.colours) {
                White
            } else {
                Black
            };
        }
        let mut both = own.colours.iter().rev().zip(others.colours.iter().rev());
        match (both.find(|(a, b)| a != b), own.wants, own.colours.last()) {
            (Some((&had, _)), _, _) | (None, None, Some(&had)) => !had,
            (None, Some((side, _)), _) => side,
            (None, None, None) => *others.colours.last().unwrap(),
        }
    }
}

fn past(tournament: &Tournament, round: Round, team: Tpn) -> Past {
    let (rules, before) = (&tournament.settings.matches, round.index());
    let (cards, at) = (tournament.team_cards(before), Competitor::from_index(team));
    let total =
        |team, rounds, score| (0..rounds).map(|r| cards.points(team, r, score)).sum::<Points>();
    let score = |team, rounds| {
        total(team, rounds, rules.primary)
            + virtual_points(tournament, Round::from_index(rounds))[team]
    };
    let card = cards.outcomes.of(at);
    let played = |outcome: &Outcome| match *outcome {
        Outcome::Game { opponent, side, .. } => Some((opponent, side)),
        _ => None,
    };
    let (mut barred, colours): (Vec<Tpn>, Vec<Side>) =
        card.iter().filter_map(played).map(|(opponent, side)| (opponent.index(), side)).unzip();
    for separation in &tournament.separations {
        if let Group::Named { members, .. } = &separation.group
            && members.contains(&tournament.teams[team].id)
        {
            barred.extend(members.iter().map(|id| id.0 as usize - 1));
        }
    }
    let rounds_left = tournament.settings.rounds.unwrap().0 - round.0;
    let floated = |(met, _)| score(met, before - 1) != score(at, before - 1);
    let uses_secondary = rules.secondary_gives_colours;
    Past {
        points: total(at, before, rules.primary),
        secondary: total(at, if uses_secondary { before } else { 0 }, rules.primary.other()),
        score: score(at, before),
        barred,
        wants: preference(&colours, rules.colour_preferences, rounds_left == 0),
        colours,
        is_floater: rounds_left > 1 && card.last().and_then(played).is_some_and(floated),
        may_have_bye: !card.iter().any(|outcome| {
            matches!(outcome, Outcome::Bye(ByeKind::Pairing | ByeKind::Full))
                || matches!(outcome, Outcome::Forfeit { won: true, .. })
        }),
    }
}

fn preference(colours: &[Side], kind: ColourPreferences, is_last: bool) -> Option<(Side, bool)> {
    let is_b = kind == ColourPreferences::TypeB;
    match (difference(colours), colours) {
        _ if kind == ColourPreferences::None => None,
        (..=-2, _) | (0 | -1, [.., Black, Black]) => Some((White, is_b)),
        (2.., _) | (0 | 1, [.., White, White]) => Some((Black, is_b)),
        (-1, _) if is_b => Some((White, false)),
        (1, _) if is_b => Some((Black, false)),
        (0, [.., last]) if is_b && !is_last => Some((!*last, false)),
        _ => None,
    }
}

fn difference(colours: &[Side]) -> i32 {
    colours.iter().map(|&side| if side == White { 1 } else { -1 }).sum()
}

fn without(teams: &[Tpn], gone: &[Tpn]) -> Vec<Tpn> {
    teams.iter().copied().filter(|team| !gone.contains(team)).collect()
}

//! Rating tournaments one after another, each from what the earlier ones left.

use std::collections::VecDeque;

use chrono::NaiveDate;
use rustc_hash::FxHashMap;

use super::account::Account;
use super::step::{Cause, Played, Step};
use crate::standings::elo::Performance;
use crate::standings::rating_change::{RatedGame, RatingChange};
use crate::tournament::settings::ranking::{RatingFormula, RatingRules};
use crate::tournament::{
    Competitor, Outcome, PersonId, Points, Rating, Round, Score, Speed, Tournament, TournamentId,
    limits,
};

/// As much of a tournament as its rating needs, so that thousands fit in memory.
#[derive(Debug, Clone)]
pub struct Games {
    pub tournament: TournamentId,
    pub date: NaiveDate,
    pub speed: Speed,
    formula: (RatingFormula, u16),
    /// In order of start number.
    players: Vec<Player>,
}

#[derive(Debug, Clone)]
struct Player {
    person: PersonId,
    entered: Option<Rating>,
    games: Vec<(Round, Competitor, Score)>,
}

impl Games {
    pub fn of(tournament: &Tournament, date: NaiveDate, rules: RatingRules) -> Self {
        let own = &tournament.settings.ranking;
        let cards = tournament.cards(if own.unrated { 0 } else { tournament.rounds.len() });
        let rated = |(round, outcome): (usize, &Outcome)| match *outcome {
            Outcome::Game { opponent, score, rated: true, .. } => {
                Some((Round::from_index(round), opponent, score))
            }
            _ => None,
        };
        let entries = Competitor::all(tournament.entries.len()).zip(&tournament.entries);
        let players = entries.map(|(at, entry)| Player {
            person: entry.person.id,
            entered: entry.rating,
            games: cards.of(at).iter().enumerate().filter_map(rated).collect(),
        });
        Self {
            tournament: tournament.id,
            date,
            speed: tournament.settings.speed,
            formula: rules.over((own.rating_formula, own.k())),
            players: players.collect(),
        }
    }

    /// Each player's step, worked out from the start list. One who played no game has none.
    pub fn as_entered(&self) -> Vec<Option<Step>> {
        let ratings: Vec<_> = self.players.iter().map(|player| player.entered).collect();
        let step = |(player, result): (&Player, RatingChange)| {
            let step = Step::new(self.date, Cause::Played(self.played(player, &result)));
            (!player.games.is_empty()).then_some(step)
        };
        self.players.iter().zip(self.results(&ratings)).map(step).collect()
    }

    fn results(&self, ratings: &[Option<Rating>]) -> impl Iterator<Item = RatingChange> {
        let rated = |&(round, opponent, score): &(Round, Competitor, Score)| {
            Some(RatedGame { round, opponent, rating: ratings[opponent]?, score })
        };
        self.players.iter().zip(ratings).map(move |(player, &own)| {
            RatingChange::of(own, player.games.iter().filter_map(rated).collect(), self.formula)
        })
    }

    fn played(&self, player: &Player, result: &RatingChange) -> Played {
        Played {
            tournament: self.tournament,
            entered: player.entered,
            basis: result.old,
            games: result.games.len() as u16,
            score: result.score,
            change: result.change,
        }
    }
}

/// One speed's accounts, as they are made again from their facts.
pub struct Run {
    first_games: Option<u16>,
    people: FxHashMap<PersonId, Runner>,
}

#[derive(Default)]
struct Runner {
    account: Account,
    /// The adjustments still to come, each with the tournament of its own day that it follows.
    waiting: VecDeque<(Option<TournamentId>, Step)>,
    /// A newcomer's rated opponents so far, and the score against them.
    trial: (Vec<Rating>, Points),
}

impl Run {
    /// Keeps the starting values and the adjustments of these accounts.
    pub fn new(rules: RatingRules, accounts: impl Iterator<Item = (PersonId, Account)>) -> Self {
        let people = accounts.map(|(person, account)| (person, Runner::of(account))).collect();
        Self { first_games: rules.first_games, people }
    }

    /// Rates the next tournament. Someone with no rating so far takes that of the start list.
    pub fn rate(&mut self, games: &Games) {
        let rating = |player: &Player| {
            let runner = self.people.entry(player.person).or_default();
            runner.adjust_before(games.date);
            runner.account.rating().or(player.entered)
        };
        let ratings: Vec<_> = games.players.iter().map(rating).collect();
        for (player, result) in games.players.iter().zip(games.results(&ratings)) {
            let runner = self.people.entry(player.person).or_default();
            // A reserve who never played has a step only if it gives them their starting value.
            let is_start = runner.account.rating().is_none() && player.entered.is_some();
            if player.games.is_empty() && !is_start {
                continue;
            }
            let mut played = games.played(player, &result);
            if let (None, Some(needed)) = (result.old, self.first_games) {
                played.basis = runner.first_rating(&result, needed);
            }
            runner.push(Step::new(games.date, Cause::Played(played)));
        }
    }

    pub fn finish(self) -> impl Iterator<Item = (PersonId, Account)> {
        self.people.into_iter().map(|(person, mut runner)| {
            runner.adjust_before(NaiveDate::MAX);
            (person, runner.account)
        })
    }
}

impl Runner {
    fn of(account: Account) -> Self {
        let (mut waiting, mut latest) = (VecDeque::new(), None);
        for step in account.steps {
            if let Some(played) = step.played() {
                latest = Some((played.tournament, step.date));
            } else {
                let follows = latest.filter(|&(_, date)| date == step.date).map(|(id, _)| id);
                waiting.push_back((follows, step));
            }
        }
        let account = Account { start: account.start, steps: Vec::new(), shares: account.shares };
        Self { account, waiting, ..Self::default() }
    }

    fn push(&mut self, mut step: Step) {
        step.count_from(self.account.rating());
        self.account.steps.push(step);
    }

    /// Takes the adjustments that come before the next tournament, which ends on this day.
    fn adjust_before(&mut self, day: NaiveDate) {
        while let Some((follows, step)) = self.waiting.pop_front() {
            let is_due = follows.is_none_or(|id| self.account.played(id).is_some());
            if step.date > day || (step.date == day && !is_due) {
                return self.waiting.push_front((follows, step));
            }
            self.push(step);
        }
    }

    /// The performance in all their games so far, once they are enough and not all lost.
    fn first_rating(&mut self, result: &RatingChange, needed: u16) -> Option<Rating> {
        let (opponents, score) = &mut self.trial;
        opponents.extend(result.games.iter().map(|game| game.rating));
        *score += result.score;
        let is_enough = opponents.len() >= needed.into() && *score > Points::ZERO;
        let performance = Performance::of(opponents, *score).filter(|_| is_enough)?;
        Some(Rating(performance.rating().clamp(1, limits::RATING.into()) as u16))
    }
}

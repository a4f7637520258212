//! Making one account of two, and two of one.

use chrono::NaiveDate;

use super::account::{Account, Share};
use super::step::{Cause, Step};
use crate::tournament::TournamentId;

impl Account {
    /// Notes whose the facts are that no share has yet, before a merge.
    pub fn claimed_by(mut self, mut tournaments: Vec<TournamentId>) -> Self {
        let is_own = |step: &&Step| {
            step.played().is_none() && !self.shares.iter().any(|share| share.has(step))
        };
        let adjustments = self.steps.iter().filter(is_own).cloned().collect();
        tournaments.retain(|id| !self.shares.iter().any(|share| share.tournaments.contains(id)));
        let start =
            self.start.filter(|_| self.shares.iter().all(|share| share.start != self.start));
        self.shares.push(Share { tournaments, start, adjustments });
        self
    }

    /// The account of one who had been taken for two. It starts where the older of them does.
    pub fn joined(self, other: Self) -> Self {
        let age = |account: &Self| account.steps.first().map_or(NaiveDate::MAX, |step| step.date);
        let (mut older, newer) =
            if age(&other) < age(&self) { (other, self) } else { (self, other) };
        if older.first_basis().is_none() {
            older.start = older.start.or(newer.start);
        }
        older.shares.extend(newer.shares);
        for step in newer.steps {
            // Two entries of one tournament have become one, with the games of both.
            let twin = step.played().and_then(|played| {
                older.steps.iter().position(|known| known.is_of(played.tournament))
            });
            match (twin.map(|at| &mut older.steps[at].cause), step.played()) {
                (Some(Cause::Played(twin)), Some(played)) => {
                    twin.games = twin.games.saturating_add(played.games);
                    twin.score += played.score;
                    twin.basis = twin.basis.or(played.basis);
                    twin.change = twin.change.into_iter().chain(played.change).reduce(|a, b| a + b);
                }
                _ => older.add(step),
            }
        }
        older.recount();
        older
    }

    /// Takes out the account of the one who leaves with these tournaments.
    pub fn part_with(&mut self, moved: &[TournamentId]) -> Self {
        let leaves = |share: &mut Share| {
            !share.tournaments.is_empty() && share.tournaments.iter().all(|id| moved.contains(id))
        };
        let shares: Vec<Share> = self.shares.extract_if(.., leaves).collect();
        let is_theirs = |step: &mut Step| match step.played() {
            Some(played) => moved.contains(&played.tournament),
            None => shares.iter().any(|share| share.has(step)),
        };
        let steps = self.steps.extract_if(.., is_theirs).collect();
        let start_of = |shares: &[Share]| shares.iter().find_map(|share| share.start);
        if shares.iter().any(|share| share.start == self.start) {
            self.start = start_of(&self.shares);
        }
        let mut other = Self { start: start_of(&shares), steps, shares: Vec::new() };
        self.recount();
        other.recount();
        other
    }
}

impl Share {
    fn has(&self, step: &Step) -> bool {
        self.adjustments.iter().any(|own| (own.date, &own.cause) == (step.date, &step.cause))
    }
}

//! How one person came by their rating at one speed.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::step::{Amount, Cause, Played, Step};
use crate::tournament::{Rating, TournamentId};

/// A starting value, and the tournaments and adjustments since.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// Without one, the account starts from the first rating that a start list gives.
    pub start: Option<Rating>,
    /// In order of date.
    pub steps: Vec<Step>,
    /// What each of the people who were merged into this one brought.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shares: Vec<Share>,
}

/// The facts of one of two merged people, kept in case the merge is taken apart.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    /// Those that they had entered, by which they are known again.
    pub tournaments: Vec<TournamentId>,
    pub start: Option<Rating>,
    pub adjustments: Vec<Step>,
}

impl Account {
    pub fn rating(&self) -> Option<Rating> {
        self.before(self.steps.len())
    }

    /// The rating that a step found.
    pub fn before(&self, step: usize) -> Option<Rating> {
        step.checked_sub(1).map_or(self.start, |earlier| self.steps[earlier].rating)
    }

    /// The steps up to the end of a day.
    pub fn until(&self, day: NaiveDate) -> &[Step] {
        &self.steps[..self.steps.partition_point(|step| step.date <= day)]
    }

    pub fn played(&self, tournament: TournamentId) -> Option<&Played> {
        self.steps.iter().find(|step| step.is_of(tournament))?.played()
    }

    /// Whether taking this rating from a list would undo what has been carried since.
    pub fn has_left(&self, listed: Option<Rating>) -> bool {
        let began_with = |played: &Played| played.entered == listed || played.basis == listed;
        let mut steps = self.steps.iter().enumerate();
        listed != self.rating()
            && steps.any(|(at, step)| {
                listed.is_none()
                    || self.before(at) == listed
                    || step.played().is_some_and(began_with)
            })
    }

    /// Adds a step after the others of its day.
    pub fn add(&mut self, step: Step) {
        self.steps.insert(self.until(step.date).len(), step);
        self.recount();
    }

    /// Puts a tournament's step in, in place of the one that it had.
    pub fn enter(&mut self, step: Step) {
        let Some(tournament) = step.played().map(|played| played.tournament) else { return };
        let known = self.steps.iter().position(|known| known.is_of(tournament));
        if let Some(at) = known.filter(|&at| self.steps[at].date == step.date) {
            self.steps[at] = step;
            return self.recount();
        }
        // The changes add up on one start, in whatever order they are carried.
        if known != Some(0) && !self.steps.is_empty() && self.until(step.date).is_empty() {
            self.start = self.start.or(self.first_basis());
        }
        self.steps.retain(|known| !known.is_of(tournament));
        self.add(step);
    }

    /// Takes steps out, with their changes.
    pub fn remove(&mut self, is_gone: impl Fn(&Step) -> bool) {
        let first = self.first_basis();
        self.steps.retain(|step| !is_gone(step));
        if self.first_basis() != first {
            self.start = self.start.or(first);
        }
        self.recount();
    }

    /// Records what was done by hand to the person's rating, which is `now`. `entered` gives their
    /// rating on a tournament's start list as it stands.
    pub fn catch_up(&mut self, now: Rating, entered: impl Fn(TournamentId) -> Option<Rating>) {
        let is_corrected = |played: &Played| {
            played.entered != Some(now) && entered(played.tournament) == Some(now)
        };
        let corrected = self.steps.iter().rposition(|step| step.played().is_some_and(is_corrected));
        // A corrected start list says what the rating was before its games, not after them.
        let at = corrected.unwrap_or(self.steps.len());
        if let Some(Cause::Played(played)) = self.steps.get_mut(at).map(|step| &mut step.cause) {
            (played.entered, played.basis) = (Some(now), Some(now));
        }
        match (at, self.before(at)) {
            (_, before) if before == Some(now) => {}
            (0, None) if corrected.is_some() => {}
            (0, _) => self.start = Some(now),
            (_, before) => {
                let by = |before: Rating| Amount::By(i32::from(now.0) - i32::from(before.0));
                let cause = Cause::Adjusted(before.map_or(Amount::To(now), by), None);
                self.steps.insert(at, Step::new(self.steps[at - 1].date, cause));
            }
        }
        self.recount();
    }

    pub fn recount(&mut self) {
        let mut rating = self.start;
        for step in &mut self.steps {
            step.count_from(rating);
            rating = step.rating;
        }
    }

    /// The rating that the first rated tournament began from.
    pub fn first_basis(&self) -> Option<Rating> {
        self.steps.iter().find_map(|step| step.played()?.basis)
    }
}

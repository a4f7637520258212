//! One tournament as the rating list has counted it.

use serde::Serialize;

use super::book::Book;
use crate::error::Result;
use crate::ops::{Question, Snapshot};
use crate::standings::ratings::{Games, Played, Step};
use crate::tournament::settings::ranking::RatingRules;
use crate::tournament::{Tournament, TournamentId};

/// How far a tournament's changes have been carried.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Carriage {
    Waiting,
    Carried,
    /// It was corrected afterwards.
    Outdated,
}

/// A tournament with the ratings and the formula that it is rated by, which in a file that is
/// rated in order need not be its own.
pub struct AsRated(pub TournamentId);

impl Question for AsRated {
    type Answer = (Tournament, Carriage);

    fn answer(&self, event: &Snapshot<'_>) -> Result<Self::Answer> {
        as_rated(event, &Book::open(event)?, event.details()?.ratings, self.0)
    }
}

/// Several tournaments, each as [`AsRated`] gives it.
pub struct EachAsRated(pub Vec<TournamentId>);

impl Question for EachAsRated {
    type Answer = Vec<Tournament>;

    fn answer(&self, event: &Snapshot<'_>) -> Result<Self::Answer> {
        let (book, rules) = (Book::open(event)?, event.details()?.ratings);
        self.0.iter().map(|&id| Ok(as_rated(event, &book, rules, id)?.0)).collect()
    }
}

fn as_rated(
    event: &Snapshot<'_>,
    book: &Book,
    rules: RatingRules,
    id: TournamentId,
) -> Result<(Tournament, Carriage)> {
    let mut tournament = event.tournament(id)?;
    let own = &mut tournament.settings.ranking;
    let (formula, k) = rules.over((own.rating_formula, own.k()));
    (own.rating_formula, own.k_factor) = (formula, Some(k));
    let mut carried = Vec::new();
    for entry in &mut tournament.entries {
        let account = book.account(event, entry.person.id, tournament.settings.speed)?;
        let played = account.played(id).copied();
        if let Some(played) = played.filter(|it| rules.in_order && it.entered == entry.rating) {
            entry.rating = played.change.and(played.basis);
        }
        carried.push(played);
    }
    let due = Games::of(&tournament, Default::default(), rules).as_entered();
    let outcome = |played: Option<&Played>| played.map(|it| (it.games, it.score, it.change));
    let is_same = |(carried, due): (&Option<Played>, &Option<Step>)| {
        outcome(carried.as_ref()) == outcome(due.as_ref().and_then(Step::played))
    };
    let carriage = match carried.iter().any(Option::is_some) {
        false => Carriage::Waiting,
        true if carried.iter().zip(&due).all(is_same) => Carriage::Carried,
        true => Carriage::Outdated,
    };
    Ok((tournament, carriage))
}

//! Ranking a tournament as its system asks: by points and tie-breaks, or by its bracket.

use super::counted::rounds_begun;
use super::{Chain, Field, Standings};
use crate::error::Result;
use crate::pairing::knockout::Bracket;
use crate::tournament::{Round, System, Tournament};

impl<'t> Standings<'t> {
    /// The latest standings, by the tournament's own chain.
    pub fn of(tournament: &'t Tournament) -> Result<Self> {
        rank(tournament, None, None)
    }
}

/// The standings after a round, by a chain. The defaults are the latest round that has
/// begun and the tournament's own chain.
pub fn rank(
    tournament: &Tournament,
    round: Option<Round>,
    chain: Option<Chain>,
) -> Result<Standings<'_>> {
    let rounds = match round {
        Some(_) => tournament.find_round(round)?.0.index() + 1,
        None => rounds_begun(tournament),
    };
    let chain = chain.map_or_else(|| Chain::of(&tournament.settings), Ok)?;
    if tournament.settings.system != System::Knockout {
        return Ok(Standings::after(tournament, rounds, chain));
    }
    let bracket = Bracket::after(tournament, rounds);
    Ok(Standings::of_bracket(Field::new(tournament, rounds), chain, &bracket.places()))
}

/// The latest standings of each tournament, for the reports that span several.
pub fn rank_each<'t>(
    tournaments: impl IntoIterator<Item = &'t Tournament>,
) -> Result<Vec<Standings<'t>>> {
    tournaments.into_iter().map(Standings::of).collect()
}

/// For each paired round, the place of each entry after it.
pub fn places_by_round(tournament: &Tournament) -> Result<Vec<Vec<Option<usize>>>> {
    let places = |(round, _)| Ok(rank(tournament, Some(round), None)?.places());
    tournament.paired_rounds().map(places).collect()
}

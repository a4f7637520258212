//! Everything that a tournament awards, as one list for the diplomas.

use super::{Row, Standings};
use crate::tournament::Entrant;
use crate::tournament::settings::ranking::Category;

/// The places that are honoured where nothing says otherwise.
const PODIUM: usize = 3;

/// One award to one player or team.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Honour<'t> {
    pub winner: Entrant<'t>,
    /// The standings in which they have the place.
    pub among: Among<'t>,
    /// As those standings give it, and never their position among a prize's winners.
    pub place: usize,
    pub prize: Option<&'t str>,
}

/// The standings that a place is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Among<'t> {
    Everybody,
    Category(&'t str),
    /// The players of this board of the matches, counted from 1.
    Board(usize),
}

impl<'t> Standings<'t> {
    /// The first `places` (by default the medals), then the prizes or without a prize list each
    /// category's podium, and then the board prizes.
    pub fn honours(&self, places: Option<usize>) -> Vec<Honour<'t>> {
        let rules = &self.tournament().settings.ranking;
        let honour = |row: &Row, among, prize| Honour {
            winner: self.field.entrant(row.competitor),
            among,
            place: row.place,
            prize,
        };
        let last = places.unwrap_or(if rules.no_medals { 0 } else { PODIUM });
        let overall = self.rows().iter().take_while(|row| row.place <= last);
        let mut all: Vec<_> = overall.map(|row| honour(row, Among::Everybody, None)).collect();
        for award in self.awards() {
            let category = rules
                .categories
                .iter()
                .find(|one| Some(&one.name) == award.prize.category.as_ref());
            let (among, rows) = match category {
                Some(Category { name, filter }) => {
                    (Among::Category(name), self.select(filter).rows)
                }
                None => (Among::Everybody, self.rows().to_vec()),
            };
            // A prize for the first places overall only repeats their diplomas.
            let is_repeat = |row: &Row, won: &Row| {
                category.is_none() && row.place <= last && won.place >= row.place
            };
            let won = |row: &&Row| {
                award
                    .winners
                    .iter()
                    .any(|won| won.competitor == row.competitor && !is_repeat(row, won))
            };
            all.extend(
                rows.iter().filter(won).map(|row| honour(row, among, Some(&award.prize.name))),
            );
        }
        for category in rules.categories.iter().filter(|_| rules.prizes.is_empty()) {
            let rows = self.select(&category.filter).rows;
            let podium = rows.iter().take_while(|row| row.place <= PODIUM);
            all.extend(podium.map(|row| honour(row, Among::Category(&category.name), None)));
        }
        let boards = rules.board_prizes.by.map(|_| self.boards(rules.board_prizes));
        for (rows, board) in boards.iter().flatten().zip(1..) {
            all.extend(rows.iter().filter_map(|row| {
                let place = row.place.filter(|&place| place <= PODIUM)?;
                Some(Honour {
                    winner: row.entry.entrant(),
                    among: Among::Board(board),
                    place,
                    prize: None,
                })
            }));
        }
        all
    }
}

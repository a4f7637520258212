//! Which part of the field a table of standings shows.

use super::boards::board;
use super::standings::{category_standings, standings};
use crate::error::Result;
use crate::ops::ranking::Conditions;
use crate::report::Listing;
use crate::standings::Standings;
use crate::tournament::Tournament;
use crate::tournament::settings::ranking::{BoardMerit, BoardPrizes, Category, Filter};

/// A part of the field.
#[derive(Debug, Clone)]
pub enum Part {
    /// Those who meet the conditions, and with none everybody.
    Meeting(Conditions),
    /// A category, by its name or a part of it.
    Category(String),
    /// The players of one board of the matches. What is not given is as the tournament has set it.
    Board { board: usize, by: Option<BoardMerit>, least_games: Option<u8> },
}

impl Part {
    /// Of several tournaments, keeps those that have this part, if any does.
    pub fn narrow(&self, tournaments: &mut Vec<Tournament>) {
        let has_it = |tournament: &Tournament| match self {
            Self::Meeting(_) => true,
            Self::Category(name) => tournament.settings.ranking.find_category(name).is_ok(),
            Self::Board { board, .. } => *board <= tournament.settings.matches.board_count(),
        };
        if tournaments.iter().any(has_it) {
            tournaments.retain(has_it);
        }
    }

    pub fn of(&self, whole: &Standings) -> Result<Listing> {
        let settings = &whole.tournament().settings;
        match self {
            Self::Meeting(conditions) => Ok(match conditions.filter(settings.year())? {
                filter if filter == Filter::default() => standings(whole),
                filter => category_standings(whole, &Category { name: String::new(), filter }),
            }),
            Self::Category(name) => {
                Ok(category_standings(whole, settings.ranking.find_category(name)?))
            }
            &Self::Board { board: number, by, least_games } => {
                let usual = settings.ranking.board_prizes;
                let least_games = least_games.unwrap_or(usual.least_games);
                board(whole, number, BoardPrizes { by: by.or(usual.by), least_games })
            }
        }
    }
}

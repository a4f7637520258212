//! Parts of the field, and what is awarded in them.

use serde::{Deserialize, Serialize};

use crate::text::{Message, coded_enum, msg};
use crate::tournament::{Rating, Sex};

/// A named part of the field, with standings and prizes of its own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Category {
    pub name: String,
    pub filter: Filter,
}

/// Conditions that a player must all meet. Every limit is inclusive.
///
/// Ages are kept as years of birth, so that a category holds the same players in any later year.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Filter {
    pub sex: Option<Sex>,
    pub born_from: Option<i32>,
    pub born_to: Option<i32>,
    /// The year from which the two above were counted, if the event's own was only assumed. A
    /// timetable in another year moves them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assumed_year: Option<i32>,
    pub min_rating: Option<Rating>,
    pub max_rating: Option<Rating>,
    pub club: Option<String>,
    pub region: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub federation: Option<String>,
}

impl Filter {
    /// The first and the last year of birth in an event of this year, if that is known.
    pub fn born_between(&self, event_year: Option<i32>) -> [Option<i32>; 2] {
        let shift = event_year.zip(self.assumed_year).map_or(0, |(real, assumed)| real - assumed);
        [self.born_from, self.born_to].map(|year| Some(year? + shift))
    }
}

/// One line of the prize list.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prize {
    pub name: String,
    /// The name of a [`Category`]. `None` is the whole field.
    pub category: Option<String>,
    /// How many players take it.
    pub places: u16,
    /// It goes to the best players whatever else they won, and bars them from nothing.
    pub extra: bool,
}

/// Where teams meet: how the players of each board are ranked.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BoardPrizes {
    /// `None` if the tournament gives no board prizes. A board's list then goes by points.
    pub by: Option<BoardMerit>,
    /// A player with fewer games has no place.
    pub least_games: u8,
}

coded_enum! {
    /// What a board prize goes by.
    pub enum BoardMerit {
        Points = "points",
        Percentage = "percentage",
        Performance = "performance",
    }
}

impl BoardMerit {
    pub fn name(self) -> Message {
        match self {
            Self::Points => msg!("column-points"),
            Self::Percentage => msg!("column-percentage"),
            Self::Performance => msg!("column-performance"),
        }
    }
}

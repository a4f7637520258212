//! Settings for places, teams, prizes and ratings.

mod kept;
mod prizes;
mod rating_rules;
mod team_sums;

use std::collections::{BTreeMap, BTreeSet};

use chrono::Datelike;
use serde::{Deserialize, Serialize};

pub use self::kept::{Combination, KeptTable, Sum, TeamScoring};
pub use self::prizes::{BoardMerit, BoardPrizes, Category, Filter, Prize};
pub use self::rating_rules::RatingRules;
pub use self::team_sums::{Measure, Scorers, TeamRules};
use super::{Rules, Settings, System};
use crate::error::{Error, Result, View};
pub use crate::people::Affiliation;
use crate::text::{Message, coded_enum, fold, msg};
use crate::tournament::{EntryId, Rating};

/// How players are ranked.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RankingRules {
    /// The codes as given. `None` is the default chain for the system and the rules.
    pub tiebreaks: Option<Vec<String>>,
    /// The rating that the rating tie-breaks use for an unrated player, if the event announced one.
    pub stand_in_rating: Option<Rating>,
    pub early_withdrawal: EarlyWithdrawal,
    /// Places 3 and 4 both take bronze, and a knockout has no match for third place.
    pub two_bronzes: bool,
    /// The tournament only leads to a final, or for another reason gives no medals.
    #[serde(skip_serializing_if = "is_default")]
    pub no_medals: bool,
    /// Those who play outside the competition, with no place or prize.
    #[serde(skip_serializing_if = "is_default")]
    pub guests: BTreeSet<EntryId>,
    #[serde(skip_serializing_if = "is_default")]
    pub board_prizes: BoardPrizes,
    pub categories: Vec<Category>,
    /// In order of priority.
    pub prizes: Vec<Prize>,
    /// A player may take any number of prizes, not only the first that they qualify for.
    pub several_prizes: bool,
    pub teams: TeamRules,
    /// Takes effect once the tournament has team standings.
    pub teammates_apart: bool,
    pub rating_formula: RatingFormula,
    /// `None` is the formula's usual factor.
    pub k_factor: Option<u16>,
    /// Its games change no rating.
    #[serde(skip_serializing_if = "is_default")]
    pub unrated: bool,
    /// The changes that format 1 carried into the list of people. Rating accounts take them over.
    pub ratings_carried: BTreeMap<EntryId, i32>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl RankingRules {
    pub(super) fn adopt(&mut self, rules: Rules) {
        self.tiebreaks = None;
        self.k_factor = None;
        self.teammates_apart = rules == Rules::Kazakhstan;
        self.rating_formula = match rules {
            Rules::Fide => RatingFormula::Elo,
            Rules::Kazakhstan => RatingFormula::Kazakhstan,
        };
    }

    /// What makes two players team-mates who must not meet, if the settings ask for that.
    pub fn teammates_kept_apart(&self) -> Option<Affiliation> {
        self.teams.by.filter(|_| self.teammates_apart)
    }

    /// The rating points that one game point above expectation is worth.
    pub fn k(&self) -> u16 {
        self.k_factor.unwrap_or(self.rating_formula.usual_k())
    }

    /// The category with this name, or with this unambiguous part of a name.
    pub fn find_category(&self, query: &str) -> Result<&Category> {
        let names = || self.categories.iter().map(|category| category.name.as_str());
        match fold::best_matches(query, names())[..] {
            [index] => Ok(&self.categories[index]),
            _ => Err(Error::not_found(msg!("category-unknown", query = query))
                .at("category")
                .with_details(names().map(Message::verbatim))
                .hint(msg!("category-unknown-hint"))),
        }
    }

    /// The prize with this name, or with this unambiguous part of a name.
    pub fn find_prize(&self, query: &str) -> Result<&Prize> {
        let names = || self.prizes.iter().map(|prize| prize.name.as_str());
        match fold::best_matches(query, names())[..] {
            [index] => Ok(&self.prizes[index]),
            _ => Err(Error::not_found(msg!("prize-unknown", query = query))
                .with_details(names().map(Message::verbatim))
                .hint(View::Prizes)),
        }
    }
}

impl Settings {
    /// The year in which the timetable begins, else that of the date.
    pub fn year(&self) -> Option<i32> {
        self.timetable.values().next().map(Datelike::year).or(self.date.map(|date| date.year()))
    }

    /// The chain of tie-breaks in force.
    pub fn tiebreak_codes(&self) -> Vec<&str> {
        if let Some(codes) = &self.ranking.tiebreaks {
            return codes.iter().map(String::as_str).collect();
        }
        let is_of_teams = self.matches.boards.is_some();
        match (self.system, self.rules) {
            (System::Knockout, _) => Vec::new(),
            (_, Rules::Kazakhstan) if is_of_teams => vec!["DE/A", "TBR"],
            (System::Swiss, _) if is_of_teams => vec!["MPvGP", "EDE", "EMGSB/C1", "BH/C1"],
            _ if is_of_teams => vec!["MPvGP", "EDE", "EMGSB"],
            (System::Swiss, Rules::Fide) => vec!["BH/C1", "BH", "SB", "DE", "WIN"],
            (System::Swiss, Rules::Kazakhstan) => vec!["DE/A", "WIN", "BH", "BH/CS"],
            (_, Rules::Fide) => vec!["DE", "WIN", "SB"],
            (_, Rules::Kazakhstan) => vec!["DE/A", "WIN", "SB"],
        }
    }
}

coded_enum! {
    /// What becomes of a player who leaves a round robin with under half of their games played.
    #[derive(Default)]
    pub enum EarlyWithdrawal {
        /// The player leaves the standings, and their results count for nobody.
        #[default]
        Annul = "annul",
        /// Every result stands.
        Keep = "keep",
    }
}

impl EarlyWithdrawal {
    pub fn name(self) -> Message {
        match self {
            Self::Annul => msg!("choice-annul"),
            Self::Keep => msg!("choice-keep"),
        }
    }
}

coded_enum! {
    /// How ratings change.
    #[derive(Default)]
    pub enum RatingFormula {
        /// An expected score for each game.
        #[default]
        Elo = "elo",
        /// One expected score, against the mean rating of the opponents.
        Kazakhstan = "kazakhstan",
    }
}

impl RatingFormula {
    pub fn usual_k(self) -> u16 {
        match self {
            Self::Elo => 20,
            Self::Kazakhstan => 10,
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Elo => msg!("choice-elo"),
            Self::Kazakhstan => msg!("choice-kazakhstan"),
        }
    }
}

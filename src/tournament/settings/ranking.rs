//! Settings for places, teams, prizes and ratings.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Rules, Settings, System};
use crate::error::{Error, Result};
use crate::text::{Message, coded_enum, fold, msg};
use crate::tournament::{EntryId, Group, Person, Rating, Sex};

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
    /// The changes already carried into the list of people, so that none is added twice.
    pub ratings_carried: BTreeMap<EntryId, i32>,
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
    pub fn teammates_kept_apart(&self) -> Option<Group> {
        self.teams.by.filter(|_| self.teammates_apart).map(|by| match by {
            Affiliation::Club => Group::Club,
            Affiliation::Region => Group::Region,
        })
    }

    /// The rating points that one game point above expectation is worth.
    pub fn k(&self) -> u16 {
        self.k_factor.unwrap_or(match self.rating_formula {
            RatingFormula::Elo => 20,
            RatingFormula::Kazakhstan => 10,
        })
    }

    /// Each setting under the name of its flag, with its value as the flag takes it.
    pub(super) fn describe(&self, chain: &[&str]) -> Vec<(&'static str, Option<String>)> {
        let chain = if chain.is_empty() { "none".into() } else { chain.join(",") };
        let yes_or_no = |setting| Some(if setting { "yes" } else { "no" }.into());
        vec![
            ("tiebreaks", Some(chain)),
            ("stand-in-rating", self.stand_in_rating.map(|rating| rating.to_string())),
            ("early-withdrawal", Some(self.early_withdrawal.to_string())),
            ("two-bronzes", yes_or_no(self.two_bronzes)),
            ("several-prizes", yes_or_no(self.several_prizes)),
            ("teams", self.teams.by.map(|by| by.to_string())),
            ("team-lineup", Some(self.teams.lineup.to_string())),
            ("team-score", Some(self.teams.score.to_string())),
            ("teammates-apart", yes_or_no(self.teammates_apart)),
            ("rating-formula", Some(self.rating_formula.to_string())),
            ("k-factor", Some(self.k().to_string())),
        ]
    }

    /// The category with this name, or with this unambiguous part of a name.
    pub fn find_category(&self, query: &str) -> Result<&Category> {
        let names = || self.categories.iter().map(|category| category.name.as_str());
        match fold::best_matches(query, names())[..] {
            [index] => Ok(&self.categories[index]),
            _ => Err(Error::new(msg!("category-unknown", query = query))
                .with_details(names().map(Message::verbatim))
                .hint(Message::verbatim("toguz category add \"Girls U14\" --sex f --under 14"))),
        }
    }
}

impl Settings {
    /// The chain of tie-breaks in force.
    pub fn tiebreak_codes(&self) -> Vec<&str> {
        if let Some(codes) = &self.ranking.tiebreaks {
            return codes.iter().map(String::as_str).collect();
        }
        match (self.system, self.rules) {
            (System::Knockout, _) => Vec::new(),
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
    pub min_rating: Option<Rating>,
    pub max_rating: Option<Rating>,
    pub club: Option<String>,
    pub region: Option<String>,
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

/// How individual results make team standings.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TeamRules {
    /// `None` if the tournament has no team standings.
    pub by: Option<Affiliation>,
    pub lineup: Lineup,
    pub score: Measure,
}

coded_enum! {
    /// What a player represents.
    pub enum Affiliation {
        Club = "club",
        Region = "region",
    }
}

impl Affiliation {
    pub fn of(self, person: &Person) -> Option<&str> {
        match self {
            Self::Club => person.club.as_deref(),
            Self::Region => person.region.as_deref(),
        }
    }
}

/// Which of a team's players count.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Lineup {
    #[default]
    All,
    Best(u16),
    BySex {
        men: u16,
        women: u16,
    },
}

impl Lineup {
    /// Reads `all`, `4`, or men and women as `3m+3f`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        if text == "all" {
            return Some(Self::All);
        }
        if let Ok(seats) = text.parse() {
            return (seats > 0).then_some(Self::Best(seats));
        }
        let (mut men, mut women) = (None, None);
        for part in text.split(['+', ',']).map(str::trim) {
            let (seats, count) = match part.strip_suffix('m') {
                Some(count) => (&mut men, count),
                None => (&mut women, part.strip_suffix(['f', 'w'])?),
            };
            if seats.replace(count.parse().ok()?).is_some() {
                return None;
            }
        }
        let (men, women) = (men.unwrap_or(0), women.unwrap_or(0));
        (men > 0 || women > 0).then_some(Self::BySex { men, women })
    }
}

impl fmt::Display for Lineup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => f.write_str("all"),
            Self::Best(seats) => seats.fmt(f),
            Self::BySex { men, women } => write!(f, "{men}m+{women}f"),
        }
    }
}

coded_enum! {
    /// What is added up when several results make one.
    #[derive(Default)]
    pub enum Measure {
        /// The higher sum ranks first.
        #[default]
        Points = "points",
        /// The lower sum ranks first.
        Places = "places",
    }
}

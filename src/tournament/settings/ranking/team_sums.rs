//! Team standings that are sums of individual results.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::people::Affiliation;
use crate::text::{Message, coded_enum, msg};

/// How individual results make team standings.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TeamRules {
    /// `None` if the tournament has no team standings.
    pub by: Option<Affiliation>,
    pub lineup: Scorers,
    pub score: Measure,
}

/// Which of a team's players count.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Scorers {
    #[default]
    All,
    Best(u16),
    BySex {
        men: u16,
        women: u16,
    },
}

impl Scorers {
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

impl fmt::Display for Scorers {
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

impl Measure {
    pub fn name(self) -> Message {
        match self {
            Self::Points => msg!("choice-sum-of-points"),
            Self::Places => msg!("choice-sum-of-places"),
        }
    }
}

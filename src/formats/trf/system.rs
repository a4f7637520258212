//! The pairing system, from the code in `192` or the free text in `092`.

use super::line::shown;
use crate::tournament::settings::matches::ColourPreferences;
use crate::tournament::{System, TeamScore};

/// The system that a file declares.
#[derive(Debug, Clone, PartialEq)]
pub struct Declared {
    pub system: System,
    pub baku: bool,
    /// FIDE's double round robin swaps the last two rounds of the first cycle.
    pub swapped: bool,
    /// The name of a system that toguz does not pair. Its rounds are kept as those of a Swiss.
    pub foreign: Option<String>,
    /// `None` if the words say neither "team" nor "individual".
    pub of_teams: Option<bool>,
    pub primary: Option<TeamScore>,
    pub secondary_gives_colours: bool,
    pub colour_preferences: ColourPreferences,
}

impl Declared {
    pub fn from_code(code: &str) -> Self {
        let upper = code.to_ascii_uppercase();
        let parts: Vec<&str> = upper.split('_').collect();
        let has = |part| parts.contains(&part);
        let scores: Vec<_> = parts.iter().filter(|&&part| matches!(part, "MP" | "GP")).collect();
        let is_option = |part: &&str| matches!(*part, "TYPEA" | "TYPEB" | "MP" | "GP" | "BAKU");
        let stem: Vec<_> = parts.iter().copied().filter(|part| !is_option(part)).collect();
        let known = match &*stem.join("_").replace("_TEAM_", "_") {
            "FIDE_DUTCH" | "FIDE_DUTCH_2025" | "FIDE_DUTCH_2026" | "FIDE_TEAM" => {
                Some((System::Swiss, false))
            }
            "BERGER_ROUNDROBIN" | "BERGER_ROUNDROBIN_G1" | "FIDE_ROUNDROBIN" => {
                Some((System::RoundRobin, false))
            }
            "BERGER_DOUBLEROUNDROBIN" | "BERGER_ROUNDROBIN_G2" => {
                Some((System::DoubleRoundRobin, false))
            }
            "FIDE_DOUBLEROUNDROBIN" => Some((System::DoubleRoundRobin, true)),
            _ => None,
        };
        let (system, swapped) = known.unwrap_or((Self::from_words(code).system, false));
        Self {
            system,
            baku: has("BAKU"),
            swapped,
            foreign: known.is_none().then(|| shown(code)),
            of_teams: Some(upper.contains("TEAM")),
            primary: scores
                .first()
                .map(|&&it| if it == "GP" { TeamScore::Game } else { TeamScore::Match }),
            secondary_gives_colours: scores.len() != 1,
            colour_preferences: match (has("TYPEA"), has("TYPEB")) {
                (_, true) => ColourPreferences::TypeB,
                (false, _) if known.is_some() && !scores.is_empty() => ColourPreferences::None,
                _ => ColourPreferences::TypeA,
            },
        }
    }

    pub fn from_words(text: &str) -> Self {
        let lower = text.to_lowercase();
        let says = |words: &[&str]| words.iter().any(|word| lower.contains(word));
        let system = match says(&["robin", "berger", "all-play-all", "круг"]) {
            true if says(&["double", "двух"]) => System::DoubleRoundRobin,
            true => System::RoundRobin,
            false => System::Swiss,
        };
        let is_foreign = says(&["knockout", "knock-out", "dubov", "burstein"]);
        let is_individual = says(&["individual", "dutch", "личн"]);
        Self {
            system,
            baku: false,
            swapped: false,
            foreign: (is_foreign && system == System::Swiss).then(|| shown(text)),
            of_teams: if is_individual {
                Some(false)
            } else {
                says(&["team", "команд"]).then_some(true)
            },
            primary: None,
            secondary_gives_colours: true,
            colour_preferences: ColourPreferences::TypeA,
        }
    }
}

//! The pairing system, from the code in `192` or the free text in `092`.

use super::line::shown;
use crate::tournament::System;

/// The system that a file declares.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Declared {
    pub system: System,
    pub baku: bool,
    /// FIDE's double round robin swaps the last two rounds of the first cycle.
    pub swapped: bool,
    /// The name of a system that toguz does not pair. Its rounds are kept as those of a Swiss.
    pub foreign: Option<String>,
}

impl Declared {
    pub fn from_code(code: &str) -> Self {
        let upper = code.to_ascii_uppercase();
        let stem = upper.strip_suffix("_BAKU");
        let (system, swapped) = match stem.unwrap_or(&upper) {
            "FIDE_DUTCH" | "FIDE_DUTCH_2025" | "FIDE_DUTCH_2026" => {
                return Self { baku: stem.is_some(), ..Self::default() };
            }
            "BERGER_ROUNDROBIN" | "BERGER_ROUNDROBIN_G1" | "FIDE_ROUNDROBIN" => {
                (System::RoundRobin, false)
            }
            "BERGER_DOUBLEROUNDROBIN" | "BERGER_ROUNDROBIN_G2" => (System::DoubleRoundRobin, false),
            "FIDE_DOUBLEROUNDROBIN" => (System::DoubleRoundRobin, true),
            _ => {
                return Self {
                    foreign: Some(shown(code)),
                    baku: stem.is_some(),
                    ..Self::from_words(code)
                };
            }
        };
        Self { system, swapped, ..Self::default() }
    }

    pub fn from_words(text: &str) -> Self {
        let lower = text.to_lowercase();
        let says = |words: &[&str]| words.iter().any(|word| lower.contains(word));
        if says(&["robin", "berger", "all-play-all", "круг"]) {
            let system = if says(&["double", "двух"]) {
                System::DoubleRoundRobin
            } else {
                System::RoundRobin
            };
            return Self { system, ..Self::default() };
        }
        let is_foreign = says(&["knockout", "knock-out", "dubov", "burstein"]);
        Self { foreign: is_foreign.then(|| shown(text)), ..Self::default() }
    }
}

//! Settings for entering players and numbering them.

use serde::{Deserialize, Serialize};

use super::Rules;
use crate::text::{Message, coded_enum, msg};
use crate::tournament::ByeKind;

/// How players enter.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EntryRules {
    pub seeding: Seeding,
    pub late_number: LateNumber,
    /// What each round missed by a late entry scores, unless the entry says otherwise.
    pub late_points: ByePoints,
    /// Only players who have checked in are paired.
    pub check_in: bool,
}

impl EntryRules {
    pub(super) fn adopt(&mut self, rules: Rules) {
        let (seeding, late_number) = match rules {
            Rules::Fide => (Seeding::RatingTitleName, LateNumber::ByRating),
            Rules::Kazakhstan => (Seeding::RatingName, LateNumber::NextFree),
        };
        self.late_number = late_number;
        // Lots that were drawn stay drawn, whatever the preset.
        if self.seeding != Seeding::Kept {
            self.seeding = seeding;
        }
    }
}

coded_enum! {
    /// The order of the start numbers.
    #[derive(Default)]
    pub enum Seeding {
        #[default]
        RatingTitleName = "rating-title-name",
        RatingName = "rating-name",
        /// The numbers were drawn by lot or came from a file, and no edit moves them.
        Kept = "kept",
    }
}

impl Seeding {
    pub fn name(self) -> Message {
        match self {
            Self::RatingTitleName => msg!("choice-rating-title-name"),
            Self::RatingName => msg!("choice-rating-name"),
            Self::Kept => msg!("choice-kept"),
        }
    }
}

coded_enum! {
    /// The start number of a player who enters after round 1 is paired.
    #[derive(Default)]
    pub enum LateNumber {
        /// The number that the seeding gives. Those below move down by one.
        #[default]
        ByRating = "by-rating",
        NextFree = "next-free",
    }
}

impl LateNumber {
    pub fn name(self) -> Message {
        match self {
            Self::ByRating => msg!("choice-by-rating"),
            Self::NextFree => msg!("choice-next-free"),
        }
    }
}

coded_enum! {
    /// What a round scores that a player misses by agreement.
    #[derive(Default)]
    pub enum ByePoints {
        #[default]
        Zero = "zero",
        Half = "half",
        Full = "full",
    }
}

impl ByePoints {
    pub fn name(self) -> Message {
        match self {
            Self::Zero => msg!("bye-kind-zero"),
            Self::Half => msg!("bye-kind-half"),
            Self::Full => msg!("bye-kind-full"),
        }
    }
}

impl From<ByePoints> for ByeKind {
    fn from(points: ByePoints) -> Self {
        match points {
            ByePoints::Zero => Self::Zero,
            ByePoints::Half => Self::Half,
            ByePoints::Full => Self::Full,
        }
    }
}

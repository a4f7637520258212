//! Which colour a team wants (1.7), and which it gets (4.3).

use std::cmp::Ordering;

use crate::game::Side;
use crate::pairing::colours::{Colours, Preference, Strength};
use crate::tournament::settings::matches::ColourPreferences;

/// What a team's played matches give it in the way of colours.
#[derive(Debug, Clone, Copy)]
pub struct Claim {
    pub history: Colours,
    /// A type A preference counts as mild: C9 and rule 4 are for type B alone.
    pub preference: Option<Preference>,
}

/// The rule of article 4.3 that decided a match's colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    /// Neither has played: the initial colour goes by the first team's number.
    Initial = 1,
    OnlyPreference,
    BothGranted,
    Stronger,
    /// The lower colour difference gets White.
    LowerDifference,
    /// The opposite of the last match in which their colours differed.
    Alternated,
    FirstTeamsPreference,
    FirstTeamAlternates,
    OtherTeamAlternates,
}

impl Claim {
    pub fn new(history: Colours, kind: ColourPreferences, is_last_round: bool) -> Self {
        let twice_running = |side| history.would_be_third_running(side);
        let strong = match history.difference() {
            ..=-2 => Some(Side::White),
            2.. => Some(Side::Black),
            -1 | 0 if twice_running(Side::Black) => Some(Side::White),
            0 | 1 if twice_running(Side::White) => Some(Side::Black),
            _ => None,
        };
        let mild = match history.difference().cmp(&0) {
            Ordering::Less => Some(Side::White),
            Ordering::Greater => Some(Side::Black),
            Ordering::Equal => history.last().filter(|_| !is_last_round).map(|last| !last),
        };
        let with = |strength| move |side| Preference { side, strength };
        let preference = match kind {
            ColourPreferences::None => None,
            ColourPreferences::TypeA => strong.map(with(Strength::Mild)),
            ColourPreferences::TypeB => {
                strong.map(with(Strength::Strong)).or(mild.map(with(Strength::Mild)))
            }
        };
        Self { history, preference }
    }

    /// The colour wanted with at least this strength.
    pub fn wants(self, at_least: Strength) -> Option<Side> {
        self.preference.filter(|wanted| wanted.strength >= at_least).map(|wanted| wanted.side)
    }

    /// The colour of the first team, whose claim this is. It has `initial` if neither has played.
    pub fn against(self, other: Self, initial: Side) -> (Side, Ground) {
        let (own, others) = (self.history, other.history);
        let by_preferences = match (self.preference, other.preference) {
            (None, None) => None,
            (Some(own), None) => Some((own.side, Ground::OnlyPreference)),
            (None, Some(others)) => Some((!others.side, Ground::OnlyPreference)),
            (Some(own), Some(others)) if own.side != others.side => {
                Some((own.side, Ground::BothGranted))
            }
            (Some(own), Some(others)) => match own.strength.cmp(&others.strength) {
                Ordering::Greater => Some((own.side, Ground::Stronger)),
                Ordering::Less => Some((!own.side, Ground::Stronger)),
                Ordering::Equal => None,
            },
        };
        let by_difference = match own.difference().cmp(&others.difference()) {
            Ordering::Less => Some(Side::White),
            Ordering::Greater => Some(Side::Black),
            Ordering::Equal => None,
        };
        by_preferences
            .or(by_difference.map(|side| (side, Ground::LowerDifference)))
            .or(own.alternating_with(others).map(|side| (side, Ground::Alternated)))
            .or(self.preference.map(|wanted| (wanted.side, Ground::FirstTeamsPreference)))
            .or(own.last().map(|last| (!last, Ground::FirstTeamAlternates)))
            .or(others.last().map(|last| (last, Ground::OtherTeamAlternates)))
            .unwrap_or((initial, Ground::Initial))
    }
}

//! The tie-breaks by name, and what each one takes.

use crate::text::{Coded, Message, coded_enum, msg};
use crate::tournament::TeamScore;

coded_enum! {
    /// A tie-break without its modifiers.
    pub enum Kind {
        DirectEncounter = "DE",
        Wins = "WIN",
        GamesWon = "WON",
        GamesWithBlack = "BPG",
        WinsWithBlack = "BWG",
        RoundsElectedToPlay = "REP",
        StandardPoints = "STD",
        ProgressiveScore = "PS",
        StartNumber = "TPN",
        Buchholz = "BH",
        ForeBuchholz = "FB",
        AverageBuchholz = "AOB",
        SonnebornBerger = "SB",
        Koya = "KS",
        AverageRating = "ARO",
        Performance = "TPR",
        PerfectPerformance = "PTP",
        AveragePerformance = "APRO",
        AveragePerfectPerformance = "APPO",
        Rating = "RTNG",
        // Those from here on are for teams alone.
        PrimaryScore = "PTS",
        MatchPoints = "MPTS",
        GamePoints = "GPTS",
        SecondaryScore = "MPvGP",
        MatchByMatch = "EMMSB",
        MatchByGame = "EMGSB",
        GameByMatch = "EGMSB",
        GameByGame = "EGGSB",
        ScheduleStrength = "SSSC",
        BoardCount = "BC",
        TopBoards = "TBR",
        BottomBoardElimination = "BBE",
        Extended = "EDE",
        ExtendedCountTop = "EDEBT",
        ExtendedCountBottom = "EDEBB",
        ExtendedTop = "EDET",
        ExtendedBottom = "EDEB",
        ExtendedCount = "EDEC",
    }
}

impl Kind {
    pub fn name(self) -> Message {
        match self {
            Self::DirectEncounter => msg!("tiebreak-de"),
            Self::Wins => msg!("tiebreak-win"),
            Self::GamesWon => msg!("tiebreak-won"),
            Self::GamesWithBlack => msg!("tiebreak-bpg"),
            Self::WinsWithBlack => msg!("tiebreak-bwg"),
            Self::RoundsElectedToPlay => msg!("tiebreak-rep"),
            Self::StandardPoints => msg!("tiebreak-std"),
            Self::ProgressiveScore => msg!("tiebreak-ps"),
            Self::StartNumber => msg!("tiebreak-tpn"),
            Self::Buchholz => msg!("tiebreak-bh"),
            Self::ForeBuchholz => msg!("tiebreak-fb"),
            Self::AverageBuchholz => msg!("tiebreak-aob"),
            Self::SonnebornBerger => msg!("tiebreak-sb"),
            Self::Koya => msg!("tiebreak-ks"),
            Self::AverageRating => msg!("tiebreak-aro"),
            Self::Performance => msg!("tiebreak-tpr"),
            Self::PerfectPerformance => msg!("tiebreak-ptp"),
            Self::AveragePerformance => msg!("tiebreak-apro"),
            Self::AveragePerfectPerformance => msg!("tiebreak-appo"),
            Self::Rating => msg!("tiebreak-rtng"),
            Self::PrimaryScore => msg!("tiebreak-pts"),
            Self::MatchPoints => msg!("tiebreak-mpts"),
            Self::GamePoints => msg!("tiebreak-gpts"),
            Self::SecondaryScore => msg!("tiebreak-mpvgp"),
            Self::MatchByMatch | Self::MatchByGame | Self::GameByMatch | Self::GameByGame => {
                let (strength, result) = self.extended_scores().unzip();
                let [strength, result] =
                    [strength, result].map(|score| Vec::from_iter(score.map(score_name)));
                msg!("tiebreak-esb", strength = strength, result = result)
            }
            Self::ScheduleStrength => msg!("tiebreak-sssc"),
            Self::BoardCount => msg!("tiebreak-bc"),
            Self::TopBoards => msg!("tiebreak-tbr"),
            Self::BottomBoardElimination => msg!("tiebreak-bbe"),
            Self::Extended => msg!("tiebreak-ede"),
            Self::ExtendedCountTop
            | Self::ExtendedCountBottom
            | Self::ExtendedTop
            | Self::ExtendedBottom
            | Self::ExtendedCount => {
                let boards = self.boards_after_encounter().into_iter().flatten();
                msg!("tiebreak-ede-then", boards = Vec::from_iter(boards.map(|kind| kind.name())))
            }
        }
    }

    /// The modifiers that it takes, as help writes them.
    pub(super) fn modifiers(self) -> &'static [&'static str] {
        match self {
            Self::DirectEncounter => &["P", "A"],
            Self::Buchholz => &["C1", "C2", "CS", "M1", "M2", "P"],
            Self::ForeBuchholz => &["C1", "C2", "M1", "M2", "P"],
            Self::SonnebornBerger => &["C1", "C2", "P"],
            Self::ProgressiveScore => &["C1", "C2"],
            Self::AverageRating => &["C1", "C2", "M1", "M2"],
            Self::AverageBuchholz => &["F"],
            Self::Koya => &["L+n", "L-n"],
            Self::StartNumber | Self::Rating => &["R"],
            Self::ScheduleStrength => &["Kn", "F", "P"],
            _ if self.extended_scores().is_some() => &["C1", "C2", "P"],
            _ if self.boards_after_encounter().is_some() => &["P"],
            _ => &[],
        }
    }

    pub fn is_for_teams(self) -> bool {
        self >= Self::PrimaryScore
    }

    /// Whether it can be worked out on either score of a team, as `BH:MP` and `BH:GP` are.
    pub(super) fn takes_either_score(self) -> bool {
        matches!(
            self,
            Self::DirectEncounter
                | Self::ProgressiveScore
                | Self::Buchholz
                | Self::ForeBuchholz
                | Self::AverageBuchholz
                | Self::SonnebornBerger
                | Self::Koya
        )
    }

    /// Whether it counts rounds. A team's are judged by match points, whichever score is primary.
    pub(super) fn counts_rounds(self) -> bool {
        matches!(
            self,
            Self::Wins
                | Self::GamesWon
                | Self::GamesWithBlack
                | Self::WinsWithBlack
                | Self::RoundsElectedToPlay
                | Self::StandardPoints
        )
    }

    /// For an extended Sonneborn-Berger: the score of the opponent's strength, and of the result.
    pub(super) fn extended_scores(self) -> Option<(TeamScore, TeamScore)> {
        Some(match self {
            Self::MatchByMatch => (TeamScore::Match, TeamScore::Match),
            Self::MatchByGame => (TeamScore::Match, TeamScore::Game),
            Self::GameByMatch => (TeamScore::Game, TeamScore::Match),
            Self::GameByGame => (TeamScore::Game, TeamScore::Game),
            _ => return None,
        })
    }

    /// For an extended direct encounter: the board tie-breaks that end it.
    pub(super) fn boards_after_encounter(self) -> Option<&'static [Self]> {
        Some(match self {
            Self::Extended => &[],
            Self::ExtendedCountTop => &[Self::BoardCount, Self::TopBoards],
            Self::ExtendedCountBottom => &[Self::BoardCount, Self::BottomBoardElimination],
            Self::ExtendedTop => &[Self::TopBoards],
            Self::ExtendedBottom => &[Self::BottomBoardElimination],
            Self::ExtendedCount => &[Self::BoardCount],
            _ => return None,
        })
    }

    /// Whether it looks at the games or matches inside a tie.
    pub fn is_encounter(self) -> bool {
        self == Self::DirectEncounter || self.boards_after_encounter().is_some()
    }

    /// Whether it only orders a tie, and has no value of its own.
    pub fn only_orders(self) -> bool {
        self.is_encounter() || matches!(self, Self::TopBoards | Self::BottomBoardElimination)
    }

    pub(super) fn needs_ratings(self) -> bool {
        matches!(
            self,
            Self::AverageRating
                | Self::Performance
                | Self::PerfectPerformance
                | Self::AveragePerformance
                | Self::AveragePerfectPerformance
                | Self::Rating
        )
    }

    /// The code, its name and its modifiers, as a line of a list.
    pub(super) fn summary(self) -> Message {
        match self.modifiers() {
            [] => msg!("tiebreak-legend", code = self.code(), name = self.name()),
            modifiers => {
                let modifiers = format!("/{}", modifiers.join(" /"));
                msg!(
                    "tiebreak-with-modifiers",
                    code = self.code(),
                    name = self.name(),
                    modifiers = modifiers
                )
            }
        }
    }
}

/// One of a team's two scores, inside a sentence.
pub fn score_name(score: TeamScore) -> Message {
    match score {
        TeamScore::Match => msg!("tiebreak-mpts"),
        TeamScore::Game => msg!("tiebreak-gpts"),
    }
}

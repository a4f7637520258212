//! What can be done about a refusal. The command line words it as a command, the desk as a button.

use crate::numbers::{BoardNumber, EntryId, Round, StartNumber};
use crate::text::Message;

/// One way on from a refusal, in the tournament that the refused request was about.
#[derive(Debug, Clone, PartialEq)]
pub enum Remedy {
    /// Something for the user to check or to choose.
    Advice(Message),
    /// The same action again, with one more field set.
    Retry {
        field: &'static str,
        value: String,
        advice: Message,
    },
    Look(View),
    /// Pair the next round, which is this one if it is named.
    Pair(Option<Round>),
    /// Replace a board's result by the one with this code, or clear it.
    Correct {
        round: Round,
        board: BoardNumber,
        result: Option<&'static str>,
    },
    Withdraw(Player),
    Rejoin(Player),
    Reinstate(Player),
    /// Leave a player out of this one round.
    SitOut(Player, Round),
    /// Lift the board that is fixed for a player.
    FreeBoard(Player),
    AddPlayer,
    ImportPlayers,
    ImportTeams,
    CheckIn,
    /// Enter a round's results, or the latest round's.
    Enter(Option<Round>),
    /// Enter one board's result, in this round or the latest.
    Record {
        round: Option<Round>,
        board: BoardNumber,
    },
    /// Take back this round and every later one.
    Unpair(Round),
    SwapColours {
        round: Round,
        board: BoardNumber,
    },
    /// Pair a player who has no game with the one who has the bye.
    SeatLate {
        round: Round,
        player: Player,
    },
    /// Take a player out of a paired round, with a full point.
    SeatOut {
        round: Round,
        player: Player,
    },
    /// Say who goes on from a knockout match that ended level.
    NameWinner,
    Publish,
    RemovePrize(String),
}

impl Remedy {
    /// The same action again, with a field such as `force` turned on.
    pub fn insist(field: &'static str, advice: Message) -> Self {
        Self::Retry { field, value: "true".into(), advice }
    }
}

impl From<Message> for Remedy {
    fn from(advice: Message) -> Self {
        Self::Advice(advice)
    }
}

/// Something to look at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum View {
    Status,
    Log,
    People,
    Players,
    /// A round's boards, or the latest round's.
    Pairings(Option<Round>),
    Standings,
    /// The boards of every paired round.
    Schedule,
    Bracket,
    /// Who is kept apart.
    Apart,
    /// What parts the two with these start numbers.
    Parting([StartNumber; 2]),
    Prizes,
    Teams,
    /// A round's matches, or the latest round's.
    Matches(Option<Round>),
}

impl From<View> for Remedy {
    fn from(view: View) -> Self {
        Self::Look(view)
    }
}

/// The player or team whom a remedy is for: a button needs the id, and a command the number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Player {
    pub entry: EntryId,
    pub number: StartNumber,
    pub is_team: bool,
}

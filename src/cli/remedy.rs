//! A remedy, worded as a command.

use crate::error::{Player, Remedy, View};
use crate::text::{Message, msg};
use crate::tournament::Round;

/// What to type, or else what to do.
pub fn wording(remedy: &Remedy) -> Message {
    let command = match remedy {
        Remedy::Advice(advice) | Remedy::Retry { advice, .. } => return advice.clone(),
        Remedy::Look(view) => look(*view),
        Remedy::Pair(round) => format!("pair{}", round_flag(*round)),
        Remedy::Correct { round, board, result } => {
            format!("result {board} {} --round {round} --correct", result.unwrap_or("\"*\""))
        }
        Remedy::Withdraw(player) => format!("{} withdraw {}", noun(player), player.number),
        Remedy::Rejoin(player) => format!("{} rejoin {}", noun(player), player.number),
        Remedy::SitOut(team, round) if team.is_team => {
            format!("team bye {} --round {round}", team.number)
        }
        Remedy::SitOut(player, round) => format!("bye {} --round {round}", player.number),
        Remedy::FreeBoard(player) => format!("player edit {} --board none", player.number),
        Remedy::Reinstate(player) => format!("{} reinstate {}", noun(player), player.number),
        Remedy::AddPlayer => "player add \"Aidos Serikov\"".into(),
        Remedy::ImportPlayers => "player import FILE".into(),
        Remedy::ImportTeams => "team import FILE".into(),
        Remedy::CheckIn => "player check-in PLAYER".into(),
        Remedy::Enter(round) => format!("enter{}", round_flag(*round)),
        Remedy::Record { round, board } => format!("result {board} 1-0{}", round_flag(*round)),
        Remedy::Unpair(round) => format!("unpair --round {round}"),
        Remedy::SwapColours { round, board } => format!("swap-colours {board} --round {round}"),
        Remedy::SeatLate { round, player } => {
            format!("seat late {} --round {round}", player.number)
        }
        Remedy::SeatOut { round, player } => {
            format!("seat out {} --points full --round {round}", player.number)
        }
        Remedy::NameWinner => "advance PLAYER".into(),
        Remedy::Publish => "publish site".into(),
        Remedy::RemovePrize(name) => format!("prize remove {}", super::prefix::quoted(name)),
    };
    match remedy {
        Remedy::Look(View::Status | View::Log | View::People) => for_event(command),
        _ => for_tournament(command),
    }
}

/// A command for the whole event, without its `toguz`.
pub fn for_event(words: impl Into<String>) -> Message {
    msg!("command-for-event", words = words.into())
}

/// A command for the tournament that this run is about, without its `toguz`.
pub fn for_tournament(words: impl Into<String>) -> Message {
    msg!("command-for-tournament", words = words.into())
}

fn look(view: View) -> String {
    match view {
        View::Status => "status".into(),
        View::Log => "log".into(),
        View::People => "people list".into(),
        View::Players => "player list".into(),
        View::Pairings(round) => format!("pairings{}", round_flag(round)),
        View::Standings => "standings".into(),
        View::Schedule => "pairings --all-rounds".into(),
        View::Bracket => "bracket".into(),
        View::Apart => "apart list".into(),
        View::Parting([first, second]) => format!("explain place {first} {second}"),
        View::Prizes => "prize list".into(),
        View::Teams => "team list".into(),
        View::Matches(round) => format!("matches{}", round_flag(round)),
    }
}

fn noun(player: &Player) -> &'static str {
    if player.is_team { "team" } else { "player" }
}

fn round_flag(round: Option<Round>) -> String {
    round.map(|round| format!(" --round {round}")).unwrap_or_default()
}

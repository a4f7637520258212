//! A remedy, as a button.

use super::fields::Fields;
use super::page::address;
use crate::error::{Remedy, View};
use crate::text::{Message, msg};
use crate::tournament::{Round, TournamentId};

/// What the page offers for one remedy.
pub enum Offer {
    Words(Message),
    Link(Message, String),
    /// A form that is filled in already.
    Button(Message, String, Fields),
}

/// `sent` is the refused form: its address and its fields.
pub fn offer(remedy: &Remedy, tournament: Option<TournamentId>, sent: (&str, &Fields)) -> Offer {
    let at = |page: &str| tournament.map_or_else(|| "/".into(), |id| address(id, page));
    let link = |label, page: &str, round: Option<Round>| {
        Offer::Link(
            label,
            at(&round.map_or(page.to_owned(), |round| format!("{page}?round={round}"))),
        )
    };
    let button = |label, page: &str, fields: String| {
        Offer::Button(label, at(page), Fields::parse(fields.as_bytes()))
    };
    match remedy {
        Remedy::Advice(advice) => Offer::Words(advice.clone()),
        Remedy::Retry { field, value, advice } => {
            let mut fields = sent.1.clone();
            fields.set(field, value);
            Offer::Button(advice.clone(), sent.0.to_owned(), fields)
        }
        Remedy::Look(View::Status) => Offer::Link(msg!("desk-tab-home"), "/".into()),
        Remedy::Look(View::Log) => Offer::Link(msg!("desk-tab-log"), "/log".into()),
        Remedy::Look(View::People) => Offer::Link(msg!("desk-tab-people"), "/people".into()),
        Remedy::Look(View::Players) => link(msg!("desk-tab-players"), "players", None),
        Remedy::AddPlayer | Remedy::ImportPlayers => {
            link(msg!("desk-remedy-enter-players"), "players", None)
        }
        Remedy::Look(View::Teams) | Remedy::ImportTeams => {
            link(msg!("title-team-list"), "teams", None)
        }
        Remedy::CheckIn => link(msg!("desk-tab-check-in"), "check-in", None),
        Remedy::Look(View::Standings) => link(msg!("desk-tab-standings"), "standings", None),
        Remedy::Look(View::Parting(_)) => link(msg!("desk-tab-standings"), "standings", None),
        Remedy::Look(View::Prizes) => link(msg!("title-prizes"), "standings/prizes", None),
        Remedy::RemovePrize(name) => {
            let fields = Fields(vec![("name".into(), name.clone())]);
            Offer::Button(msg!("desk-remedy-remove-prize"), at("prizes/remove"), fields)
        }
        Remedy::Look(View::Pairings(round) | View::Matches(round)) => {
            link(msg!("desk-tab-pairings"), "pairings", *round)
        }
        Remedy::Look(View::Apart) => link(msg!("title-apart"), "pairings/apart", None),
        Remedy::Look(View::Schedule) | Remedy::Pair(_) => {
            link(msg!("desk-tab-pairings"), "pairings", None)
        }
        Remedy::Unpair(round) => link(msg!("desk-tab-pairings"), "pairings", Some(*round)),
        Remedy::SeatLate { round, player } => {
            let fields = format!("how=late&round={round}&player={}", player.entry);
            button(msg!("desk-seat-late"), "rearrange", fields)
        }
        Remedy::SeatOut { round, player } => {
            let fields = format!("how=out&points=full&round={round}&player={}", player.entry);
            button(msg!("desk-seat-out"), "rearrange", fields)
        }
        Remedy::Look(View::Bracket) | Remedy::NameWinner => {
            link(msg!("desk-remedy-bracket"), "bracket", None)
        }
        Remedy::Enter(round) | Remedy::Record { round, .. } => {
            link(msg!("desk-remedy-enter-results"), "results", *round)
        }
        Remedy::Publish => link(msg!("desk-tab-closing"), "closing", None),
        Remedy::Correct { round, board, .. } => {
            link(msg!("desk-remedy-correct"), &format!("rounds/{round}/boards/{board}"), None)
        }
        Remedy::SwapColours { round, board } => {
            link(msg!("desk-remedy-board"), &format!("rounds/{round}/boards/{board}"), None)
        }
        Remedy::SitOut(team, _) if team.is_team => {
            link(msg!("title-team-list"), &format!("teams/{}", team.entry), None)
        }
        Remedy::SitOut(player, _) | Remedy::FreeBoard(player) => {
            Offer::Link(msg!("desk-remedy-player"), at(&format!("players/{}", player.entry)))
        }
        Remedy::Withdraw(player) => {
            button(msg!("desk-remedy-withdraw"), "withdraw", format!("player={}", player.entry))
        }
        Remedy::Rejoin(player) => {
            button(msg!("desk-remedy-rejoin"), "rejoin", format!("player={}", player.entry))
        }
        Remedy::Reinstate(player) => {
            button(msg!("desk-remedy-reinstate"), "reinstate", format!("player={}", player.entry))
        }
    }
}

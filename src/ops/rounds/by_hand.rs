//! Changing a round of a Swiss that is already paired. Each change leaves everyone a seat.

use serde::Deserialize;

use super::faults;
use super::mark::Mark;
use super::rearrangement::Rearrangement;
use crate::error::{Error, Remedy, Result, View};
use crate::ops::{Action, Change, Done};
use crate::text::{coded_enum, msg};
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{BoardNumber, ByeKind, EntryId, Round, TournamentId};

#[derive(Debug, Clone, Deserialize)]
pub struct Rearrange {
    pub tournament: TournamentId,
    /// The default is the latest.
    pub round: Option<Round>,
    pub how: Move,
    pub player: EntryId,
    /// The second player of a swap or a pair.
    pub other: Option<EntryId>,
    /// What the round scores for a player who is taken out of it.
    #[serde(default)]
    pub points: ByePoints,
    /// Do it even if it breaks a rule or throws a result away.
    #[serde(default)]
    pub force: bool,
    pub seen: Option<Mark>,
}

coded_enum! {
    /// What is done with the player.
    pub enum Move {
        Swap = "swap",
        Pair = "pair",
        Bye = "bye",
        Late = "late",
        Out = "out",
    }
}

impl Action for Rearrange {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let mut changed = Rearrangement::of(tournament, self.round)?;
            let round = &mut changed;
            Mark::of_seats(round.tournament, round.round)
                .check(self.seen, View::Pairings(Some(round.round)))?;
            let other =
                || self.other.ok_or_else(|| Error::invalid(msg!("hand-no-other")).at("other"));
            match self.how {
                Move::Swap => swap(round, self.player, other()?),
                Move::Pair => seat_together(round, self.player, other()?),
                Move::Bye => give_bye(round, self.player),
                Move::Late => seat_latecomer(round, self.player),
                Move::Out => sit_out(round, self.player, self.points.into()),
            }?;
            changed.finish(self.force)
        })
    }
}

/// Gives each of two players the other's opponent, or the other's bye. The opponents stay at their
/// boards, and the colour rules give the colours.
fn swap(round: &mut Rearrangement<'_>, first: EntryId, second: EntryId) -> Result<()> {
    let (a, b) = find_two(round, first, second)?;
    if let Some(board) = round.board_of(a).filter(|board| board.side_of(b).is_some()) {
        let remedy = match round.tournament.is_of_teams() {
            true => View::Matches(Some(round.round)).into(),
            false => Remedy::SwapColours { round: round.round, board: board.number },
        };
        return Err(Error::refused(msg!("hand-same-board", board = board.number)).hint(remedy));
    }
    for player in [a, b] {
        if round.board_of(player).is_none() && round.bye_holder() != Some(player) {
            return Err(unseated(round, player));
        }
    }
    let opponents = [a, b].map(|player| round.unseat(player));
    for (player, opponent) in [b, a].into_iter().zip(opponents) {
        match opponent {
            Some(opponent) => round.seat_by_colour_rules(player, opponent),
            None => round.give_bye(player, ByeKind::Pairing),
        }
    }
    Ok(())
}

/// Seats two players together, with these colours. Those whom they leave play each other.
fn seat_together(round: &mut Rearrangement<'_>, white: EntryId, black: EntryId) -> Result<()> {
    let (white, black) = find_two(round, white, black)?;
    if let Some(board) = round.board_of(white).filter(|board| board.black == black) {
        return Err(already_playing(round.name(white), board.number));
    }
    let left = [white, black].map(|player| round.unseat(player).filter(|&left| left != black));
    round.seat(white, black);
    match left {
        [Some(a), Some(b)] => round.seat_by_colour_rules(a, b),
        [Some(odd), None] | [None, Some(odd)] => round.seat_odd_player(odd),
        [None, None] => {}
    }
    Ok(())
}

/// Gives a player the pairing-allocated bye. Their opponent plays the one who had it.
fn give_bye(round: &mut Rearrangement<'_>, player: EntryId) -> Result<()> {
    let player = round.find(player)?;
    let (at, named) = (round.round, round.tournament.entrant(player).player());
    match (round.bye_holder(), round.board_of(player)) {
        (Some(holder), _) if holder == player => return Err(has_the_bye(round, holder)),
        (Some(holder), None) => {
            let remedy = Remedy::SeatLate { round: at, player: named };
            return Err(
                Error::refused(msg!("hand-has-the-bye", name = round.name(holder))).hint(remedy)
            );
        }
        (None, Some(_)) => {
            let remedy = Remedy::SeatOut { round: at, player: named };
            return Err(Error::refused(msg!("hand-no-bye", round = round.round)).hint(remedy));
        }
        (Some(_), Some(_)) | (None, None) => {}
    }
    if let Some(opponent) = round.unseat(player) {
        round.seat_odd_player(opponent);
    }
    round.give_bye(player, ByeKind::Pairing);
    Ok(())
}

/// Pairs someone who has no game with the player who has the bye.
fn seat_latecomer(round: &mut Rearrangement<'_>, player: EntryId) -> Result<()> {
    let player = round.find(player)?;
    if let Some(board) = round.board_of(player) {
        return Err(already_playing(round.name(player), board.number));
    }
    match round.bye_holder() {
        Some(holder) if holder == player => Err(has_the_bye(round, holder)),
        Some(_) => {
            round.unseat(player);
            round.seat_odd_player(player);
            Ok(())
        }
        None => Err(Error::refused(msg!("hand-no-bye", round = round.round))
            .hint(msg!("hand-no-bye-hint", number = round.tournament.entrant(player).number))),
    }
}

/// Takes a player out of the round with a bye of this kind. Their opponent plays the one who has
/// the pairing-allocated bye, or takes it.
fn sit_out(round: &mut Rearrangement<'_>, player: EntryId, kind: ByeKind) -> Result<()> {
    let player = round.tournament.find_rival(player)?.id;
    if let Some(opponent) = round.unseat(player) {
        round.seat_odd_player(opponent);
    }
    round.give_bye(player, kind);
    Ok(())
}

fn find_two(
    round: &Rearrangement<'_>,
    first: EntryId,
    second: EntryId,
) -> Result<(EntryId, EntryId)> {
    let (a, b) = (round.find(first)?, round.find(second)?);
    if a == b { Err(faults::named_twice(round.name(a))) } else { Ok((a, b)) }
}

fn unseated(round: &Rearrangement<'_>, player: EntryId) -> Error {
    let named = round.tournament.entrant(player).player();
    Error::refused(msg!("hand-not-available", name = round.name(player), round = round.round))
        .hint(Remedy::SeatLate { round: round.round, player: named })
}

fn already_playing(name: &str, board: BoardNumber) -> Error {
    Error::refused(msg!("hand-already-playing", name = name, board = board))
        .hint(View::Pairings(None))
}

fn has_the_bye(round: &Rearrangement<'_>, holder: EntryId) -> Error {
    Error::refused(msg!("hand-has-the-bye", name = round.name(holder))).hint(View::Pairings(None))
}

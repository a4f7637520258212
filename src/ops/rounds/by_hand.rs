//! Changing a round of a Swiss that is already paired. Each change leaves everyone a seat.

use super::rearrangement::Rearrangement;
use crate::error::{Error, Result};
use crate::ops::{Desk, Done};
use crate::text::{Message, msg};
use crate::tournament::{BoardNumber, ByeKind, EntryId, Round};

/// Which round is changed, and whether a rule may be broken.
#[derive(Debug, Clone, Copy, Default)]
pub struct Hand {
    /// `None` is the latest.
    pub round: Option<Round>,
    pub force: bool,
}

/// Gives each of two players the other's opponent, or the other's bye. The opponents stay at their
/// boards, and the colour rules give the colours.
pub fn swap(desk: &Desk, hand: Hand, first: &str, second: &str) -> Result<Done> {
    rearrange(desk, hand, |round| {
        let (a, b) = find_two(round, first, second)?;
        if let Some(board) = round.board_of(a).filter(|board| board.side_of(b).is_some()) {
            let command = format!("toguz swap-colours {} --round {}", board.number, round.round);
            return Err(Error::new(msg!("hand-same-board", board = board.number))
                .hint(Message::verbatim(command)));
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
    })
}

/// Seats two players together, with these colours. Those whom they leave play each other.
pub fn seat_together(desk: &Desk, hand: Hand, white: &str, black: &str) -> Result<Done> {
    rearrange(desk, hand, |round| {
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
    })
}

/// Gives a player the pairing-allocated bye. Their opponent plays the one who had it.
pub fn give_bye(desk: &Desk, hand: Hand, player: &str) -> Result<Done> {
    rearrange(desk, hand, |round| {
        let player = round.find(player)?;
        let number = round.tournament.entry(player).number;
        match (round.bye_holder(), round.board_of(player)) {
            (Some(holder), _) if holder == player => return Err(has_the_bye(round, holder)),
            (Some(holder), None) => {
                let command = Message::verbatim(format!("toguz seat late {number}"));
                return Err(
                    Error::new(msg!("hand-has-the-bye", name = round.name(holder))).hint(command)
                );
            }
            (None, Some(_)) => {
                let command = Message::verbatim(format!("toguz seat out {number} --points full"));
                return Err(Error::new(msg!("hand-no-bye", round = round.round)).hint(command));
            }
            (Some(_), Some(_)) | (None, None) => {}
        }
        if let Some(opponent) = round.unseat(player) {
            round.seat_odd_player(opponent);
        }
        round.give_bye(player, ByeKind::Pairing);
        Ok(())
    })
}

/// Pairs someone who has no game with the player who has the bye.
pub fn seat_latecomer(desk: &Desk, hand: Hand, player: &str) -> Result<Done> {
    rearrange(desk, hand, |round| {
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
            None => Err(Error::new(msg!("hand-no-bye", round = round.round))
                .hint(msg!("hand-no-bye-hint", number = round.tournament.entry(player).number))),
        }
    })
}

/// Takes a player out of the round with a bye of this kind. Their opponent plays the one who has
/// the pairing-allocated bye, or takes it.
pub fn sit_out(desk: &Desk, hand: Hand, player: &str, kind: ByeKind) -> Result<Done> {
    rearrange(desk, hand, |round| {
        let player = round.tournament.find_player(player)?.id;
        if let Some(opponent) = round.unseat(player) {
            round.seat_odd_player(opponent);
        }
        round.give_bye(player, kind);
        Ok(())
    })
}

fn rearrange(
    desk: &Desk,
    hand: Hand,
    change: impl FnOnce(&mut Rearrangement<'_>) -> Result<()>,
) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let mut round = Rearrangement::of(tournament, hand.round)?;
        change(&mut round)?;
        round.finish(hand.force)
    })
}

fn find_two(round: &Rearrangement<'_>, first: &str, second: &str) -> Result<(EntryId, EntryId)> {
    let (a, b) = (round.find(first)?, round.find(second)?);
    if a == b { Err(super::faults::named_twice(round.name(a))) } else { Ok((a, b)) }
}

fn unseated(round: &Rearrangement<'_>, player: EntryId) -> Error {
    let number = round.tournament.entry(player).number;
    Error::new(msg!("hand-not-available", name = round.name(player), round = round.round))
        .hint(Message::verbatim(format!("toguz seat late {number}")))
}

fn already_playing(name: &str, board: BoardNumber) -> Error {
    Error::new(msg!("hand-already-playing", name = name, board = board))
        .hint(Message::verbatim("toguz pairings"))
}

fn has_the_bye(round: &Rearrangement<'_>, holder: EntryId) -> Error {
    Error::new(msg!("hand-has-the-bye", name = round.name(holder)))
        .hint(Message::verbatim("toguz pairings"))
}

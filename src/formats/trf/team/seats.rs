//! Who sat on each board of a match.

use super::records::{Forfeit, NamedLineup};
use super::squads::Squads;
use crate::formats::trf::cell::Cell;
use crate::formats::trf::fault::{Fault, Place, Placed};
use crate::formats::trf::grid::Grid;
use crate::game::Side;
use crate::text::msg;
use crate::tournament::ByeKind;
use crate::tournament::settings::matches::MatchRules;

/// The players' numbers, board by board.
pub type Seats = Vec<Option<u16>>;

/// What a file says of one match. The team with the lower number is first.
pub struct Meeting<'r> {
    pub round: usize,
    pub teams: [u16; 2],
    pub named: [Option<&'r NamedLineup>; 2],
    pub forfeit: Option<&'r Forfeit>,
    pub squads: &'r Squads<'r>,
    pub players: &'r Grid,
}

/// A player who faces an empty board has `0000 - +`.
const UNOPPOSED: Cell = Cell::Bye(ByeKind::Pairing);

impl Meeting<'_> {
    pub fn seats(&self, boards: usize) -> Result<[Seats; 2], Fault> {
        let mut seats = [self.lineup(0)?, self.lineup(1)?];
        // The line-up that is surer of its boards leads, and the other may follow it.
        let sureness = |team: usize| (self.named[team].is_some(), seats[team].len());
        let follower = usize::from(sureness(1) <= sureness(0));
        for (team, lineup) in seats.iter_mut().enumerate() {
            if lineup.len() > boards {
                let (team, round) = (self.teams[team], self.round + 1);
                let problem =
                    msg!("trf-lineup-too-long", team = team, round = round, boards = boards);
                return Err(self.place_of(lineup[boards..].iter().flatten()).invalid(problem));
            }
            lineup.resize(boards, None);
        }
        if self.named[follower].is_none() && self.misfit(&seats).is_some() {
            seats[follower] = self.facing(&seats[1 - follower], &seats[follower]);
        }
        match self.misfit(&seats).or_else(|| self.unseated(&seats)) {
            Some(number) => {
                let problem = msg!("trf-lineup-misfit", number = number, round = self.round + 1);
                Err(self.place_of([&number]).invalid(problem))
            }
            None => Ok(seats),
        }
    }

    /// Where each team won a board unopposed, the file does not show which boards were empty. A
    /// team that names no line-up then counts from board 1 down, though it cannot have sat so.
    pub fn counted_otherwise(&self, team: usize, seats: &[Seats; 2]) -> Option<Seats> {
        let is_unopposed = |&player: &u16| self.cell(player) == UNOPPOSED;
        let is_unclear = seats.iter().all(|seats| seats.iter().flatten().any(is_unopposed));
        let mut listed: Seats = self.present(team).map(Some).collect();
        listed.resize(seats[team].len(), None);
        (is_unclear && self.named[team].is_none() && listed != seats[team]).then_some(listed)
    }

    /// The side of the first team, if the file shows it.
    pub fn side(&self, seats: &[Seats; 2], rules: &MatchRules) -> Option<Side> {
        let white_if = |is_white| if is_white { Side::White } else { Side::Black };
        if let Some(forfeit) = self.forfeit {
            return Some(white_if(forfeit.teams[0].value == self.teams[0]));
        }
        seats[0].iter().enumerate().find_map(|(board, &seat)| match self.cell(seat?) {
            Cell::Paired { side: Some(side), .. } => Some(white_if(side == rules.colour(board))),
            _ => None,
        })
    }

    /// The players who have a game or a forfeit win, in the order of the squad.
    pub fn present(&self, team: usize) -> impl Iterator<Item = u16> {
        let squad = self.squads.squad(self.teams[team]).players.iter().map(|player| player.value);
        squad.filter(|&player| self.cell(player).was_paired())
    }

    fn lineup(&self, team: usize) -> Result<Seats, Fault> {
        let is_uncelled = self.present(0).chain(self.present(1)).next().is_none();
        let winner = self.forfeit.and_then(|forfeit| Some(forfeit.teams[forfeit.winner? as usize]));
        let has_won = winner.is_some_and(|winner| winner.value == self.teams[team]);
        // With nothing in the cells, the match is still to be played, or only `330` gives its result.
        let all_came = is_uncelled && (self.forfeit.is_none() || has_won);
        let Some(named) = self.named[team] else {
            return Ok(self.present(team).map(Some).collect());
        };
        for (board, seat) in named.players.iter().enumerate() {
            let Some(Placed { value: number, place }) = *seat else { continue };
            if self.squads.team_of(number) != Some(self.teams[team]) {
                let team = self.teams[team];
                return Err(place.invalid(msg!("trf-not-of-team", number = number, team = team)));
            }
            if named.players[..board].iter().flatten().any(|above| above.value == number) {
                return Err(place.invalid(msg!("trf-two-boards", number = number)));
            }
        }
        let came = |&player: &u16| all_came || self.cell(player).was_paired();
        Ok(named.players.iter().map(|seat| seat.map(|seat| seat.value).filter(came)).collect())
    }

    /// Each player opposite their opponent, and the unopposed opposite the empty boards.
    fn facing(&self, others: &Seats, own: &Seats) -> Seats {
        let mut unopposed = own.iter().flatten().filter(|&&player| self.cell(player) == UNOPPOSED);
        let seat = |other: &Option<u16>| match *other {
            Some(other) => self.cell(other).opponent(),
            None => unopposed.next().copied(),
        };
        others.iter().map(seat).collect()
    }

    /// A player whose cell does not name the one who sits opposite.
    fn misfit(&self, [first, second]: &[Seats; 2]) -> Option<u16> {
        let boards = first.iter().zip(second).flat_map(|(&a, &b)| [(a, b), (b, a)]);
        let mut seated = boards.filter_map(|(seat, opposite)| Some((seat?, opposite)));
        let is_misplaced = |&(player, opposite): &(u16, Option<u16>)| {
            self.cell(player).was_paired() && self.cell(player).opponent() != opposite
        };
        seated.find(is_misplaced).map(|(player, _)| player)
    }

    fn unseated(&self, seats: &[Seats; 2]) -> Option<u16> {
        (0..2).find_map(|team| self.present(team).find(|&it| !seats[team].contains(&Some(it))))
    }

    fn cell(&self, player: u16) -> Cell {
        self.players.row(player).map_or(Cell::Blank, |row| row.cell(self.round))
    }

    /// The cell of the first of these players.
    fn place_of<'p>(&self, players: impl IntoIterator<Item = &'p u16>) -> Place {
        let row = players.into_iter().find_map(|&player| self.players.row(player));
        row.map_or(self.squads.squad(self.teams[0]).number.place, |row| row.place(self.round, 0))
    }
}

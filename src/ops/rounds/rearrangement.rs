//! A paired round while the arbiter changes it: players or teams stand up, and sit down again.

use super::{faults, hall};
use crate::error::Result;
use crate::ops::Done;
use crate::pairing::{seating, swiss};
use crate::text::{Message, msg};
use crate::tournament::{Board, BoardNumber, ByeKind, EntryId, GameResult, Round, Tournament};

/// Boards that it does not take apart keep their numbers and their results.
pub(super) struct Rearrangement<'t> {
    pub tournament: &'t mut Tournament,
    pub round: Round,
    /// In the order in which the new pairs fill them.
    vacated: Vec<BoardNumber>,
    pairs: Vec<(EntryId, EntryId)>,
    byes: Vec<(EntryId, ByeKind)>,
    faults: Vec<Message>,
}

impl<'t> Rearrangement<'t> {
    pub fn of(tournament: &'t mut Tournament, round: Option<Round>) -> Result<Self> {
        faults::only_in_a_swiss(tournament)?;
        let (round, _) = tournament.find_round(round)?;
        let is_past = Some(round) != tournament.latest_round();
        let faults = Vec::from_iter(is_past.then(|| msg!("hand-fault-past-round", round = round)));
        let (vacated, pairs, byes) = Default::default();
        Ok(Self { tournament, round, vacated, pairs, byes, faults })
    }

    /// A player who can be given a seat in this round.
    pub fn find(&self, player: EntryId) -> Result<EntryId> {
        let entry = self.tournament.find_rival(player)?;
        faults::must_be_present(self.tournament, entry, self.round)?;
        Ok(entry.id)
    }

    pub fn name(&self, player: EntryId) -> &str {
        self.tournament.entrant(player).name
    }

    pub fn board_of(&self, player: EntryId) -> Option<Board> {
        self.tournament.rounds[self.round.index()].meeting_of(player)
    }

    /// Who has the pairing-allocated bye.
    pub fn bye_holder(&self) -> Option<EntryId> {
        let mut byes = self.tournament.byes_in(self.round);
        byes.find(|&(_, kind)| kind == ByeKind::Pairing).map(|(player, _)| player)
    }

    /// Takes away a player's board or bye, and gives the opponent who is left standing.
    pub fn unseat(&mut self, player: EntryId) -> Option<EntryId> {
        self.tournament.byes.remove(&(self.round, player));
        let board = self.board_of(player)?;
        self.vacated.push(board.number);
        for gone in self.tournament.rounds[self.round.index()].take_out(player) {
            let lost = |result: GameResult| {
                msg!("hand-fault-result", board = gone.number, result = result.to_string())
            };
            self.faults.extend(gone.result.map(lost));
        }
        Some(if board.white == player { board.black } else { board.white })
    }

    pub fn seat(&mut self, white: EntryId, black: EntryId) {
        self.faults.extend(swiss::faults_of_pair(self.tournament, self.round, white, black));
        self.pairs.push((white, black));
    }

    pub fn seat_by_colour_rules(&mut self, a: EntryId, b: EntryId) {
        let (white, black) = swiss::colours(self.tournament, self.round, a, b);
        self.seat(white, black);
    }

    pub fn give_bye(&mut self, player: EntryId, kind: ByeKind) {
        if kind == ByeKind::Pairing {
            self.faults.extend(swiss::fault_of_bye(self.tournament, self.round, player));
        }
        self.byes.push((player, kind));
    }

    /// Someone left without an opponent plays the player who has the bye, or else takes the bye.
    pub fn seat_odd_player(&mut self, player: EntryId) {
        match self.bye_holder() {
            Some(holder) => {
                self.unseat(holder);
                self.seat_by_colour_rules(player, holder);
            }
            None => self.give_bye(player, ByeKind::Pairing),
        }
    }

    /// Writes the new seats into the round, unless they break a rule and are not forced.
    pub fn finish(self, force: bool) -> Result<Done> {
        let Self { tournament, round, vacated, pairs, byes, faults } = self;
        faults::permit(&faults, force, "force")?;
        let seated = Vec::from_iter(pairs.iter().flat_map(|&(white, black)| [white, black]));
        let given_the_bye = byes.iter().filter(|bye| bye.1 == ByeKind::Pairing).map(|bye| bye.0);
        seated.iter().copied().chain(given_the_bye).for_each(|id| tournament.count_in(id, round));
        let mut paired = tournament.rounds[round.index()].clone();
        seating::add_pairs(tournament, round, &mut paired, &pairs, &vacated);
        paired.mark_by_hand(|competitor| seated.contains(&competitor));
        let new = Vec::from_iter(paired.meetings().filter(|it| seated.contains(&it.white)));
        let summary = describe(tournament, round, &new, &byes);
        tournament.rounds[round.index()] = paired;
        tournament.byes.extend(byes.into_iter().map(|(player, kind)| ((round, player), kind)));
        let displaced = hall::displaced(tournament, round);
        Ok(Done::new(faults::with_breaches(summary, faults)).warning(displaced))
    }
}

fn describe(
    tournament: &Tournament,
    round: Round,
    boards: &[Board],
    byes: &[(EntryId, ByeKind)],
) -> Message {
    let name = |player| tournament.entrant(player).name;
    let games = boards.iter().map(|board| {
        let (white, black) = (name(board.white), name(board.black));
        msg!("log-seat-board", board = board.number, white = white, black = black)
    });
    let byes = byes
        .iter()
        .map(|&(player, kind)| msg!("log-seat-bye", name = name(player), kind = kind.name()));
    msg!("log-rearranged", round = round, seats = games.chain(byes).collect::<Vec<_>>())
}

//! A round's boards, as rows that take a result.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::desk::page::address;
use crate::desk::visit::Visit;
use crate::game::Side;
use crate::text::{Coded, msg};
use crate::tournament::{
    Board, BoardNumber, EntryId, GameResult, Match, PairedRound, Round, StartNumber, Team,
    Tournament, TournamentId,
};

/// One round of one tournament, and the games that it has put off in any round.
#[derive(Serialize)]
pub struct Section<'t> {
    id: TournamentId,
    name: &'t str,
    round: Round,
    groups: Vec<Group<'t>>,
    postponed: Vec<Row<'t>>,
    /// The results that are in, and the boards that are played now.
    pub share: [usize; 2],
}

/// A match, or all the boards of a round that has none.
#[derive(Serialize)]
struct Group<'t> {
    teams: Option<[&'t str; 2]>,
    score: String,
    rows: Vec<Row<'t>>,
    /// The boards that lack a player.
    notes: Vec<String>,
}

#[derive(Serialize)]
pub struct Row<'t> {
    /// It changes with the players, so that nothing meant for one pair passes to another.
    id: String,
    href: String,
    round: Round,
    number: BoardNumber,
    pub white: Seat<'t>,
    pub black: Seat<'t>,
    result: &'static str,
    symbol: &'static str,
    pub is_closed: bool,
}

#[derive(Serialize)]
pub struct Seat<'t> {
    id: EntryId,
    number: StartNumber,
    pub name: &'t str,
    pub team: Option<&'t str>,
}

/// Makes the rows of one tournament for one visitor.
pub struct Rows<'t> {
    visit: &'t Visit,
    tournament: &'t Tournament,
    indices: FxHashMap<EntryId, usize>,
    teams: FxHashMap<EntryId, &'t Team>,
    /// For each round, whether it is closed to the visitor.
    closed: Vec<bool>,
}

impl<'t> Rows<'t> {
    pub fn of(visit: &'t Visit, tournament: &'t Tournament) -> Self {
        let is_closed = |(round, _)| !visit.is_chief() && !tournament.is_round_open(round);
        Self {
            visit,
            tournament,
            indices: tournament.entry_indices(),
            teams: tournament.teams_by_player(),
            closed: tournament.paired_rounds().map(is_closed).collect(),
        }
    }

    pub fn row(&self, round: Round, board: &Board) -> Row<'t> {
        let (id, &Board { number, white, black, .. }) = (self.tournament.id, board);
        Row {
            id: format!("game-{id}-{round}-{number}-{white}-{black}"),
            href: address(id, format!("rounds/{round}/boards/{number}")),
            round,
            number,
            white: self.seat(white),
            black: self.seat(black),
            result: board.result.map_or("", Coded::code),
            symbol: board.result.map_or("", GameResult::symbol),
            is_closed: self.closed[round.index()],
        }
    }

    /// The visitor's boards that fit the search, or `only` the one.
    pub fn section(&self, round: Round, only: Option<BoardNumber>) -> Section<'t> {
        let (tournament, paired) = (self.tournament, &self.tournament.rounds[round.index()]);
        let is_own = |board: &Board| {
            self.visit.role.covers_board(board.number)
                && only.is_none_or(|only| only == board.number)
        };
        let playing = || paired.boards.iter().filter(|board| is_own(board) && !board.postponed);
        let rows = self.found(playing().map(|board| (round, board)));
        let postponed = tournament.boards().filter(|(_, board)| board.postponed && is_own(board));
        Section {
            id: tournament.id,
            name: &tournament.name,
            round,
            groups: match paired.matches[..] {
                [] => vec![Group { teams: None, score: String::new(), rows, notes: Vec::new() }],
                _ => self.by_match(paired, rows),
            },
            postponed: self.found(postponed),
            share: [playing().filter(|board| board.result.is_some()).count(), playing().count()],
        }
    }

    fn found<'b>(&self, boards: impl Iterator<Item = (Round, &'b Board)>) -> Vec<Row<'t>> {
        self.visit.found(boards.map(|(round, board)| self.row(round, board)), |row| {
            let seats = [&row.white, &row.black].map(|seat| [seat.name, seat.team.unwrap_or("")]);
            seats.as_flattened().join(" ")
        })
    }

    fn by_match(&self, paired: &PairedRound, rows: Vec<Row<'t>>) -> Vec<Group<'t>> {
        let match_of = |row: &Row<'_>| paired.place_of(row.number).map(|(index, _)| index);
        let mut groups: Vec<Group<'t>> = Vec::new();
        for row in rows {
            match (groups.last_mut(), match_of(&row)) {
                (Some(last), index) if match_of(&last.rows[0]) == index => last.rows.push(row),
                (_, Some(index)) => groups.push(self.group(paired, &paired.matches[index], row)),
                (_, None) => {}
            }
        }
        groups
    }

    fn group(&self, paired: &PairedRound, held: &Match, first: Row<'t>) -> Group<'t> {
        let [white, black] = paired.score(held, &self.tournament.settings.points).game_points;
        let vacant = held.slots.iter().filter(|slot| paired.board_at(slot).is_none());
        let notes = vacant.map(|slot| {
            self.visit.say(&match slot.player(Side::White).or(slot.player(Side::Black)) {
                Some(id) => {
                    msg!("desk-board-one-player", board = slot.number, name = self.seat(id).name)
                }
                None => msg!("desk-board-no-players", board = slot.number),
            })
        });
        Group {
            teams: Some(held.teams.map(|id| self.tournament.team(id).map_or("", |it| &it.name))),
            score: self.visit.say(&msg!("desk-match-score", white = white, black = black)),
            rows: vec![first],
            notes: notes.collect(),
        }
    }

    fn seat(&self, id: EntryId) -> Seat<'t> {
        let entry = &self.tournament.entries[self.indices[&id]];
        let team = self.teams.get(&id).map(|team| team.name.as_str());
        Seat { id, number: entry.number, name: entry.name(), team }
    }
}

//! Every player's rounds: a column for each round, or in a round robin for each opponent.

use super::cells::result_code;
use super::scores::Scores;
use super::{cells, notes};
use crate::game::Side;
use crate::report::{Audience, Cell, Column, Listing, Target};
use crate::standings::{Standings, Unranked};
use crate::text::{Message, msg};
use crate::tournament::{
    BoardNumber, ByeKind, Cards, Competitor, Outcome, Round, TeamCards, TeamScore, limits,
};

pub fn crosstable(standings: &Standings) -> Listing {
    let (tournament, field) = (standings.tournament(), &standings.field);
    let sheet = Sheet::of(standings);
    // Those who left the standings come last, since their opponents' rows still name them.
    let left = field
        .competitors()
        .filter(|&player| field.unranked(player).is_some_and(|why| why != Unranked::NeverCame));
    let order: Vec<Competitor> =
        standings.rows().iter().map(|row| row.competitor).chain(left).collect();
    let is_grid = field.is_round_robin() && order.len() <= usize::from(limits::ROUNDS) + 1;
    let opponents = if is_grid { &order[..] } else { &[] };
    let scores = Scores::of(standings);

    let mut listing = Listing::new(title(standings), sheet.columns(opponents)).of(&tournament.name);
    listing.columns.extend(scores.columns());
    for &player in &order {
        let mut row =
            vec![standings.row_of(player).map(|row| cells::place(row.place, row.sharing)).into()];
        row.extend(cells::entrant(field.entrant(player)));
        row.push(field.player(player).and_then(|entry| entry.rating).into());
        row.extend((0..field.rounds).map(|round| sheet.in_round(player, round)));
        row.extend(opponents.iter().map(|&opponent| sheet.against(player, opponent)));
        scores.append(player, &mut row);
        listing.push(row);
    }
    listing.notes = notes::about(standings);
    listing.notes.push(if is_grid { msg!("legend-grid") } else { msg!("legend-rounds") });
    listing.notes.extend(tournament.is_of_teams().then(|| msg!("legend-game-points")));
    listing.notes.extend(scores.legend());
    listing
}

fn title(standings: &Standings) -> Message {
    match standings.round().filter(|_| !standings.is_final()) {
        Some(round) => msg!("title-crosstable-after", round = round),
        None => msg!("title-crosstable"),
    }
}

/// Every result as it was recorded, those that the standings annul included.
struct Sheet<'s> {
    standings: &'s Standings<'s>,
    cards: Cards,
    /// Where teams meet, a cell shows the game points of the match.
    of_teams: Option<TeamCards>,
    /// Each player's board in each round.
    boards: Vec<Vec<Option<BoardNumber>>>,
}

impl<'s> Sheet<'s> {
    fn of(standings: &'s Standings<'s>) -> Self {
        let (tournament, rounds) = (standings.tournament(), standings.field.rounds);
        let indices = tournament.entry_indices();
        let mut boards = vec![vec![None; tournament.competitor_count()]; rounds];
        for (seats, paired) in
            boards.iter_mut().zip(&tournament.rounds).filter(|_| !tournament.is_of_teams())
        {
            for board in &paired.boards {
                seats[indices[&board.white]] = Some(board.number);
                seats[indices[&board.black]] = Some(board.number);
            }
        }
        let of_teams = tournament.is_of_teams().then(|| tournament.team_cards(rounds));
        Self { standings, cards: tournament.competitor_cards(rounds), of_teams, boards }
    }

    fn score(&self, player: Competitor, round: usize) -> String {
        let outcome = self.cards.of(player)[round];
        cells::score_symbol(
            outcome,
            match &self.of_teams {
                Some(cards) => cards.points(player, round, TeamScore::Game),
                None => self.standings.tournament().settings.points.of(outcome),
            },
        )
    }

    /// Programs always get the rounds. People get them unless there is a grid of `opponents`.
    fn columns(&self, opponents: &[Competitor]) -> Vec<Column> {
        let mut columns = vec![cells::place_column()];
        columns.extend(cells::entrant_columns(self.standings.tournament()));
        columns.push(Column::number("rating", msg!("column-rating")).optional());
        let audience = if opponents.is_empty() { Audience::Everyone } else { Audience::Programs };
        columns.extend((1..=self.standings.field.rounds).map(|round| {
            let column =
                Column::number(round.to_string(), msg!("column-round-number", round = round));
            Column { audience, ..column.within("rounds") }
        }));
        columns.extend(opponents.iter().map(|&opponent| {
            let number = self.standings.field.entrant(opponent).number.to_string();
            Column::text(number.clone(), Message::verbatim(number)).centred().for_people()
        }));
        columns
    }

    fn in_round(&self, player: Competitor, round: usize) -> Cell {
        let outcome = self.cards.of(player)[round];
        let score = self.score(player, round);
        let Some((opponent, side)) = outcome.pairing() else {
            let is_blank = matches!(outcome, Outcome::Absent | Outcome::Bye(ByeKind::Free));
            let label = if is_blank {
                Cell::from("·")
            } else {
                msg!("crosstable-bye", score = score).into()
            };
            return Cell::from(result_code(outcome)).labelled(label);
        };
        let opponent = self.standings.field.entrant(opponent).number;
        let (colour, label) = match side {
            Side::White => ('w', msg!("crosstable-white", opponent = opponent, score = score)),
            Side::Black => ('b', msg!("crosstable-black", opponent = opponent, score = score)),
        };
        let code = format!("{opponent}{colour}{}", result_code(outcome));
        self.linked(Cell::from(code).labelled(label), player, round)
    }

    fn against(&self, player: Competitor, opponent: Competitor) -> Cell {
        if player == opponent {
            return "×".into();
        }
        let meets = |(_, outcome): &(usize, &Outcome)| {
            outcome.pairing().is_some_and(|(other, _)| other == opponent)
        };
        let games: Vec<_> = self.cards.of(player).iter().enumerate().filter(meets).collect();
        let symbol = |&(round, _): &(usize, _)| self.score(player, round);
        let scores = games.iter().map(symbol).collect::<Vec<_>>().join(" ");
        let is_annulled = [player, opponent]
            .map(|p| self.standings.field.unranked(p))
            .contains(&Some(Unranked::Annulled));
        let cell = Cell::from(if is_annulled { format!("({scores})") } else { scores });
        match games[..] {
            [] => Cell::Empty,
            [(round, _)] => self.linked(cell, player, round),
            _ => cell,
        }
    }

    fn linked(&self, cell: Cell, player: Competitor, round: usize) -> Cell {
        match self.boards[round][player] {
            Some(board) => cell.linked(Target::Game(Round::from_index(round), board)),
            None => cell,
        }
    }
}

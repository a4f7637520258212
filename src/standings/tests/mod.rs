//! Tests of the standings on tournaments written out by hand or drawn at random.

mod properties;
mod rules;

use crate::standings::{Chain, Standings};
use crate::text::Coded;
use crate::tournament::{
    Board, BoardNumber, ByeKind, Competitor, Entry, EntryId, GameResult, PairedRound, Person,
    PersonId, Round, Settings, StartNumber, System, Tournament,
};

const A: Competitor = Competitor::from_index(0);
const B: Competitor = Competitor::from_index(1);
const C: Competitor = Competitor::from_index(2);

/// Unrated players named `A`, `B` and so on, whose ids are their indices.
fn field(system: System, players: usize) -> Tournament {
    let mut tournament = Tournament::new("Open", Settings { system, ..Settings::default() });
    for (index, letter) in ('A'..).take(players).enumerate() {
        let person = Person::named(PersonId(index as u32), letter);
        tournament.entries.push(Entry::new(
            EntryId(index as u32),
            person,
            StartNumber(index as u16 + 1),
            None,
        ));
    }
    tournament
}

/// A tournament from rounds such as `"A 1-0 B, C ? D, E half"`, where `?` is no result yet.
fn played(system: System, players: usize, rounds: &[&str]) -> Tournament {
    let mut tournament = field(system, players);
    let id = |name: &str| EntryId(u32::from(name.as_bytes()[0] - b'A'));
    for text in rounds {
        let mut boards = Vec::new();
        for item in text.split(", ") {
            match item.split(' ').collect::<Vec<_>>()[..] {
                [white, result, black] => {
                    let board =
                        Board::new(BoardNumber(boards.len() as u16 + 1), id(white), id(black));
                    boards.push(Board { result: GameResult::from_code(result), ..board });
                }
                [player, kind] => {
                    tournament.byes.insert(
                        (tournament.next_round(), id(player)),
                        ByeKind::from_code(kind).unwrap(),
                    );
                }
                _ => panic!("{item} is neither a board nor a bye"),
            }
        }
        tournament.rounds.push(PairedRound::of(boards));
    }
    tournament.settings.rounds = Some(Round::from_index(rounds.len() - 1));
    tournament
}

fn ranked<'t>(tournament: &'t Tournament, chain: &str) -> Standings<'t> {
    Standings::after(tournament, tournament.rounds.len(), Chain::parse(chain).unwrap())
}

/// The order, as `"1A 2B 2C"`.
fn places(standings: &Standings) -> String {
    let row = |row: &crate::standings::Row| {
        format!("{}{}", row.place, standings.field.entrant(row.competitor).name)
    };
    standings.rows().iter().map(row).collect::<Vec<_>>().join(" ")
}

/// One player's value of each tie-break, as `"13 10.5 -"`.
fn values(standings: &Standings, player: Competitor) -> String {
    let value = |step| standings.value(step, player).map_or("-".into(), |value| value.to_string());
    (0..standings.tiebreaks().len()).map(value).collect::<Vec<_>>().join(" ")
}

//! The working of a player's place: each tie-break's terms, round by round.

use super::cells::result_code;
use super::verdict::verdict;
use super::working_notes::explanations;
use super::{cells, notes};
use crate::error::Result;
use crate::report::{Cell, Column, Listing};
use crate::standings::tiebreak::{Term, Working};
use crate::standings::{Standings, Tiebreak};
use crate::text::{Message, msg};
use crate::tournament::{Competitor, Outcome, Round};

/// The working as people read it: a row for each round, a column for each tie-break, and notes on
/// every figure that is not simply an opponent's points.
pub fn working(standings: &Standings, player: Competitor) -> Listing {
    let field = &standings.field;
    let scores = [Some(field), field.team_score().map(|_| field.secondary())];
    let steps: Vec<_> =
        steps(standings, |step| standings.working_to_the_end(step, player)).collect();
    let mut columns = vec![
        Column::number("round", msg!("column-round")),
        Column::number("opponent_number", msg!("column-number")),
        Column::text("opponent", msg!("column-opponent")),
        Column::text("colour", msg!("column-own-colour")),
    ];
    columns.extend(
        scores
            .iter()
            .flatten()
            .zip(["points", "secondary"])
            .map(|(on, key)| Column::number(key, cells::score_heading(on))),
    );
    let column = |tiebreak: &Tiebreak| {
        Column::number(tiebreak.code.clone(), Message::verbatim(&tiebreak.code))
    };
    columns.extend(steps.iter().map(|(tiebreak, _)| column(tiebreak).for_people().optional()));
    let mut listing =
        Listing::new(title(standings, player), columns).of(&standings.tournament().name);

    for (index, &outcome) in standings.field.card(player).iter().enumerate() {
        let round = Round::from_index(index);
        let mut row = Vec::with_capacity(listing.columns.len());
        row.push(round.into());
        row.extend(opponent(standings, outcome));
        row.push(outcome.pairing().map(|(_, side)| cells::side(side)).into());
        let earned = scores.iter().flatten().map(|on| on.earned(player)[index]);
        row.extend(
            earned.map(|points| Cell::from(points).labelled(cells::score_symbol(outcome, points))),
        );
        row.extend(steps.iter().map(|(_, working)| {
            let term = working.terms.iter().find(|term| term.round == round);
            term.map(term_cell).into()
        }));
        listing.push(row);
    }
    let mut total = vec![Cell::Empty, Cell::Empty, msg!("working-total").into(), Cell::Empty];
    total.extend(scores.iter().flatten().map(|on| Cell::from(on.points(player))));
    total.extend(steps.iter().map(|(_, working)| working.shown().into()));
    listing.push(total);
    listing.notes = explanations(standings, player, &steps);
    listing
}

/// The working as programs take it: one row for each term of each tie-break of each player.
fn working_terms(standings: &Standings, players: &[Competitor]) -> Listing {
    let keys = [
        "number",
        "name",
        "tiebreak",
        "total",
        "round",
        "opponent_number",
        "opponent",
        "result",
        "strength",
        "value",
        "dummy",
        "cut",
    ];
    let mut listing =
        Listing::new(msg!("title-working-terms"), keys.map(Column::for_programs).into());
    for &player in players {
        for (tiebreak, working) in steps(standings, |step| standings.working(step, player)) {
            let mut head = Vec::from(cells::entrant(standings.field.entrant(player)));
            head.extend([tiebreak.code.as_str().into(), working.shown().into()]);
            let terms = working.terms.iter().map(|term| term_fields(standings, player, term));
            let no_terms =
                working.terms.is_empty().then(|| vec![Cell::Empty; keys.len() - head.len()]);
            terms.chain(no_terms).for_each(|fields| listing.push([head.clone(), fields].concat()));
        }
    }
    listing.notes.extend(notes::provisional(standings));
    listing
}

fn term_fields(standings: &Standings, player: Competitor, term: &Term) -> Vec<Cell> {
    let outcome = standings.field.card(player)[term.round.index()];
    let opponent = outcome.pairing().map(|(opponent, _)| standings.field.entrant(opponent));
    vec![
        term.round.into(),
        opponent.map(|entry| entry.number).into(),
        opponent.map(|entry| entry.name).into(),
        Some(result_code(outcome)).filter(|code| !code.is_empty()).into(),
        term.strength.into(),
        term.value.into(),
        term.dummy.is_some().into(),
        term.cut.is_some().into(),
    ]
}

/// Each tie-break that is not skipped, with its working.
fn steps<'s>(
    standings: &'s Standings,
    working: impl Fn(usize) -> Option<Working>,
) -> impl Iterator<Item = (&'s Tiebreak, Working)> {
    standings
        .tiebreaks()
        .iter()
        .enumerate()
        .filter_map(move |(step, tiebreak)| Some((tiebreak, working(step)?)))
}

fn title(standings: &Standings, player: Competitor) -> Message {
    let name = standings.field.entrant(player).name;
    match standings.row_of(player).zip(standings.round()) {
        Some((row, round)) => {
            msg!(
                "title-working",
                name = name,
                place = cells::span(row.place, row.sharing),
                round = round
            )
        }
        None => Message::verbatim(name),
    }
}

fn opponent(standings: &Standings, outcome: Outcome) -> [Cell; 2] {
    match (outcome.pairing(), outcome) {
        (Some((opponent, _)), _) => cells::entrant(standings.field.entrant(opponent)),
        (None, Outcome::Bye(kind)) => [Cell::Empty, Cell::Empty.labelled(kind.name())],
        (None, _) => [Cell::Empty, Cell::Empty.labelled(msg!("working-absent"))],
    }
}

/// A dummy's score has a star, and a term that does not count stands in brackets.
fn term_cell(term: &Term) -> Cell {
    let star = if term.dummy.is_some() { "*" } else { "" };
    let text = match term.factor {
        Some(points) => {
            format!("{}{star} × {points} = {}", term.strength, term.value)
        }
        _ if term.dummy.is_none() && term.cut.is_none() => return term.value.into(),
        _ => format!("{}{star}", term.value),
    };
    if term.cut.is_some() { format!("({text})").into() } else { text.into() }
}

/// The workings of one competitor or of two, and what parts them, or the one from those listed
/// just above and below.
pub fn explained(
    standings: &Standings,
    one: Competitor,
    other: Option<Competitor>,
    for_programs: bool,
) -> Result<Vec<Listing>> {
    if other == Some(one) {
        return Err(msg!("ranking-player-twice", name = standings.field.entrant(one).name).into());
    }
    let both: Vec<Competitor> = [one].into_iter().chain(other).collect();
    let mut listings = match for_programs {
        true => vec![working_terms(standings, &both)],
        false => both.iter().map(|&each| working(standings, each)).collect(),
    };
    let rivals = other.map_or_else(|| standings.neighbours(one), |other| vec![other]);
    if let Some(last) = listings.last_mut() {
        last.notes.extend(rivals.into_iter().map(|rival| verdict(standings, one, rival)));
    }
    Ok(listings)
}

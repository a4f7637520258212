//! The working of a player's place: each tie-break's terms, round by round.

use super::crosstable::result_code;
use super::{cells, notes};
use crate::report::{Cell, Column, Listing};
use crate::standings::tiebreak::{Cut, Dummy, Term, Total, Working};
use crate::standings::{Kind, Standings, Tiebreak, Value};
use crate::text::{Message, msg};
use crate::tournament::{Competitor, Outcome, Round};

/// The working as people read it: a row for each round, a column for each tie-break, and notes on
/// every figure that is not simply an opponent's points.
pub fn working(standings: &Standings, player: Competitor) -> Listing {
    let steps: Vec<_> = steps(standings, player).collect();
    let mut columns = vec![
        Column::number("round", msg!("column-round")),
        Column::number("opponent_number", msg!("column-number")),
        Column::text("opponent", msg!("column-opponent")),
        Column::text("colour", msg!("column-own-colour")),
        Column::number("points", msg!("column-points")),
    ];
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
        let points = Cell::from(standings.field.point_system().of(outcome));
        row.push(points.labelled(cells::score_symbol(standings.tournament(), outcome)));
        row.extend(steps.iter().map(|(tiebreak, working)| {
            let term = working.terms.iter().find(|term| term.round == round);
            term.map(|term| term_cell(standings, tiebreak, term, outcome)).into()
        }));
        listing.push(row);
    }
    let mut total = vec![Cell::Empty, Cell::Empty, msg!("working-total").into(), Cell::Empty];
    total.push(standings.points(player).into());
    total.extend(steps.iter().map(|(_, working)| working.shown().into()));
    listing.push(total);
    listing.notes = explanations(standings, player, &steps);
    listing
}

/// The working as programs take it: one row for each term of each tie-break of each player.
pub fn working_terms(standings: &Standings, players: &[Competitor]) -> Listing {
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
        for (tiebreak, working) in steps(standings, player) {
            let mut head = Vec::from(cells::player(standings.field.entry(player)));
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
    let opponent = outcome.pairing().map(|(opponent, _)| standings.field.entry(opponent));
    vec![
        term.round.into(),
        opponent.map(|entry| entry.number).into(),
        opponent.map(|entry| entry.name()).into(),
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
    player: Competitor,
) -> impl Iterator<Item = (&'s Tiebreak, Working)> {
    standings
        .tiebreaks()
        .iter()
        .enumerate()
        .filter_map(move |(step, tiebreak)| Some((tiebreak, standings.working(step, player)?)))
}

fn title(standings: &Standings, player: Competitor) -> Message {
    let name = standings.field.entry(player).name();
    match standings.row_of(player).zip(standings.round()) {
        Some((row, round)) => msg!("title-working", name = name, place = row.place, round = round),
        None => Message::verbatim(name),
    }
}

fn opponent(standings: &Standings, outcome: Outcome) -> [Cell; 2] {
    match (outcome.pairing(), outcome) {
        (Some((opponent, _)), _) => cells::player(standings.field.entry(opponent)),
        (None, Outcome::Bye(kind)) => [Cell::Empty, Cell::Empty.labelled(kind.name())],
        (None, _) => [Cell::Empty, Cell::Empty.labelled(msg!("working-absent"))],
    }
}

/// A dummy's score has a star, and a term that does not count stands in brackets.
fn term_cell(standings: &Standings, tiebreak: &Tiebreak, term: &Term, outcome: Outcome) -> Cell {
    let star = if term.dummy.is_some() { "*" } else { "" };
    let text = match tiebreak.kind {
        Kind::SonnebornBerger => {
            let points = standings.field.point_system().of(outcome);
            format!("{}{star} × {points} = {}", term.strength, term.value)
        }
        _ if term.dummy.is_none() && term.cut.is_none() => return term.value.into(),
        _ => format!("{}{star}", term.value),
    };
    if term.cut.is_some() { format!("({text})").into() } else { text.into() }
}

fn explanations(
    standings: &Standings,
    player: Competitor,
    steps: &[(&Tiebreak, Working)],
) -> Vec<Message> {
    let own = standings.field.entry(player).id;
    let mut all = Vec::from_iter(notes::provisional(standings));
    all.extend(notes::why_unranked(standings, player));
    all.extend(notes::adjustments(standings, |entry| entry == own));
    all.extend(notes::skipped(standings));
    let terms = steps.iter().flat_map(|(tiebreak, working)| {
        let sums_scores = matches!(tiebreak.kind, Kind::Buchholz | Kind::SonnebornBerger);
        working.terms.iter().filter(move |term| sums_scores || term.dummy.is_some())
    });
    let of_terms = terms.filter_map(|term| strength_note(standings, player, term));
    let of_tiebreaks =
        steps.iter().flat_map(|(tiebreak, working)| tiebreak_notes(tiebreak, working));
    for note in of_terms.chain(of_tiebreaks) {
        if !all.contains(&note) {
            all.push(note);
        }
    }
    all
}

/// Why the score counted for a round is not the opponent's points, if it is not.
fn strength_note(standings: &Standings, player: Competitor, term: &Term) -> Option<Message> {
    let (round, score) = (term.round, term.strength);
    Some(match term.dummy {
        Some(Dummy::OwnPoints) => msg!("working-dummy-own", round = round, score = score),
        Some(Dummy::CappedByOpponent) => {
            msg!("working-dummy-opponent", round = round, score = score)
        }
        Some(Dummy::CappedByDraws) => msg!("working-dummy-draws", round = round, score = score),
        None => {
            let (opponent, _) = standings.field.card(player)[round.index()].pairing()?;
            let (name, points) =
                (standings.field.entry(opponent).name(), standings.field.score(opponent));
            if score != Value::from(points) {
                msg!("working-adjusted", name = name, points = points, score = score)
            } else if points != standings.points(opponent) {
                msg!("working-unpenalised", name = name, score = score)
            } else {
                return None;
            }
        }
    })
}

/// What was cut, and how the terms make the value where they are not simply added.
fn tiebreak_notes(tiebreak: &Tiebreak, working: &Working) -> Vec<Message> {
    let code = &tiebreak.code;
    let mut notes = Vec::from_iter(working.terms.iter().filter_map(|term| match term.cut? {
        Cut::Least if term.voluntary => {
            Some(msg!("working-cut-unplayed", code = code, round = term.round))
        }
        Cut::Least => Some(msg!("working-cut-least", code = code, round = term.round)),
        Cut::Highest => Some(msg!("working-cut-highest", code = code, round = term.round)),
        Cut::BelowLimit => None,
    }));
    notes.extend(match working.total {
        Total::Sum | Total::Given => None,
        Total::SumFromLimit(limit) => Some(msg!("working-koya", code = code, limit = limit)),
        Total::Average | Total::RoundedAverage => Some(msg!("working-average", code = code)),
        Total::Performance { average, percent, difference } => Some(msg!(
            "working-performance",
            code = code,
            average = average,
            percent = percent,
            difference = difference
        )),
        Total::PerfectPerformance { score } => {
            Some(msg!("working-perfect", code = code, score = score))
        }
        Total::MiniScore { others: 0, .. } => None,
        Total::MiniScore { others, met } => {
            Some(msg!("working-encounter", code = code, others = others, met = met))
        }
    });
    notes.extend((tiebreak.kind == Kind::ForeBuchholz).then(|| msg!("working-fore", code = code)));
    notes
}

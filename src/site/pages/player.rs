//! A player's page: their games, their place by round, and the working of their tie-breaks.

use serde::Serialize;

use super::frame::{File, Link};
use super::section::{PLAYERS, Section};
use crate::error::Result;
use crate::game::Side;
use crate::render::html::Table;
use crate::report::{Cell, Column, Listing, Target, ranking};
use crate::site::facts::{self, Fact};
use crate::site::{address, columns};
use crate::text::{Message, msg};
use crate::tournament::{Competitor, Outcome, Round, Score};

/// More labels than this would touch on a phone.
const MOST_LABELS: usize = 11;

/// A place after a round. `x` and `y` are percentages of the chart.
#[derive(Debug, Serialize)]
struct Point {
    round: Round,
    place: usize,
    x: usize,
    y: usize,
    labelled: bool,
}

pub fn page(section: &Section<'_>, player: usize) -> Result<Vec<File>> {
    let Section { press, tournament, played, .. } = *section;
    let entry = &tournament.entries[player];
    let elsewhere = section.elsewhere[player].iter().map(|other| {
        let (folder, page) = (address::folder(other.tournament), address::player(other.entry));
        Link::new(other.name, format!("../{folder}{page}"))
    });
    let places = (played.into_iter().flat_map(Round::and_before).zip(section.places()?))
        .filter_map(|(round, places)| Some((round, places[player]?)));
    let mut tables = Vec::from_iter(tournament.latest_round().map(|_| games(section, player)));
    let has_working = played.is_some() && !section.standings.tiebreaks().is_empty();
    tables.extend(has_working.then(|| working(section, player)));

    let mut page = section.frame.page(PLAYERS, entry.name());
    page.insert("figures", &played.map(|_| figures(section, player)));
    page.insert("facts", &about(section, player));
    page.insert("elsewhere", &elsewhere.collect::<Vec<_>>());
    page.insert("chart", &chart(&places.collect::<Vec<_>>()));
    page.insert("tables", &tables);
    Ok(vec![press.render(&section.frame, &address::player(entry.id), "site/player.html", &page)?])
}

fn figures(section: &Section<'_>, player: usize) -> Vec<Fact> {
    let standings = &section.standings;
    let change = section.rating_of(player).change.map(|change| match change {
        0 => "0".to_owned(),
        _ => format!("{change:+}").replace('-', "−"),
    });
    let figures = [
        (
            msg!("column-place"),
            standings.row_of(Competitor::from_index(player)).map(|row| row.place).into(),
        ),
        (msg!("column-points"), standings.points(Competitor::from_index(player)).into()),
        (msg!("column-rating"), change.into()),
    ];
    facts::known(section.press.language, figures)
}

fn about(section: &Section<'_>, player: usize) -> Vec<Fact> {
    let (entry, ratings) = (&section.tournament.entries[player], section.rating_of(player));
    let person = &entry.person;
    let count = |wanted: Score| {
        let is_wanted =
            |outcome: &&Outcome| matches!(outcome, Outcome::Game { score, .. } if *score == wanted);
        section.cards.of(Competitor::from_index(player)).iter().filter(is_wanted).count()
    };
    let [won, drawn, lost] = [Score::Win, Score::Draw, Score::Loss].map(count);
    let record = (won + drawn + lost > 0).then(|| format!("+{won} ={drawn} −{lost}"));
    let about = [
        (msg!("site-start-number"), entry.number.into()),
        (msg!("column-rating"), entry.rating.into()),
        (msg!("column-title"), person.title.as_deref().into()),
        (msg!("column-born"), person.born.map(|born| born.year()).into()),
        (msg!("column-club"), person.club.as_deref().into()),
        (msg!("column-region"), person.region.as_deref().into()),
        (msg!("site-record"), record.into()),
        (msg!("column-performance"), ratings.performance.map(|found| found.rating()).into()),
    ];
    facts::known(section.press.language, about)
}

fn games(section: &Section<'_>, player: usize) -> Table {
    let columns = vec![
        Column::number("round", msg!("column-round")),
        Column::number("number", msg!("column-board")),
        Column::text("colour", msg!("column-own-colour")),
        Column::text("opponent", msg!("column-opponent")),
        Column::number("rating", msg!("column-rating")).optional(),
        Column::text("club", msg!("column-club")).optional(),
        Column::text("result", msg!("column-result")),
    ];
    let mut listing = Listing::new(msg!("site-games"), columns);
    let rounds = || section.tournament.paired_rounds().map(|(round, _)| round);
    rounds().for_each(|round| listing.push(game(section, player, round)));
    let mut table = section.table(&listing);
    for (round, field) in rounds().zip(table.column_mut("round")) {
        field.href = Some(address::round(round));
    }
    for (round, field) in rounds().zip(table.column_mut("result")) {
        field.class = match section.tint(player, round) {
            "won" => "result won",
            "drew" => "result drew",
            "lost" => "result lost",
            _ => field.class,
        };
    }
    table
}

fn game(section: &Section<'_>, player: usize, round: Round) -> Vec<Cell> {
    let Section { tournament, .. } = *section;
    let outcome = section.cards.of(Competitor::from_index(player))[round.index()];
    let board = section.board_of(round, tournament.entries[player].id);
    let Some((board, (opponent, side))) = board.zip(outcome.pairing()) else {
        let mut row = vec![Cell::Empty; 7];
        row[0] = round.into();
        if let Outcome::Bye(kind) = outcome {
            (row[3], row[6]) = (kind.name().into(), tournament.settings.points.of(outcome).into());
        }
        return row;
    };
    let opponent = &tournament.entries[opponent];
    let result =
        board.result.map(|result| Cell::from(result).linked(Target::Game(round, board.number)));
    vec![
        round.into(),
        board.number.into(),
        colour(side).into(),
        Cell::player(opponent),
        opponent.rating.into(),
        opponent.person.club.as_deref().into(),
        result.into(),
    ]
}

pub fn colour(side: Side) -> Message {
    match side {
        Side::White => msg!("column-white"),
        Side::Black => msg!("column-black"),
    }
}

fn working(section: &Section<'_>, player: usize) -> Table {
    let mut listing = ranking::working(&section.standings, Competitor::from_index(player));
    listing.title = msg!("site-tiebreaks");
    // A count of the missing results would rewrite every player's page with each of them.
    for note in listing.notes.iter_mut().filter(|note| note.id == "standings-provisional") {
        *note = msg!("site-provisional");
    }
    columns::narrow(&mut listing, |column| !["opponent_number", "colour"].contains(&&*column.key));
    section.table(&listing)
}

/// The best place is at the top, and the worst at the bottom. One round makes no chart.
fn chart(places: &[(Round, usize)]) -> Vec<Point> {
    let (Some(best), Some(worst), 2..) =
        (places.iter().map(|p| p.1).min(), places.iter().map(|p| p.1).max(), places.len())
    else {
        return Vec::new();
    };
    let (last, stride) = (places.len() - 1, places.len().div_ceil(MOST_LABELS));
    let point = |(index, &(round, place)): (usize, &(Round, usize))| Point {
        round,
        place,
        x: 5 + 90 * index / last,
        y: (62 * (place - best)).checked_div(worst - best).map_or(45, |depth| 18 + depth),
        labelled: (last - index).is_multiple_of(stride),
    };
    places.iter().enumerate().map(point).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(places: &[usize]) -> Vec<(usize, usize)> {
        let places: Vec<_> = Round(99).and_before().zip(places.iter().copied()).collect();
        chart(&places).iter().map(|point| (point.x, point.y)).collect()
    }

    #[test]
    fn the_chart_spans_the_players_own_places() {
        assert_eq!(drawn(&[21, 1, 11]), [(5, 80), (50, 18), (95, 49)]);
        assert_eq!(drawn(&[1, 1]), [(5, 45), (95, 45)]);
        assert_eq!(drawn(&[7]), []);
    }
}

//! A player's page: where they sit, their games, their place by round, and their tie-breaks.

use super::frame::{File, Link};
use super::progress;
use super::search::Ticket;
use super::section::{PLAYERS, Section};
use crate::error::Result;
use crate::render::html::Table;
use crate::report::{Cell, Column, Listing, Target};
use crate::site::address;
use crate::site::facts::{self, Fact};
use crate::site::seating::{Seat, colour, own_result};
use crate::text::msg;
use crate::tournament::{Entry, EntryId, Outcome, Round, Score};

/// The page, and one that leads to it from each address that was merged into it.
pub fn page(section: &Section<'_>, id: EntryId) -> Result<Vec<File>> {
    let Section { press, tournament, played, .. } = *section;
    let (entry, competitor) = (section.seating.entry(id), section.competitor(id));
    let elsewhere = section.elsewhere[section.seating.index_of(id)].iter().map(|other| {
        let (folder, page) = (address::folder(other.tournament), address::player(other.entry));
        Link::new(other.name, format!("../{folder}{page}"))
    });
    let career = press.has_people.then(|| {
        press
            .link(&msg!("title-rating-history"), format!("../{}", address::person(entry.person.id)))
    });
    let mut tables = Vec::from_iter(tournament.latest_round().map(|_| games(section, entry)));
    tables.extend(competitor.and_then(|who| progress::working(section, who)));
    let seat = section.seating.seat(entry);
    let has_ticket = !matches!(seat, Seat::NotStarted | Seat::Finished);

    let mut page = section.frame.page(PLAYERS, entry.name());
    page.insert("ticket", &has_ticket.then(|| Ticket::of(section, seat)));
    page.insert("figures", &played.map(|_| figures(section, id)));
    let team = section.seating.team(id).map(|team| Link::new(team.name, address::team(team.id)));
    page.insert("team", &team);
    page.insert("facts", &about(section, entry));
    page.insert("elsewhere", &elsewhere.chain(career).collect::<Vec<_>>());
    page.insert("tables", &tables);
    progress::insert_chart(&mut page, section, competitor)?;
    let name = address::player(id);
    let mut files = vec![press.render(&section.frame, &name, "site/player.html", &page)?];
    page.insert("address", &name);
    for old in entry.former_ids.iter().map(|&old| address::player(old)) {
        files.push(press.render(&section.frame, &old, "site/moved.html", &page)?);
    }
    Ok(files)
}

fn figures(section: &Section<'_>, id: EntryId) -> Vec<Fact> {
    let change = section.rating_of(id).change.map(|change| match change {
        0 => "0".to_owned(),
        _ => format!("{change:+}").replace('-', "−"),
    });
    let standing =
        section.competitor(id).into_iter().flat_map(|who| progress::figures(section, who));
    facts::known(
        section.press.language,
        standing.chain([(msg!("column-rating-change"), change.into())]),
    )
}

fn about(section: &Section<'_>, entry: &Entry) -> Vec<Fact> {
    let (person, ratings) = (&entry.person, section.rating_of(entry.id));
    let count = |wanted: Score| {
        let is_wanted =
            |outcome: &&Outcome| matches!(outcome, Outcome::Game { score, .. } if *score == wanted);
        section.seating.card(entry.id).iter().filter(is_wanted).count()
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
        (msg!("column-player-federation"), facts::country(person, section.press.language).into()),
        (msg!("site-record"), record.into()),
        (msg!("column-performance"), ratings.performance.map(|found| found.rating()).into()),
    ];
    facts::known(section.press.language, about)
}

fn games(section: &Section<'_>, entry: &Entry) -> Table {
    let columns = vec![
        Column::number("round", msg!("column-round")),
        Column::number("board", msg!("column-board")),
        Column::text("colour", msg!("column-own-colour")),
        Column::text("opponent", msg!("column-opponent")),
        Column::number("rating", msg!("column-rating")).optional(),
        Column::text("club", msg!("column-club")).optional(),
        Column::text("result", msg!("column-result")).centred(),
    ];
    let mut listing = Listing::new(msg!("site-games"), columns);
    let rounds = || section.tournament.paired_rounds().map(|(round, _)| round);
    rounds().for_each(|round| listing.push(game(section, entry, round)));
    let mut table = section.table(&listing);
    for (round, field) in rounds().zip(table.column_mut("round")) {
        field.href = Some(address::round(round));
    }
    for (round, field) in rounds().zip(table.column_mut("result")) {
        field.class = match Section::tint(section.seating.card(entry.id)[round.index()]) {
            "won" => "result won",
            "drew" => "result drew",
            "lost" => "result lost",
            _ => field.class,
        };
    }
    table
}

fn game(section: &Section<'_>, entry: &Entry, round: Round) -> Vec<Cell> {
    let Section { tournament, seating, .. } = section;
    let outcome = seating.card(entry.id)[round.index()];
    let Some((board, (opponent, side))) = seating.board(round, entry.id).zip(outcome.pairing())
    else {
        let mut row = vec![Cell::Empty; 7];
        (row[0], row[3]) = (round.into(), seating.absence(entry, round).name().into());
        if let Outcome::Bye(kind) = outcome {
            row[6] = tournament.settings.points.of(outcome).into();
            if entry.first_round <= round {
                row[3] = kind.name().into();
            }
        }
        return row;
    };
    let opponent = &tournament.entries[opponent];
    let result = match own_result(outcome) {
        Some(result) => Cell::from(result).linked(Target::Game(round, board.number)),
        None => board.postponed.then(|| msg!("pairings-postponed")).into(),
    };
    vec![
        round.into(),
        board.number.into(),
        colour(side).into(),
        Cell::player(opponent),
        opponent.rating.into(),
        opponent.person.club.as_deref().into(),
        result,
    ]
}

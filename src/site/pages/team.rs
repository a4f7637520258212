//! The pages of a tournament of matches: a team's own, the squads, and the board prizes.

use super::frame::{File, TablesPage};
use super::progress;
use super::section::{BOARDS, Section, TEAMS};
use crate::error::Result;
use crate::report::{Cell, Column, Listing};
use crate::site::matches::MatchView;
use crate::site::seating::Absence;
use crate::site::{address, facts, tables};
use crate::text::msg;
use crate::tournament::{Competitor, Outcome, Points, Team};

pub fn page(section: &Section<'_>, who: Competitor) -> Result<Vec<File>> {
    let Section { press, tournament, seating, frame, .. } = section;
    let (team, language) = (&tournament.teams[who], press.language);
    let rounds = tournament.paired_rounds().map(|(round, paired)| {
        let link = press.link(&msg!("title-pairings", round = round), address::round(round));
        let held = paired.match_of(team.id).map(|(index, _)| {
            MatchView::of(seating, (round, index), language, &|target| section.address(target))
        });
        let instead = match tournament.bye(round, team.id) {
            Some(kind) if team.first_round <= round => kind.name(),
            _ => seating.gone(team.entrant(), round).unwrap_or(Absence::NotPaired).name(),
        };
        serde_json::json!({ "link": link, "match": held, "instead": press.say(&instead) })
    });
    let about = [
        (msg!("site-start-number"), team.number.into()),
        (msg!("site-captain"), team.captain.as_deref().into()),
        (msg!("site-coach"), team.coach.as_deref().into()),
    ];
    let mut tables = vec![section.table(&squad(section, team))];
    tables.extend(progress::working(section, who));
    let figures = section.played.map(|_| facts::known(language, progress::figures(section, who)));

    let mut page = frame.page(TEAMS, &team.name);
    page.insert("figures", &figures);
    page.insert("facts", &facts::known(language, about));
    page.insert("rounds", &rounds.collect::<Vec<_>>());
    page.insert("tables", &tables);
    progress::insert_chart(&mut page, section, Some(who))?;
    Ok(vec![press.render(frame, &address::team(team.id), "site/team.html", &page)?])
}

fn squad(section: &Section<'_>, team: &Team) -> Listing {
    let columns = vec![
        Column::number("board", msg!("column-board")),
        Column::text("name", msg!("column-name")),
        Column::number("rating", msg!("column-rating")).optional(),
        Column::number("played", msg!("site-games")),
        Column::number("points", msg!("column-points")),
    ];
    let mut listing = Listing::new(msg!("column-players"), columns);
    for (board, &id) in (1_usize..).zip(&team.squad) {
        let (entry, card) = (section.seating.entry(id), section.seating.card(id));
        let games = card.iter().filter(|outcome| matches!(outcome, Outcome::Game { .. }));
        let points: Points =
            games.clone().map(|&game| section.tournament.settings.points.of(game)).sum();
        let (name, rating) = (Cell::player(entry), entry.rating.into());
        listing.push(vec![board.into(), name, rating, games.count().into(), points.into()]);
    }
    listing
}

pub fn squads(section: &Section<'_>) -> Result<Vec<File>> {
    let listing = tables::squads(&section.seating);
    section.tab(TablesPage::of(TEAMS, &listing, section.table(&listing)))
}

pub fn board_prizes(section: &Section<'_>) -> Result<Vec<File>> {
    let tables = (1..).zip(tables::board_prizes(&section.standings)).map(|(board, listing)| {
        let table = section.table(&listing);
        (format!("board-{board}.csv"), listing, table)
    });
    section.press.several_tables(&section.frame, BOARDS, msg!("site-boards"), tables.collect())
}

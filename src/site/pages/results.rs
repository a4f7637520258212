//! A tournament's pages of tables, each with its copy in CSV.

use super::frame::{File, Link, TablesPage, csv_name};
use super::front;
use super::section::{BRACKET, CATEGORIES, CROSSTABLE, PAIRINGS, STANDINGS, Section, TEAMS};
use crate::error::Result;
use crate::render::html::Table;
use crate::report::{Audience, Column, Listing, Target, ranking, rounds};
use crate::site::bracket::BracketView;
use crate::site::matches::RoundView;
use crate::site::{address, columns, overall, tables};
use crate::standings::medals::Medal;
use crate::text::msg;
use crate::tournament::Round;

pub fn plain(section: &Section<'_>, tab: &'static str, listing: &Listing) -> Result<Vec<File>> {
    section.tab(TablesPage::of(tab, listing, section.table(listing)))
}

pub fn before_round_one(section: &Section<'_>) -> Result<Vec<File>> {
    let title = Some(msg!("site-pairings"));
    section.tab(TablesPage { tab: PAIRINGS, title, ..TablesPage::default() })
}

/// A link to each round's page of one kind, up to the last.
fn pager(last: Option<Round>, shown: Option<Round>, address: fn(Round) -> String) -> Vec<Link> {
    let link =
        |round| Link::new(format!("{round}"), address(round)).current_if(Some(round) == shown);
    last.into_iter().flat_map(Round::and_before).map(link).collect()
}

/// The round being played is also the tab's own page.
pub fn pairings(section: &Section<'_>, round: Round) -> Result<Vec<File>> {
    let is_tab = section.seating.round == Some(round);
    let listing = rounds::pairings(section.tournament, round);
    round_page(section, round, (&listing, section.table(&listing)), address::round, is_tab)
}

pub fn by_name(section: &Section<'_>, round: Round) -> Result<Vec<File>> {
    let listing = rounds::by_name(section.tournament, round);
    let everybody = tables::roll_call(&section.seating, round);
    let table = section.table(&everybody);
    round_page(section, round, (&listing, table), address::round_by_name, false)
}

fn round_page(
    section: &Section<'_>,
    round: Round,
    (listing, table): (&Listing, Table),
    address: fn(Round) -> String,
    is_tab: bool,
) -> Result<Vec<File>> {
    let name = address(round);
    let view = |text, href: String| section.press.link(&text, &href).current_if(href == name);
    let has_matches = section.tournament.is_of_teams() && name == address::round(round);
    let matches = has_matches.then(|| {
        let address = |target| section.address(target);
        RoundView::of(&section.seating, round, section.press.language, address)
    });
    let page = TablesPage {
        matches,
        copies: vec![(csv_name(&name), listing)],
        rounds: pager(section.tournament.latest_round(), Some(round), address),
        views: vec![
            view(msg!("site-by-board"), address::round(round)),
            view(msg!("site-by-name"), address::round_by_name(round)),
        ],
        ..TablesPage::of(PAIRINGS, listing, table)
    };
    let names: &[&str] = if is_tab { &[&name, PAIRINGS] } else { &[&name] };
    section.press.tables(&section.frame, names, page)
}

/// The tab's own page. It is also at the address of its round, and of any that has not begun.
pub fn standings(section: &Section<'_>) -> Result<Vec<File>> {
    let (listing, reached) = (ranking::standings(&section.standings), section.standings.round());
    let mut page = TablesPage::of(STANDINGS, &listing, section.table(&listing));
    page.rounds = pager(reached, reached, address::standings_after);
    award_medals(section, &listing, &mut page.tables[0]);
    let rounds = section.tournament.paired_rounds().filter(|&(round, _)| Some(round) >= reached);
    let names: Vec<String> = rounds.map(|(round, _)| address::standings_after(round)).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).chain([STANDINGS]).collect();
    section.press.tables(&section.frame, &names, page)
}

pub fn earlier_standings(section: &Section<'_>, round: Round) -> Result<Vec<File>> {
    let standings = ranking::rank(section.tournament, Some(round), None)?;
    let (listing, name) = (ranking::standings(&standings), address::standings_after(round));
    let page = TablesPage {
        rounds: pager(section.standings.round(), Some(round), address::standings_after),
        copies: vec![(csv_name(&name), &listing)],
        ..TablesPage::of(STANDINGS, &listing, section.table(&listing))
    };
    section.press.tables(&section.frame, &[&name], page)
}

fn award_medals(section: &Section<'_>, listing: &Listing, table: &mut Table) {
    for (row, place) in listing.rows.iter().zip(table.column_mut("place")) {
        let player = columns::player_of(row).and_then(|entry| section.competitor(entry));
        place.class = match player.and_then(|player| section.medal_of(player)) {
            Some(Medal::Gold) => "rank gold",
            Some(Medal::Silver) => "rank silver",
            Some(Medal::Bronze) => "rank bronze",
            None => place.class,
        };
    }
}

pub fn crosstable(section: &Section<'_>) -> Result<Vec<File>> {
    let listing = ranking::crosstable(&section.standings);
    let mut table = section.table(&listing);
    award_medals(section, &listing, &mut table);
    let (shown, tournament) = (listing.columns_for_people(), section.tournament);
    let cards = tournament.competitor_cards(tournament.rounds.len());
    for (cells, fields) in listing.rows.iter().zip(&mut table.rows) {
        let who = columns::player_of(cells).and_then(|id| section.competitor(id));
        let Some(card) = who.map(|who| cards.of(who)) else { continue };
        for (&(index, column), field) in shown.iter().zip(fields) {
            let of_column = || column.key.parse().ok().filter(|_| column.object == Some("rounds"));
            let round = match cells[index].target() {
                Some(Target::Game(round, _)) => Some(round),
                _ => of_column().map(Round),
            };
            if let Some(&outcome) = round.and_then(|round| card.get(round.index())) {
                field.class = Section::tint(outcome);
            }
        }
    }
    let mut page = TablesPage::of(CROSSTABLE, &listing, table);
    // Scripts read the rounds in `crosstable.csv`, so a grid of opponents is a file beside it.
    let is_hidden =
        |column: &Column| column.object == Some("rounds") && column.audience == Audience::Programs;
    let grid = listing.columns.iter().any(is_hidden).then(|| columns::as_shown(&listing));
    let by_round = Listing { title: msg!("site-by-round"), ..listing.clone() };
    if let Some(grid) = &grid {
        page.copies = vec![("crosstable-grid.csv".into(), grid), (csv_name(CROSSTABLE), &by_round)];
    }
    section.tab(page)
}

pub fn bracket(section: &Section<'_>) -> Result<Vec<File>> {
    let Section { press, tournament, frame, .. } = section;
    let bracket = BracketView::of(tournament, press.language, |target| section.address(target));
    let mut page = frame.page(BRACKET, &press.say(&msg!("site-bracket")));
    page.insert("stages", &bracket.stages);
    page.insert("third_place", &bracket.third_place);
    page.insert("notes", &bracket.notes);
    Ok(vec![press.render(frame, BRACKET, "site/bracket.html", &page)?])
}

pub fn categories(section: &Section<'_>) -> Result<Vec<File>> {
    let tables = (1..).zip(tables::categories(&section.standings)).map(|(number, listing)| {
        let table = section.table(&listing);
        (format!("category-{number}.csv"), listing, table)
    });
    section.press.several_tables(
        &section.frame,
        CATEGORIES,
        msg!("title-categories"),
        tables.collect(),
    )
}

pub fn teams(section: &Section<'_>) -> Result<Vec<File>> {
    let (listing, scoring) =
        (overall::teams(&section.standings), overall::team_scoring(section.tournament));
    let mut table = Table::unlinked(&listing, section.press.language);
    let alone = std::slice::from_ref(&section.standings);
    front::link_scorers(&mut table, alone, scoring, section.press.language, "../");
    section.tab(TablesPage::of(TEAMS, &listing, table))
}

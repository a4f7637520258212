//! A tournament's pages of tables, each with its copy in CSV.

use super::section::{
    CATEGORIES, CROSSTABLE, PAIRINGS, PLAYERS, PRIZES, RATINGS, STANDINGS, Section, TEAMS,
};
use super::{File, Job, Link, TablesPage, bracket, front, job};
use crate::error::Result;
use crate::render::html::Table;
use crate::report::{Listing, Target, ranking, rounds};
use crate::site::event::current_round;
use crate::site::{address, tables};
use crate::standings::medals::Medal;
use crate::text::msg;
use crate::tournament::{Round, System};

pub fn jobs<'s>(section: &'s Section<'s>) -> Vec<Job<'s>> {
    let Section { tournament, standings, .. } = *section;
    let mut jobs = vec![
        job(move || plain(section, PLAYERS, &tables::start_list(tournament))),
        job(|| crosstable(section)),
    ];
    for (round, _) in tournament.paired_rounds() {
        jobs.push(job(move || pairings(section, round)));
        jobs.push(job(move || standings_page(section, round)));
    }
    let optional = [
        (tournament.rounds.is_empty(), job(|| before_round_one(section))),
        (tournament.settings.system == System::Knockout, job(|| bracket::page(section))),
        (!tournament.settings.ranking.categories.is_empty(), job(|| categories(section))),
        (tables::has_teams(tournament), job(|| teams(section))),
        (
            tables::has_prizes(tournament),
            job(move || plain(section, PRIZES, &ranking::prizes(standings))),
        ),
        (
            tables::has_ratings(tournament),
            job(move || plain(section, RATINGS, &ranking::ratings(tournament))),
        ),
    ];
    jobs.extend(optional.into_iter().filter_map(|(is_wanted, job)| is_wanted.then_some(job)));
    jobs
}

impl<'l> TablesPage<'l> {
    /// One table under a tab of its own, with a copy of the same name.
    pub(super) fn of(tab: &'static str, listing: &'l Listing, table: Table) -> Self {
        Self { tab, tables: vec![table], copies: vec![(csv_name(tab), listing)], ..Self::default() }
    }
}

fn csv_name(page: &str) -> String {
    page.replace(".html", ".csv")
}

fn plain(section: &Section<'_>, tab: &'static str, listing: &Listing) -> Result<Vec<File>> {
    section.tab(TablesPage::of(tab, listing, section.table(listing)))
}

fn before_round_one(section: &Section<'_>) -> Result<Vec<File>> {
    let title = Some(msg!("site-pairings"));
    let mut files = section.tab(TablesPage { tab: PAIRINGS, title, ..TablesPage::default() })?;
    files.extend(plain(section, STANDINGS, &ranking::standings(section.standings))?);
    Ok(files)
}

/// A link to each round's page of one kind.
fn pager(section: &Section<'_>, shown: Round, address: fn(Round) -> String) -> Vec<Link> {
    let link =
        |(round, _)| Link::new(format!("{round}"), address(round)).current_if(round == shown);
    section.tournament.paired_rounds().map(link).collect()
}

/// A round by board and by name. The round being played is also the tab's own page.
fn pairings(section: &Section<'_>, round: Round) -> Result<Vec<File>> {
    let Section { site, tournament, .. } = *section;
    let page = |listing: &Listing, address: fn(Round) -> String, is_tab: bool| {
        let name = address(round);
        let view = |text, href: String| site.link(&text, &href).current_if(href == name);
        let page = TablesPage {
            copies: vec![(csv_name(&name), listing)],
            rounds: pager(section, round, address),
            views: vec![
                view(msg!("site-by-board"), address::round(round)),
                view(msg!("site-by-name"), address::round_by_name(round)),
            ],
            ..TablesPage::of(PAIRINGS, listing, section.table(listing))
        };
        let names: &[&str] = if is_tab { &[&name, PAIRINGS] } else { &[&name] };
        site.tables(&section.frame, names, page)
    };
    let is_current = current_round(tournament) == Some(round);
    let mut files = page(&rounds::pairings(tournament, round), address::round, is_current)?;
    files.extend(page(&rounds::by_name(tournament, round), address::round_by_name, false)?);
    Ok(files)
}

/// The standings after one round. The latest are also the tab's own page, and `standings.csv`.
fn standings_page(section: &Section<'_>, round: Round) -> Result<Vec<File>> {
    let standings = ranking::rank(section.tournament, Some(round), None)?;
    let (listing, name) = (ranking::standings(&standings), address::standings_after(round));
    let mut page = TablesPage::of(STANDINGS, &listing, section.table(&listing));
    page.rounds = pager(section, round, address::standings_after);
    if standings.round() == section.standings.round() {
        award_medals(section, &listing, &mut page.tables[0]);
        return section.site.tables(&section.frame, &[&name, STANDINGS], page);
    }
    page.copies = vec![(csv_name(&name), &listing)];
    section.site.tables(&section.frame, &[&name], page)
}

fn award_medals(section: &Section<'_>, listing: &Listing, table: &mut Table) {
    for (row, place) in listing.rows.iter().zip(table.column_mut("place")) {
        let player = tables::player_of(row).map(|entry| section.index_of(entry));
        place.class = match player.and_then(|player| section.medal_of(player)) {
            Some(Medal::Gold) => "rank gold",
            Some(Medal::Silver) => "rank silver",
            Some(Medal::Bronze) => "rank bronze",
            None => place.class,
        };
    }
}

fn crosstable(section: &Section<'_>) -> Result<Vec<File>> {
    let listing = ranking::crosstable(section.standings);
    let mut table = section.table(&listing);
    award_medals(section, &listing, &mut table);
    let shown = listing.columns_for_people();
    for (cells, fields) in listing.rows.iter().zip(&mut table.rows) {
        let Some(entry) = tables::player_of(cells) else { continue };
        for (&(index, _), field) in shown.iter().zip(fields) {
            if let Some(Target::Game(round, _)) = cells[index].target() {
                field.class = section.tint(section.index_of(entry), round);
            }
        }
    }
    section.tab(TablesPage::of(CROSSTABLE, &listing, table))
}

fn categories(section: &Section<'_>) -> Result<Vec<File>> {
    let listings = tables::categories(section.standings);
    let copy = |(index, listing)| (format!("category-{}.csv", index + 1), listing);
    section.tab(TablesPage {
        tab: CATEGORIES,
        title: Some(msg!("title-categories")),
        tables: listings.iter().map(|listing| section.table(listing)).collect(),
        copies: listings.iter().enumerate().map(copy).collect(),
        ..TablesPage::default()
    })
}

fn teams(section: &Section<'_>) -> Result<Vec<File>> {
    let (listing, table) =
        front::teams(section.site, std::slice::from_ref(section.standings), "../");
    section.tab(TablesPage::of(TEAMS, &listing, table))
}

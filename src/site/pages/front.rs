//! The event's own pages: the front page, and the tables that span its tournaments.

use super::overview::Card;
use super::section::{Section, TEAMS};
use super::{File, Frame, Link, Site, TablesPage};
use crate::error::Result;
use crate::render::html::{Field, Table};
use crate::report::{Listing, ranking};
use crate::site::{FRONT_PAGE, HALL_PAGE, address, facts, tables};
use crate::standings::combined::{Combination, combine};
use crate::standings::team_sums::TeamSums;
use crate::standings::{Placing, Standings, medals};
use crate::text::msg;
use crate::tournament::Tournament;
use crate::tournament::settings::ranking::Measure;

const COMBINED: &str = "combined.html";
const MEDALS: &str = "medals.html";

/// How many leaders of each tournament the front page names.
const LEADERS: usize = 3;

pub fn pages(site: &Site<'_>, sections: &[Section<'_>]) -> Result<Vec<File>> {
    let event = site.event;
    let counted = tables::team_tournaments(&event.tournaments);
    let combinations = tables::combinations(&event.tournaments);
    let medals = tables::medals(site.standings);
    let tabs = [
        (true, msg!("title-tournaments"), FRONT_PAGE),
        (counted.is_some(), msg!("site-teams"), TEAMS),
        (!combinations.is_empty(), msg!("title-combined"), COMBINED),
        (medals.is_some(), msg!("site-medals"), MEDALS),
        (true, msg!("site-hall"), HALL_PAGE),
    ];
    let tabs: Vec<Link> =
        tabs.iter().filter(|tab| tab.0).map(|(_, text, page)| site.link(text, *page)).collect();
    let frame = Frame::new(String::new(), None, &tabs);

    let mut page = frame.page(FRONT_PAGE, &event.name);
    let cards: Vec<Card> = sections.iter().map(|section| Card::of(section, LEADERS)).collect();
    page.insert("tournaments", &cards);
    page.insert("officials", &facts::known(site.language, facts::officials(&event.details)));
    let mut files = vec![site.render(&frame, FRONT_PAGE, "site/event.html", &page)?];
    if let Some(counted) = counted {
        let (listing, table) = teams(site, &ranking::rank_each(counted.iter().copied())?, "");
        files.extend(site.tables(&frame, &[TEAMS], TablesPage::of(TEAMS, &listing, table))?);
    }
    if !combinations.is_empty() {
        files.extend(combined_page(site, &frame, &combinations)?);
    }
    if let Some(listings) = medals {
        files.extend(medals_page(site, &frame, &listings)?);
    }
    Ok(files)
}

/// A player's page, from the site's own folder.
fn address_of(all: &[Standings<'_>], placing: &Placing) -> String {
    address::folder(all[placing.tournament].tournament().id)
        + &address::player(placing.entry(all).id)
}

/// Team standings in which each player who counts is a link. `root` leads to the site's folder.
pub fn teams(site: &Site<'_>, all: &[Standings<'_>], root: &str) -> (Listing, Table) {
    let (listing, scoring) = (tables::teams(all), tables::team_scoring(all));
    let link = |placing: &Placing| {
        let score = match scoring.score {
            Measure::Points => placing.points.to_string(),
            Measure::Places => placing.place.to_string(),
        };
        let href = Some(format!("{root}{}", address_of(all, placing)));
        Field { text: format!("{} ({score})", placing.entry(all).name()), href, ..Field::default() }
    };
    let mut table = Table::unlinked(&listing, site.language);
    for (field, team) in table.column_mut("players").zip(TeamSums::of(all, scoring).teams) {
        field.parts = team.counted.iter().map(link).collect();
    }
    (listing, table)
}

fn combined_page(site: &Site<'_>, frame: &Frame, sets: &[Vec<&Tournament>]) -> Result<Vec<File>> {
    let (mut listings, mut drawn) = (Vec::new(), Vec::new());
    for set in sets {
        let all = ranking::rank_each(set.iter().copied())?;
        let listing = ranking::combined(&all, Combination::default());
        let mut table = Table::unlinked(&listing, site.language);
        let names: Vec<&str> = set.iter().map(|tournament| tournament.name.as_str()).collect();
        table.title = names.join(" + ");
        for (field, line) in table.column_mut("name").zip(combine(&all, Combination::default())) {
            field.href = line.counted.first().map(|placing| address_of(&all, placing));
        }
        listings.push((format!("combined-{}.csv", set[0].id), listing));
        drawn.push(table);
    }
    let page = TablesPage {
        tab: COMBINED,
        title: Some(msg!("title-combined")),
        tables: drawn,
        copies: listings.iter().map(|(name, listing)| (name.clone(), listing)).collect(),
        ..TablesPage::default()
    };
    site.tables(frame, &[COMBINED], page)
}

fn medals_page(
    site: &Site<'_>,
    frame: &Frame,
    [table, winners]: &[Listing; 2],
) -> Result<Vec<File>> {
    let mut names = Table::unlinked(winners, site.language);
    for (field, (_, placing)) in names.column_mut("name").zip(medals::medallists(site.standings)) {
        field.href = Some(address_of(site.standings, &placing));
    }
    let mut page = TablesPage::of(MEDALS, table, Table::unlinked(table, site.language));
    page.tables.retain(|table| !table.rows.is_empty());
    page.tables.push(names);
    page.copies.push(("medallists.csv".into(), winners));
    site.tables(frame, &[MEDALS], page)
}

//! The event's own pages: the front page, and the tables that span its tournaments.

use super::frame::{File, Frame, Link, script};
use super::overview::Card;
use super::press::Press;
use super::section::{Section, TEAMS};
use crate::error::Result;
use crate::render::html::{Field, Table};
use crate::report::{Listing, ranking};
use crate::site::event::Event;
use crate::site::{FRONT_PAGE, HALL_PAGE, address, facts, overall};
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

/// The event's pages, with what they look up.
pub struct Front<'s> {
    pub press: &'s Press,
    pub sections: Vec<Section<'s>>,
    pub for_teams: Vec<Vec<&'s Tournament>>,
    pub combinations: Vec<Vec<&'s Tournament>>,
    pub medals: Option<[Listing; 2]>,
    event: &'s Event,
    standings: Vec<Standings<'s>>,
    frame: Frame,
}

impl<'s> Front<'s> {
    pub fn new(event: &'s Event, press: &'s Press, sections: Vec<Section<'s>>) -> Result<Self> {
        let for_teams = overall::team_sets(&event.tournaments);
        let combinations = overall::combinations(&event.tournaments);
        let standings = ranking::rank_each(&event.tournaments)?;
        let medals = overall::medals(&standings);
        let tabs = [
            (true, msg!("title-tournaments"), FRONT_PAGE),
            (!for_teams.is_empty(), msg!("site-teams"), TEAMS),
            (!combinations.is_empty(), msg!("title-combined"), COMBINED),
            (medals.is_some(), msg!("site-medals"), MEDALS),
            (true, msg!("site-hall"), HALL_PAGE),
        ];
        let tabs: Vec<Link> = tabs
            .iter()
            .filter(|tab| tab.0)
            .map(|(_, text, page)| press.link(text, *page))
            .collect();
        let frame = Frame::new(String::new(), None, &tabs);
        Ok(Self { press, sections, for_teams, combinations, medals, event, standings, frame })
    }

    pub fn page(&self) -> Result<Vec<File>> {
        let Self { press, event, frame, sections, .. } = self;
        let mut page = frame.page(FRONT_PAGE, &event.name);
        let cards: Vec<Card> = sections.iter().map(|section| Card::of(section, LEADERS)).collect();
        page.insert("tournaments", &cards);
        page.insert("officials", &facts::known(press.language, facts::officials(&event.details)));
        Ok(vec![press.render(frame, FRONT_PAGE, "site/event.html", &page)?])
    }

    /// The time is the latest change's and not the publish's, so one state always gives one file.
    pub fn freshness(&self) -> File {
        let Self { press, event, .. } = self;
        let updated = event.changed.map(|(_, at)| {
            let (date, time) = (at.date_naive().to_string(), at.format("%H:%M").to_string());
            press.say(&msg!("site-updated", date = date, time = time))
        });
        let news = serde_json::json!({
            "version": event.changed.map(|(change, at)| format!("{change}-{}", at.timestamp())),
            "updated": updated,
            "offline": press.say(&msg!("site-offline")),
        });
        script(address::FRESHNESS, "toguzFresh", &news)
    }

    pub fn teams_page(&self) -> Result<Vec<File>> {
        let mut tables = Vec::new();
        for (index, set) in self.for_teams.iter().enumerate() {
            let all = ranking::rank_each(set.iter().copied())?;
            let (listing, mut table) = teams(self.press, &all, "");
            if self.for_teams.len() > 1 {
                table.title = overall::title(set);
            }
            let copy = if index == 0 { "teams.csv".into() } else { format!("teams-{}.csv", set[0].id) };
            tables.push((copy, listing, table));
        }
        self.press.several_tables(&self.frame, TEAMS, msg!("title-teams"), tables)
    }

    pub fn combined_page(&self) -> Result<Vec<File>> {
        let mut tables = Vec::new();
        for set in &self.combinations {
            let all = ranking::rank_each(set.iter().copied())?;
            let listing = ranking::combined(&all, Combination::default());
            let mut table = Table::unlinked(&listing, self.press.language);
            table.title = overall::title(set);
            for (field, line) in table.column_mut("name").zip(combine(&all, Combination::default()))
            {
                field.href = line.counted.first().map(|placing| address_of(&all, placing));
            }
            tables.push((format!("combined-{}.csv", set[0].id), listing, table));
        }
        self.press.several_tables(&self.frame, COMBINED, msg!("title-combined"), tables)
    }

    pub fn medals_page(&self) -> Result<Vec<File>> {
        let Self { press, standings, frame, .. } = self;
        let Some([table, winners]) = &self.medals else { return Ok(Vec::new()) };
        let mut names = Table::unlinked(winners, press.language);
        for (field, (_, placing)) in names.column_mut("name").zip(medals::medallists(standings)) {
            field.href = Some(address_of(standings, &placing));
        }
        let mut tables = vec![
            ("medals.csv".into(), table.clone(), Table::unlinked(table, press.language)),
            ("medallists.csv".into(), winners.clone(), names),
        ];
        tables.retain(|(_, listing, _)| !listing.rows.is_empty());
        press.several_tables(frame, MEDALS, table.title.clone(), tables)
    }
}

/// A player's page, from the site's own folder.
fn address_of(all: &[Standings<'_>], placing: &Placing) -> String {
    address::folder(all[placing.tournament].tournament().id)
        + &address::player(placing.entry(all).id)
}

/// Team standings in which each player who counts is a link. `root` leads to the site's folder.
pub fn teams(press: &Press, all: &[Standings<'_>], root: &str) -> (Listing, Table) {
    let (listing, scoring) = (overall::teams(all), overall::team_scoring(all));
    let link = |placing: &Placing| {
        let score = match scoring.score {
            Measure::Points => press.language.figures(&placing.points.to_string()).into_owned(),
            Measure::Places => placing.place.to_string(),
        };
        let href = Some(format!("{root}{}", address_of(all, placing)));
        Field { text: format!("{} ({score})", placing.entry(all).name()), href, ..Field::default() }
    };
    let mut table = Table::unlinked(&listing, press.language);
    for (field, team) in table.column_mut("players").zip(TeamSums::of(all, scoring).teams) {
        field.parts = team.counted.iter().map(link).collect();
    }
    (listing, table)
}

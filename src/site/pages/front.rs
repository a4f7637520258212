//! The event's own pages: the front page, and the tables that span its tournaments.

use super::frame::{File, Frame, Link, script};
use super::overview::Card;
use super::press::Press;
use super::ratings::Ratings;
use super::section::{Section, TEAMS};
use crate::error::Result;
use crate::render::html::{Field, Table};
use crate::report::{Listing, ranking};
use crate::site::event::Event;
use crate::site::{FRONT_PAGE, HALL_PAGE, address, facts, overall};
use crate::standings::combined::combine;
use crate::standings::kept::Kept;
use crate::standings::team_sums::{TeamScoring, TeamSums};
use crate::standings::{Placing, Standings, medals};
use crate::text::{Language, Message, msg};
use crate::tournament::settings::ranking::{Measure, Sum};

const COMBINED: &str = "combined.html";
const MEDALS: &str = "medals.html";

/// How many leaders of each tournament the front page names.
const LEADERS: usize = 3;

/// The event's pages, with what they look up.
pub struct Front<'s> {
    pub press: &'s Press,
    pub sections: Vec<Section<'s>>,
    /// The tables that add tournaments up, each with what its copy's name ends in.
    pub of_teams: Vec<(String, Kept<'s>)>,
    pub of_people: Vec<(String, Kept<'s>)>,
    pub medals: Option<[Listing; 2]>,
    pub ratings: Ratings<'s>,
    event: &'s Event,
    standings: Vec<Standings<'s>>,
    frame: Frame,
}

impl<'s> Front<'s> {
    pub fn new(event: &'s Event, press: &'s Press, sections: Vec<Section<'s>>) -> Result<Self> {
        let (standings, kept) = (ranking::rank_each(&event.tournaments)?, event.kept()?);
        let medals = overall::medals(&standings, &kept);
        let kept = (1..).zip(kept).map(|(number, table)| (format!("-kept-{number}"), table));
        let implied = event.implied()?.into_iter().enumerate().map(|(index, sum)| {
            let is_plain = index == 0 && sum.is_of_teams();
            (if is_plain { String::new() } else { format!("-{}", sum.table.tournaments[0]) }, sum)
        });
        let (of_teams, of_people): (Vec<_>, Vec<_>) =
            kept.chain(implied).partition(|(_, sum)| sum.is_of_teams());
        let list = event.lists.first().map(|list| address::rating_list(list.speed) + FRONT_PAGE);
        let tabs = [
            (!event.is_archive(), msg!("title-tournaments"), FRONT_PAGE),
            (event.is_archive(), msg!("site-overview"), FRONT_PAGE),
            (!of_teams.is_empty(), msg!("site-teams"), TEAMS),
            (!of_people.is_empty(), msg!("title-combined"), COMBINED),
            (medals.is_some(), msg!("site-medals"), MEDALS),
            (list.is_some(), msg!("site-rating-list"), list.as_deref().unwrap_or_default()),
            (!event.is_archive(), msg!("site-hall"), HALL_PAGE),
        ];
        let tabs: Vec<Link> = tabs
            .iter()
            .filter(|tab| tab.0)
            .map(|(_, text, page)| press.link(text, *page))
            .collect();
        let frame = Frame::new(String::new(), None, &tabs);
        let ratings = Ratings::new(event, press);
        Ok(Self { press, ratings, sections, of_teams, of_people, medals, event, standings, frame })
    }

    pub fn page(&self) -> Result<Vec<File>> {
        let Self { press, event, frame, sections, .. } = self;
        let mut page = frame.page(FRONT_PAGE, &event.name);
        let cards: Vec<Card> = sections.iter().map(|section| Card::of(section, LEADERS)).collect();
        page.insert("tournaments", &cards);
        page.insert("lists", &self.ratings.cards());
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
        self.sums_page(TEAMS, msg!("title-teams"), &self.of_teams)
    }

    pub fn combined_page(&self) -> Result<Vec<File>> {
        self.sums_page(COMBINED, msg!("title-combined"), &self.of_people)
    }

    fn sums_page(
        &self,
        tab: &'static str,
        title: Message,
        sums: &[(String, Kept<'_>)],
    ) -> Result<Vec<File>> {
        let language = self.press.language;
        let tables = sums.iter().map(|(ending, sum)| {
            let listing = ranking::kept_table(sum);
            let mut table = Table::unlinked(&listing, language);
            // All the event's teams need no list of its tournaments over them.
            if !ending.is_empty() || sums.len() > 1 {
                table.title.clone_from(&sum.table.name);
            }
            match &sum.table.sum {
                Sum::Teams(scoring) => link_scorers(&mut table, &sum.all, *scoring, language, ""),
                Sum::People(rules) => {
                    for (field, line) in
                        table.column_mut("name").zip(combine(&sum.all, rules.clone()))
                    {
                        field.href = line.counted.first().map(|one| address_of(&sum.all, one));
                    }
                }
            }
            (tab.replace(".html", &format!("{ending}.csv")), listing, table)
        });
        self.press.several_tables(&self.frame, tab, title, tables.collect())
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

/// A player's or a team's page, from the site's own folder.
fn address_of(all: &[Standings<'_>], placing: &Placing) -> String {
    let (tournament, id) = (all[placing.tournament].tournament(), placing.entrant(all).id);
    let page = if tournament.is_of_teams() { address::team(id) } else { address::player(id) };
    address::folder(tournament.id) + &page
}

/// Makes each player who counts for a team a link. `root` leads to the site's folder.
pub fn link_scorers(
    table: &mut Table,
    all: &[Standings<'_>],
    scoring: TeamScoring,
    language: Language,
    root: &str,
) {
    let link = |placing: &Placing| {
        let score = match scoring.score {
            Measure::Points => language.figures(&placing.points.to_string()).into_owned(),
            Measure::Places => placing.place.to_string(),
        };
        let href = Some(format!("{root}{}", address_of(all, placing)));
        Field { text: format!("{} ({score})", placing.entrant(all).name), href, ..Field::default() }
    };
    for (field, team) in table.column_mut("players").zip(TeamSums::of(all, scoring).teams) {
        field.parts = team.counted.iter().map(link).collect();
    }
}

//! Who gets a diploma. Its place is always one that some published table gives.

use serde::Serialize;

use super::part::Part;
use crate::error::{Error, Result, View};
use crate::site::facts;
use crate::site::seating::Seating;
use crate::standings::Standings;
use crate::standings::honours::{Among, Honour};
use crate::standings::kept::Kept;
use crate::text::{Language, msg};
use crate::tournament::Person;

const TEMPLATE: &str = "print/diplomas.html";
/// The places of a kept table that get one, unless more are asked for.
const PODIUM: usize = 3;

#[derive(Clone, Serialize)]
struct Diploma {
    name: String,
    from: String,
    place: String,
    /// The category or the board that the place is in, and the prize.
    prize: Option<String>,
}

/// Words the diplomas for one place.
struct Award {
    blank: Diploma,
    language: Language,
}

impl Award {
    fn new(place: usize, prize: Option<String>, language: Language) -> Self {
        let place = language.say(&msg!("site-diploma-place", place = place));
        Self { blank: Diploma { name: String::new(), from: String::new(), place, prize }, language }
    }

    fn to(&self, name: &str, from: String) -> Diploma {
        Diploma { name: name.to_owned(), from, ..self.blank.clone() }
    }

    fn to_person(&self, person: &Person, origin: Option<&str>) -> Diploma {
        self.to(&person.full_name(), facts::with_country(origin, person, self.language))
    }

    /// The team's own, each member's, and the coach's.
    fn to_team(&self, name: &str, members: &[&Person], coach: Option<&str>) -> Vec<Diploma> {
        let names: Vec<&str> = members.iter().map(|person| person.name.as_str()).collect();
        let mut all = vec![self.to(name, names.join(", "))];
        all.extend(members.iter().map(|person| self.to_person(person, Some(name))));
        let role = || self.language.say(&msg!("site-coach-of", team = name));
        all.extend(coach.map(|coach| self.to(coach, role())));
        all
    }
}

pub fn of_tournament(
    standings: &Standings<'_>,
    seating: &Seating<'_>,
    places: Option<u16>,
    language: Language,
) -> Result<Part> {
    let tournament = standings.tournament();
    if !standings.is_final() {
        return Err(Error::refused(msg!("site-print-unfinished", tournament = &tournament.name))
            .hint(View::Status));
    }
    let diplomas = standings.honours(places.map(usize::from)).into_iter().flat_map(|honour| {
        let award = Award::new(honour.place, contest(honour, language), language);
        let Some(team) = tournament.team(honour.winner.id) else {
            let entry = seating.entry(honour.winner.id);
            return vec![award.to_person(&entry.person, seating.origin(entry))];
        };
        let members: Vec<&Person> =
            team.squad.iter().map(|&id| &seating.entry(id).person).collect();
        award.to_team(&team.name, &members, team.coach.as_deref())
    });
    let diplomas: Vec<Diploma> = diplomas.collect();
    if diplomas.is_empty() {
        return Err(Error::refused(msg!("site-print-no-awards", tournament = &tournament.name))
            .hint(View::Standings));
    }
    Ok(Part::new(TEMPLATE).with("diplomas", &diplomas))
}

/// Those of the kept tables whose tournaments are all finished.
pub fn of_tables(tables: &[Kept<'_>], places: Option<u16>, language: Language) -> Vec<Part> {
    let last = places.map_or(PODIUM, usize::from);
    let part = |kept: &Kept<'_>| {
        let winners = kept.lines().into_iter().take_while(|line| line.place <= last);
        let diplomas = winners.flat_map(|line| {
            let award = Award::new(line.place, None, language);
            match line.people[..] {
                [person] if !kept.is_of_teams() => {
                    vec![
                        award
                            .to_person(person, person.club.as_deref().or(person.region.as_deref())),
                    ]
                }
                _ => award.to_team(line.name, &line.people, None),
            }
        });
        let diplomas: Vec<Diploma> = diplomas.collect();
        Part::new(TEMPLATE).with("diplomas", &diplomas).with("tournament", &kept.table.name)
    };
    tables.iter().filter(|kept| kept.is_final()).map(part).collect()
}

fn contest(honour: Honour<'_>, language: Language) -> Option<String> {
    let among = match honour.among {
        Among::Everybody => None,
        Among::Category(name) => Some(name.to_owned()),
        Among::Board(board) => Some(language.say(&msg!("title-board", board = board))),
    };
    let mut parts: Vec<String> = among.into_iter().chain(honour.prize.map(Into::into)).collect();
    parts.dedup();
    (!parts.is_empty()).then(|| parts.join(" · "))
}

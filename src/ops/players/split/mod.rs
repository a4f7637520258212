//! Splitting the event's people into tournaments by age, sex and speed.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::{admission, indented};
use crate::error::{Error, Result};
use crate::ops::{Desk, Done, tournaments};
use crate::people::AgeGroup as Group;
pub use crate::people::{Age, Division};
use crate::store::Snapshot;
use crate::text::{Language, Message, msg};
use crate::tournament::{BoardNumber, Person, PersonId, Rating, Settings, Speed, Tournament};

/// A championship to make.
#[derive(Debug, Clone)]
pub struct Championship {
    pub division: Division,
    pub speeds: Vec<Speed>,
    /// Those of every new tournament. The first board is the first of the hall.
    pub settings: Settings,
    /// Left free after each tournament, for late entries.
    pub spare_boards: u16,
    /// The speeds are played at different times, so each may begin at the hall's first board.
    pub reuse_boards: bool,
    /// The language of the tournaments' names.
    pub language: Language,
}

/// Makes a tournament for each group that has people, at each speed.
///
/// Run again, it enters only those who are in none of its tournaments of that speed.
pub fn split(desk: &Desk, championship: &Championship) -> Result<Done> {
    desk.change(|change| {
        let plan = Plan::new(change, championship)?;
        let (made, entered) = plan.counts();
        let mut done = plan.tell(msg!("log-people-split", entered = entered, made = made));
        for Section { mut tournament, newcomers, is_new } in plan.sections {
            let (_, late) = admission::enter(change, &mut tournament, newcomers, None)?;
            done.notes.extend(
                late.map(|note| msg!("split-of", tournament = &tournament.name, line = note)),
            );
            if !is_new {
                change.save(&tournament)?;
                continue;
            }
            for warning in tournaments::add(change, &mut tournament)? {
                if !done.warnings.contains(&warning) {
                    done.warnings.push(warning);
                }
            }
        }
        Ok(done)
    })
}

/// What [`split`] would do.
pub fn preview(desk: &Desk, championship: &Championship) -> Result<Done> {
    let plan = desk.read(|event| Plan::new(event, championship))?;
    let (made, entered) = plan.counts();
    Ok(plan.tell(msg!("split-preview", entered = entered, made = made)))
}

#[derive(Default)]
struct Plan {
    sections: Vec<Section>,
    warnings: Vec<Message>,
}

/// A tournament that gains players.
struct Section {
    tournament: Tournament,
    newcomers: Vec<(Person, Option<Rating>)>,
    is_new: bool,
}

impl Plan {
    fn new(event: &Snapshot<'_>, championship: &Championship) -> Result<Self> {
        let mut plan = Self::default();
        let mut groups: BTreeMap<Group, Vec<Person>> = BTreeMap::new();
        for person in event.people()? {
            match championship.division.group_of(&person) {
                Ok(group) => groups.entry(group).or_default().push(person),
                Err(reason) => plan.warnings.push(reason),
            }
        }
        if groups.is_empty() {
            return Err(Error::new(msg!("split-nobody"))
                .with_details(plan.warnings)
                .hint(msg!("split-nobody-hint")));
        }
        let existing = event.tournaments()?;
        for &speed in &championship.speeds {
            plan.add_speed(championship, speed, &groups, &existing)?;
        }
        plan.seat(championship, &existing)?;
        Ok(plan)
    }

    fn add_speed(
        &mut self,
        championship: &Championship,
        speed: Speed,
        groups: &BTreeMap<Group, Vec<Person>>,
        existing: &[Tournament],
    ) -> Result<()> {
        let name = |group: Group| championship.language.say(&group.name(speed));
        let find = |group| existing.iter().find(|tournament| tournament.name == name(group));
        // Someone whom the arbiter has moved to another group stays there.
        let entries = groups
            .keys()
            .filter_map(|&group| find(group))
            .flat_map(|tournament| &tournament.entries);
        let placed: FxHashSet<PersonId> = entries.map(|entry| entry.person.id).collect();
        for (&group, people) in groups {
            let rated = |person: &Person| {
                (person.clone(), person.ratings[speed].or(person.ratings[Speed::Classic]))
            };
            let newcomers: Vec<_> =
                people.iter().filter(|person| !placed.contains(&person.id)).map(rated).collect();
            if newcomers.is_empty() {
                continue;
            }
            let fresh = || {
                Tournament::new(name(group), Settings { speed, ..championship.settings.clone() })
            };
            let section = Section {
                tournament: find(group).cloned().unwrap_or_else(fresh),
                newcomers,
                is_new: find(group).is_none(),
            };
            if admission::check_open(&section.tournament).is_err() {
                let names: Vec<String> =
                    section.newcomers.into_iter().map(|(person, _)| person.name).collect();
                self.warnings.push(msg!(
                    "split-closed",
                    tournament = section.tournament.name,
                    names = names
                ));
                continue;
            }
            admission::check_room(&section.tournament, section.newcomers.len())?;
            self.warnings.extend(
                (section.players() == 1)
                    .then(|| msg!("split-alone", tournament = &section.tournament.name)),
            );
            self.sections.push(section);
        }
        Ok(())
    }

    /// Gives each new tournament the boards after those of all the others that share its hall.
    fn seat(&mut self, championship: &Championship, existing: &[Tournament]) -> Result<()> {
        let sitting = |tournament: &Tournament| {
            championship.reuse_boards.then_some(tournament.settings.speed)
        };
        let after = |tournament: &Tournament, players| {
            last_board(tournament, players) + 1 + usize::from(championship.spare_boards)
        };
        let first = usize::from(championship.settings.pairing.first_board.0);
        let mut free = BTreeMap::new();
        let grown = self
            .sections
            .iter()
            .filter(|section| !section.is_new)
            .map(|section| (&section.tournament, section.players()));
        for (tournament, players) in
            existing.iter().map(|tournament| (tournament, tournament.entries.len())).chain(grown)
        {
            let board = free.entry(sitting(tournament)).or_insert(first);
            *board = after(tournament, players).max(*board);
        }
        for section in self.sections.iter_mut().filter(|section| section.is_new) {
            let board = free.entry(sitting(&section.tournament)).or_insert(first);
            if *board + section.players() / 2 > u16::MAX.into() {
                return Err(Error::new(msg!("split-too-many-boards", limit = u16::MAX))
                    .hint(Message::verbatim("--reuse-boards")));
            }
            section.tournament.settings.pairing.first_board = BoardNumber(*board as u16);
            *board = after(&section.tournament, section.players());
        }
        Ok(())
    }

    /// How many tournaments are new, and how many entries.
    fn counts(&self) -> (usize, usize) {
        let made = self.sections.iter().filter(|section| section.is_new).count();
        (made, self.sections.iter().map(|section| section.newcomers.len()).sum())
    }

    fn tell(&self, summary: Message) -> Done {
        Done::new(summary)
            .noting(self.sections.iter().map(Section::line).map(indented))
            .warning(self.warnings.iter().cloned())
    }
}

impl Section {
    fn players(&self) -> usize {
        self.tournament.entries.len() + self.newcomers.len()
    }

    fn line(&self) -> Message {
        let tournament = &self.tournament.name;
        if !self.is_new {
            let names: Vec<&String> =
                self.newcomers.iter().map(|(person, _)| &person.name).collect();
            return msg!("split-joined", tournament = tournament, names = names);
        }
        let first = self.tournament.settings.pairing.first_board;
        msg!("split-made", tournament = tournament, count = self.players(), first = first)
    }
}

fn last_board(tournament: &Tournament, players: usize) -> usize {
    usize::from(tournament.settings.pairing.first_board.0) + players.div_ceil(2).max(1) - 1
}

//! Splitting the event's people into tournaments by age, sex and speed.

use std::collections::BTreeMap;

use chrono::{Datelike, Local};
use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::{about, admission, indented, repeat};
use crate::error::{Error, Remedy, Result};
use crate::ops::{Action, Change, Done, tournaments};
use crate::people::{Age, AgeGroup, Division};
use crate::text::{Coded, Language, Message, msg};
use crate::tournament::settings::Changes;
use crate::tournament::{
    BoardNumber, Person, PersonId, Rating, Section, Settings, Speed, Tournament,
};

/// Makes a tournament for each group that has people, at each speed.
///
/// Run again, it enters only those whom none of its tournaments of that speed has had.
#[derive(Debug, Clone, Deserialize)]
pub struct Split {
    /// The age groups, such as `10, 14, open, 50+`. None at all is one open group.
    #[serde(default)]
    pub ages: String,
    /// Age is this minus the year of birth. By default it is the year of the event.
    pub year: Option<u16>,
    /// Both sexes play together.
    #[serde(default)]
    pub mixed: bool,
    /// If there are none, the speed of the settings.
    #[serde(default)]
    pub speeds: Vec<Speed>,
    /// Those of every new tournament. The first board is the first of the hall.
    #[serde(default)]
    pub settings: Changes,
    /// Left free after each tournament, for late entries.
    #[serde(default)]
    pub spare_boards: u16,
    /// The speeds are played at different times, so each may begin at the hall's first board.
    #[serde(default)]
    pub reuse_boards: bool,
    /// The language of the tournaments' names.
    pub language: Language,
}

impl Action for Split {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let plan = Plan::new(self, change)?;
        let made = plan.intakes.iter().filter(|intake| intake.is_new).count();
        let entered: usize = plan.intakes.iter().map(|intake| intake.newcomers.len()).sum();
        let summary = match change.is_preview() {
            true => msg!("split-preview", entered = entered, made = made),
            false => msg!("log-people-split", entered = entered, made = made),
        };
        let mut done = Done::new(summary)
            .noting(plan.intakes.iter().map(Intake::line).map(indented))
            .warning(plan.warnings);
        let mut new = Vec::new();
        for Intake { mut tournament, newcomers, is_new } in plan.intakes {
            let (_, late) = admission::enter(change, &mut tournament, newcomers, None)?;
            done.notes.extend(late.map(|note| about(&tournament.name, note)));
            if !is_new {
                change.save(&tournament)?;
                continue;
            }
            for warning in tournaments::add(change, &mut tournament)? {
                if !done.warnings.contains(&warning) {
                    done.warnings.push(warning);
                }
            }
            new.push(tournament);
        }
        Ok(done.warning(admission::unrated(&new)))
    }
}

impl Split {
    fn division(
        &self,
        settings: &Settings,
        existing: &[Tournament],
        event_year: Option<i32>,
    ) -> Result<Division> {
        let words = self.ages.split([',', ';', ' ']).filter(|word| !word.is_empty());
        let age = |word| {
            Age::parse(word)
                .ok_or_else(|| Error::invalid(msg!("split-not-age", text = word)).at("ages"))
        };
        let mut ages: Vec<Age> = words.map(age).collect::<Result<_>>()?;
        ages.extend(ages.is_empty().then_some(Age::Open));
        ages.sort_unstable();
        ages.dedup();
        let mut earlier =
            existing.iter().rev().filter_map(|it| Some(&it.section.as_ref()?.division));
        let year = (self.year.map(i32::from))
            .or(settings.year())
            .or(earlier.find(|division| division.ages == ages).map(|division| division.year))
            .or(event_year)
            .unwrap_or_else(|| Local::now().year());
        Ok(Division { ages, by_sex: !self.mixed, year })
    }
}

struct Plan<'a> {
    split: &'a Split,
    settings: Settings,
    division: Division,
    intakes: Vec<Intake>,
    warnings: Vec<Message>,
}

/// A tournament that gains players.
struct Intake {
    tournament: Tournament,
    newcomers: Vec<(Person, Option<Rating>)>,
    is_new: bool,
}

impl<'a> Plan<'a> {
    fn new(split: &'a Split, event: &Change<'_>) -> Result<Self> {
        let (settings, existing) =
            (tournaments::new_settings(&split.settings, split.language)?, event.tournaments()?);
        let division = split.division(&settings, &existing, event.year()?)?;
        let (mut groups, mut warnings) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for person in event.people()? {
            match division.group_of(&person) {
                Ok(group) => groups.entry(group).or_default().push(person),
                Err(reason) => warnings.push(reason),
            }
        }
        if groups.is_empty() {
            return Err(Error::refused(msg!("split-nobody"))
                .with_details(warnings)
                .hint(msg!("split-nobody-hint")));
        }
        let speeds = if split.speeds.is_empty() { &[settings.speed] } else { &split.speeds[..] };
        let speeds: Vec<Speed> =
            Speed::ALL.iter().copied().filter(|it| speeds.contains(it)).collect();
        let mut plan = Self { split, settings, division, intakes: Vec::new(), warnings };
        speeds.into_iter().try_for_each(|speed| plan.add_speed(speed, &groups, &existing))?;
        plan.seat(&existing)?;
        Ok(plan)
    }

    /// Which of this split's groups a tournament is. One of format 1 is known only by its name.
    fn group_of(
        &self,
        tournament: &Tournament,
        groups: impl IntoIterator<Item = AgeGroup>,
    ) -> Option<AgeGroup> {
        let is_named = |group: &AgeGroup| {
            let name = group.name(tournament.settings.speed);
            Language::ALL.iter().any(|language| language.say(&name) == tournament.name)
        };
        match &tournament.section {
            Some(section) => Some(section.group).filter(|&group| self.division.has(group)),
            None => groups.into_iter().find(is_named),
        }
    }

    fn add_speed(
        &mut self,
        speed: Speed,
        groups: &BTreeMap<AgeGroup, Vec<Person>>,
        existing: &[Tournament],
    ) -> Result<()> {
        let own: BTreeMap<AgeGroup, &Tournament> = existing
            .iter()
            .filter(|tournament| tournament.settings.speed == speed)
            .filter_map(|it| Some((self.group_of(it, groups.keys().copied())?, it)))
            .collect();
        // Someone whom the arbiter has moved to another group stays there, and one removed stays out.
        let mut placed: FxHashSet<PersonId> = FxHashSet::default();
        for tournament in own.values() {
            placed.extend(tournament.entries.iter().map(|entry| entry.person.id));
            placed.extend(tournament.section.iter().flat_map(|section| &section.removed));
        }
        let waiting =
            groups.values().flatten().filter(|it| it.plays(speed) && !placed.contains(&it.id));
        self.warnings.extend(self.playing_twice(waiting, speed, existing));
        let settings = self.settings_beside(own.values().next().copied(), speed)?;
        for (&group, people) in groups {
            let waiting =
                people.iter().filter(|person| person.plays(speed) && !placed.contains(&person.id));
            let newcomers: Vec<_> =
                waiting.map(|person| (person.clone(), person.ratings.for_entry(speed))).collect();
            if newcomers.is_empty() {
                continue;
            }
            let mut tournament = own.get(&group).map(|&it| it.clone()).unwrap_or_else(|| {
                let name = self.split.language.say(&group.name(speed));
                Tournament::new(name, settings.clone())
            });
            let section =
                || Section { division: self.division.clone(), group, removed: Default::default() };
            tournament.section.get_or_insert_with(section);
            if admission::check_open(&tournament).is_err() {
                let names: Vec<String> =
                    newcomers.into_iter().map(|(person, _)| person.name).collect();
                self.warnings.push(msg!(
                    "split-closed",
                    tournament = tournament.name,
                    names = names
                ));
                continue;
            }
            admission::check_room(&tournament, newcomers.len())?;
            let intake = Intake { tournament, newcomers, is_new: !own.contains_key(&group) };
            if intake.players() == 1 {
                self.warnings.push(msg!("split-alone", tournament = &intake.tournament.name));
            }
            self.intakes.push(intake);
        }
        Ok(())
    }

    /// A warning of the newcomers whom a split by other ages has placed at this speed already.
    fn playing_twice<'p>(
        &self,
        newcomers: impl Iterator<Item = &'p Person>,
        speed: Speed,
        existing: &[Tournament],
    ) -> Option<Message> {
        let others = existing.iter().filter(|it| {
            it.settings.speed == speed
                && it.section.as_ref().is_some_and(|it| !self.division.has(it.group))
        });
        let elsewhere: FxHashSet<_> =
            others.flat_map(|it| &it.entries).map(|it| it.person.id).collect();
        let count = newcomers.filter(|person| elsewhere.contains(&person.id)).count();
        (count > 0).then(|| msg!("split-twice", speed = speed.name(), count = count))
    }

    /// A group that is added later is set up like another of its speed, unless the split says otherwise.
    fn settings_beside(&self, other: Option<&Tournament>, speed: Speed) -> Result<Settings> {
        let is_alike = |other: &&Tournament| {
            self.split.settings.get("system").is_none()
                || other.settings.system == self.settings.system
        };
        let mut settings = self.settings.clone();
        if let Some(other) = other.filter(is_alike) {
            settings = repeat::passed_on(&other.settings, &["first-colour"])?;
            self.split.settings.apply(&mut settings)?;
        }
        Ok(Settings { speed, ..settings })
    }

    /// Gives each new tournament the boards after those of all the others that share its hall.
    fn seat(&mut self, existing: &[Tournament]) -> Result<()> {
        let sitting =
            |tournament: &Tournament| self.split.reuse_boards.then_some(tournament.settings.speed);
        let after = |tournament: &Tournament, players| {
            last_board(tournament, players) + 1 + usize::from(self.split.spare_boards)
        };
        let first = usize::from(self.settings.pairing.first_board.0);
        let mut free = BTreeMap::new();
        let grown = self
            .intakes
            .iter()
            .filter(|intake| !intake.is_new)
            .map(|intake| (&intake.tournament, intake.players()));
        for (tournament, players) in
            existing.iter().map(|tournament| (tournament, tournament.entries.len())).chain(grown)
        {
            let board = free.entry(sitting(tournament)).or_insert(first);
            *board = after(tournament, players).max(*board);
        }
        for intake in self.intakes.iter_mut().filter(|intake| intake.is_new) {
            let board = free.entry(sitting(&intake.tournament)).or_insert(first);
            if *board + intake.players() / 2 > u16::MAX.into() {
                return Err(Error::too_large(msg!("split-too-many-boards", limit = u16::MAX))
                    .hint(Remedy::insist("reuse_boards", msg!("split-reuse-boards"))));
            }
            intake.tournament.settings.pairing.first_board = BoardNumber(*board as u16);
            *board = after(&intake.tournament, intake.players());
        }
        Ok(())
    }
}

impl Intake {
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

//! The secretary's word on who is who. No later import changes it.

use serde::Deserialize;

use super::blend::{Precedence, blend, follow};
use super::census::own_appearance;
use crate::error::{Error, Result, View};
use crate::ops::players::find_person;
use crate::ops::ranking::ratings;
use crate::ops::{Action, Change, Done};
use crate::store::{Appearance, Namesakes};
use crate::text::msg;
use crate::tournament::{Person, PersonId, TournamentId};

/// Two who look alike are different people.
#[derive(Debug, Clone, Deserialize)]
pub struct KeepApart {
    pub first: PersonId,
    pub second: PersonId,
}

impl Action for KeepApart {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let (first, second) = (find_person(change, self.first)?, find_person(change, self.second)?);
        if first.id == second.id {
            return Err(Error::refused(msg!("merge-same", name = &first.name))
                .hint(msg!("archive-different-same-hint")));
        }
        for person in [first.id, second.id] {
            let theirs = change.appearances_of(person)?;
            settle(change, &theirs, person)?;
        }
        change.save_namesakes(Namesakes::new(first.id, second.id, true))?;
        let (first, second) = (first.described(), second.described());
        Ok(Done::new(msg!("log-people-different", first = first, second = second)))
    }
}

/// Whether two people wait for the secretary's answer.
pub fn is_in_doubt(change: &Change<'_>, a: PersonId, b: PersonId) -> Result<bool> {
    Ok(change.namesakes_of(a)?.contains(&Namesakes::new(a, b, false)))
}

/// Keeps what each of two people was, before `other` is merged into `kept`.
pub fn remember_merge(change: &mut Change<'_>, kept: &Person, other: &Person) -> Result<()> {
    for person in [kept, other] {
        let mut theirs = change.appearances_of(person.id)?;
        let mut unlisted = change.tournaments_of(person.id)?;
        unlisted.retain(|id| theirs.iter().all(|it| !it.tournaments.contains(id)));
        match theirs.iter().position(|it| it.event == Appearance::OWN) {
            Some(own) => theirs[own].tournaments.extend(unlisted),
            None if theirs.is_empty() || !unlisted.is_empty() => {
                theirs.push(own_appearance(change, person, unlisted)?);
            }
            None => {}
        }
        settle(change, &theirs, kept.id)?;
    }
    let known = change.namesakes_of(kept.id)?;
    for pair in change.namesakes_of(other.id)? {
        let third = pair.people[usize::from(pair.people[0] == other.id)];
        let is_answered = known.contains(&Namesakes::new(kept.id, third, true));
        if third != kept.id && !is_answered {
            change.save_namesakes(Namesakes::new(kept.id, third, pair.are_different))?;
        }
    }
    Ok(())
}

/// Makes a second person of one who was two. That one takes these tournaments, and with each the
/// rest of its event.
#[derive(Debug, Clone, Deserialize)]
pub struct Unmerge {
    pub person: PersonId,
    #[serde(default)]
    pub tournaments: Vec<TournamentId>,
}

impl Action for Unmerge {
    type Outcome = PersonId;

    fn apply(&self, change: &mut Change<'_>) -> Result<Done<PersonId>> {
        let (person, entered) =
            (find_person(change, self.person)?, change.tournaments_of(self.person)?);
        let mut all = change.appearances_of(person.id)?;
        Precedence::of(&change.source_events()?).sort(&mut all);
        all.iter_mut().for_each(|it| it.tournaments.retain(|id| entered.contains(id)));
        let was = blend(&all);
        let (leaving, mut staying): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|it| self.takes(it));
        let mut moved = self.tournaments.clone();
        moved.extend(leaving.iter().flat_map(|it| &it.tournaments));
        moved.sort_unstable();
        moved.dedup();
        self.check(&person, &entered, staying.is_empty() && moved == entered)?;

        let unnumbered =
            || Person { fide_id: None, federation_number: None, ..Appearance::facts_of(&person) };
        let (leaves, stays) = (blend(&leaving), blend(&staying));
        // A merge may have kept the facts of the one who now leaves.
        let kept = follow(&person, was.as_ref(), stays.as_ref());
        let kept = follow(&kept, leaves.as_ref(), stays.as_ref());
        let new = Person { id: change.new_person_id()?, ..leaves.unwrap_or_else(unnumbered) };
        change.save_person(&kept)?;
        for &id in &moved {
            change.edit(id, |tournament, _| {
                let theirs = tournament.entries.iter_mut().filter(|it| it.person.id == kept.id);
                theirs.for_each(|entry| entry.person = new.clone());
                Ok(())
            })?;
        }
        ratings::part(change, kept.id, new.id, &moved)?;
        staying.iter_mut().for_each(|it| it.tournaments.retain(|id| !moved.contains(id)));
        settle(change, &staying, kept.id)?;
        settle(change, &leaving, new.id)?;
        change.save_namesakes(Namesakes::new(kept.id, new.id, true))?;
        let summary = msg!(
            "log-person-unmerged",
            kept = kept.described(),
            other = new.described(),
            count = moved.len()
        );
        Ok(Done::with(summary, new.id).noting([msg!("archive-rate-next")]))
    }
}

impl Unmerge {
    fn takes(&self, appearance: &Appearance) -> bool {
        let is_chosen = |id| self.tournaments.contains(id);
        appearance.tournaments.iter().any(is_chosen)
            && (appearance.event != Appearance::OWN || appearance.tournaments.iter().all(is_chosen))
    }

    fn check(&self, person: &Person, entered: &[TournamentId], takes_all: bool) -> Result<()> {
        let name = person.described();
        if self.tournaments.iter().any(|id| !entered.contains(id)) {
            let error = Error::not_found(msg!("archive-not-theirs", name = name));
            return Err(error.at("tournaments").hint(View::People));
        }
        if self.tournaments.is_empty() || takes_all {
            let error = Error::refused(msg!("archive-unmerge-some", name = name));
            return Err(error.at("tournaments").hint(msg!("archive-unmerge-some-hint")));
        }
        Ok(())
    }
}

fn settle(change: &mut Change<'_>, appearances: &[Appearance], person: PersonId) -> Result<()> {
    let settled = |it: &Appearance| Appearance { person, is_settled: true, ..it.clone() };
    appearances.iter().try_for_each(|it| change.save_appearance(&settled(it)))
}

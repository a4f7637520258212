//! Working out afresh who everyone in the archive is, once events have come or changed.
//!
//! Nothing is carried over from an earlier import but ids and what the secretary has said, so any
//! order of imports gives the same people.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::blend::{Precedence, blend, follow};
use crate::error::Result;
use crate::ops::Change;
use crate::ops::players::{check_room, facts};
use crate::people::duplicates::could_be_one;
use crate::people::identity::{self, Trace, Tracer};
use crate::store::{Appearance, Namesakes, SourceEvent};
use crate::text::Message;
use crate::tournament::{Person, PersonId, TournamentId};

/// The person of an appearance that has only just come.
pub const NOBODY: PersonId = PersonId(0);

type Key = (u32, u32);

/// The archive's people before the import.
pub struct Census {
    people: BTreeMap<PersonId, Known>,
    stored: FxHashMap<Key, Appearance>,
}

struct Known {
    person: Person,
    blended: Option<Person>,
    /// The tournaments that they entered in this file, or in which no event listed them.
    own_tournaments: Vec<TournamentId>,
    /// Something was done to them by hand, so the appearances that they have are theirs for good.
    is_vouched_for: bool,
}

/// What a census came to. Its people and appearances are written; the entries are yet to follow.
#[derive(Default)]
pub struct Count {
    pub people: FxHashMap<PersonId, Person>,
    pub person_of: FxHashMap<Key, PersonId>,
    /// In the tournaments that did not come anew, whose entries pass to whom.
    pub moves: BTreeMap<TournamentId, FxHashMap<PersonId, PersonId>>,
    /// Those who were found to be someone else, or whom no event lists any more.
    pub gone: Vec<Person>,
    /// Who has the games of someone who has lost any.
    pub heirs: FxHashMap<PersonId, PersonId>,
    pub added: usize,
    /// What is new of each known person.
    pub corrected: Vec<Message>,
    pub waiting: usize,
}

/// Appearances that go together whatever else comes, as indices, and whose they are if that is settled.
type Unit = (Option<PersonId>, Vec<usize>);

impl Census {
    /// Call it before anything is written.
    pub fn take(change: &Change<'_>, events: &[SourceEvent]) -> Result<Self> {
        let (mut stored, mut entered) = (change.appearances()?, change.tournaments_by_person()?);
        Precedence::of(events).sort(&mut stored);
        let mut of_person: FxHashMap<PersonId, Vec<&Appearance>> = FxHashMap::default();
        stored.iter().for_each(|it| of_person.entry(it.person).or_default().push(it));
        let know = |person: Person| {
            let theirs = of_person.remove(&person.id).unwrap_or_default();
            let mut own_tournaments = entered.remove(&person.id).unwrap_or_default();
            for listed in theirs.iter().filter(|it| it.event != Appearance::OWN) {
                own_tournaments.retain(|id| !listed.tournaments.contains(id));
            }
            let blended = blend(theirs.iter().copied());
            let is_vouched_for = blended != Some(Appearance::facts_of(&person))
                || (!own_tournaments.is_empty() && !theirs.iter().any(|it| it.is_settled));
            (person.id, Known { person, blended, own_tournaments, is_vouched_for })
        };
        let people = change.people()?.into_iter().map(know).collect();
        Ok(Self { people, stored: stored.into_iter().map(|it| (it.key(), it)).collect() })
    }

    /// Puts the `arrivals` in place of all that their events had, and writes who is who.
    pub fn count(
        &self,
        change: &mut Change<'_>,
        events: &[SourceEvent],
        (arriving, arrivals): (&BTreeSet<u32>, Vec<Appearance>),
    ) -> Result<Count> {
        let mut all = self.with_arrivals(arriving, arrivals);
        Precedence::of(events).sort(&mut all);
        let units = self.units(&mut all, arriving);
        let trusting: FxHashSet<u32> =
            events.iter().filter(|event| event.trusts_names).map(|event| event.id).collect();
        let mut tracer = Tracer::default();
        let traces = units.iter().map(|unit| self.trace(unit, &all, &trusting, &mut tracer));
        let found = identity::resolve(traces.collect());

        let mut taken: FxHashSet<PersonId> = units.iter().filter_map(|unit| unit.0).collect();
        let (mut count, mut ids) = (Count::default(), Vec::new());
        for identity in &found {
            let units = || identity.members.iter().map(|&at| &units[at]);
            let mut members: Vec<usize> = units().flat_map(|unit| &unit.1).copied().collect();
            members.sort_unstable();
            let free = members.iter().map(|&at| all[at].person);
            let free = free.filter(|id| *id != NOBODY && !taken.contains(id)).min();
            let id = match units().find_map(|unit| unit.0).or(free) {
                Some(id) => id,
                None => change.new_person_id()?,
            };
            let theirs: Vec<&Appearance> = members.iter().map(|&at| &all[at]).collect();
            self.write_person(change, id, &theirs, &mut count)?;
            for appearance in theirs {
                self.write_appearance(change, appearance, id, arriving, &mut count)?;
            }
            taken.insert(id);
            ids.push(id);
        }
        check_room(ids.len())?;
        for &key in self.stored.keys().filter(|key| !count.person_of.contains_key(key)) {
            change.delete_appearance(key)?;
        }
        let gone = self.people.values().filter(|known| !taken.contains(&known.person.id));
        count.gone = gone.map(|known| known.person.clone()).collect();
        let doubts = identity::doubts(&found.iter().map(|it| &it.trace).collect::<Vec<_>>());
        let doubts = doubts.into_iter().map(|(a, b)| Namesakes::new(ids[a], ids[b], false));
        count.waiting = write_doubts(change, doubts.collect())?;
        Ok(count)
    }

    fn with_arrivals(
        &self,
        arriving: &BTreeSet<u32>,
        arrivals: Vec<Appearance>,
    ) -> Vec<Appearance> {
        let is_settled = |it: &Appearance| it.is_settled || self.people[&it.person].is_vouched_for;
        let staying = self.stored.values().filter(|it| !arriving.contains(&it.event));
        let staying = staying.map(|it| Appearance { is_settled: is_settled(it), ..it.clone() });
        let arrivals = arrivals.into_iter().map(|new| match self.stored.get(&new.key()) {
            // A corrected file may have typed somebody else over them.
            Some(old)
                if old.facts.name == new.facts.name || could_be_one(&old.facts, &new.facts) =>
            {
                Appearance { person: old.person, is_settled: is_settled(old), ..new }
            }
            _ => new,
        });
        staying.chain(arrivals).collect()
    }

    /// First everyone whom the secretary has settled or entered, then each other appearance alone.
    fn units(&self, all: &mut [Appearance], arriving: &BTreeSet<u32>) -> Vec<Unit> {
        let held = self
            .people
            .iter()
            .filter(|(_, it)| it.is_vouched_for || !it.own_tournaments.is_empty());
        let mut settled: BTreeMap<_, _> = held.map(|(&id, _)| (id, Vec::new())).collect();
        let (mut seats, mut free) = (FxHashSet::default(), Vec::new());
        for (at, it) in all.iter_mut().enumerate() {
            // Two whom the secretary merged are two again where their event's file seats both.
            if it.is_settled && arriving.contains(&it.event) {
                it.is_settled = it.tournaments.iter().all(|&id| seats.insert((it.person, id)));
            }
            match it.is_settled {
                true => settled.entry(it.person).or_default().push(at),
                false => free.push((None, vec![at])),
            }
        }
        settled.into_iter().map(|(id, members)| (Some(id), members)).chain(free).collect()
    }

    fn trace(
        &self,
        (person, members): &Unit,
        all: &[Appearance],
        trusting: &FxHashSet<u32>,
        tracer: &mut Tracer,
    ) -> Trace {
        let listed = |it: &Appearance, tracer: &mut Tracer| {
            let trace = tracer.trace(&it.facts, &it.tournaments);
            match it.event {
                Appearance::OWN => trace,
                event => trace.of_event(event, trusting.contains(&event)),
            }
        };
        let Some(known) = person.map(|id| &self.people[&id]) else {
            return listed(&all[members[0]], tracer);
        };
        let theirs = || members.iter().map(|&at| &all[at]);
        let facts = follow(&known.person, known.blended.as_ref(), blend(theirs()).as_ref());
        let mut trace = tracer.trace(&facts, &known.own_tournaments).settled();
        theirs().for_each(|it| trace.absorb(listed(it, tracer)));
        trace
    }

    fn write_person(
        &self,
        change: &mut Change<'_>,
        id: PersonId,
        theirs: &[&Appearance],
        count: &mut Count,
    ) -> Result<()> {
        let (known, blended) = (self.people.get(&id), blend(theirs.iter().copied()));
        let person = match (known, blended) {
            (Some(Known { person, blended: None, own_tournaments, .. }), Some(_)) => {
                let own = own_appearance(change, person, own_tournaments.clone())?;
                change.save_appearance(&own)?;
                let blended = blend([&own].into_iter().chain(theirs.iter().copied()));
                follow(person, Some(&own.facts), blended.as_ref())
            }
            (Some(known), blended) => {
                follow(&known.person, known.blended.as_ref(), blended.as_ref())
            }
            (None, Some(blended)) => Person { id, ..blended },
            (None, None) => return Ok(()),
        };
        if known.is_none_or(|known| known.person != person) {
            change.save_person(&person)?;
            count.added += usize::from(known.is_none());
            count.corrected.extend(known.and_then(|known| facts::news(&known.person, &person)));
        }
        count.people.insert(id, person);
        Ok(())
    }

    fn write_appearance(
        &self,
        change: &mut Change<'_>,
        appearance: &Appearance,
        person: PersonId,
        arriving: &BTreeSet<u32>,
        count: &mut Count,
    ) -> Result<()> {
        count.person_of.insert(appearance.key(), person);
        if appearance.person != person {
            count.heirs.insert(appearance.person, person);
        }
        if appearance.person != person && !arriving.contains(&appearance.event) {
            for &tournament in &appearance.tournaments {
                count.moves.entry(tournament).or_default().insert(appearance.person, person);
            }
        }
        if appearance.person != person || self.stored.get(&appearance.key()) != Some(appearance) {
            change.save_appearance(&Appearance { person, ..appearance.clone() })?;
        }
        Ok(())
    }
}

/// A person as this file has them, kept from before others' facts and games are mixed in.
pub fn own_appearance(
    change: &Change<'_>,
    person: &Person,
    tournaments: Vec<TournamentId>,
) -> Result<Appearance> {
    Ok(Appearance {
        event: Appearance::OWN,
        id: change.next_own_appearance()?,
        person: person.id,
        is_settled: true,
        tournaments,
        facts: Appearance::facts_of(person),
    })
}

/// Makes these the pairs that wait, but for those with an answer. Gives how many do.
fn write_doubts(change: &mut Change<'_>, mut new: BTreeSet<Namesakes>) -> Result<usize> {
    let mut waiting = 0;
    for pair in change.namesakes()? {
        match (pair.are_different, new.remove(&Namesakes { are_different: false, ..pair })) {
            (true, _) => {}
            (false, true) => waiting += 1,
            (false, false) => change.delete_namesakes(pair)?,
        }
    }
    new.iter().try_for_each(|&pair| change.save_namesakes(pair))?;
    Ok(waiting + new.len())
}

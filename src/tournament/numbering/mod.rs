//! Start numbers: rating, title, then name in the event's alphabet.

mod title;

use std::cmp::{Ordering, Reverse};

use super::settings::entry::{LateNumber, Seeding};
use super::{Entry, Settings, StartNumber, Tournament};
use crate::text::Alphabet;

impl Tournament {
    /// Numbers the players from 1 in the order of the seeding, and sorts the entries by it.
    ///
    /// Once round 1 is paired this does nothing. Under [`Seeding::Kept`] it only closes gaps.
    pub fn renumber(&mut self) {
        if !self.rounds.is_empty() {
            return;
        }
        if self.settings.entry.seeding != Seeding::Kept {
            self.entries = Seeder::new(&self.settings).sorted(std::mem::take(&mut self.entries));
        }
        for (entry, number) in self.entries.iter_mut().zip(1..) {
            entry.number = StartNumber(number);
        }
        self.renumber_teams();
    }

    /// Numbers the entries from 1 as they now stand, as after a drawing of lots. No later edit
    /// moves them. Unless they follow the ratings, a late entry takes the next free number.
    pub fn keep_order(&mut self) {
        if self.is_of_teams() {
            self.settings.matches.numbers_kept = true;
            return self.renumber();
        }
        self.settings.entry.seeding = Seeding::Kept;
        if !self.entries.is_sorted_by_key(|entry| Reverse(entry.rating)) {
            self.settings.entry.late_number = LateNumber::NextFree;
        }
        self.renumber();
    }

    /// Adds entries and gives them their start numbers, whatever numbers they came with.
    pub fn admit(&mut self, newcomers: Vec<Entry>) {
        if self.rounds.is_empty() {
            self.entries.extend(newcomers);
            return self.renumber();
        }
        let seeder = Seeder::new(&self.settings);
        let newcomers = seeder.sorted(newcomers);
        let places = match self.settings.entry.late_number {
            LateNumber::ByRating => seeder.places_among(&self.entries, &newcomers),
            LateNumber::NextFree => vec![self.entries.len(); newcomers.len()],
        };
        self.insert_late(places.into_iter().zip(newcomers));
    }

    /// Puts each newcomer after so many of the present entries. Those keep their order, and their
    /// numbers move only as far as they must.
    fn insert_late(&mut self, newcomers: impl Iterator<Item = (usize, Entry)>) {
        let mut present = std::mem::take(&mut self.entries).into_iter();
        let mut passed = 0;
        for (place, newcomer) in newcomers {
            self.entries.extend(present.by_ref().take(place - passed));
            self.entries.push(Entry { number: StartNumber(0), ..newcomer });
            passed = place;
        }
        self.entries.extend(present);
        let mut last = 0u16;
        for entry in &mut self.entries {
            last = entry.number.0.max(last.saturating_add(1));
            entry.number = StartNumber(last);
        }
    }
}

/// Compares players as one tournament seeds them.
struct Seeder {
    seeding: Seeding,
    alphabet: Alphabet,
}

/// An entry with the rank of its title, which is too slow to find at every comparison.
type Seed<'a> = (&'a Entry, usize);

impl Seeder {
    fn new(settings: &Settings) -> Self {
        Self { seeding: settings.entry.seeding, alphabet: Alphabet::of(settings.alphabet) }
    }

    fn title_rank(&self, entry: &Entry) -> usize {
        let counts = self.seeding == Seeding::RatingTitleName;
        title::rank(entry.person.title.as_deref().filter(|_| counts))
    }

    fn compare(&self, (a, a_title): Seed<'_>, (b, b_title): Seed<'_>) -> Ordering {
        let by_name = || match self.seeding {
            Seeding::Kept => Ordering::Equal,
            _ => self.alphabet.compare(a.name(), b.name()),
        };
        (Reverse(a.rating), a_title)
            .cmp(&(Reverse(b.rating), b_title))
            .then_with(by_name)
            .then(a.id.cmp(&b.id))
    }

    fn sorted(&self, entries: Vec<Entry>) -> Vec<Entry> {
        let mut seeds: Vec<_> =
            entries.into_iter().map(|entry| (self.title_rank(&entry), entry)).collect();
        seeds.sort_by(|a, b| self.compare((&a.1, a.0), (&b.1, b.0)));
        seeds.into_iter().map(|(_, entry)| entry).collect()
    }

    /// How many present players are seeded above each newcomer. The start list itself cannot be
    /// searched: a rating corrected after round 1 leaves it out of order.
    fn places_among(&self, present: &[Entry], newcomers: &[Entry]) -> Vec<usize> {
        let mut seeds: Vec<Seed<'_>> =
            present.iter().map(|entry| (entry, self.title_rank(entry))).collect();
        seeds.sort_by(|&a, &b| self.compare(a, b));
        let place = |newcomer| {
            let newcomer = (newcomer, self.title_rank(newcomer));
            seeds.partition_point(|&seed| self.compare(seed, newcomer).is_le())
        };
        newcomers.iter().map(place).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::{EntryId, PairedRound, Person, PersonId, Rating, Rules};

    fn entry(id: u32, name: &str, rating: u16, title: Option<&str>) -> Entry {
        let person = Person { title: title.map(Into::into), ..Person::named(PersonId(id), name) };
        Entry::new(EntryId(id), person, StartNumber(0), (rating > 0).then_some(Rating(rating)))
    }

    fn field(rules: Rules) -> Tournament {
        let mut tournament = Tournament::new("Open", Settings::default());
        tournament.settings.adopt(rules);
        tournament.admit(vec![
            entry(1, "Dana", 0, None),
            entry(2, "Bolat", 1800, None),
            entry(3, "Zere", 1800, Some("КМС")),
            entry(4, "Aidos", 2000, None),
        ]);
        tournament
    }

    fn start_list(tournament: &Tournament) -> String {
        let lines =
            tournament.entries.iter().map(|entry| format!("{} {}", entry.number, entry.name()));
        lines.collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn titles_count_under_fide_rules_only() {
        assert_eq!(start_list(&field(Rules::Fide)), "1 Aidos, 2 Zere, 3 Bolat, 4 Dana");
        assert_eq!(start_list(&field(Rules::Kazakhstan)), "1 Aidos, 2 Bolat, 3 Zere, 4 Dana");
    }

    #[test]
    fn late_entries_follow_the_setting() {
        let lists = [
            (Rules::Fide, "1 Aidos, 2 Erlan, 3 Zere, 4 Bolat, 5 Asel, 6 Dana"),
            (Rules::Kazakhstan, "1 Aidos, 2 Bolat, 3 Zere, 4 Dana, 5 Erlan, 6 Asel"),
        ];
        for (rules, expected) in lists {
            let mut tournament = field(rules);
            tournament.rounds.push(PairedRound::default());
            tournament.admit(vec![entry(5, "Asel", 0, None), entry(6, "Erlan", 1900, None)]);
            assert_eq!(start_list(&tournament), expected);
        }
    }

    #[test]
    fn a_gap_stops_the_numbers_from_moving_further() {
        let mut tournament = field(Rules::Fide);
        tournament.rounds.push(PairedRound::default());
        tournament.entries.remove(2);
        tournament.renumber();
        tournament.admit(vec![entry(5, "Erlan", 2100, None)]);
        assert_eq!(start_list(&tournament), "1 Erlan, 2 Aidos, 3 Zere, 4 Dana");
    }

    #[test]
    fn a_kept_order_outlasts_a_newcomer() {
        let mut tournament = field(Rules::Fide);
        tournament.entries.reverse();
        tournament.keep_order();
        tournament.admit(vec![entry(5, "Erlan", 2100, None)]);
        assert_eq!(start_list(&tournament), "1 Dana, 2 Bolat, 3 Zere, 4 Aidos, 5 Erlan");
    }
}

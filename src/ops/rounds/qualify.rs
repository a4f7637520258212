//! A final: a new tournament for the best of others.

use rustc_hash::FxHashSet;

use crate::error::{Error, Result};
use crate::ops::{Desk, Done, find_tournament, tournaments};
use crate::standings::Standings;
use crate::text::{Message, msg};
use crate::tournament::{Entry, Settings, Tournament};

/// Who goes into which new tournament.
#[derive(Debug, Clone)]
pub struct Qualification {
    pub name: String,
    /// How many players each source sends.
    pub best: usize,
    /// The sources, as typed. With none, it is the chosen tournament.
    pub from: Vec<String>,
}

/// Makes the tournament, seeded by place: the sources' winners first, then their runners-up.
/// `settings` makes its settings from those of the first source.
pub fn qualify(
    desk: &Desk,
    wanted: &Qualification,
    settings: impl FnOnce(&Settings) -> Result<Settings>,
) -> Result<Done<Tournament>> {
    desk.change(|change| {
        let headings = change.headings()?;
        let ids: Result<Vec<_>> = match &wanted.from[..] {
            [] => Ok(vec![desk.choose(change)?]),
            names => names.iter().map(|name| find_tournament(&headings, name)).collect(),
        };
        let sources =
            ids?.into_iter().map(|id| change.tournament(id)).collect::<Result<Vec<_>>>()?;
        let mut remarks = Vec::new();
        let lists = sources.iter().map(|source| best_of(source, wanted.best, &mut remarks));
        let lists = lists.collect::<Result<Vec<_>>>()?;

        let mut finals = Tournament::new(&wanted.name, settings(&sources[0].settings)?);
        let mut people = FxHashSet::default();
        for entry in (0..wanted.best).flat_map(|place| lists.iter().map(move |list| list[place])) {
            if !people.insert(entry.person.id) {
                return Err(Error::new(msg!("qualify-twice", name = entry.name()))
                    .hint(msg!("qualify-twice-hint")));
            }
            let speed = finals.settings.speed;
            let is_same_speed = sources.iter().all(|source| source.settings.speed == speed);
            let rating = entry.person.ratings[speed].or(entry.rating.filter(|_| is_same_speed));
            let id = change.new_entry_id()?;
            let finalist = Entry::new(id, entry.person.clone(), entry.number, rating);
            finals.entries.push(Entry { fixed_board: entry.fixed_board, ..finalist });
        }
        if finals.entries.len() < 2 {
            return Err(Error::new(msg!("pair-one-player", tournament = &finals.name))
                .hint(Message::verbatim("--best 2")));
        }
        finals.keep_order();
        sources.iter().for_each(|source| change.rests_on(source));
        remarks.extend(tournaments::add(change, &mut finals)?);

        let summary = msg!(
            "log-qualified",
            name = &finals.name,
            system = finals.settings.system.name(),
            best = wanted.best,
            sources = sources.iter().map(|source| &source.name).collect::<Vec<_>>()
        );
        Ok(Done::with(summary, finals).warning(remarks))
    })
}

/// The best players who have not withdrawn. A tie across the line is the arbiter's to settle.
fn best_of<'t>(
    source: &'t Tournament,
    best: usize,
    remarks: &mut Vec<Message>,
) -> Result<Vec<&'t Entry>> {
    source.find_round(None)?;
    let standings = Standings::of(source)?;
    let tournament = &source.name;
    if !standings.is_final() {
        remarks.push(msg!("qualify-unfinished", tournament = tournament));
    }
    let rows = standings.rows().iter().map(|row| (row.place, &source.entries[row.competitor]));
    let (staying, gone): (Vec<_>, Vec<_>) =
        rows.partition(|(_, entry)| entry.withdrawn_from.is_none());
    let Some(&(line, _)) = staying.get(best.wrapping_sub(1)) else {
        let message = msg!("qualify-too-few", tournament = tournament, count = staying.len());
        return Err(Error::new(message).hint(msg!("qualify-too-few-hint")));
    };
    if staying.get(best).is_some_and(|&(place, _)| place == line) {
        let tied = staying.iter().filter(|&&(place, _)| place == line);
        let names: Vec<&str> = tied.map(|(_, entry)| entry.name()).collect();
        let message = msg!("qualify-tie", names = names, place = line, tournament = tournament);
        return Err(Error::new(message).hint(msg!("qualify-tie-hint")));
    }
    let passed_over = gone.iter().filter(|&&(place, _)| place <= line);
    remarks.extend(passed_over.map(|(_, entry)| msg!("qualify-withdrawn", name = entry.name())));
    Ok(staying[..best].iter().map(|&(_, entry)| entry).collect())
}

//! A final: a new tournament for the best of others.

use serde::Deserialize;

use super::create::{add, new_settings};
use super::seeding;
use crate::error::{Error, Result};
use crate::ops::{Action, Change, Done};
use crate::standings::Standings;
use crate::text::{Message, msg};
use crate::tournament::settings::Changes;
use crate::tournament::{
    Entrant, Entry, EntryId, Settings, StartNumber, System, Tournament, TournamentId,
};

/// Makes a final, seeded by place: the sources' winners first, then their runners-up.
#[derive(Debug, Clone, Deserialize)]
pub struct Qualify {
    pub name: String,
    /// How many players or teams each source sends.
    pub best: u16,
    #[serde(default)]
    pub from: Vec<TournamentId>,
    /// Where it is to differ from the first source.
    #[serde(default)]
    pub settings: Changes,
}

impl Action for Qualify {
    type Outcome = Tournament;

    fn apply(&self, change: &mut Change<'_>) -> Result<Done<Tournament>> {
        let mut sources =
            self.from.iter().map(|&id| change.load(id)).collect::<Result<Vec<_>>>()?;
        // The medals are won in the final.
        for source in &mut sources {
            source.settings.ranking.no_medals = true;
            change.save(source)?;
        }
        let Some(first) = sources.first() else {
            return Err(Error::invalid(msg!("qualify-no-source")).at("from"));
        };
        let mut remarks = Vec::new();
        let lists = sources.iter().map(|source| best_of(source, self.best.into(), &mut remarks));
        let lists = lists.collect::<Result<Vec<_>>>().map_err(|error| error.at("best"))?;

        let mut finals = Tournament::new(&self.name, self.settings_after(&first.settings)?);
        if sources.iter().any(|source| source.is_of_teams() != finals.is_of_teams()) {
            return Err(Error::refused(msg!("qualify-mixed")).at("from"));
        }
        let is_same_speed = sources.iter().all(|it| it.settings.speed == finals.settings.speed);
        let is_knockout = finals.settings.system == System::Knockout;
        for (source, place) in seeding::order(lists.len(), self.best.into(), is_knockout) {
            let (source, id) = (&sources[source], lists[source][place].id);
            let Some(team) = source.team(id) else {
                enter(change, &mut finals, source.entry(id), is_same_speed)?;
                continue;
            };
            finals.check_team_name_is_free(&team.name, None).map_err(|error| error.at("from"))?;
            let mut players = source.squad(team).players;
            players.retain(|player| player.disqualified.is_none());
            let squad =
                players.iter().map(|player| enter(change, &mut finals, player, is_same_speed));
            let squad = squad.collect::<Result<_>>()?;
            finals.teams.push(team.entered_anew(change.new_entry_id()?, squad));
        }
        if finals.competitor_count() < 2 {
            return Err(Error::refused(msg!("pair-one-player", tournament = &finals.name))
                .at("best")
                .hint(msg!("qualify-one-hint")));
        }
        finals.keep_order();
        sources.iter().for_each(|source| change.rests_on(source));
        remarks.extend(add(change, &mut finals)?);

        let summary = msg!(
            "log-qualified",
            name = &finals.name,
            system = finals.settings.system.name(),
            best = self.best,
            sources = sources.iter().map(|source| &source.name).collect::<Vec<_>>()
        );
        Ok(Done::with(summary, finals).warning(remarks))
    }
}

impl Qualify {
    /// A final has its source's rules, points, game and speed, unless it is given others.
    fn settings_after(&self, source: &Settings) -> Result<Settings> {
        let mut settings = new_settings(&Changes::default(), source.alphabet)?;
        settings.adopt(source.rules);
        (settings.points, settings.variant) = (source.points, source.variant);
        (settings.speed, settings.time_control) = (source.speed, source.time_control.clone());
        settings.matches.clone_from(&source.matches);
        settings.sources.clone_from(&self.from);
        self.settings.apply(&mut settings)?;
        Ok(settings)
    }
}

/// Enters a player in the final, with the rating that they have now.
fn enter(
    change: &mut Change<'_>,
    finals: &mut Tournament,
    entry: &Entry,
    is_same_speed: bool,
) -> Result<EntryId> {
    if finals.entries.iter().any(|other| other.person.id == entry.person.id) {
        return Err(Error::refused(msg!("qualify-twice", name = entry.name()))
            .at("from")
            .hint(msg!("qualify-twice-hint")));
    }
    let rating =
        entry.person.ratings[finals.settings.speed].or(entry.rating.filter(|_| is_same_speed));
    let id = change.new_entry_id()?;
    let finalist = Entry::new(id, entry.person.clone(), StartNumber(0), rating);
    finals.entries.push(Entry { fixed_board: entry.fixed_board, ..finalist });
    Ok(id)
}

/// The best players or teams who have not withdrawn. A tie across the line is the arbiter's to settle.
fn best_of<'t>(
    source: &'t Tournament,
    best: usize,
    remarks: &mut Vec<Message>,
) -> Result<Vec<Entrant<'t>>> {
    source.find_round(None)?;
    let standings = Standings::of(source)?;
    let tournament = &source.name;
    if !standings.is_final() {
        remarks.push(msg!("qualify-unfinished", tournament = tournament));
    }
    let rows = standings.rows().iter().map(|row| (row.place, source.competitor(row.competitor)));
    let (staying, gone): (Vec<_>, Vec<_>) =
        rows.partition(|(_, entry)| entry.withdrawn_from.is_none());
    let Some(&(line, _)) = staying.get(best.wrapping_sub(1)) else {
        let message = msg!("qualify-too-few", tournament = tournament, count = staying.len());
        return Err(Error::refused(message).hint(msg!("qualify-too-few-hint")));
    };
    if staying.get(best).is_some_and(|&(place, _)| place == line) {
        let tied = staying.iter().filter(|&&(place, _)| place == line);
        let names: Vec<&str> = tied.map(|(_, entry)| entry.name).collect();
        let message = msg!("qualify-tie", names = names, place = line, tournament = tournament);
        return Err(Error::refused(message).hint(msg!("qualify-tie-hint")));
    }
    let passed_over = gone.iter().filter(|&&(place, _)| place <= line);
    remarks.extend(passed_over.map(|(_, entry)| msg!("qualify-withdrawn", name = entry.name)));
    Ok(staying[..best].iter().map(|&(_, entry)| entry).collect())
}

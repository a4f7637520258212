//! Changing a team's name, officials or squad.

use serde::Deserialize;

use super::squad::{self, Member};
use crate::error::{Error, Result, View};
use crate::ops::players::enrolment;
use crate::ops::rounds::Mark;
use crate::ops::{Action, Change, Done, one_line};
use crate::text::msg;
use crate::tournament::{EntryId, TournamentId};

/// What is left out stays as it is. A blank clears the captain or the coach.
#[derive(Debug, Clone, Deserialize)]
pub struct EditTeam {
    pub tournament: TournamentId,
    pub team: EntryId,
    pub name: Option<String>,
    pub captain: Option<String>,
    pub coach: Option<String>,
    /// The whole squad, in board order.
    pub squad: Option<Vec<Member>>,
    pub seen: Option<Mark>,
}

impl Action for EditTeam {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let before = change.view(self.tournament)?.find_squad(self.team)?.clone();
        Mark::of_team(&before).check(self.seen, View::Teams)?;
        let squad = self.squad.as_ref().map(|squad| squad::enter(change, self.tournament, squad));
        let squad = squad.transpose()?.unwrap_or(before.squad.clone());
        change.edit(self.tournament, |tournament, _| {
            let mut team = before.clone();
            if let Some(name) = &self.name {
                team.name = enrolment::free_name(tournament, name, Some(team.id))?;
            }
            let officials = [
                ("captain", &self.captain, &mut team.captain),
                ("coach", &self.coach, &mut team.coach),
            ];
            for (field, typed, official) in officials {
                if let Some(typed) = typed {
                    *official = one_line(typed).map_err(|error| error.at(field))?;
                }
            }
            enrolment::check_squad(tournament, &team, &squad)?;
            team.set_squad(squad);
            if team == before {
                return Err(
                    Error::refused(msg!("team-unchanged", name = &team.name)).hint(View::Teams)
                );
            }
            let is_new_squad = team.squad != before.squad;
            let stays =
                (is_new_squad && !tournament.rounds.is_empty()).then(|| msg!("team-paired-stay"));
            let short = enrolment::short_squad(tournament, &team).filter(|_| is_new_squad);
            let summary = msg!("log-team-edited", name = &team.name);
            *tournament.find_squad_mut(self.team)? = team;
            tournament.renumber_teams();
            tournament.reseat_ahead(self.team);
            Ok(Done::new(summary).noting(stays).warning(short))
        })
    }
}

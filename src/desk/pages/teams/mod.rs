//! The pages of teams, their squads and their line-ups.

pub mod lineups;
pub mod list;
pub mod team;

use std::sync::Arc;

use serde::Deserialize;

use crate::desk::visit::{Form, Need, Visit};
use crate::error::Result;
use crate::tournament::{EntryId, Round, Tournament};

/// The tournament in the path, which must be one of matches.
pub struct OfTeams(Arc<Tournament>);

impl Need for OfTeams {
    fn of(visit: &Visit) -> Result<Self> {
        let tournament = Arc::<Tournament>::of(visit)?;
        tournament.check_is_of_teams()?;
        Ok(Self(tournament))
    }
}

/// The team in the path, and the round that is asked for.
#[derive(Deserialize)]
pub struct Chosen {
    team: EntryId,
    round: Option<Round>,
}

impl Need for Chosen {
    fn of(visit: &Visit) -> Result<Self> {
        Form::of(visit).map(|Form(chosen)| chosen)
    }
}

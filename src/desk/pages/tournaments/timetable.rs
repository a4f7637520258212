//! The timetable, as a day and a time for each round.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::desk::page::Reply;
use crate::desk::visit::{Form, Visit};
use crate::error::{Error, Result};
use crate::ops::tournaments::ChangeSettings;
use crate::text::msg;
use crate::tournament::settings::Changes;
use crate::tournament::settings::table::Setting;
use crate::tournament::{Round, Tournament, TournamentId, limits};

const FLAG: &str = "timetable";
/// The rows that are offered while the number of rounds is not known.
const USUAL_ROUNDS: Round = Round(9);

pub(super) fn rows(tournament: &Tournament) -> Value {
    let timetable = &tournament.settings.timetable;
    let last = tournament.total_rounds().unwrap_or(USUAL_ROUNDS).min(Round(limits::ROUNDS));
    let row = |round| {
        let part = |layout| timetable.get(&round).map(|start| start.format(layout).to_string());
        json!({"round": round, "day": part("%Y-%m-%d"), "time": part("%H:%M")})
    };
    let last = timetable.keys().copied().fold(last, Round::max);
    json!({
        "rounds": last.and_before().map(row).collect::<Vec<_>>(),
        "was": Setting::find(FLAG).and_then(|setting| setting.read(&tournament.settings)),
    })
}

#[derive(Deserialize)]
pub struct Filled {
    tournament: TournamentId,
    #[serde(default)]
    also: Vec<TournamentId>,
    #[serde(default)]
    days: BTreeMap<Round, String>,
    times: BTreeMap<Round, String>,
    #[serde(default)]
    was: Changes,
}

/// A round with no day is on the day of the one before, and one with no time has no start.
pub fn change(visit: &Visit, Form(filled): Form<Filled>) -> Result<Reply> {
    let Filled { tournament, also, days, times, was } = filled;
    let (mut day, mut starts) = (None, Vec::new());
    for (round, time) in &times {
        day = days.get(round).filter(|day| !day.is_empty()).or(day);
        starts.push(match (day, time.is_empty()) {
            (_, true) => format!("{round}="),
            (Some(day), false) => format!("{round}={day} {time}"),
            (None, false) => {
                return Err(Error::invalid(msg!("desk-field-blank")).at(format!("days[{round}]")));
            }
        });
    }
    let settings = Changes::from_iter([(FLAG, starts.join(","))]);
    visit.run(&ChangeSettings { tournament, also, settings, was, force: false })
}

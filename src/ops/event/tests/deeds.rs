//! Actions for the tests to run: any at all, or those that `status` asks for.

use std::fmt;

use fastrand::Rng;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::*;
use crate::error::Remedy;
use crate::ops::players::*;
use crate::ops::ranking::{ReopenTie, SetGuest, SettleTie};
use crate::ops::results::{AdjustPoints, RecordResult, SwapColours};
use crate::ops::rounds::*;
use crate::ops::teams::{
    AddTeam, EditTeam, ForfeitIneligible, ForfeitMatch, NameLineup, RemoveTeam,
};
use crate::ops::tournaments::ChangeSettings;
use crate::pairing::Progress;
use crate::pairing::knockout::Bracket;
use crate::text::Coded;
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{BoardNumber, EntryId, GameResult};

const CHANGES: [(&str, &str); 12] = [
    ("rounds", "2"),
    ("rounds", "6"),
    ("points", "3,1,0"),
    ("points", "1,0.5,0"),
    ("check-in", "yes"),
    ("check-in", "no"),
    ("first-board", "11"),
    ("seeding", "rating"),
    ("late-points", "half"),
    ("early-withdrawal", "annul"),
    ("two-bronzes", "yes"),
    ("timetable", "1=2026-03-21 10:00,3=15:00"),
];

/// An action of any type, as a form would send it.
pub struct Deed {
    name: &'static str,
    fields: Value,
    run: fn(&OpenEvent, Value) -> Result<Option<i64>>,
}

/// An action on the first tournament. It takes those of the fields that it has.
pub fn deed<A: Action + DeserializeOwned>(mut fields: Value) -> Deed {
    fields["tournament"] = 1.into();
    let run = |event: &OpenEvent, fields| {
        let action: A = serde_json::from_value(fields).unwrap();
        event.run_logged(&Author::CommandLine, &action).map(|(_, change)| change)
    };
    Deed { name: std::any::type_name::<A>(), fields, run }
}

impl Deed {
    /// Gives its id in the log, if it changed anything.
    pub fn run(&self, event: &OpenEvent) -> Result<Option<i64>> {
        (self.run)(event, self.fields.clone())
    }
}

impl fmt::Display for Deed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name, self.fields)
    }
}

pub fn newcomer(tournament: &Tournament, luck: &mut Rng) -> Deed {
    let (rating, club) = (luck.u16(1000..2400), luck.u8(..3));
    let mut name = || (0..10).map(|_| luck.lowercase()).collect::<String>();
    if tournament.is_of_teams() {
        let squad = [name(), name(), name()].map(|name| json!({"named": name}));
        return deed::<AddTeam>(json!({"name": name(), "squad": squad}));
    }
    let facts =
        json!({"name": name(), "rating": rating.to_string(), "club": format!("Club {club}")});
    deed::<AddPlayer>(json!({"facts": facts}))
}

pub fn pair(tournament: &Tournament, allow_breach: bool) -> Deed {
    deed::<PairRound>(
        json!({"round": tournament.next_round(), "orders": {"allow_breach": allow_breach}}),
    )
}

/// What it takes to do the step that `status` names.
pub fn next(tournament: &Tournament, progress: &Progress, luck: &mut Rng) -> Vec<Deed> {
    match (progress.next_step(tournament), progress) {
        (Remedy::ImportPlayers | Remedy::ImportTeams, _) => vec![newcomer(tournament, luck)],
        (Remedy::CheckIn, _) => {
            let awaited = tournament.awaited(tournament.next_round()).map(|entry| entry.id);
            vec![deed::<CheckIn>(json!({"players": Vec::from_iter(awaited)}))]
        }
        (Remedy::Pair(_), _) => vec![pair(tournament, false)],
        (Remedy::Enter(_), Progress::Playing { round, boards }) => {
            let slip = |board| {
                let result = ["1-0", "0-1", "1/2-1/2"][luck.usize(..3)];
                deed::<RecordResult>(json!({"round": round, "board": board, "result": result}))
            };
            boards.iter().map(slip).collect()
        }
        (Remedy::NameWinner, _) => {
            let bracket = Bracket::of(tournament);
            let level = bracket.level_matches().map(|(_, duel)| duel.players().unwrap());
            let winners = level.map(|sides| tournament.competitor(sides[luck.usize(..2)]).id);
            winners.map(|id| deed::<Advance>(json!({"winner": id, "method": "lots"}))).collect()
        }
        (Remedy::Look(_), _) => Vec::new(),
        (other, _) => panic!("no test follows {other:?}"),
    }
}

/// Any action, on players, rounds and boards that are mostly there.
pub fn any(tournament: &Tournament, luck: &mut Rng) -> Deed {
    let mut id = |ids: Vec<EntryId>| luck.choice(ids).unwrap_or(EntryId(9999));
    let [rival, other] = [(); 2].map(|()| id(tournament.competitors().map(|it| it.id).collect()));
    let [entry, mate] = [(); 2].map(|()| id(tournament.entries.iter().map(|it| it.id).collect()));
    let person = |id| tournament.find_entry(id).map_or(0, |entry| entry.person.id.0);
    let latest = tournament.rounds.len().max(1);
    let round = [latest, latest, latest + 1, luck.usize(1..=latest + 2)][luck.usize(..4)];
    let boards = tournament.rounds.get(round - 1).into_iter().flat_map(|paired| &paired.boards);
    let board = luck.choice(Vec::from_iter(boards)).map_or(BoardNumber(1), |board| board.number);
    let (flag, value) = CHANGES[luck.usize(..CHANGES.len())];
    let (force, yes) = (luck.bool(), luck.bool());
    let fields = json!({
        "player": if luck.u8(..4) == 0 { entry } else { rival },
        "other": other, "winner": rival, "team": rival, "players": [rival, other],
        "round": round, "board": board, "number": 1, "method": "play-off", "reason": "late",
        "how": luck.choice(Move::ALL), "points": luck.choice(ByePoints::ALL),
        "result": luck.choice(GameResult::ALL).filter(|_| luck.u8(..4) > 0).map_or("*", |it| it.code()),
        "force": force, "correct": force, "overrule": force,
        "cancel": yes, "release": yes, "wish": yes, "guest": yes, "onwards": yes,
    });
    let with = |more: Value| {
        let mut fields = fields.clone();
        fields.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        fields
    };
    let squad = tournament.teams.iter().find(|team| team.id == rival).map(|team| &team.squad);
    let squad = Vec::from_iter(squad.into_iter().flatten().rev());
    match luck.usize(..if tournament.is_of_teams() { 39 } else { 34 }) {
        0 => newcomer(tournament, luck),
        1 => deed::<RemovePlayer>(fields),
        2 => deed::<Withdraw>(fields),
        3 => deed::<Rejoin>(fields),
        4 => deed::<Disqualify>(fields),
        5 => deed::<Reinstate>(fields),
        6 => deed::<BookByes>(with(json!({"players": [rival]}))),
        7 => deed::<CancelBye>(fields),
        8 => deed::<CheckIn>(fields),
        9 => deed::<CheckOut>(fields),
        10 => deed::<CallRoll>(json!({})),
        11 => deed::<EditPlayer>(json!({"player": entry, "facts": {"rating": "2500"}})),
        12 => deed::<MergePeople>(
            json!({"kept": person(entry), "other": person(mate), "force": force}),
        ),
        13 => deed::<ChangeSettings>(with(json!({"settings": {flag: value}}))),
        14 => deed::<PairRound>(json!({"orders": {"all_rounds": yes, "hold": force}})),
        15 => {
            let boards = [json!({"white": rival, "black": other})];
            deed::<PairRound>(json!({"orders": {"boards": boards, "force": force}}))
        }
        16 => deed::<Unpair>(fields),
        17..=19 => deed::<Rearrange>(fields),
        20 => deed::<HoldRound>(fields),
        21 => deed::<KeepApart>(with(
            json!({"who": if force { "club" } else { "group" }, "name": "Twins"}),
        )),
        22 => deed::<LetMeet>(fields),
        23 => deed::<DrawLots>(fields),
        24 => deed::<Advance>(fields),
        25 => deed::<ForfeitGames>(fields),
        26 => deed::<Postpone>(fields),
        27..=29 => deed::<RecordResult>(fields),
        30 => deed::<SwapColours>(fields),
        31 => deed::<AdjustPoints>(with(json!({"points": "1"}))),
        32 => deed::<SetGuest>(fields),
        33 if yes => deed::<SettleTie>(fields),
        33 => deed::<ReopenTie>(fields),
        34 => deed::<RemoveTeam>(fields),
        35 => deed::<ForfeitMatch>(fields),
        36 => deed::<ForfeitIneligible>(with(json!({"player": entry}))),
        37 => deed::<NameLineup>(with(json!({"seats": [squad.first(), squad.get(1)]}))),
        _ => {
            let squad = Vec::from_iter(squad.iter().take(2).map(|id| json!({"entered": id})));
            deed::<EditTeam>(json!({"team": rival, "squad": squad}))
        }
    }
}

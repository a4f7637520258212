//! What happens at the sample event: a classic Swiss with the usual mishaps, a blitz round robin,
//! and team matches.

use std::num::NonZeroU16;

use super::arbiter::{Arbiter, Mishap};
use crate::error::Result;
use crate::ops::details::AmendDetails;
use crate::ops::players::{BookByes, Withdraw};
use crate::ops::ranking::{AddCategory, AddPrize, Conditions};
use crate::ops::{Action, Change, Done};
use crate::text::{Coded, Message, msg};
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{Detail, Round, Rules, Sex, TournamentId};

const TIMETABLE: &str = "1=2026-03-21 10:00,2=13:00,3=16:00,\
    4=2026-03-22 10:00,5=13:00,6=16:00,7=2026-03-23 10:00";
const BLITZ_PLAYERS: usize = 8;
const PRACTICE_PLAYERS: usize = 13;

/// The log's last line, by which a file is known as the demo.
pub fn last_line() -> Message {
    msg!("log-demo")
}

pub fn play(arbiter: &mut Arbiter<'_>) -> Result<()> {
    classic(arbiter)?;
    blitz(arbiter)?;
    super::teams::play(arbiter)?;
    let details = [
        (Detail::Name, arbiter.language.say(&msg!("demo-event"))),
        (Detail::Place, "Алматы".into()),
        (Detail::Dates, "21–23.03.2026".into()),
        (Detail::ChiefArbiter, "Төрелікова Әсемгүл".into()),
        (Detail::ChiefSecretary, "Хатшыбеков Мейіржан".into()),
    ];
    arbiter.run(&SignOff(AmendDetails { details: details.into(), ..AmendDetails::default() }))
}

/// A small Swiss that is left in the middle of round 2.
pub fn begin_practice(arbiter: &mut Arbiter<'_>) -> Result<()> {
    let settings = [("rounds", "5"), ("speed", "rapid"), ("teams", "region")];
    let tournament = arbiter.open(&msg!("demo-practice"), &settings)?;
    arbiter.enter(tournament, PRACTICE_PLAYERS)?;
    arbiter.play_round(tournament, |_, _| None)?;
    arbiter.play_round(tournament, |_, board| (board.0 > 2).then_some(Mishap::StillPlaying))
}

fn classic(arbiter: &mut Arbiter<'_>) -> Result<()> {
    let clock = arbiter.language.say(&msg!("demo-swiss-clock"));
    let settings = [
        ("rounds", "7"),
        ("time-control", &clock),
        ("timetable", TIMETABLE),
        ("teams", "region"),
        ("team-lineup", "3"),
    ];
    let tournament = arbiter.open(&msg!("demo-swiss"), &settings)?;
    offer_prizes(arbiter, tournament)?;
    let everyone = arbiter.list.people.len();
    arbiter.enter(tournament, everyone - 1)?;
    for round in Round(7).and_before() {
        let entries = &arbiter.event.tournament(tournament)?.entries;
        match round.0 {
            2 => arbiter.enter(tournament, everyone)?,
            3 => {
                let (players, points) = (vec![entries[11].id], ByePoints::Half);
                arbiter.run(&BookByes { tournament, players, round, points })?;
            }
            6 => arbiter.run(&Withdraw { tournament, player: entries[30].id, from: None })?,
            _ => {}
        }
        arbiter.play_round(tournament, |round, board| match (round.0, board.0) {
            (3, 1) => Some(Mishap::MiswrittenSheet),
            (4, 17) => Some(Mishap::BlackStaysAway),
            _ => None,
        })?;
    }
    Ok(())
}

fn offer_prizes(arbiter: &Arbiter<'_>, tournament: TournamentId) -> Result<()> {
    let prize = |name, category, places| {
        let places = NonZeroU16::new(places).expect("a prize has a place");
        arbiter.run(&AddPrize { tournament, name, category, places, extra: false, before: None })
    };
    prize(arbiter.language.say(&msg!("demo-main-prize")), None, 3)?;
    let under = |age: u8| {
        let conditions = Conditions { under: Some(age), ..Conditions::default() };
        (msg!("demo-under", age = u16::from(age)), conditions)
    };
    let girls = Conditions { sex: Some(Sex::Female), ..Conditions::default() };
    for (name, conditions) in [(msg!("demo-girls"), girls), under(14), under(12)] {
        let name = arbiter.language.say(&name);
        arbiter.run(&AddCategory { tournament, name: name.clone(), conditions })?;
        prize(name.clone(), Some(name), 1)?;
    }
    Ok(())
}

fn blitz(arbiter: &mut Arbiter<'_>) -> Result<()> {
    let settings =
        [("system", "round-robin"), ("speed", "blitz"), ("rules", Rules::Kazakhstan.code())];
    let tournament = arbiter.open(&msg!("demo-blitz"), &settings)?;
    arbiter.enter(tournament, BLITZ_PLAYERS)?;
    (1..BLITZ_PLAYERS).try_for_each(|_| arbiter.play_round(tournament, |_, _| None))
}

/// Sets the details under the demo's own line of the log.
struct SignOff(AmendDetails);

impl Action for SignOff {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        self.0.apply(change).map(|_| Done::new(last_line()))
    }
}

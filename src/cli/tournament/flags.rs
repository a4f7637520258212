//! The settings that `new` and `tournament set` take.

use chrono::{NaiveDateTime, NaiveTime};

use crate::cli::players::flags::EntryFlags;
use crate::cli::ranking::flags::RankingFlags;
use crate::cli::rounds::flags::PairingFlags;
use crate::cli::values;
use crate::error::Result;
use crate::game::{Side, Variant};
use crate::ops::one_line;
use crate::text::Language;
use crate::tournament::{PointSystem, Points, Round, Rules, Settings, Speed, System, limits};

#[derive(Debug, clap::Args)]
pub struct SettingsFlags {
    /// The number of rounds of a Swiss
    #[arg(long, value_name = "N", value_parser = values::round)]
    rounds: Option<Round>,

    /// A preset for seeding, colours, tie-breaks and ratings. Other flags override its points [default: fide]
    #[arg(long, value_parser = values::coded::<Rules>())]
    rules: Option<Rules>,

    /// The points for a win, a draw and a loss [default: 1,0.5,0]
    #[arg(long, value_name = "W,D,L", value_parser = point_system)]
    points: Option<PointSystem>,

    /// The points for the bye of an odd field [default: as for a win]
    #[arg(long, value_name = "POINTS", value_parser = values::game_points)]
    bye_points: Option<Points>,

    /// The form of the game [default: toguz]
    #[arg(long, value_parser = values::coded::<Variant>())]
    game: Option<Variant>,

    /// The discipline, which chooses each player's rating [default: classic]
    #[arg(long, value_parser = values::coded::<Speed>())]
    speed: Option<Speed>,

    /// The alphabet in which names are ordered [default: that of --lang]
    #[arg(long, value_parser = values::coded::<Language>())]
    alphabet: Option<Language>,

    /// The clock, as the reports should word it
    #[arg(long, value_name = "TEXT")]
    time_control: Option<String>,

    /// When rounds start: "1=2026-03-21 10:00,2=15:00". A time alone keeps the day before it, and "2=" clears round 2
    #[arg(long, value_name = "TIMES", value_parser = timetable)]
    timetable: Option<Timetable>,

    #[command(flatten)]
    entry: EntryFlags,

    #[command(flatten)]
    pairing: PairingFlags,

    #[command(flatten)]
    ranking: RankingFlags,
}

impl SettingsFlags {
    /// The settings of a new tournament. The first colour is drawn by lot unless a flag sets it.
    pub fn for_new(&self, system: System, language: Language) -> Result<Settings> {
        let mut settings = Settings { system, alphabet: language, ..Settings::default() };
        settings.pairing.first_colour = if fastrand::bool() { Side::White } else { Side::Black };
        self.apply(&mut settings)?;
        Ok(settings)
    }

    /// Changes the settings whose flags were given.
    pub fn apply(&self, settings: &mut Settings) -> Result<()> {
        if let Some(rules) = self.rules {
            settings.adopt(rules);
        }
        settings.rounds = self.rounds.or(settings.rounds);
        settings.points = self.points.unwrap_or(settings.points);
        settings.points.pairing_bye = self.bye_points.unwrap_or(settings.points.pairing_bye);
        settings.variant = self.game.unwrap_or(settings.variant);
        settings.speed = self.speed.unwrap_or(settings.speed);
        settings.alphabet = self.alphabet.unwrap_or(settings.alphabet);
        if let Some(text) = &self.time_control {
            settings.time_control = one_line(text)?;
        }
        for &(round, start) in self.timetable.iter().flat_map(|times| &times.0) {
            match start {
                Some(start) => settings.timetable.insert(round, start),
                None => settings.timetable.remove(&round),
            };
        }
        self.entry.apply(settings)?;
        self.pairing.apply(settings)?;
        self.ranking.apply(settings)
    }
}

fn point_system(text: &str) -> Result<PointSystem, &'static str> {
    let separator = if text.contains(';') { ';' } else { ',' };
    match text.split(separator).map(values::game_points).collect::<Result<Vec<_>, _>>()?[..] {
        [win, draw, loss] if win >= draw && draw >= loss && win > loss => {
            Ok(PointSystem::new(win, draw, loss))
        }
        _ => {
            Err("give the points for a win, a draw and a loss, from most to least, such as 1,0.5,0")
        }
    }
}

/// Rounds and their starts. `None` clears a round's.
#[derive(Debug, Clone)]
struct Timetable(Vec<(Round, Option<NaiveDateTime>)>);

fn timetable(text: &str) -> Result<Timetable, &'static str> {
    const FORM: &str = "give each round's start, such as \"1=2026-03-21 10:00,2=15:00\"";
    let mut latest: Option<NaiveDateTime> = None;
    let times = text.split(',').map(|item| {
        let (round, start) = item.split_once('=').ok_or(FORM)?;
        let round =
            Some(values::round(round)?).filter(|round| round.0 <= limits::ROUNDS).ok_or(FORM)?;
        let start = start.trim();
        if start.is_empty() {
            return Ok((round, None));
        }
        let layouts = ["%d.%m.%Y %H:%M", "%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M"];
        let dated =
            layouts.iter().find_map(|layout| NaiveDateTime::parse_from_str(start, layout).ok());
        let same_day =
            || Some(latest?.date().and_time(NaiveTime::parse_from_str(start, "%H:%M").ok()?));
        latest = Some(dated.or_else(same_day).ok_or(FORM)?);
        Ok((round, latest))
    });
    times.collect::<Result<_, _>>().map(Timetable)
}

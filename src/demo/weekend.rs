//! What happens at the sample event: a classic Swiss with the usual mishaps, then a blitz round robin.

use chrono::NaiveDate;
use fastrand::Rng;

use super::player;
use crate::error::Result;
use crate::formats::entry_list::{self, EntryList, ReadOptions};
use crate::game::Game;
use crate::ops::games::Handed;
use crate::ops::players::{BookByes, ImportLists, SentList, Withdraw};
use crate::ops::results::RecordResult;
use crate::ops::{Desk, Done, rounds, tournaments};
use crate::record::{self, Notation};
use crate::text::{Coded, Language, Message, msg};
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::settings::ranking::{Affiliation, Category, Filter, Prize, Scorers};
use crate::tournament::{
    Board, BoardNumber, EventDetails, GameResult, Round, Rules, Settings, Sex, Speed, System,
    Tournament,
};

const PLAYERS: &str = include_str!("../../examples/players.csv");
const SEED: u64 = 81;
const SWISS_ROUNDS: Round = Round(7);
const BLITZ_PLAYERS: usize = 8;
/// Only the top boards of the Swiss hand in their sheets, as at most events.
const BOARDS_WITH_SHEETS: BoardNumber = BoardNumber(6);
const MISWRITTEN_SHEET: (Round, BoardNumber) = (Round(3), BoardNumber(1));
const FORFEIT: (Round, BoardNumber) = (Round(4), BoardNumber(17));

/// The log's last line, by which a file is known as the demo.
pub fn last_line() -> Message {
    msg!("log-demo")
}

pub fn play(desk: &Desk, language: Language) -> Result<()> {
    let luck = &mut Rng::with_seed(SEED);
    let list = entry_list::read(PLAYERS.as_bytes(), &ReadOptions::default())?;

    let swiss = &open(desk, &language.say(&msg!("demo-swiss")), &swiss_settings(language))?;
    enter(swiss, &list, list.people.len() - 1)?;
    for round in SWISS_ROUNDS.and_before() {
        match round.0 {
            2 => enter(swiss, &list, list.people.len())?,
            3 => {
                let Tournament { id: tournament, entries, .. } = swiss.tournament()?;
                let bye = BookByes {
                    tournament,
                    players: vec![entries[11].id],
                    round,
                    points: ByePoints::Half,
                };
                swiss.change(|change| crate::ops::Action::apply(&bye, change)).map(drop)?;
            }
            6 => {
                let Tournament { id: tournament, entries, .. } = swiss.tournament()?;
                let withdraw = Withdraw { tournament, player: entries[30].id, from: None };
                swiss.change(|change| crate::ops::Action::apply(&withdraw, change)).map(drop)?;
            }
            _ => {}
        }
        play_round(swiss, luck)?;
    }

    let blitz = &open(desk, &language.say(&msg!("demo-blitz")), &blitz_settings())?;
    enter(blitz, &list, BLITZ_PLAYERS)?;
    for _ in 1..BLITZ_PLAYERS {
        play_round(blitz, luck)?;
    }

    desk.change(|change| change.save_details(&details(language)).map(|()| Done::new(last_line())))
        .map(drop)
}

fn open(desk: &Desk, name: &str, settings: &Settings) -> Result<Desk> {
    desk.change_or_create(|change| {
        let mut tournament = Tournament::new(name, settings.clone());
        tournaments::add(change, &mut tournament)?;
        Ok(Done::with(
            msg!("log-tournament-created", name = name, system = settings.system.name()),
            desk.at(name),
        ))
    })
    .map(|done| done.value)
}

/// Enters the first people of the list. Those who are already in stay as they are.
fn enter(desk: &Desk, list: &EntryList, count: usize) -> Result<()> {
    let part = EntryList {
        people: list.people[..count].to_vec(),
        has_ratings: true,
        ..EntryList::default()
    };
    let tournament = desk.tournament()?;
    let lists =
        vec![SentList { file: String::new(), list: part, speed: tournament.settings.speed }];
    let import =
        ImportLists { tournament: Some(tournament.id), lists, late_points: Some(ByePoints::Half) };
    desk.change(|change| crate::ops::Action::apply(&import, change)).map(drop)
}

fn play_round(desk: &Desk, luck: &mut Rng) -> Result<()> {
    let tournament = desk
        .change(|change| {
            crate::ops::Action::apply(
                &rounds::PairRound {
                    tournament: desk.choose(change)?,
                    round: None,
                    orders: rounds::Orders::default(),
                },
                change,
            )
        })?
        .value
        .remove(0)
        .tournament;
    let (round, paired) = tournament.find_round(None)?;
    for board in &paired.boards {
        let result = play_board(&tournament, round, board, luck);
        let _ = desk.change(|change| crate::ops::Action::apply(&result, change))?;
    }
    Ok(())
}

fn play_board(
    tournament: &Tournament,
    round: Round,
    board: &Board,
    luck: &mut Rng,
) -> RecordResult {
    let slip = |result| RecordResult::of(tournament.id, round, board, result);
    if (round, board.number) == FORFEIT {
        return slip(Some(GameResult::WhiteWinsByForfeit));
    }
    let [white, black] = [board.white, board.black].map(|id| tournament.entry(id));
    let (game, result) = player::play(white.rating, black.rating, luck);
    let is_miswritten =
        tournament.settings.system == System::Swiss && (round, board.number) == MISWRITTEN_SHEET;
    let sheet = (board.number <= BOARDS_WITH_SHEETS).then(|| {
        let typed = record::write(
            Notation::Tgk,
            [("White", white.name()), ("Black", black.name())],
            &game,
            result,
        );
        let typed = if is_miswritten { with_slip_of_the_pen(&typed, &game) } else { typed };
        Handed { typed, repair: is_miswritten.then_some(1), force: false }
    });
    RecordResult { sheet, ..slip(GameResult::from_code(result.code())) }
}

/// The sheet with the digits of one of White's moves swapped.
fn with_slip_of_the_pen(sheet: &str, game: &Game) -> String {
    let rows = (1..).zip(game.moves().iter().step_by(2)).skip(10);
    let mut spellings = rows.map(|(row, played)| {
        (row, played.to_string(), played.to_string().chars().rev().collect::<String>())
    });
    match spellings.find(|(_, right, wrong)| right.len() == 2 && right != wrong) {
        Some((row, right, wrong)) => {
            sheet.replace(&format!("\n{row}. {right}"), &format!("\n{row}. {wrong}"))
        }
        None => sheet.to_owned(),
    }
}

fn swiss_settings(language: Language) -> Settings {
    let mut settings =
        Settings { rounds: Some(SWISS_ROUNDS), alphabet: Language::Kazakh, ..Settings::default() };
    settings.time_control = Some(language.say(&msg!("demo-swiss-clock")));
    settings.timetable = (SWISS_ROUNDS.and_before())
        .filter_map(|round| {
            let (day, session) = (round.index() as u32 / 3, round.index() as u32 % 3);
            Some((
                round,
                NaiveDate::from_ymd_opt(2026, 3, 21 + day)?.and_hms_opt(10 + 3 * session, 0, 0)?,
            ))
        })
        .collect();

    let ranking = &mut settings.ranking;
    ranking.teams.by = Some(Affiliation::Region);
    ranking.teams.lineup = Scorers::Best(3);
    ranking.prizes.push(Prize {
        name: language.say(&msg!("demo-main-prize")),
        category: None,
        places: 3,
        extra: false,
    });
    let categories = [
        (msg!("demo-girls"), Filter { sex: Some(Sex::Female), ..Filter::default() }),
        (msg!("demo-under", age = 14), Filter { born_from: Some(2012), ..Filter::default() }),
        (msg!("demo-under", age = 12), Filter { born_from: Some(2014), ..Filter::default() }),
    ];
    for (name, filter) in categories {
        let name = language.say(&name);
        ranking.prizes.push(Prize {
            name: name.clone(),
            category: Some(name.clone()),
            places: 1,
            extra: false,
        });
        ranking.categories.push(Category { name, filter });
    }
    settings
}

fn blitz_settings() -> Settings {
    let mut settings = Settings {
        system: System::RoundRobin,
        speed: Speed::Blitz,
        alphabet: Language::Kazakh,
        ..Settings::default()
    };
    settings.adopt(Rules::Kazakhstan);
    settings
}

fn details(language: Language) -> EventDetails {
    EventDetails {
        name: Some(language.say(&msg!("demo-event"))),
        place: Some("Алматы".into()),
        dates: Some("21–23.03.2026".into()),
        chief_arbiter: Some("Төрелікова Әсемгүл".into()),
        chief_secretary: Some("Хатшыбеков Мейіржан".into()),
        ..EventDetails::default()
    }
}

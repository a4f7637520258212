//! The sample event's arbiter, who works through the same actions as a real one.

use fastrand::Rng;

use super::player;
use crate::error::Result;
use crate::formats::entry_list::{self, EntryList, ReadOptions};
use crate::game::Game;
use crate::ops::games::Handed;
use crate::ops::players::{ImportLists, SentList};
use crate::ops::results::RecordResult;
use crate::ops::rounds::{Orders, PairRound};
use crate::ops::tournaments::CreateTournament;
use crate::ops::{Action, Author, OpenEvent};
use crate::record::{self, Notation};
use crate::text::{Coded, Language, Message};
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{Board, BoardNumber, GameResult, Round, Tournament, TournamentId};

const PLAYERS: &str = include_str!("../../examples/players.csv");
const SEED: u64 = 81;
/// Only the top boards hand in their sheets, as at most events.
const BOARDS_WITH_SHEETS: BoardNumber = BoardNumber(6);

/// What keeps a board from going as usual.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mishap {
    BlackStaysAway,
    MiswrittenSheet,
    StillPlaying,
}

pub struct Arbiter<'e> {
    pub event: &'e OpenEvent,
    pub language: Language,
    pub list: EntryList,
    luck: Rng,
}

impl<'e> Arbiter<'e> {
    pub fn new(event: &'e OpenEvent, language: Language) -> Result<Self> {
        let list = entry_list::read(PLAYERS.as_bytes(), &ReadOptions::default())?;
        Ok(Self { event, language, list, luck: Rng::with_seed(SEED) })
    }

    pub fn run<A: Action>(&self, action: &A) -> Result<A::Outcome> {
        self.event.run(&Author::CommandLine, action).map(|done| done.value)
    }

    /// The first colour is not left to the lot, so that every sample is the same.
    pub fn open(&self, name: &Message, settings: &[(&str, &str)]) -> Result<TournamentId> {
        self.run(&CreateTournament {
            name: self.language.say(name),
            settings: settings.iter().copied().chain([("first-colour", "white")]).collect(),
            language: Language::Kazakh,
        })
    }

    /// Enters the first people of the list. Those who are already in stay as they are.
    pub fn enter(&self, tournament: TournamentId, count: usize) -> Result<()> {
        let speed = self.event.tournament(tournament)?.settings.speed;
        let mut list =
            entry_list::read(PLAYERS.as_bytes(), &ReadOptions { speed, ..ReadOptions::default() })?;
        list.people.truncate(count);
        let lists = vec![SentList { file: String::new(), list }];
        let late_points = Some(ByePoints::Half);
        self.run(&ImportLists {
            tournament: Some(tournament),
            lists,
            late_points,
            reset_ratings: false,
        })
        .map(drop)
    }

    /// Pairs the next round, and records its games.
    pub fn play_round(
        &mut self,
        id: TournamentId,
        mishap_at: impl Fn(Round, BoardNumber) -> Option<Mishap>,
    ) -> Result<()> {
        self.run(&PairRound { tournament: id, round: None, orders: Orders::default() })?;
        let tournament = self.event.tournament(id)?;
        let (round, paired) = tournament.find_round(None)?;
        for board in &paired.boards {
            let slip = |result| RecordResult::of(id, round, board, result);
            let slip = match mishap_at(round, board.number) {
                Some(Mishap::StillPlaying) => continue,
                Some(Mishap::BlackStaysAway) => slip(Some(GameResult::WhiteWinsByForfeit)),
                mishap => {
                    let (result, sheet) = self.play_game(&tournament, board, mishap.is_some());
                    RecordResult { sheet, ..slip(result) }
                }
            };
            self.run(&slip)?;
        }
        Ok(())
    }

    fn play_game(
        &mut self,
        tournament: &Tournament,
        board: &Board,
        is_miswritten: bool,
    ) -> (Option<GameResult>, Option<Handed>) {
        let [white, black] = [board.white, board.black].map(|id| tournament.entry(id));
        let (game, result) = player::play(white.rating, black.rating, &mut self.luck);
        let sheet = (board.number <= BOARDS_WITH_SHEETS).then(|| {
            let tags = [("White", white.name()), ("Black", black.name())];
            let typed = record::write(Notation::Tgk, tags, &game, result);
            let typed = if is_miswritten { with_slip_of_the_pen(&typed, &game) } else { typed };
            Handed { typed, repair: is_miswritten.then_some(1), force: false }
        });
        (GameResult::from_code(result.code()), sheet)
    }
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

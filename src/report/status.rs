//! Where each tournament stands, and its next step.

use super::{Cell, Column, Listing};
use crate::error::{Remedy, Result};
use crate::ops::{Question, Snapshot};
use crate::pairing::{Progress, knockout};
use crate::standings::Standings;
use crate::standings::kept::Kept;
use crate::text::{Message, msg};
use crate::tournament::Tournament;

/// How many boards a state names.
const BOARDS_NAMED: usize = 8;

/// `word` gives a tournament's next step as the front offers it.
pub fn status(tournaments: &[Tournament], word: impl Fn(&Tournament, &Remedy) -> Cell) -> Listing {
    let columns = vec![
        Column::text("tournament", msg!("column-tournament")),
        Column::number("players", msg!("column-players")),
        Column::number("round", msg!("column-round")),
        Column::for_programs("rounds"),
        Column::text("state", msg!("column-state")),
        Column::for_programs("missing_results"),
        Column::for_programs("postponed"),
        Column::for_programs("held_round"),
        Column::text("next", msg!("column-next")),
    ];
    let mut listing = Listing::new(msg!("title-status"), columns);
    for tournament in tournaments {
        let (paired, total) = (tournament.rounds.len(), tournament.total_rounds());
        let share = total.map_or_else(|| paired.to_string(), |total| format!("{paired}/{total}"));
        let progress = Progress::of(tournament);
        let (code, words) = state(&progress);
        listing.push(vec![
            tournament.name.as_str().into(),
            tournament.entries.len().into(),
            Cell::from(paired).labelled(share),
            total.into(),
            Cell::from(code).labelled(words),
            tournament.boards().filter(|(_, board)| board.result.is_none()).count().into(),
            postponed(tournament).count().into(),
            tournament.held_round().into(),
            word(tournament, &progress.next_step(tournament)),
        ]);
        let about = |message: Message| match message.args.iter().any(|it| it.0 == "tournament") {
            true => message,
            false => msg!("pair-about", tournament = &tournament.name, message = message),
        };
        listing.notes.extend(reminders(tournament).into_iter().map(about));
    }
    listing
}

/// Asks for the medals that kept tables leave shared.
pub struct SharedMedals;

impl Question for SharedMedals {
    type Answer = Vec<Message>;

    fn answer(&self, event: &Snapshot<'_>) -> Result<Vec<Message>> {
        let tables = event.details()?.tables;
        let mut ids: Vec<_> = event.headings()?.iter().map(|heading| heading.id).collect();
        ids.retain(|id| tables.iter().any(|table| table.tournaments.contains(id)));
        let tournaments: Vec<_> =
            ids.iter().map(|&id| event.tournament(id)).collect::<Result<_>>()?;
        Ok(Kept::each(&tables, &tournaments)?.iter().flat_map(Kept::medal_tie_warnings).collect())
    }
}

/// A code for programs, and the words for people.
pub fn state(progress: &Progress) -> (&'static str, Message) {
    match *progress {
        Progress::Entry => ("entry", msg!("status-entry")),
        Progress::CheckIn { present } => ("check-in", msg!("status-check-in", present = present)),
        Progress::Deserted(round) => ("entry", msg!("status-deserted", round = round)),
        Progress::Ready(round) => ("ready", msg!("status-ready", round = round)),
        Progress::Playing { round, ref boards } => {
            let count = boards.len();
            let words = match count {
                ..=BOARDS_NAMED => {
                    msg!("status-boards-out", round = round, count = count, boards = boards.clone())
                }
                _ => msg!("status-many-out", round = round, count = count),
            };
            ("playing", words)
        }
        Progress::Level => ("play-off", msg!("status-level")),
        Progress::Finished => ("finished", msg!("status-finished")),
    }
}

/// What is still open, though it may not hold up the next step.
pub fn reminders(tournament: &Tournament) -> Vec<Message> {
    let held = tournament.held_round();
    let held = held.map(|round| msg!("pair-held", tournament = &tournament.name, round = round));
    let standings = tournament.is_finished().then(|| Standings::of(tournament).ok()).flatten();
    let ties = standings.iter().flat_map(Standings::medal_tie_warnings);
    let open = held.into_iter().chain(left_behind(tournament)).chain(postponed(tournament));
    open.chain(knockout::overturned(tournament)).chain(ties).collect()
}

/// The results that are missing from rounds before the one in play.
fn left_behind(tournament: &Tournament) -> Vec<Message> {
    let Progress::Playing { round: now, .. } = Progress::of(tournament) else { return Vec::new() };
    let waiting = tournament.paired_rounds().take(now.index()).filter_map(|(round, paired)| {
        let boards = Vec::from_iter(paired.missing_results().map(|board| board.number));
        (!boards.is_empty()).then(|| state(&Progress::Playing { round, boards }).1)
    });
    waiting.collect()
}

fn postponed(tournament: &Tournament) -> impl Iterator<Item = Message> {
    let waiting = tournament.boards().filter(|(_, board)| board.postponed);
    waiting.map(|(round, board)| {
        let [white, black] = [board.white, board.black].map(|id| tournament.entry(id).name());
        msg!("status-postponed", round = round, board = board.number, white = white, black = black)
    })
}

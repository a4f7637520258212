//! A pile of slips, taken one line at a time.

use rustc_hash::FxHashMap;

use super::hall::Hall;
use super::recorded::tell_recorded;
use crate::cli::Context;
use crate::error::{Error, Kind, Result};
use crate::ops::Author;
use crate::ops::results::{RecordResult, Slip, open_round};
use crate::text::{Coded, Message, msg};
use crate::tournament::{BoardNumber, EntryId, Round, TournamentId};

pub struct Pile<'a> {
    context: &'a Context,
    hall: Hall<'a>,
    /// Who sat at each board when the slips were written, as far as this run knows.
    seated: FxHashMap<(TournamentId, BoardNumber), [EntryId; 2]>,
    /// What takes back each entry.
    take_backs: Vec<RecordResult>,
}

impl<'a> Pile<'a> {
    /// The rounds and their boards are fixed now, so that a pairing at another terminal does not
    /// redirect the slips.
    pub fn new(context: &'a Context, asked: Option<Round>) -> Result<Self> {
        let (mut hall, mut seated) = (Hall::of(context, asked)?, FxHashMap::default());
        let (mut fixed, mut first_fault) = (Vec::new(), None);
        for &(id, _) in &hall.places {
            let tournament = context.event()?.tournament(id)?;
            match open_round(&tournament, asked) {
                Ok(round) => {
                    let boards = tournament.rounds[round.index()].boards.iter();
                    seated.extend(
                        boards.map(|board| ((id, board.number), [board.white, board.black])),
                    );
                    fixed.push((id, Some(round)));
                }
                // Its round is in doubt, and a slip for it will be told so.
                Err(fault) if fault.kind() == Kind::Ambiguous && hall.has_several() => {
                    fixed.push((id, None))
                }
                Err(fault) => drop(first_fault.get_or_insert((id, fault))),
            }
        }
        if let Some((id, fault)) = first_fault.filter(|_| fixed.is_empty()) {
            context.turn_to(id);
            return Err(fault);
        }
        hall.places = fixed;
        Ok(Self { context, hall, seated, take_backs: Vec::new() })
    }

    pub fn welcome(&self) -> Result<()> {
        let mut rounds = Vec::new();
        for &(id, round) in &self.hall.places {
            let name = self.context.event()?.tournament(id)?.name.clone();
            rounds.extend(
                round.map(|round| msg!("enter-round-of", tournament = name, round = round)),
            );
        }
        self.context.tell(&msg!("enter-welcome", rounds = rounds));
        self.list_boards_out()
    }

    pub fn obey(&mut self, line: &str) -> Result<()> {
        match line {
            "" | "+" | "?" => self.list_boards_out(),
            "-" | "u" | "undo" => self.take_back(),
            _ => self.record(line),
        }
    }

    fn record(&mut self, line: &str) -> Result<()> {
        let slip = Slip::parse(line).ok_or_else(|| {
            let beginning: String = line.chars().take(40).collect();
            Error::invalid(msg!("enter-not-understood", line = beginning))
                .hint(msg!("enter-not-understood-hint"))
        })?;
        let (tournament, round) = self.hall.find(slip)?;
        let (id, (board, result)) = (tournament.id, slip.resolve(&tournament, round)?);
        // While it is held, the change would have to copy it.
        drop(tournament);

        let mut entry =
            RecordResult { correct: slip.corrects, ..RecordResult::of(id, round, &board, result) };
        let take_back = RecordResult {
            was: Some(result.map_or("", Coded::code).into()),
            ..RecordResult::of(id, round, &board, board.result)
        };
        if let Some(seen) = self.seated.insert((id, board.number), [board.white, board.black]) {
            [entry.white, entry.black] = seen.map(Some);
        }
        self.run(&entry).map_err(|error| match error.field() {
            Some("correct") => error.hint_instead(msg!("enter-correct-hint", line = line)),
            _ => error,
        })?;
        self.take_backs.push(take_back);
        Ok(())
    }

    fn take_back(&mut self) -> Result<()> {
        let last = self.take_backs.last().ok_or_else(|| {
            Error::not_found(msg!("enter-nothing-to-take-back"))
                .hint(msg!("enter-nothing-to-take-back-hint"))
        })?;
        self.context.turn_to(last.tournament);
        self.run(last).map_err(|error| match error.kind() {
            Kind::Stale => Error::stale(msg!("result-changed-since", board = last.board))
                .with_details([error.message()].into_iter().chain(error.details()).cloned()),
            _ => error,
        })?;
        self.take_backs.pop();
        Ok(())
    }

    fn run(&self, action: &RecordResult) -> Result<()> {
        let done = self.context.event()?.run(&Author::CommandLine, action)?;
        tell_recorded(self.context, action, done, true);
        Ok(())
    }

    fn list_boards_out(&self) -> Result<()> {
        for &(id, round) in &self.hall.places {
            let tournament = self.context.event()?.tournament(id)?;
            let (_, paired) = tournament.find_round(round)?;
            let boards: Vec<_> = paired.missing_results().map(|board| board.number).collect();
            let title: Message = match boards.len() {
                0 => msg!("boards-all-in"),
                count => msg!("boards-out", count = count, boards = boards),
            };
            self.context.tell(&match self.hall.has_several() {
                true => msg!("listing-heading", tournament = &tournament.name, title = title),
                false => title,
            });
        }
        Ok(())
    }
}

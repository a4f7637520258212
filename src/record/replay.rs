//! Playing a record's moves on a board.

use super::read::is_chess;
use super::written::Brackets;
use super::{Cell, MOST_BYTES, MOST_PLIES, Problem, Record, Severity, Verdict, claims, reason};
use crate::game::{Game, Move, Position, Side, Variant};
use crate::text::msg;

/// What the board says of a record.
#[derive(Debug, Clone)]
pub struct Replay {
    game: Game,
    problems: Vec<Problem>,
    pub(super) stop: Stop,
}

/// Why a replay went no further.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    /// The moves ran out, or the game ended.
    End,
    /// A move does not fit. Its brackets were taken in this sense.
    Move(Brackets),
    /// The record is not one that can be replayed.
    Refused,
}

impl Replay {
    /// The part of the record that replayed.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What is wrong, errors first.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The weight of the worst problem.
    pub fn verdict(&self) -> Verdict {
        match self.problems.first().map(Problem::severity) {
            Some(Severity::Error) => Verdict::Invalid,
            Some(Severity::Warning) => Verdict::Warning,
            None => Verdict::Valid,
        }
    }
}

impl Record<'_> {
    /// Plays the moves up to the first that does not fit, and checks all else that is written.
    pub fn replay(&self) -> Replay {
        let start = match self.starting_game() {
            Ok(start) => start,
            Err(problem) => {
                let game = Game::new(self.variant);
                return Replay { game, problems: vec![problem], stop: Stop::Refused };
            }
        };
        let (game, brackets) = self.play_in_best_sense(start);
        let played = game.moves().len();
        let is_broken = self.breaks_after(&game);
        let mut problems = Vec::new();
        if is_broken {
            let reason = reason::why_not(self, &game, brackets);
            problems.push(self.problem_in_move(Severity::Error, played, reason));
        } else {
            problems.extend(claims::about_the_end(self, &game));
        }
        problems.extend(claims::about_the_writing(self, &game));
        problems.sort_by_key(|problem| std::cmp::Reverse(problem.severity()));
        let stop = if is_broken { Stop::Move(self.proven(brackets, &game)) } else { Stop::End };
        Replay { game, problems, stop }
    }

    /// The variant in which the record replays whole, if its own is not that one.
    pub(crate) fn fitting_other_variant(&self) -> Option<Variant> {
        let other =
            if self.variant == Variant::Toguz { Variant::Bestemshe } else { Variant::Toguz };
        let fits = |variant| {
            self.play(Game::new(variant), Brackets::Either).moves().len() == self.cells.len()
        };
        let is_telling = self.cells.len() >= 4 && !self.is_pits_only();
        (is_telling && fits(other) && !fits(self.variant)).then_some(other)
    }

    pub(super) fn starting_game(&self) -> Result<Game, Problem> {
        let refuse = |span, message| Err(self.problem_at(Severity::Error, span, message));
        if let Some(cell) = self.cells.get(MOST_PLIES) {
            return refuse(cell.span.clone(), msg!("record-too-many-plies", most = MOST_PLIES));
        }
        if self.span.len() > MOST_BYTES {
            let message = msg!("record-too-much-text", megabytes = MOST_BYTES >> 20);
            return refuse(self.span.start..self.span.start, message);
        }
        if let Some(span) = self.first_chess_move() {
            return refuse(span, msg!("record-chess"));
        }
        let Some(tag) = self.find_tag("FEN") else { return Ok(Game::new(self.variant)) };
        match Position::from_fen(&tag.value(), self.variant) {
            Ok((position, number)) => Ok(Game::from_position(position, number)),
            Err(error) => refuse(tag.span(), error.message().clone()),
        }
    }

    fn first_chess_move(&self) -> Option<super::Span> {
        let opening = &self.cells[..self.cells.len().min(8)];
        let unreadable = opening.iter().filter(|cell| cell.written.pit().is_none());
        let mut chess = unreadable.filter(|cell| is_chess(&self.source[cell.span.clone()]));
        let first = chess.next()?;
        (2 * (1 + chess.count()) > opening.len()).then(|| first.span.clone())
    }

    /// One record keeps to one meaning of its brackets, so the meaning that goes further is its own.
    fn play_in_best_sense(&self, start: Game) -> (Game, Brackets) {
        let by_kazan = self.play(start.clone(), Brackets::Kazan);
        let plies = by_kazan.moves().len();
        if plies == self.cells.len() {
            return (by_kazan, Brackets::Kazan);
        }
        let by_capture = self.play(start, Brackets::Captured);
        let further = by_capture.moves().len().cmp(&plies);
        if further.is_gt() || further.is_eq() && !self.brackets_rise() {
            (by_capture, Brackets::Captured)
        } else {
            (by_kazan, Brackets::Kazan)
        }
    }

    /// A meaning of the brackets, if it fits more of them than a slip could by chance.
    fn proven(&self, brackets: Brackets, game: &Game) -> Brackets {
        let start = Game::from_position(*game.start(), game.first_number());
        let other = if brackets == Brackets::Kazan { Brackets::Captured } else { Brackets::Kazan };
        let played = &self.cells[..game.moves().len()];
        let beyond_other = played.iter().skip(self.play(start.clone(), other).moves().len());
        let witnesses = beyond_other.filter(|cell| cell.written.bracket.is_some()).count();
        // Where a mixture of the two meanings replays whole, the mixture is the slip.
        let is_open = witnesses <= 2 && self.breaks_after(&self.play(start, Brackets::Either));
        if is_open { Brackets::Either } else { brackets }
    }

    fn breaks_after(&self, game: &Game) -> bool {
        game.moves().len() < self.cells.len() && !game.position().has_majority()
    }

    /// Kazans only grow, and captures come in any order.
    fn brackets_rise(&self) -> bool {
        let (mut last, mut rises, mut falls) = ([0; 2], 0, 0);
        for (index, written) in self.moves().enumerate() {
            let Some(number) = written.bracket else { continue };
            let before = std::mem::replace(&mut last[index % 2], number);
            *(if number > before { &mut rises } else { &mut falls }) += 1;
        }
        rises > 3 * falls
    }

    fn play(&self, mut game: Game, brackets: Brackets) -> Game {
        game.play_while(self.cells.iter().map_while(|Cell { written, .. }| {
            let pit = written.pit().filter(|_| written.is_readable())?;
            Some((pit, move |played: &Move, before| written.fits(played, before, brackets)))
        }));
        game
    }
}

/// "move 14, White", for the ply with this index.
pub(crate) fn place(game: &Game, index: usize) -> crate::text::Message {
    match game.place_of(index) {
        (number, Side::White) => msg!("record-place-white", number = number),
        (number, Side::Black) => msg!("record-place-black", number = number),
    }
}

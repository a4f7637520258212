//! Checking what a record says besides its moves: the result, `{zero}`, `Count` and the marks.

use super::{DeclaredResult, Problem, Record, Severity, half_points, place};
use crate::game::{Ending, Game, Position, Side};
use crate::text::{Message, msg};

/// The problems of a record whose moves replayed, as `game`.
pub(super) fn about_the_end(record: &Record<'_>, game: &Game) -> impl Iterator<Item = Problem> {
    about_the_outcome(record, game.position()).chain(moves_after_the_end(record, game))
}

/// What the record says of its end that the last position does not bear out.
pub(super) fn about_the_outcome(
    record: &Record<'_>,
    position: &Position,
) -> impl Iterator<Item = Problem> + use<> {
    [result(record, position), zero(record, position), count(record, position)]
        .into_iter()
        .flatten()
}

/// The problems that show however far the moves replayed.
pub(super) fn about_the_writing(record: &Record<'_>, game: &Game) -> impl Iterator<Item = Problem> {
    let open_comment = record.remarks.open_comment.clone();
    let open_comment = open_comment
        .map(|span| record.problem_at(Severity::Warning, span, msg!("claim-comment-open")));
    let only_words = record.remarks.prose.clone().filter(|_| record.cells.is_empty());
    let only_words =
        only_words.map(|span| record.problem_at(Severity::Warning, span, msg!("claim-only-words")));
    let found = [
        two_results(record),
        unmarked_tuzdyk(record, game),
        uneven_row(record, game),
        two_readings(record, game),
    ];
    found.into_iter().chain([open_comment, only_words]).flatten()
}

fn result(record: &Record<'_>, position: &Position) -> Option<Problem> {
    let (declared, span) = record.declared()?;
    let (severity, message) = result_against(declared, position)?;
    Some(record.problem_at(severity, span, message))
}

/// What the last position says against a result. The count of an unfinished game says nothing.
pub(crate) fn result_against(
    declared: DeclaredResult,
    position: &Position,
) -> Option<(Severity, Message)> {
    if let Some(outcome) = position.outcome() {
        let actual = DeclaredResult::from(outcome);
        let (white, black) = (outcome.kazan(Side::White), outcome.kazan(Side::Black));
        let message = || {
            msg!("claim-result", declared = declared, actual = actual, white = white, black = black)
        };
        return (actual != declared).then(|| (Severity::Error, message()));
    }
    let half = position.variant().half();
    let loser = declared.loser().filter(|&loser| position.kazan(loser) == half)?;
    Some((Severity::Warning, msg!("claim-loser-has-half", side = loser, stones = half)))
}

fn two_results(record: &Record<'_>) -> Option<Problem> {
    let tag = record.find_tag("Result")?;
    let Some(tagged) = DeclaredResult::parse(&tag.value()) else {
        let is_ruling = half_points(&tag.value())
            .is_some_and(|([white, black], rest)| white + black < 2 && rest.is_empty());
        let message = msg!("claim-result-unreadable", text = tag.value());
        return (!is_ruling).then(|| record.problem_at(Severity::Warning, tag.span(), message));
    };
    let (last, span) = record.remarks.result.clone()?;
    let differ = tagged != last && ![tagged, last].contains(&DeclaredResult::Unknown);
    differ.then(|| {
        let message = msg!("claim-two-results", tagged = tagged, last = last);
        record.problem_at(Severity::Error, span, message)
    })
}

fn zero(record: &Record<'_>, position: &Position) -> Option<Problem> {
    let span = record.remarks.zero.clone()?;
    position.outcome().is_none_or(|outcome| outcome.ending() != Ending::Atsyrau).then(|| {
        let (side, stones) = (position.turn(), position.stones_in_row(position.turn()));
        record.problem_at(Severity::Error, span, msg!("claim-zero", side = side, stones = stones))
    })
}

fn count(record: &Record<'_>, position: &Position) -> Option<Problem> {
    let tag = record.find_tag("Count")?;
    let value = tag.value();
    let problem = |severity, message| Some(record.problem_at(severity, tag.span(), message));
    let numbers = value.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let Ok(&[white, black]) =
        numbers.map(str::parse::<u16>).collect::<Result<Vec<_>, _>>().as_deref()
    else {
        return problem(Severity::Warning, msg!("claim-count-unreadable", text = value));
    };
    let sides = [Side::White, Side::Black];
    let kazans = position.swept().both_kazans();
    // Players who stop early, or count to the last stone, each add the stones of their own row.
    let with_rows = sides.map(|side| position.kazan(side) + position.stones_in_row(side));
    if [kazans, position.both_kazans(), with_rows]
        .iter()
        .any(|k| k.map(u16::from) == [white, black])
    {
        return None;
    }
    let is_within_reach = !position.is_over()
        && white >= u16::from(kazans[0])
        && black >= u16::from(kazans[1])
        && white.saturating_add(black) <= u16::from(position.variant().stones());
    let [white, black] = kazans;
    if is_within_reach {
        problem(
            Severity::Warning,
            msg!("claim-count-later", count = value, white = white, black = black),
        )
    } else {
        problem(Severity::Error, msg!("claim-count", count = value, white = white, black = black))
    }
}

fn moves_after_the_end(record: &Record<'_>, game: &Game) -> Option<Problem> {
    let played = game.moves().len();
    let more = record.cells.len().checked_sub(played).filter(|&more| more > 0)?;
    let stones = game.position().both_kazans().into_iter().max()?;
    let what = msg!("claim-game-had-ended", stones = stones, more = more);
    let last = played.saturating_sub(1);
    let message = msg!("record-at", place = place(game, last), what = what);
    Some(record.problem_in_move(Severity::Warning, last, message))
}

fn unmarked_tuzdyk(record: &Record<'_>, game: &Game) -> Option<Problem> {
    let pairs = || game.moves().iter().zip(record.moves());
    let index = pairs().position(|(played, written)| played.makes_tuzdyk && !written.marked)?;
    pairs().any(|(_, written)| written.marked).then(|| {
        let what = msg!("claim-tuzdyk-unmarked");
        let message = msg!("record-at", place = place(game, index), what = what);
        record.problem_in_move(Severity::Warning, index, message)
    })
}

/// Pits alone may replay well with a move missing, and then only the row numbers show it.
fn uneven_row(record: &Record<'_>, game: &Game) -> Option<Problem> {
    let first = record.cells.first().filter(|cell| cell.written.landing().is_none())?.row?;
    let shift = i64::from(first) - game.place_of(0).0 as i64;
    let index =
        record.cells[..game.moves().len()].iter().enumerate().position(|(index, cell)| {
            cell.row.is_some_and(|row| i64::from(row) - game.place_of(index).0 as i64 != shift)
        })?;
    let message = msg!("record-at", place = place(game, index), what = msg!("claim-row-number"));
    Some(record.problem_in_move(Severity::Warning, index, message))
}

/// In a short sheet of pits alone, `1 7 9` is a numbered row or three moves, and both may be legal.
fn two_readings(record: &Record<'_>, game: &Game) -> Option<Problem> {
    let (figures, span) = record.remarks.doubtful.clone()?;
    let as_rows = record.cells.len() < figures.len();
    let mut other = figures.into_iter().enumerate().filter(|(at, _)| as_rows || at % 3 != 0);
    let mut position = *game.start();
    let is_legal = other.all(|(_, pit)| position.play(pit).is_ok());
    let message = match as_rows {
        true => msg!("claim-read-as-rows", count = record.cells.len()),
        false => msg!("claim-read-as-moves", count = record.cells.len()),
    };
    (is_legal && game.moves().len() == record.cells.len())
        .then(|| record.problem_at(Severity::Warning, span, message))
}

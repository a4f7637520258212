//! The board as text, seen from White's side.

use unicode_width::UnicodeWidthStr;

use crate::game::{Game, Pit, Position, Side};
use crate::record::place;
use crate::text::{Coded, Language, Message, msg};

/// The columns of one pit.
const PIT: usize = 4;

/// Both rows with their pit numbers, the kazans, and who is to move. `X` is a tuzdyk.
pub fn diagram(position: &Position, language: Language) -> String {
    let names = [msg!("column-white"), msg!("column-black")].map(|name| language.say(&name));
    let margin = names.iter().map(|name| name.width()).max().unwrap_or(0) + 3;
    let pits = |side| -> Vec<Pit> {
        let pits = position.variant().pits();
        if side == Side::White { pits.collect() } else { pits.rev().collect() }
    };
    let numbers = |side| {
        let numbers: String =
            pits(side).into_iter().map(|pit| format!("{:>PIT$}", pit.number())).collect();
        format!("{:margin$}{numbers}\n", "")
    };
    let row = |side: Side| {
        let cell = |pit| match position.tuzdyk(!side) {
            Some(tuzdyk) if tuzdyk == pit => format!("{:>PIT$}", "X"),
            _ => format!("{:>PIT$}", position.stones(side, pit)),
        };
        let stones = position.kazan(side);
        let kazan = match position.turn() == side && !position.is_over() {
            true => msg!("diagram-kazan-to-move", stones = stones),
            false => msg!("diagram-kazan", stones = stones),
        };
        let (name, cells) =
            (&names[side as usize], pits(side).into_iter().map(cell).collect::<String>());
        let indent = " ".repeat(margin - 1 - name.width());
        format!("{indent}{name} │{}  │ {}\n", &cells[1..], language.say(&kazan))
    };
    let rule = "─".repeat(PIT * usize::from(position.variant().width()) + 1);
    let (top, bottom) = (format!("{:margin$}┌{rule}┐\n", ""), format!("{:margin$}└{rule}┘\n", ""));
    [numbers(Side::Black), top, row(Side::Black), row(Side::White), bottom, numbers(Side::White)]
        .concat()
}

/// A game after this many of its plies: the last move, the board, and the ending if it has come.
pub fn moment(game: &Game, plies: usize, language: Language) -> String {
    let mut lines = caption(game, plies).map(|line| language.say(&line));
    let heading = lines.next().unwrap_or_default();
    let ending: String = lines.map(|ending| format!("\n{ending}\n")).collect();
    format!("{heading}\n\n{}{ending}", diagram(&position_after(game, plies), language))
}

/// The move that led to a position, and the ending if it has come.
pub fn caption(game: &Game, plies: usize) -> impl Iterator<Item = Message> {
    let heading = match plies.checked_sub(1).and_then(|last| Some((last, game.moves().get(last)?)))
    {
        Some((last, played)) => msg!(
            "diagram-after",
            place = place(game, last),
            played = played.to_string(),
            ply = plies,
            plies = game.moves().len()
        ),
        None => msg!("diagram-start"),
    };
    let ending = position_after(game, plies).outcome().map(|outcome| {
        let (white, black) = (outcome.kazan(Side::White), outcome.kazan(Side::Black));
        msg!("diagram-ending", ending = outcome.ending().code(), white = white, black = black)
    });
    std::iter::once(heading).chain(ending)
}

fn position_after(game: &Game, plies: usize) -> Position {
    game.positions().nth(plies).unwrap_or(*game.position())
}

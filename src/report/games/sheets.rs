//! Which boards have their sheets, and where two sheets of one game differ.

use rustc_hash::FxHashMap;

use super::export::sheets_of;
use crate::formats::game_records::{SheetStatus, best_sheet};
use crate::record::{Collation, place};
use crate::report::{Cell, Column, Listing, Target};
use crate::text::{Message, msg};
use crate::tournament::{Round, Sheet, Tournament};

/// The played games whose sheets are missing, unverified or another board's, or with `all` every one.
pub fn statuses(
    tournament: &Tournament,
    sheets: &[Sheet],
    round: Option<Round>,
    all: bool,
) -> Listing {
    let columns = vec![
        Column::number("round", msg!("column-round")),
        Column::number("board", msg!("column-board")),
        Column::text("white", msg!("column-white")),
        Column::text("black", msg!("column-black")),
        Column::text("result", msg!("column-result")).centred(),
        Column::text("status", msg!("sheet-column-status")),
        Column::for_programs("sheets"),
        Column::text("problem", msg!("check-column-problems")).optional(),
    ];
    let mut listing = Listing::new(msg!("sheet-title"), columns).of(&tournament.name);
    let indices = tournament.entry_indices();
    let player = |id| Cell::player(&tournament.entries[indices[&id]]);
    let (mut games, mut settled, mut short) = (0, 0, 0);
    let mut first_at = FxHashMap::default();
    for (of, board) in tournament.boards().filter(|&(of, _)| round.is_none_or(|round| round == of))
    {
        let own = sheets_of(sheets, of, board.number);
        if own.is_empty() && !board.result.is_some_and(|result| result.is_played()) {
            continue;
        }
        let best = best_sheet(own, tournament.settings.variant, board.result);
        let moves =
            best.as_ref().map(|(_, sheet)| sheet.game.pits()).filter(|pits| !pits.is_empty());
        let first = moves.map(|pits| *first_at.entry(pits).or_insert((of, board.number)));
        let twin = first.filter(|&first| first != (of, board.number)).map(|(round, board)| {
            msg!("sheet-same-as", other = msg!("sheet-name", round = round, board = board))
        });
        let (status, fault) =
            best.map_or((SheetStatus::Missing, None), |(status, sheet)| (status, sheet.fault));
        games += 1;
        settled += usize::from(status <= SheetStatus::Mended);
        short += usize::from(status == SheetStatus::Unconfirmed);
        if all || status > SheetStatus::Unconfirmed || twin.is_some() {
            listing.push(vec![
                of.into(),
                board.number.into(),
                player(board.white),
                player(board.black),
                board.result.into(),
                Cell::coded(status, status_name(status)).linked(Target::Game(of, board.number)),
                own.len().into(),
                fault.or(twin).into(),
            ]);
        }
    }
    listing.notes.push(msg!("sheet-tally", settled = settled, games = games));
    listing.notes.extend((short > 0).then(|| msg!("sheet-tally-short", count = short)));
    listing
}

pub fn status_name(status: SheetStatus) -> Message {
    match status {
        SheetStatus::Verified => msg!("sheet-status-verified"),
        SheetStatus::Mended => msg!("sheet-status-mended"),
        SheetStatus::Unconfirmed => msg!("sheet-status-unconfirmed"),
        SheetStatus::Unverified => msg!("sheet-status-unverified"),
        SheetStatus::Missing => msg!("sheet-status-missing"),
    }
}

/// Each ply at which a sheet differs from the game that both point to. `names` head the sheets.
pub fn differences(collation: &Collation, names: [Message; 2]) -> Listing {
    let [first, second] = names;
    let columns = vec![
        Column::text("ply", msg!("sheet-column-move")),
        Column::text("first", first),
        Column::text("second", second),
        Column::text("played", msg!("sheet-column-played")),
    ];
    let mut listing = Listing::new(msg!("sheet-differences-title"), columns);
    for difference in &collation.differences {
        let [first, second] = [0, 1].map(|nth| match &difference.written[nth] {
            none if none.is_empty() => Cell::Empty.labelled("—"),
            written => written.as_str().into(),
        });
        let ply =
            Cell::from(difference.index + 1).labelled(place(&collation.game, difference.index));
        listing.push(vec![
            ply,
            first,
            second,
            collation.game.moves()[difference.index].to_string().into(),
        ]);
    }
    listing.notes.push(match collation.differences[..] {
        [] => msg!("sheets-agree"),
        _ if collation.is_undecided => msg!("sheets-undecided"),
        _ => msg!("sheets-decided", plies = collation.game.moves().len()),
    });
    listing
}

//! What a corrected file changes in a tournament.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ops::players::facts;
use crate::text::{Coded, Message, msg};
use crate::tournament::settings::table::Setting;
use crate::tournament::{Board, EntryId, GameResult, Round, Tournament};

/// How many changes to one tournament are named.
const NAMED: usize = 10;

/// One line for each player, game and setting that differs, and none if nothing does.
pub fn between(before: &Tournament, after: &Tournament, sheets: usize) -> Vec<Message> {
    let name_of: FxHashMap<EntryId, &str> =
        before.entries.iter().chain(&after.entries).map(|it| (it.id, it.name())).collect();
    let only_in = |one: &Tournament, other: &Tournament| {
        let others: FxHashSet<EntryId> = other.entries.iter().map(|entry| entry.id).collect();
        let only = one.entries.iter().filter(|entry| !others.contains(&entry.id));
        only.map(|entry| entry.name().to_owned()).collect::<Vec<_>>()
    };
    let mut lines = Vec::new();
    lines.extend(only_in(after, before).iter().map(|it| msg!("archive-player-new", name = it)));
    lines.extend(only_in(before, after).iter().map(|it| msg!("archive-player-gone", name = it)));

    let seats = |round: Round, board: &Board| (round, board.white, board.black);
    let mut old: FxHashMap<_, _> =
        before.boards().map(|(at, it)| (seats(at, it), it.result)).collect();
    let game = |round: Round, board: &Board, was: Option<GameResult>, is: Option<GameResult>| {
        let code = |result: Option<GameResult>| result.map_or("—", Coded::code);
        msg!(
            "archive-game-changed",
            round = round,
            white = name_of[&board.white],
            black = name_of[&board.black],
            was = code(was),
            is = code(is)
        )
    };
    for (round, board) in after.boards() {
        let was = old.remove(&seats(round, board)).flatten();
        lines.extend((was != board.result).then(|| game(round, board, was, board.result)));
    }
    let gone =
        before.boards().filter(|&(at, it)| it.result.is_some() && old.contains_key(&seats(at, it)));
    lines.extend(gone.map(|(round, board)| game(round, board, board.result, None)));

    let entered: FxHashMap<_, _> = before.entries.iter().map(|it| (it.id, it)).collect();
    let rerated = after.entries.iter().filter_map(|entry| {
        facts::news(&facts::as_entered(entered.get(&entry.id)?), &facts::as_entered(entry))
    });
    lines.extend(rerated);

    let mut lines = first_few(lines);
    lines.extend((sheets > 0).then(|| msg!("archive-sheets-changed", count = sheets)));
    lines.extend(Setting::differing(&before.settings, &after.settings).iter().map(|setting| {
        let [old, new] =
            [before, after].map(|it| setting.in_words(setting.read(&it.settings).as_deref()));
        msg!("log-value-changed", field = setting.label.clone(), old = old, new = new)
    }));
    let is_ruled_otherwise = (&before.byes, &before.adjustments, &before.decisions, &before.teams)
        != (&after.byes, &after.adjustments, &after.decisions, &after.teams);
    if is_ruled_otherwise || (lines.is_empty() && before != after) {
        lines.push(msg!("archive-details-changed"));
    }
    let of_it = |line| msg!("split-of", tournament = &after.name, line = line);
    lines.into_iter().map(of_it).collect()
}

/// The first lines, and how many more there are.
pub fn first_few(mut lines: Vec<Message>) -> Vec<Message> {
    if lines.len() > NAMED {
        let more = lines.split_off(NAMED).len();
        lines.push(msg!("archive-more-changes", count = more));
    }
    lines
}

//! One round of teams, by match and by board.

use rustc_hash::FxHashMap;

use super::title;
use crate::game::Side;
use crate::report::{Cell, Column, Listing, Target};
use crate::text::{Coded, msg};
use crate::tournament::{
    ByeKind, Competitor, Entrant, EntryId, GameResult, Match, PairedRound, Round, System,
    Tournament,
};

/// The matches of a round in order, with their game points so far, and then its byes.
pub fn matches(tournament: &Tournament, round: Round) -> Listing {
    let before = |key| Column::number(key, msg!("pairings-column-points")).for_people().optional();
    let columns = vec![
        Column::for_programs("round"),
        Column::number("match", msg!("matches-column-match")),
        Column::text("boards", msg!("matches-column-boards")).for_people(),
        Column::number("white_number", msg!("column-number")),
        Column::text("white", msg!("matches-column-white")),
        before("white_before"),
        Column::text("result", msg!("column-result")).centred(),
        Column::number("black_number", msg!("column-number")),
        Column::text("black", msg!("matches-column-black")),
        before("black_before"),
        Column::for_programs("white_points"),
        Column::for_programs("black_points"),
        Column::for_programs("by_hand"),
        Column::for_programs("bye"),
    ];
    let mut listing =
        title::listing(tournament, round, msg!("title-matches", round = round), columns);
    let Some(paired) = tournament.round(round) else { return listing };
    let (indices, settings) = (tournament.competitor_indices(), &tournament.settings);
    let totals = (round > Round::FIRST && settings.system == System::Swiss).then(|| {
        let cards = tournament.team_cards(round.index());
        tournament.team_totals(&cards, round.index(), settings.matches.primary)
    });
    let team = |at: Competitor| {
        let entrant = tournament.competitor(at);
        [entrant.number.into(), Cell::entrant(entrant), totals.as_ref().map(|all| all[at]).into()]
    };
    for (held, number) in paired.matches.iter().zip(1usize..) {
        let score = paired.score(held, &settings.points);
        let ends = held.slots.first().zip(held.slots.last());
        let boards = ends.map(|(first, last)| match first.number == last.number {
            true => first.number.to_string(),
            false => format!("{}–{}", first.number, last.number),
        });
        let mut row = vec![round.into(), number.into(), boards.into()];
        row.extend(team(indices[&held.teams[0]]));
        row.push(Cell::from(score.result).labelled(match_score(tournament, paired, held)));
        row.extend(team(indices[&held.teams[1]]));
        row.extend(score.game_points.map(Cell::from));
        row.extend([held.by_hand.into(), Cell::Empty]);
        listing.push(row);
    }
    for (entrant, kind) in byes(tournament, round) {
        let mut row = vec![round.into(), Cell::Empty, Cell::Empty];
        row.extend(team(indices[&entrant.id]));
        row.extend([Cell::Empty, Cell::Empty, Cell::Empty.labelled(kind.name()), Cell::Empty]);
        row.extend([tournament.bye_game_points(kind).into(), Cell::Empty, Cell::Empty]);
        row.push(kind.code().into());
        listing.push(row);
    }
    listing
}

/// Every board of every match, with the players in their own colours and each beside their team.
pub(super) fn boards(tournament: &Tournament, round: Round) -> Listing {
    let columns = vec![
        Column::for_programs("round"),
        Column::number("board", msg!("column-board")),
        Column::text("match", msg!("matches-column-match")),
        Column::for_programs("match_board"),
        Column::text("white_team", msg!("matches-column-team")),
        Column::for_programs("white_number"),
        Column::text("white", msg!("column-white")),
        Column::text("result", msg!("column-result")).centred(),
        Column::for_programs("black_number"),
        Column::text("black", msg!("column-black")),
        Column::text("black_team", msg!("matches-column-team")),
        Column::for_programs("postponed"),
        Column::for_programs("by_hand"),
    ];
    let title = msg!("title-pairings", round = round);
    let mut listing = title::listing(tournament, round, title, columns);
    let Some(paired) = tournament.round(round) else { return listing };
    let (entries, teams) = (tournament.entry_indices(), tournament.competitor_indices());
    let team = |id| Cell::entrant(tournament.competitor(teams[&id]));
    for (held, number) in paired.matches.iter().zip(1usize..) {
        for (index, slot) in held.slots.iter().enumerate() {
            let (white, board) =
                (paired.white_at(&tournament.settings.matches, slot, index), paired.board_at(slot));
            let oriented =
                |result: GameResult| if white == Side::White { result } else { result.mirrored() };
            let result = match paired.slot_result(slot).map(oriented) {
                Some(result) => Cell::from(result).linked(Target::Game(round, slot.number)),
                None if board.is_some_and(|board| board.postponed) => {
                    Cell::Empty.labelled(msg!("pairings-postponed"))
                }
                None => Cell::Empty,
            };
            let place = Cell::from(number).labelled(format!("{number}.{}", index + 1));
            let mut row = vec![round.into(), slot.number.into(), place, (index + 1).into()];
            row.push(team(held.team(white)));
            row.extend(seat(tournament, &entries, slot.player(white)));
            row.push(result);
            row.extend(seat(tournament, &entries, slot.player(!white)));
            row.push(team(held.team(!white)));
            row.extend([board.is_some_and(|board| board.postponed).into(), held.by_hand.into()]);
            listing.push(row);
        }
    }
    let byes = byes(tournament, round).into_iter();
    listing
        .notes
        .extend(byes.map(|(team, kind)| msg!("matches-bye", name = team.name, kind = kind.name())));
    listing
}

/// The game points, once there are any. A match that is not over trails off.
fn match_score(tournament: &Tournament, paired: &PairedRound, held: &Match) -> Option<String> {
    let score = paired.score(held, &tournament.settings.points);
    let [white, black] = score.game_points;
    let ending = match score.result {
        Some(result) if result.is_played() => "",
        Some(_) => "f",
        None => "…",
    };
    let has_begun = held.slots.iter().any(|slot| paired.slot_result(slot).is_some());
    has_begun.then(|| format!("{white}–{black}{ending}"))
}

fn seat(
    tournament: &Tournament,
    indices: &FxHashMap<EntryId, usize>,
    player: Option<EntryId>,
) -> [Cell; 2] {
    match player.map(|id| &tournament.entries[indices[&id]]) {
        Some(entry) => [entry.number.into(), Cell::player(entry)],
        None => [Cell::Empty, Cell::Empty.labelled("—")],
    }
}

/// The pairing's own bye comes first. What a late team scores for a missed round is left out.
fn byes(tournament: &Tournament, round: Round) -> Vec<(Entrant<'_>, ByeKind)> {
    let entered = tournament.competitors().filter(|team| team.first_round <= round);
    let mut byes: Vec<_> =
        entered.filter_map(|team| Some((team, tournament.bye(round, team.id)?))).collect();
    byes.sort_by_key(|&(_, kind)| kind != ByeKind::Pairing);
    byes
}

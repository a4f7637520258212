//! A round's matches with their boards. Each team keeps its side of the page, and so does its
//! half of every result, whatever colour its player has.

use serde::Serialize;

use super::seating::Seating;
use crate::game::Side;
use crate::report::{Cell, Target};
use crate::text::{Language, msg};
use crate::tournament::{BoardNumber, GameResult, Match, PairedRound, Round, Slot, StartNumber};

#[derive(Serialize)]
pub struct RoundView<'t> {
    number: Round,
    matches: Vec<MatchView<'t>>,
    byes: Vec<ByeView<'t>>,
}

#[derive(Serialize)]
pub struct MatchView<'t> {
    number: usize,
    teams: [TeamView<'t>; 2],
    /// The game points so far, once a board has a result.
    score: Option<String>,
    is_over: bool,
    boards: Vec<SlotView>,
}

#[derive(Serialize)]
struct TeamView<'t> {
    number: StartNumber,
    name: &'t str,
    href: Option<String>,
    captain: Option<&'t str>,
    has_won: bool,
}

#[derive(Serialize)]
struct SlotView {
    number: BoardNumber,
    seats: [SeatView; 2],
    result: Option<&'static str>,
    href: Option<String>,
}

#[derive(Serialize)]
struct SeatView {
    name: String,
    href: Option<String>,
    /// An empty seat has none.
    colour: Option<Side>,
}

#[derive(Serialize)]
struct ByeView<'t> {
    name: &'t str,
    href: Option<String>,
    kind: String,
}

impl<'t> RoundView<'t> {
    /// `address` gives the page of a link's target, if there is one.
    pub fn of(
        seating: &Seating<'t>,
        round: Round,
        language: Language,
        address: impl Fn(Target) -> Option<String>,
    ) -> Self {
        let tournament = seating.tournament;
        let count = tournament.round(round).map_or(0, |paired| paired.matches.len());
        let view = |index| MatchView::of(seating, (round, index), language, &address);
        let byes = tournament.byes_in(round).filter_map(|(id, kind)| {
            let team = tournament.team(id).filter(|team| team.first_round <= round)?;
            let (href, kind) = (address(Target::Player(id)), language.say(&kind.name()));
            Some(ByeView { name: &team.name, href, kind })
        });
        Self { number: round, matches: (0..count).map(view).collect(), byes: byes.collect() }
    }
}

impl<'t> MatchView<'t> {
    /// The match with this index in a paired round.
    pub fn of(
        seating: &Seating<'t>,
        (round, index): (Round, usize),
        language: Language,
        address: &impl Fn(Target) -> Option<String>,
    ) -> Self {
        let tournament = seating.tournament;
        let paired: &PairedRound = &tournament.rounds[round.index()];
        let held: &Match = &paired.matches[index];
        let score = paired.score(held, &tournament.settings.points);
        let team = |side: Side| {
            let entrant = tournament.entrant(held.team(side));
            TeamView {
                number: entrant.number,
                name: entrant.name,
                href: address(Target::Player(entrant.id)),
                captain: tournament.team(entrant.id).and_then(|team| team.captain.as_deref()),
                has_won: score.result.and_then(GameResult::winner) == Some(side),
            }
        };
        let seat = |slot: &Slot, side: Side| match slot.player(side) {
            Some(id) => SeatView {
                name: seating.entry(id).name().to_owned(),
                href: address(Target::Player(id)),
                colour: paired.board_at(slot).and_then(|board| board.side_of(id)),
            },
            None => {
                SeatView { name: language.say(&msg!("site-empty-seat")), href: None, colour: None }
            }
        };
        let board = |slot: &Slot| SlotView {
            number: slot.number,
            seats: [Side::White, Side::Black].map(|side| seat(slot, side)),
            result: paired.slot_result(slot).map(GameResult::symbol),
            href: address(Target::Game(round, slot.number)),
        };
        let boards: Vec<SlotView> = held.slots.iter().map(board).collect();
        let points = score.game_points.map(|points| Cell::from(points).written(language, true));
        Self {
            number: index + 1,
            teams: [Side::White, Side::Black].map(team),
            score: boards.iter().any(|board| board.result.is_some()).then(|| points.join(" : ")),
            is_over: score.result.is_some(),
            boards,
        }
    }
}

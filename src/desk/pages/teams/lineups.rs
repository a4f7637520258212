//! A round's line-ups, and the form on which one is taken.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Chosen, OfTeams};
use crate::desk::page::{Page, Reply, address};
use crate::desk::visit::{Form, Visit};
use crate::error::{Error, Result};
use crate::game::Side;
use crate::ops::rounds::Mark;
use crate::ops::teams::NameLineup;
use crate::text::msg;
use crate::tournament::{Entry, EntryId, Lineup, Match, Round, Squad, Tournament};

#[derive(Deserialize)]
pub struct Wanted {
    round: Option<Round>,
}

/// The teams that play in a round: match by match once it is paired, and by number before.
pub fn page(
    visit: &Visit,
    OfTeams(tournament): OfTeams,
    Form(wanted): Form<Wanted>,
) -> Result<Page> {
    let (squads, next) = (tournament.squads(), tournament.next_round());
    let last = tournament.at_most_last(next).max(Round::FIRST);
    let current = || squads.iter().map(Squad::current_round).min();
    let round = wanted.round.or_else(current).unwrap_or(last).clamp(Round::FIRST, last);
    let indices = tournament.competitor_indices();
    let groups: Vec<Vec<&Squad<'_>>> = match tournament.round(round) {
        Some(paired) => (paired.matches.iter().filter(|held| is_covered(visit, held)))
            .map(|held| held.teams.iter().map(|team| &squads[indices[team]]).collect())
            .collect(),
        None => (squads.iter().filter(|squad| tournament.takes(indices[&squad.team.id], round)))
            .map(|squad| vec![squad])
            .collect(),
    };
    let names = |group: &Vec<&Squad<'_>>| {
        Vec::from_iter(group.iter().map(|squad| squad.team.name.as_str())).join(" ")
    };
    let row = |squad: &Squad<'_>| {
        let lineup = squad.playing(round);
        let players = lineup.iter().map(|&seat| member(squad, seat).map_or("—", Entry::name));
        json!({
            "id": squad.team.id,
            "name": squad.team.name,
            "players": Vec::from_iter(players).join(", "),
            "is_named": squad.team.named.contains_key(&round),
            "has_gap": lineup.contains(&None),
        })
    };
    let rows = |group: Vec<&Squad<'_>>| Vec::from_iter(group.into_iter().map(row));
    Ok(Page::new("lineups.html", msg!("desk-tab-lineups"))
        .with("round", &round)
        .with("last", &last)
        .with("is_paired", &tournament.round(round).is_some())
        .with("groups", &Vec::from_iter(visit.found(groups, names).into_iter().map(rows))))
}

pub fn form(visit: &Visit, OfTeams(tournament): OfTeams, chosen: Chosen) -> Result<Page> {
    let (squad, round) = find(visit, &tournament, &chosen)?;
    let (team, lineup) = (squad.team, squad.playing(round));
    let held = match_of(&tournament, team.id, round);
    let seat = |(index, &player): (usize, &Option<EntryId>)| {
        let may_sit = |entry: &&&Entry| {
            Some(entry.id) == player
                || (squad.fits(entry, index) && !entry.entrant().has_left_by(round))
        };
        let choices = squad.players.iter().filter(may_sit).map(|entry| (entry.id, entry.name()));
        json!({
            "player": player,
            "name": member(&squad, player).map(Entry::name),
            "choices": Vec::from_iter(choices),
            "is_for_women": tournament.settings.matches.is_for_women(index),
            "game": held.map(|(held, side)| game(&tournament, round, held, side, index)),
        })
    };
    Ok(Page::new("lineup.html", msg!("title-lineup", name = &team.name, round = round))
        .with("team", &team.id)
        .with("name", &team.name)
        .with("round", &round)
        .with("opponent", &held.map(|(held, side)| tournament.entrant(held.team(!side)).name))
        .with("is_named", &team.named.contains_key(&round))
        .with("seen", &Mark::of_lineup(&lineup))
        .with("seats", &Vec::from_iter(lineup.iter().enumerate().map(seat))))
}

#[derive(Deserialize)]
pub struct Rested {
    without: Option<EntryId>,
}

/// Takes the seats `seat-1`, `seat-2` and so on, or the line-up as it is without one player.
pub fn take(
    visit: &Visit,
    OfTeams(tournament): OfTeams,
    Form(action): Form<NameLineup>,
    Form(rested): Form<Rested>,
) -> Result<Reply> {
    let (squad, round) =
        find(visit, &tournament, &Chosen { team: action.team, round: action.round })?;
    if let Some(player) = rested.without {
        return visit.run(&NameLineup { seats: squad.without(player, round), ..action });
    }
    let seat = |typed: &str| (!typed.is_empty()).then(|| typed.parse().map(EntryId)).transpose();
    let typed = (1..).map_while(|board: usize| visit.fields.get(&format!("seat-{board}")));
    let seats: Result<Lineup, _> = typed.map(seat).collect();
    let seats = seats.map_err(|_| Error::invalid(msg!("desk-form-unreadable")))?;
    let list = address(tournament.id, format!("lineups?round={round}"));
    Ok(visit.run(&NameLineup { seats, ..action })?.then(list))
}

/// An assistant who has only some boards takes the line-ups of the matches that are played on them.
fn find<'t>(
    visit: &Visit,
    tournament: &'t Tournament,
    chosen: &Chosen,
) -> Result<(Squad<'t>, Round)> {
    let squad = tournament.squad(tournament.find_squad(chosen.team)?);
    let round = chosen.round.unwrap_or_else(|| squad.current_round());
    if match_of(tournament, chosen.team, round).is_some_and(|(held, _)| !is_covered(visit, held)) {
        return Err(Error::refused(msg!("desk-not-allowed")));
    }
    Ok((squad, round))
}

fn is_covered(visit: &Visit, held: &Match) -> bool {
    held.slots.iter().any(|slot| visit.role.covers_board(slot.number))
}

fn match_of(tournament: &Tournament, team: EntryId, round: Round) -> Option<(&Match, Side)> {
    let (_, held) = tournament.round(round)?.match_of(team)?;
    Some((held, held.side_of(team)?))
}

fn member<'t>(squad: &Squad<'t>, seat: Option<EntryId>) -> Option<&'t Entry> {
    squad.players.iter().copied().find(|entry| Some(entry.id) == seat)
}

/// One seat's board in the hall, as the team on this side of the match sees it.
fn game(tournament: &Tournament, round: Round, held: &Match, side: Side, index: usize) -> Value {
    let (paired, slot) = (&tournament.rounds[round.index()], &held.slots[index]);
    json!({
        "board": slot.number,
        "is_white": paired.white_at(&tournament.settings.matches, slot, index) == side,
        "opponent": slot.player(!side).map(|player| tournament.entry(player).name()),
        "is_over": paired.board_at(slot).is_some_and(|board| board.result.is_some()),
    })
}

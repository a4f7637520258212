//! The records that name players, or teams: booked byes, virtual points, forbidden groups and penalties.

use std::ops::RangeInclusive;

use super::fault::{Fault, Place, Placed};
use super::line::{Columns, Field, Line, MAX_PLAYERS};
use super::row::player_id;
use crate::text::msg;
use crate::tournament::{
    Adjustment, ByeKind, EntryId, Group, Points, Round, Separation, Strictness, TeamScore,
    Tournament, limits,
};

/// How many times these records may name a player, a range counting once for each of its rounds
/// and players: twice for every player in every round of the largest tournament.
const MENTIONS: usize = 2 * MAX_PLAYERS * limits::ROUNDS as usize;
/// How many forbidden groups, and how many penalties, a file may hold.
const RULINGS: usize = 50_000;

#[derive(Debug, Default)]
pub struct Rulings {
    pub byes: Vec<BookedBye>,
    /// Absent from the round to be paired.
    pub absent: Vec<Placed<u16>>,
    virtual_points: Vec<VirtualPoints>,
    separations: Vec<Separation>,
    adjustments: Vec<Penalty>,
    /// Checked once the field is known.
    highest_player: Option<Placed<u16>>,
    /// Checked once the number of rounds is known.
    last_adjusted: Option<Placed<Round>>,
    mentions: usize,
    adjusted_hundredths: i32,
}

#[derive(Debug, Clone, Copy)]
pub struct BookedBye {
    pub round: Round,
    pub player: Placed<u16>,
    pub kind: ByeKind,
}

/// Match points and game points. At least one is given.
type Scores = [Option<Points>; 2];

#[derive(Debug)]
struct Penalty {
    round: Round,
    named: Placed<u16>,
    points: Scores,
}

#[derive(Debug)]
struct VirtualPoints {
    points: Scores,
    rounds: RangeInclusive<u16>,
    players: RangeInclusive<u16>,
}

impl Rulings {
    /// `240`: requested byes.
    pub fn read_byes(&mut self, line: &Line) -> Result<(), Fault> {
        let code = line.field(Columns(5, 5))?;
        let kind = match code.value {
            "F" | "f" => ByeKind::Full,
            "H" | "h" => ByeKind::Half,
            "Z" | "z" | "" => ByeKind::Zero,
            _ => return Err(code.place.invalid(msg!("trf-bye-unknown", found = code.shown()))),
        };
        let round = line.field(Columns(7, 9))?.round()?;
        let players = self.players(line, 11)?;
        self.byes.extend(players.into_iter().map(|player| BookedBye { round, player, kind }));
        Ok(())
    }

    /// `XXZ`: absent from the round to be paired.
    pub fn read_absent(&mut self, line: &Line) -> Result<(), Fault> {
        let players = self.players(line, 4)?;
        self.absent.extend(players);
        Ok(())
    }

    /// `250`: virtual points for a range of players in a range of rounds.
    pub fn read_virtual_range(&mut self, line: &Line) -> Result<(), Fault> {
        let points = both_scores(line, Columns(5, 8), Columns(10, 13), Field::points)?;
        let first_round = line.field(Columns(15, 17))?.round()?;
        let last = line.field(Columns(19, 21))?;
        let rounds =
            range(first_round.0, last.holding(last.optional_round()?.unwrap_or(first_round).0))?;
        let first = self.player(line.field(Columns(23, 26))?)?;
        let last = line.field(Columns(28, 31))?;
        let players = range(first.value, if last.is_blank() { first } else { self.player(last)? })?;
        self.mention(rounds.len() * players.len(), first.place)?;
        self.virtual_points.push(VirtualPoints { points, rounds, players });
        Ok(())
    }

    /// `XXA`: one player's virtual points, round by round.
    pub fn read_virtual_row(&mut self, line: &Line) -> Result<(), Fault> {
        let player = self.player(line.field(Columns(5, 8))?)?.value;
        for (round, column) in (1..).zip((10..=line.width()).step_by(5)) {
            let field = line.field(Columns(column, column + 3))?;
            if round > limits::ROUNDS {
                return Err(field
                    .place
                    .too_large(msg!("trf-too-many-rounds", limit = limits::ROUNDS)));
            }
            if !field.is_blank() {
                self.mention(1, field.place)?;
                let points = [None, Some(field.points()?)];
                self.virtual_points.push(VirtualPoints {
                    points,
                    rounds: round..=round,
                    players: player..=player,
                });
            }
        }
        Ok(())
    }

    /// `260`: a group that is kept apart in a range of rounds.
    pub fn read_group(&mut self, line: &Line) -> Result<(), Fault> {
        let first_round = line.field(Columns(5, 7))?.optional_round()?.unwrap_or(Round::FIRST);
        let last = line.field(Columns(9, 11))?;
        // Some writers say "to the end" with 999.
        let last_round =
            if last.number()? >= limits::ROUNDS.into() { None } else { last.optional_round()? };
        if let Some(last_round) = last_round {
            range(first_round.0, last.holding(last_round.0))?;
        }
        self.keep_apart(line, 13, first_round, last_round)
    }

    /// `XXP`: a group that is kept apart in every round.
    pub fn read_lasting_group(&mut self, line: &Line) -> Result<(), Fault> {
        self.keep_apart(line, 4, Round::FIRST, None)
    }

    fn keep_apart(
        &mut self,
        line: &Line,
        column: usize,
        first_round: Round,
        last_round: Option<Round>,
    ) -> Result<(), Fault> {
        let mut members: Vec<_> =
            self.players(line, column)?.into_iter().map(|it| player_id(it.value)).collect();
        members.sort_unstable();
        members.dedup();
        if members.len() < 2 {
            return Ok(());
        }
        if self.separations.len() == RULINGS {
            return Err(too_many(line.place(column)));
        }
        let group = Group::Named { name: format!("TRF {}", self.separations.len() + 1), members };
        self.separations.push(Separation {
            group,
            first_round,
            last_round,
            strictness: Strictness::Rule,
        });
        Ok(())
    }

    /// `299`: unusual points. Only a penalty or bonus for named players in one round is supported.
    pub fn read_adjustment(&mut self, line: &Line) -> Result<(), Fault> {
        let unsupported = |place: Place| place.invalid(msg!("trf-unusual-points"));
        let result_type = line.field(Columns(5, 5))?;
        if !result_type.is_blank() {
            return Err(unsupported(result_type.place));
        }
        let points = both_scores(line, Columns(8, 11), Columns(14, 17), Field::signed_points)?;
        let size: i32 = points.iter().flatten().map(|points| points.hundredths().abs()).sum();
        let field = line.field(Columns(20, 22))?;
        let round = field.optional_round()?.ok_or_else(|| unsupported(field.place))?;
        if self.last_adjusted.is_none_or(|last| last.value < round) {
            self.last_adjusted = Some(field.holding(round));
        }
        let players = self.players(line, 24)?;
        if players.is_empty() {
            return Err(unsupported(line.place(24)));
        }
        for player in players.into_iter().filter(|_| size > 0) {
            // The cap on their sum keeps every total far from overflow.
            self.adjusted_hundredths += size;
            if self.adjustments.len() == RULINGS || self.adjusted_hundredths > 100 * RULINGS as i32
            {
                return Err(too_many(player.place));
            }
            self.adjustments.push(Penalty { round, named: player, points });
        }
        Ok(())
    }

    pub fn highest_named(&self) -> Option<Placed<u16>> {
        self.highest_player
    }

    /// Refuses a record that names a player who has no line.
    pub fn check_players(&self, players: usize) -> Result<(), Fault> {
        match self.highest_player {
            Some(named) if usize::from(named.value) > players => {
                Err(named.place.invalid(msg!("trf-player-unknown", number = named.value)))
            }
            _ => Ok(()),
        }
    }

    /// Refuses a penalty or bonus past the last round, which would never count.
    pub fn check_within(&self, last: Round) -> Result<(), Fault> {
        match self.last_adjusted {
            Some(Placed { value: round, place }) if round > last => {
                Err(place.invalid(msg!("trf-past-last-round", round = round, last = last)))
            }
            _ => Ok(()),
        }
    }

    pub fn lists_virtual_points(&self) -> bool {
        !self.virtual_points.is_empty()
    }

    /// Gives the tournament all but the byes. The numbers are those of its players, or of its teams.
    pub fn add_to(&self, tournament: &mut Tournament, id: fn(u16) -> EntryId) -> Result<(), Fault> {
        let is_of_teams = tournament.is_of_teams();
        let ranks_by_matches =
            is_of_teams && tournament.settings.matches.primary == TeamScore::Match;
        // Where two records overlap, the later wins.
        let listed = self.virtual_points.iter().flat_map(|listed| {
            let [matches, games] = listed.points;
            let points = if ranks_by_matches { matches.or(games) } else { games.or(matches) };
            let in_round =
                move |round| listed.players.clone().map(move |it| (Round(round), id(it)));
            listed
                .rounds
                .clone()
                .flat_map(in_round)
                .map(move |key| (key, points.unwrap_or_default()))
        });
        tournament.virtual_points = listed.collect();
        tournament.virtual_points.retain(|_, points| *points != Points::ZERO);

        tournament.separations.clone_from(&self.separations);
        for separation in &mut tournament.separations {
            if let Group::Named { members, .. } = &mut separation.group {
                members.iter_mut().for_each(|member| *member = id(member.0 as u16));
            }
        }
        for &Penalty { round, named, points } in &self.adjustments {
            let (points, game_points) = match points.map(Option::unwrap_or_default) {
                [matches, games] if is_of_teams => (matches, games),
                [_, Points::ZERO] => return Err(named.place.invalid(msg!("trf-no-match-points"))),
                [_, games] => (games, Points::ZERO),
            };
            let (entry, reason) = (id(named.value), "TRF 299".into());
            tournament.adjustments.push(Adjustment { entry, round, points, game_points, reason });
        }
        Ok(())
    }

    /// The players listed from this column on. Writers fill unused places with zeros.
    fn players(&mut self, line: &Line, column: usize) -> Result<Vec<Placed<u16>>, Fault> {
        let named = line.words(column).filter(|word| word.value.bytes().any(|byte| byte != b'0'));
        named.map(|word| self.player(word)).collect()
    }

    fn player(&mut self, field: Field) -> Result<Placed<u16>, Fault> {
        let player = field.player()?;
        self.mention(1, field.place)?;
        if self.highest_player.is_none_or(|highest| highest.value < player.value) {
            self.highest_player = Some(player);
        }
        Ok(player)
    }

    fn mention(&mut self, times: usize, place: Place) -> Result<(), Fault> {
        self.mentions += times;
        if self.mentions > MENTIONS { Err(too_many(place)) } else { Ok(()) }
    }
}

fn range(first: u16, last: Placed<u16>) -> Result<RangeInclusive<u16>, Fault> {
    if last.value < first {
        return Err(last.place.invalid(msg!(
            "trf-range-backwards",
            first = first,
            last = last.value
        )));
    }
    Ok(first..=last.value)
}

fn both_scores<'a>(
    line: &Line<'a>,
    matches: Columns,
    games: Columns,
    read: fn(Field<'a>) -> Result<Points, Fault>,
) -> Result<Scores, Fault> {
    let (matches, games) = (line.field(matches)?, line.field(games)?);
    let has_matches = !matches.is_blank();
    let games = (!games.is_blank() || !has_matches).then(|| read(games)).transpose()?;
    Ok([has_matches.then(|| read(matches)).transpose()?, games])
}

fn too_many(place: Place) -> Fault {
    place.too_large(msg!("trf-too-many-rulings"))
}

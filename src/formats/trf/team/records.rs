//! The records of a team event, each by itself.

use crate::formats::trf::fault::{Fault, Place, Placed, set_once};
use crate::formats::trf::line::{Columns, Field, Line};
use crate::game::Side;
use crate::text::msg;
use crate::tournament::{Points, Round, limits};

pub const TEAM_NUMBER: Columns = Columns(5, 7);
pub const TEAM_NAME: Columns = Columns(9, 40);
pub const MATCH_POINTS: Columns = Columns(55, 60);
pub const GAME_POINTS: Columns = Columns(62, 67);
pub const SQUAD: usize = 74;

#[derive(Debug, Default)]
pub struct TeamRecords<'a> {
    /// The first record that only a team event has.
    pub first: Option<Place>,
    numbered: Vec<Squad<'a>>,
    in_order: Vec<Squad<'a>>,
    pub lineups: Vec<NamedLineup>,
    pub forfeits: Vec<Forfeit>,
    pub pairing_byes: Option<PairingByes>,
    pub colours: Option<Placed<Vec<Side>>>,
    /// For a match won, drawn and lost.
    pub match_points: [Option<Placed<Points>>; 3],
}

#[derive(Debug)]
pub struct Squad<'a> {
    pub number: Placed<u16>,
    pub name: &'a str,
    pub players: Vec<Placed<u16>>,
    /// The match points and the game points, which are only a check.
    pub totals: [Option<Placed<Points>>; 2],
}

#[derive(Debug)]
pub struct NamedLineup {
    pub round: Round,
    pub team: Placed<u16>,
    pub opponent: Option<Placed<u16>>,
    pub players: Vec<Option<Placed<u16>>>,
}

#[derive(Debug)]
pub struct Forfeit {
    pub round: Round,
    /// White, then Black.
    pub teams: [Placed<u16>; 2],
    pub winner: Option<Side>,
}

#[derive(Debug)]
pub struct PairingByes {
    pub place: Place,
    pub match_points: Option<Points>,
    pub game_points: Option<Points>,
    /// Round by round.
    pub teams: Vec<Option<Placed<u16>>>,
}

impl<'a> TeamRecords<'a> {
    pub fn read(&mut self, code: &[u8; 3], line: &Line<'a>) -> Result<(), Fault> {
        if code == b"013" {
            return self.read_old_squad(line);
        }
        self.first.get_or_insert(line.place(1));
        match code {
            b"300" => self.read_lineup(line),
            b"310" => self.read_squad(line),
            b"320" => self.read_pairing_byes(line),
            b"330" => self.read_forfeit(line),
            b"352" => self.read_colours(line.value()),
            _ => self.read_match_points(line),
        }
    }

    /// In the order of the file. `013` counts only where there is no `310`.
    pub fn squads(&self) -> &[Squad<'a>] {
        if self.numbered.is_empty() { &self.in_order } else { &self.numbered }
    }

    /// `310`: a team, with its players in board order.
    fn read_squad(&mut self, line: &Line<'a>) -> Result<(), Fault> {
        let line = line.padded_for(TEAM_NAME, |line| squad_fits(line, SQUAD));
        let total = |columns| {
            let field = line.field(columns).ok()?;
            Some(field.holding(field.total().ok()?))
        };
        let number = line.field(TEAM_NUMBER)?.player()?;
        check_count(self.numbered.len(), number.place)?;
        self.numbered.push(Squad {
            number,
            name: line.text(TEAM_NAME),
            players: squad(&line, SQUAD - 1)?,
            totals: [total(MATCH_POINTS), total(GAME_POINTS)],
        });
        Ok(())
    }

    /// `013`: the older form, in which the order of the lines numbers the teams.
    fn read_old_squad(&mut self, line: &Line<'a>) -> Result<(), Fault> {
        let name = Columns(5, 36);
        let line = line.padded_for(name, |line| squad_fits(line, name.1 + 1));
        let number = Placed { value: self.in_order.len() as u16 + 1, place: line.place(1) };
        check_count(self.in_order.len(), number.place)?;
        let players = squad(&line, name.1 + 1)?;
        self.in_order.push(Squad { number, name: line.text(name), players, totals: [None; 2] });
        Ok(())
    }

    /// `300`: one team's line-up in one round.
    fn read_lineup(&mut self, line: &Line) -> Result<(), Fault> {
        let mut players = seats(line, 17, 4, limits::SQUAD)?;
        while players.pop_if(|seat| seat.is_none()).is_some() {}
        self.lineups.push(NamedLineup {
            round: line.field(Columns(5, 7))?.round()?,
            team: line.field(Columns(9, 11))?.player()?,
            opponent: optional(line.field(Columns(13, 15))?)?,
            players,
        });
        Ok(())
    }

    /// `320`: what the pairing-allocated bye is worth, and who had it.
    fn read_pairing_byes(&mut self, line: &Line) -> Result<(), Fault> {
        if let Some(earlier) = &self.pairing_byes {
            let problem = msg!("trf-said-otherwise", other = earlier.place.line);
            return Err(line.place(1).invalid(problem));
        }
        let points = |columns| {
            let field = line.field(columns)?;
            (!field.is_blank()).then(|| field.points()).transpose()
        };
        self.pairing_byes = Some(PairingByes {
            place: line.place(1),
            match_points: points(Columns(5, 8))?,
            game_points: points(Columns(10, 13))?,
            teams: seats(line, 15, 3, limits::ROUNDS.into())?,
        });
        Ok(())
    }

    /// `330`: a forfeited match.
    fn read_forfeit(&mut self, line: &Line) -> Result<(), Fault> {
        let code = line.field(Columns(5, 6))?;
        let winner = match code.value {
            "+-" | "10" | "WL" | "WZ" => Some(Side::White),
            "-+" | "01" | "LW" | "ZW" => Some(Side::Black),
            "--" | "00" | "LL" | "ZZ" => None,
            _ => return Err(code.place.invalid(msg!("trf-forfeit-unknown", found = code.shown()))),
        };
        let round = line.field(Columns(8, 10))?.round()?;
        let teams =
            [line.field(Columns(12, 14))?.player()?, line.field(Columns(16, 18))?.player()?];
        self.forfeits.push(Forfeit { round, teams, winner });
        Ok(())
    }

    /// `352`: the colours of the team with White, which has White on board 1.
    fn read_colours(&mut self, value: Field) -> Result<(), Fault> {
        let side = |letter| match letter {
            'W' | 'w' => Ok(Side::White),
            'B' | 'b' => Ok(Side::Black),
            _ => Err(value.place.invalid(msg!("trf-board-colours", found = value.shown()))),
        };
        let letters = value.value.chars().filter(|&letter| letter != ' ');
        let mut sides = letters.map(side).collect::<Result<Vec<_>, _>>()?;
        if sides.len() > limits::MATCH_BOARDS.into() {
            return Err(too_many_boards(value.place));
        }
        if sides.first() == Some(&Side::Black) {
            sides.iter_mut().for_each(|side| *side = !*side);
        }
        set_once(&mut self.colours, value.holding(sides))
    }

    /// `362`: a code and its match points, several times.
    fn read_match_points(&mut self, line: &Line) -> Result<(), Fault> {
        let mut words = line.words(4);
        while let Some(word) = words.next() {
            let joined = word.value.trim_start_matches(|c: char| c.is_ascii_alphabetic());
            let code = word.value[..word.value.len() - joined.len()].to_ascii_uppercase();
            let known = ["W", "D", "L"].iter().position(|&it| it == code.trim_start_matches('T'));
            let outcome = known.ok_or_else(|| {
                word.place.invalid(msg!("trf-points-code-unknown", found = word.shown()))
            })?;
            let value = if joined.is_empty() { words.next() } else { None };
            let value = value.unwrap_or(word.holding(joined));
            set_once(&mut self.match_points[outcome], value.holding(value.points()?))?;
        }
        Ok(())
    }
}

pub fn too_many_boards(place: Place) -> Fault {
    place.too_large(msg!("trf-too-many-boards", limit = u16::from(limits::MATCH_BOARDS)))
}

fn check_count(teams: usize, place: Place) -> Result<(), Fault> {
    if teams < limits::TEAMS {
        return Ok(());
    }
    Err(place.too_large(msg!("trf-too-many-teams", limit = limits::TEAMS)))
}

/// Whether the line ends where a player's number ends, and has only numbers from the first on.
fn squad_fits(line: &Line, first: usize) -> bool {
    line.width() > first
        && (line.width() - first) % 5 == 3
        && line.words(first).all(|word| word.number().is_ok())
}

fn squad(line: &Line, column: usize) -> Result<Vec<Placed<u16>>, Fault> {
    let listed = line.words(column).filter_map(|word| optional(word).transpose());
    let players: Vec<_> = listed.take(limits::SQUAD + 1).collect::<Result<_, _>>()?;
    match players.get(limits::SQUAD) {
        Some(extra) => {
            Err(extra.place.too_large(msg!("trf-squad-too-large", limit = limits::SQUAD)))
        }
        None => Ok(players),
    }
}

/// Numbers of this width, in which a blank or zeros keep the place of nobody.
fn seats(
    line: &Line,
    first: usize,
    width: usize,
    most: usize,
) -> Result<Vec<Option<Placed<u16>>>, Fault> {
    let columns = (first..=line.width()).step_by(width + 1).take(most);
    columns.map(|first| optional(line.field(Columns(first, first + width - 1))?)).collect()
}

fn optional(field: Field) -> Result<Option<Placed<u16>>, Fault> {
    (field.number()? > 0).then(|| field.player()).transpose()
}

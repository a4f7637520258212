//! The first step of reading: each line by itself.

use super::fault::{Fault, Placed, set_once};
use super::line::{Field, Line, MAX_PLAYERS, lines};
use super::player::{PlayerLine, tidy_value};
use super::rulings::Rulings;
use super::scoring::Scoring;
use super::system::Declared;
use super::team::records::TeamRecords;
use crate::game::Side;
use crate::text::msg;
use crate::tournament::{EventDetails, Round, limits};

/// Everything that a file says, not yet checked across lines.
#[derive(Debug, Default)]
pub struct Records<'a> {
    pub players: Vec<PlayerLine<'a>>,
    pub heading: Heading<'a>,
    pub rounds: Option<Placed<Round>>,
    pub first_colour: Option<Placed<Side>>,
    /// `XXC rank`: the order of the lines takes the place of the pairing numbers.
    pub ranks_by_line: bool,
    pub scoring: Scoring,
    pub rulings: Rulings,
    pub teams: TeamRecords<'a>,
    /// `202`: the codes that follow the points.
    pub tiebreaks: Option<Field<'a>>,
    /// `212`: the whole order of the standings.
    pub standings_order: Option<Field<'a>>,
    pub system_code: Option<Field<'a>>,
    system_words: Option<Field<'a>>,
}

/// The records that only inform.
#[derive(Debug, Default)]
pub struct Heading<'a> {
    pub name: &'a str,
    pub time_control: &'a str,
    /// `132`.
    pub round_dates: Vec<Field<'a>>,
    city: &'a str,
    pub start_date: &'a str,
    end_date: &'a str,
    chief_arbiter: &'a str,
}

impl<'a> Records<'a> {
    pub fn read(text: &'a str) -> Result<Self, Fault> {
        let mut records = Self::default();
        for (number, text) in lines(text) {
            records.read_line(number, text)?;
        }
        Ok(records)
    }

    fn read_line(&mut self, number: usize, text: &'a str) -> Result<(), Fault> {
        let Some(code) = text.as_bytes().first_chunk::<3>() else {
            return Ok(());
        };
        let line = Line::by_characters(number, text);
        let value = line.value();
        match &code.map(|byte| byte.to_ascii_uppercase()) {
            b"001" => self.add_player(PlayerLine::read(&line, text)?)?,
            b"012" => self.heading.name = value.value,
            b"022" => self.heading.city = value.value,
            b"042" => self.heading.start_date = value.value,
            b"052" => self.heading.end_date = value.value,
            b"102" => self.heading.chief_arbiter = value.value,
            b"122" => self.heading.time_control = value.value,
            b"132" => {
                self.heading.round_dates = line.words(4).take(limits::ROUNDS.into()).collect()
            }
            b"240" => self.rulings.read_byes(&line)?,
            b"250" => self.rulings.read_virtual_range(&line)?,
            b"260" => self.rulings.read_group(&line)?,
            b"299" => self.rulings.read_adjustment(&line)?,
            b"XXA" => self.rulings.read_virtual_row(&line)?,
            b"XXP" => self.rulings.read_lasting_group(&line)?,
            b"XXZ" => self.rulings.read_absent(&line)?,
            b"162" => self.scoring.read_162(&line)?,
            b"XXS" => self.scoring.read_xxs(&line)?,
            _ if value.is_blank() => {}
            [b'B', b'B', letter] => self.scoring.read_bb(*letter, &line)?,
            b"092" => self.system_words = Some(value),
            b"192" => set_once(&mut self.system_code, value)?,
            b"202" => self.tiebreaks = Some(value),
            b"212" => self.standings_order = Some(value),
            b"142" | b"XXR" => self.read_rounds(value)?,
            b"152" | b"XXC" => line.words(4).try_for_each(|word| self.read_configuration(word))?,
            code @ (b"013" | b"300" | b"310" | b"320" | b"330" | b"352" | b"362") => {
                self.teams.read(code, &line)?;
            }
            _ => refuse_indented_record(&line)?,
        }
        Ok(())
    }

    fn add_player(&mut self, player: PlayerLine<'a>) -> Result<(), Fault> {
        if self.players.len() == MAX_PLAYERS {
            return Err(player
                .row
                .number
                .place
                .too_large(msg!("trf-too-many-players", limit = MAX_PLAYERS)));
        }
        self.players.push(player);
        Ok(())
    }

    fn read_rounds(&mut self, value: Field) -> Result<(), Fault> {
        value
            .optional_round()?
            .map_or(Ok(()), |last| set_once(&mut self.rounds, value.holding(last)))
    }

    fn read_configuration(&mut self, word: Field) -> Result<(), Fault> {
        let side = match word.value.to_ascii_lowercase().as_str() {
            "w" | "white1" => Side::White,
            "b" | "black1" => Side::Black,
            "rank" => {
                self.ranks_by_line = true;
                return Ok(());
            }
            _ => {
                return Err(word
                    .place
                    .invalid(msg!("trf-first-colour-unknown", found = word.shown())));
            }
        };
        set_once(&mut self.first_colour, word.holding(side))
    }

    /// The system and the place that declares it. A file that names none is a Swiss.
    pub fn declared(&self) -> Option<Placed<Declared>> {
        let by_code = self.system_code.map(|code| code.holding(Declared::from_code(code.value)));
        by_code.or_else(|| {
            self.system_words.map(|words| words.holding(Declared::from_words(words.value)))
        })
    }
}

impl Heading<'_> {
    pub fn details(&self) -> EventDetails {
        let mut dates: Vec<_> =
            [self.start_date, self.end_date].into_iter().filter_map(tidy_value).collect();
        dates.dedup();
        EventDetails {
            place: tidy_value(self.city),
            dates: tidy_value(&dates.join(" – ")),
            chief_arbiter: tidy_value(self.chief_arbiter),
            ..EventDetails::default()
        }
    }
}

/// Unknown records are skipped, but to skip a known one for its indent would change the pairing.
fn refuse_indented_record(line: &Line) -> Result<(), Fault> {
    let Some(word) = line.words(1).next().filter(|word| word.place.column > 1) else {
        return Ok(());
    };
    let matters =
        matches!(word.value, "001" | "142" | "152" | "162" | "192" | "240" | "250" | "260" | "299")
            || matches!(word.value, "300" | "310" | "320" | "330" | "352" | "362")
            || matches!(word.value.as_bytes(), [b'X', b'X', _] | [b'B', b'B', _]);
    if matters {
        Err(word.place.invalid(msg!("trf-indented", record = word.shown())))
    } else {
        Ok(())
    }
}

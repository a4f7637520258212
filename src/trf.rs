//! The next round and the standings of a FIDE tournament report file (TRF).
//!
//! ```
//! use toguz::trf::Report;
//!
//! let text = "\
//! 142 3
//! 152 W
//! 001    1      Sadykova, Aruzhan                 2100                             1.0          3 w 1
//! 001    2      Novak, Petr                       2000                             1.0          4 b 1
//! 001    3      Asanov, Timur                     1900                             0.0          1 b 0
//! 001    4      Demir, Elif                       1800                             0.0          2 w 0
//! ";
//! let report = Report::read(text.as_bytes())?;
//!
//! let round = report.next_round()?;
//! assert_eq!(round.number, 2);
//! assert_eq!((round.pairs[0].white, round.pairs[0].black), (2, 1));
//! assert_eq!(round.bye, None);
//!
//! let leader = &report.standings()?[0];
//! assert_eq!((leader.place, leader.name.as_str(), leader.points), (1, "Sadykova, Aruzhan", 1.0));
//! # Ok::<(), toguz::Error>(())
//! ```

use crate::error::Result;
use crate::formats::trf::{TrfFile, number_of};
use crate::standings::{Row, Standings, Value};
use crate::tournament::EntryId;

/// A tournament, as a TRF file reports it. In a team event, the teams stand where players would.
#[derive(Debug, Clone)]
pub struct Report(TrfFile);

/// A round that is still to be played. Players are given by their pairing numbers.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct NextRound {
    /// The round's number, from 1.
    pub number: u32,
    /// The games, in board order.
    pub pairs: Vec<Pair>,
    /// The player who takes the pairing-allocated bye, or who is free in a round robin.
    pub bye: Option<u32>,
}

/// The players of one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Pair {
    /// The pairing number of the player who moves first.
    pub white: u32,
    /// The pairing number of the other player.
    pub black: u32,
}

/// One player's line in the standings.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// One more than the number of players ranked ahead, so players who are still tied share it.
    pub place: usize,
    /// The pairing number.
    pub number: u32,
    /// The name in the file.
    pub name: String,
    /// The points from the rounds, with penalties and bonuses.
    pub points: f64,
    /// Each tie-break's code and value, in the order in which they apply. Direct encounter has no
    /// value.
    pub tiebreaks: Vec<(String, Option<f64>)>,
}

impl Report {
    /// Reads TRF16 or TRF-2026, in UTF-8, UTF-16 or a Windows code page.
    ///
    /// # Errors
    ///
    /// If the file is malformed or contradicts itself, the error names the line and the column.
    /// More than 9,999 players or 99 rounds are refused too.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Ok(Self(TrfFile::read(bytes)?))
    }

    /// Pairs the next round: a Swiss by the FIDE Dutch or Swiss Team system of 2026, and a round
    /// robin by the Berger tables.
    ///
    /// # Errors
    ///
    /// If the file names another system, lacks the number of rounds, the initial colour or a result,
    /// or has no round left, or if no legal round exists.
    pub fn next_round(&self) -> Result<NextRound> {
        let answer = self.0.next_round()?;
        let pair = |&(white, black): &(EntryId, EntryId)| Pair {
            white: number_of(white),
            black: number_of(black),
        };
        Ok(NextRound {
            number: self.0.tournament.next_round().0.into(),
            pairs: answer.pairs.iter().map(pair).collect(),
            bye: answer.byes.first().copied().map(number_of),
        })
    }

    /// The standings after the last paired round, best first.
    ///
    /// Ties are broken as record `202` or `212` says. Without either, the chain is
    /// `BH/C1,BH,SB,DE,WIN` in a Swiss and `DE,WIN,SB` in a round robin.
    ///
    /// # Errors
    ///
    /// If the tie-breaks cannot be computed. Unknown codes are no such case: they are left out.
    pub fn standings(&self) -> Result<Vec<Standing>> {
        let standings = Standings::of(&self.0.tournament)?;
        Ok(standings.rows().iter().map(|row| Standing::new(&standings, row)).collect())
    }
}

impl Standing {
    fn new(standings: &Standings, &Row { competitor: player, place, .. }: &Row) -> Self {
        let entry = standings.tournament().competitor(player);
        let steps = standings.tiebreaks().iter().enumerate();
        let value = |step| standings.value(step, player).map(Value::to_f64);
        Self {
            place,
            number: number_of(entry.id),
            name: entry.name.into(),
            points: Value::from(standings.points(player)).to_f64(),
            tiebreaks: steps.map(|(step, tiebreak)| (tiebreak.code.clone(), value(step))).collect(),
        }
    }
}

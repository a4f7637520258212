//! Who is asking, and what they may do.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::ops::Author;
use crate::tournament::{BoardNumber, TournamentId};

/// Whom a route is open to, from the widest circle to the narrowest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Anyone,
    Assistant,
    Chief,
}

/// Who a request comes from.
#[derive(Debug, Clone, PartialEq)]
pub enum Role {
    Anyone,
    Assistant(Assistant),
    Chief,
}

impl Role {
    pub fn access(&self) -> Access {
        match self {
            Self::Anyone => Access::Anyone,
            Self::Assistant(_) => Access::Assistant,
            Self::Chief => Access::Chief,
        }
    }

    pub fn author(&self) -> Option<Author> {
        match self {
            Self::Anyone => None,
            Self::Assistant(assistant) => Some(Author::Assistant(assistant.name.clone())),
            Self::Chief => Some(Author::Chief),
        }
    }

    pub fn covers(&self, tournament: TournamentId) -> bool {
        match self {
            Self::Assistant(Assistant { tournaments, .. }) => {
                tournaments.is_empty() || tournaments.contains(&tournament)
            }
            _ => true,
        }
    }

    pub fn covers_board(&self, board: BoardNumber) -> bool {
        match self {
            Self::Assistant(Assistant { boards: Some(boards), .. }) => boards.contains(&board),
            _ => true,
        }
    }
}

/// Someone to whom the chief has given a key.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Assistant {
    pub name: String,
    pub key: Key,
    /// None is all of them.
    pub tournaments: Vec<TournamentId>,
    pub boards: Option<RangeInclusive<BoardNumber>>,
}

/// 128 random bits from the system, in hexadecimal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Key(String);

impl Key {
    pub fn random() -> Self {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("the system has a source of randomness");
        Self(format!("{:032x}", u128::from_le_bytes(bytes)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// It takes as long wherever the first difference is.
    pub fn is(&self, offered: &str) -> bool {
        let difference = self.0.bytes().zip(offered.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
        self.0.len() == offered.len() && difference == 0
    }
}

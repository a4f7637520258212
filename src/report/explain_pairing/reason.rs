//! Each of the engine's reasons, as a code and in words.

use crate::pairing::dutch::{Criterion, Reason};
use crate::pairing::field::Bar;
use crate::text::{Coded, Message, msg};

impl Reason {
    pub(super) fn code(self) -> &'static str {
        match self {
            Self::Bar(Bar::Wish) => "wish",
            Self::Bar(Bar::Rematch | Bar::KeptApart) => "C1",
            Self::Bar(Bar::SecondBye) => "C2",
            Self::Bar(Bar::SameColour) => "C3",
            Self::BothMovedDown => "MDP",
            Self::C4 => "C4",
            Self::C5 => "C5",
            Self::Criterion(criterion) if criterion > Criterion::C21 => "order",
            Self::Criterion(criterion) => criterion.code(),
        }
    }

    /// What would be wrong with the alternative.
    pub(super) fn words(self) -> Message {
        match self {
            Self::Bar(Bar::Wish) => msg!("dutch-reason-wish"),
            Self::Bar(Bar::Rematch) => msg!("dutch-reason-rematch"),
            Self::Bar(Bar::KeptApart) => msg!("dutch-reason-kept-apart"),
            Self::Bar(Bar::SecondBye) => msg!("dutch-reason-second-bye"),
            Self::Bar(Bar::SameColour) => msg!("dutch-reason-same-colour"),
            Self::BothMovedDown => msg!("dutch-reason-both-moved-down"),
            Self::C4 => msg!("dutch-reason-c4"),
            Self::C5 => msg!("dutch-reason-c5"),
            Self::Criterion(criterion) => worsened(criterion),
        }
    }
}

fn worsened(criterion: Criterion) -> Message {
    match criterion {
        Criterion::C6 => msg!("dutch-reason-c6"),
        Criterion::C7 => msg!("dutch-reason-c7"),
        Criterion::C8 => msg!("dutch-reason-c8"),
        Criterion::C9 => msg!("dutch-reason-c9"),
        Criterion::C10 => msg!("dutch-reason-c10"),
        Criterion::C11 => msg!("dutch-reason-c11"),
        Criterion::C12 => msg!("dutch-reason-c12"),
        Criterion::C13 => msg!("dutch-reason-c13"),
        Criterion::C14 => msg!("dutch-reason-down-again", ago = 1),
        Criterion::C15 => msg!("dutch-reason-up-again", ago = 1),
        Criterion::C16 => msg!("dutch-reason-down-again", ago = 2),
        Criterion::C17 => msg!("dutch-reason-up-again", ago = 2),
        Criterion::C18 => msg!("dutch-reason-further-down-again", ago = 1),
        Criterion::C19 => msg!("dutch-reason-further-up-again", ago = 1),
        Criterion::C20 => msg!("dutch-reason-further-down-again", ago = 2),
        Criterion::C21 => msg!("dutch-reason-further-up-again", ago = 2),
        Criterion::MdpsPaired => msg!("dutch-reason-mdps-paired"),
        Criterion::MdpOpponents => msg!("dutch-reason-mdp-opponents"),
        Criterion::Exchange => msg!("dutch-reason-exchange"),
        Criterion::Transposition => msg!("dutch-reason-transposition"),
    }
}

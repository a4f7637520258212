//! The criteria that choose among legal brackets, by the handbook's numbers.

/// In order of weight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Criterion {
    /// The fewest upfloaters.
    C4,
    /// The upfloaters' scores are as high as can be, from the lowest.
    C5,
    /// The next scoregroup is left with no more need of upfloaters than its size gives it.
    C6,
    /// The fewest upfloaters that floated in the last round.
    C7,
    /// Upfloaters are taken by score, and then by number.
    UpfloaterOrder,
    /// The fewest pairs in which both want one colour.
    C8,
    /// The fewest pairs in which both want one colour strongly.
    C9,
    /// The fewest floaters that meet an upfloater.
    C10,
    /// The first identifier in dictionary order.
    Identifier,
}

impl Criterion {
    pub const OF_UPFLOATERS: [Self; 5] =
        [Self::C4, Self::C5, Self::C6, Self::C7, Self::UpfloaterOrder];
    pub const OF_PAIRS: [Self; 4] = [Self::C8, Self::C9, Self::C10, Self::Identifier];
}

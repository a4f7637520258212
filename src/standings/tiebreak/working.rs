//! A tie-break's terms, and the cuts among them.

use crate::standings::{Field, Trim, Value};
use crate::tournament::{Competitor, Points, Round};

/// How one player comes by the value of one tie-break.
#[derive(Debug, Clone, PartialEq)]
pub struct Working {
    /// In order of round. A round that has no part in the tie-break has no term.
    pub terms: Vec<Term>,
    pub total: Total,
    pub value: Option<Value>,
}

/// What one round gives to a tie-break.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Term {
    pub round: Round,
    /// The score counted for the opponent or the dummy. Where no opponent's score plays a part,
    /// it is the value.
    pub strength: Value,
    /// In Sonneborn-Berger, the points by which the strength is multiplied.
    pub factor: Option<Points>,
    pub value: Value,
    pub dummy: Option<Dummy>,
    /// A voluntary unplayed round (VUR), which a cut takes first.
    pub voluntary: bool,
    pub cut: Option<Cut>,
}

/// Where the score of an unplayed round's imaginary opponent comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dummy {
    OwnPoints,
    /// After a forfeit: the adjusted score of the opponent, which is lower.
    CappedByOpponent,
    /// After a bye: a draw in every round, which is lower.
    CappedByDraws,
}

/// Why a term does not count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    Least,
    Highest,
    /// In Koya, the opponent has too few points.
    BelowLimit,
}

/// How the terms that count make the value.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Total {
    Sum,
    /// Their sum, over the opponents with at least these points.
    SumFromLimit(Points),
    Average,
    /// Their average, rounded half up to a whole number.
    RoundedAverage,
    /// The rounded average, plus the rating difference for the percentage scored.
    Performance {
        average: i64,
        percent: i64,
        difference: i64,
    },
    /// The lowest rating that expects this score against the terms' ratings.
    PerfectPerformance {
        score: Points,
    },
    /// Direct encounter: their sum, over the games against the `others` in a tie, of whom the
    /// player has `met` some. Games against one opponent share the weight of one.
    MiniScore {
        others: usize,
        met: usize,
    },
    /// SSSC: a team's secondary score, plus their sum over the divisor.
    ScheduleStrength {
        secondary: Points,
        divisor: usize,
    },
    /// There are no terms: the value is a fact about the player.
    Given,
}

impl Term {
    pub(super) fn new(round: usize, value: Value) -> Self {
        Self {
            round: Round::from_index(round),
            strength: value,
            value,
            factor: None,
            dummy: None,
            voluntary: false,
            cut: None,
        }
    }
}

impl Working {
    pub(super) fn sum(terms: Vec<Term>) -> Self {
        Self { value: Some(counted(&terms).sum()), terms, total: Total::Sum }
    }

    pub(super) fn average(terms: Vec<Term>) -> Self {
        Self { value: Value::average(counted(&terms)), terms, total: Total::Average }
    }

    pub(super) fn rounded_average(terms: Vec<Term>) -> Self {
        let value = Value::average(counted(&terms)).map(|average| Value::whole(average.half_up()));
        Self { value, terms, total: Total::RoundedAverage }
    }

    pub(super) fn given(value: Option<Value>) -> Self {
        Self { terms: Vec::new(), total: Total::Given, value }
    }

    /// The value as reports show it: a quotient has two decimals, though places use it exactly.
    pub fn shown(&self) -> Option<Value> {
        let is_quotient = matches!(self.total, Total::Average | Total::ScheduleStrength { .. });
        self.value.map(|value| if is_quotient { value.rounded(2) } else { value })
    }
}

/// One term for each played game: a figure of the opponent's.
pub(super) fn opponents_terms(
    field: &Field,
    player: Competitor,
    figure: impl Fn(Competitor) -> Option<Value>,
) -> Vec<Term> {
    let term = |(round, opponent, _)| Some(Term::new(round, figure(opponent)?));
    let mut terms = Vec::with_capacity(field.rounds);
    terms.extend(field.games(player).filter_map(term));
    terms
}

/// Everybody's value of one tie-break.
pub(super) fn values(
    field: &Field,
    working: impl Fn(&Field, Competitor) -> Working,
) -> Vec<Option<Value>> {
    field.competitors().map(|player| working(field, player).value).collect()
}

pub(super) fn counted(terms: &[Term]) -> impl Iterator<Item = Value> {
    terms.iter().filter(|term| term.cut.is_none()).map(|term| term.value)
}

/// Makes a modifier's cuts. Successive cuts show their first.
pub(super) fn trimmed(mut terms: Vec<Term>, trim: Option<Trim>) -> Vec<Term> {
    let (least, highest) = match trim {
        None => (0, 0),
        Some(Trim::Successive) => (1, 0),
        Some(Trim::Cut(count)) => (count, 0),
        Some(Trim::Median(count)) => (count, count),
    };
    for _ in 0..least {
        cut_least(&mut terms);
    }
    for _ in 0..highest {
        if let Some(term) =
            terms.iter_mut().filter(|term| term.cut.is_none()).max_by_key(|term| term.value)
        {
            term.cut = Some(Cut::Highest);
        }
    }
    terms
}

/// Cuts the weakest opponent, or the least voluntary unplayed round unless that is worth less.
pub(super) fn cut_least(terms: &mut [Term]) {
    let left = || terms.iter().enumerate().filter(|(_, term)| term.cut.is_none());
    let weakest = left().min_by_key(|(_, term)| (term.strength, term.value));
    let voluntary = left()
        .filter(|(_, term)| term.voluntary)
        .min_by_key(|(_, term)| (term.value, term.strength));
    let least = match (weakest, voluntary) {
        (Some((_, a)), Some((_, b))) if a.value <= b.value => voluntary,
        _ => weakest,
    };
    if let Some((index, _)) = least {
        terms[index].cut = Some(Cut::Least);
    }
}

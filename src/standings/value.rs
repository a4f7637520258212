//! The exact value of a tie-break.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use crate::text::Arg;
use crate::tournament::{Points, Rating};

/// A fraction. Averages are compared exactly, so two players never tie by rounding.
#[derive(Debug, Clone, Copy)]
pub struct Value {
    numerator: i64,
    /// Always positive.
    denominator: i64,
}

impl Value {
    pub const ZERO: Self = Self::whole(0);

    pub const fn whole(number: i64) -> Self {
        Self { numerator: number, denominator: 1 }
    }

    pub const fn hundredths(hundredths: i64) -> Self {
        Self { numerator: hundredths, denominator: 100 }
    }

    pub fn times(self, other: impl Into<Self>) -> Self {
        let other = other.into();
        Self {
            numerator: self.numerator * other.numerator,
            denominator: self.denominator * other.denominator,
        }
    }

    /// `None` for no values.
    pub fn average(values: impl IntoIterator<Item = Self>) -> Option<Self> {
        let (sum, count) = values
            .into_iter()
            .fold((Self::ZERO, 0), |(sum, count), value| (sum + value, count + 1));
        sum.per(count)
    }

    /// One of so many equal shares. `None` for no shares.
    pub fn per(self, count: usize) -> Option<Self> {
        (count > 0).then_some(Self { denominator: self.denominator * count as i64, ..self })
    }

    /// The nearest whole number. An exact half goes to the larger.
    pub fn half_up(self) -> i64 {
        (2 * self.numerator + self.denominator).div_euclid(2 * self.denominator)
    }

    /// The nearest whole number. An exact half goes away from zero.
    pub fn half_away_from_zero(self) -> i64 {
        self.numerator.signum() * Self { numerator: self.numerator.abs(), ..self }.half_up()
    }

    /// The number of units in the last of so many decimal places, rounded half up.
    pub fn units(self, decimals: u32) -> i64 {
        let scaled = 2 * i128::from(self.numerator) * 10_i128.pow(decimals);
        let denominator = i128::from(self.denominator);
        (scaled + denominator).div_euclid(2 * denominator) as i64
    }

    /// Rounded half up to so many decimals.
    pub fn rounded(self, decimals: u32) -> Self {
        Self { numerator: self.units(decimals), denominator: 10_i64.pow(decimals) }
    }

    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }
}

impl From<Points> for Value {
    fn from(points: Points) -> Self {
        Self::hundredths(points.hundredths().into())
    }
}

impl From<Rating> for Value {
    fn from(rating: Rating) -> Self {
        Self::whole(rating.0.into())
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::whole(count as i64)
    }
}

impl From<Value> for Arg {
    fn from(value: Value) -> Self {
        Self::Number(value.to_f64())
    }
}

impl Add for Value {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if self.numerator == 0 {
            return other;
        }
        if self.denominator == other.denominator {
            return Self { numerator: self.numerator + other.numerator, ..self };
        }
        let denominator = least_common_multiple(self.denominator, other.denominator);
        let scaled = |value: Self| value.numerator * (denominator / value.denominator);
        Self { numerator: scaled(self) + scaled(other), denominator }
    }
}

fn least_common_multiple(a: i64, b: i64) -> i64 {
    let (mut divisor, mut rest) = (a, b);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    a / divisor * b
}

impl Sum for Value {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::ZERO, Add::add)
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        let cross = |a: &Self, b: &Self| i128::from(a.numerator) * i128::from(b.denominator);
        cross(self, other).cmp(&cross(other, self))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Value {}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn averages_compare_exactly() {
        let average =
            |numbers: &[i64]| Value::average(numbers.iter().copied().map(Value::whole)).unwrap();
        assert!(average(&[0, 0, 1]) > Value::hundredths(33));
        assert_eq!(average(&[0, 0, 1]).rounded(2), Value::hundredths(33));
        assert_eq!(average(&[0, 0, 1]) + average(&[0, 1]), average(&[5, 0, 0, 0, 0, 0]));
        assert_eq!(Value::average([]), None);
    }

    #[test]
    fn the_two_roundings_differ_only_on_a_negative_half() {
        for (hundredths, up, away) in
            [(250, 3, 3), (249, 2, 2), (-250, -2, -3), (-251, -3, -3), (-49, 0, 0)]
        {
            let value = Value::hundredths(hundredths);
            assert_eq!((value.half_up(), value.half_away_from_zero()), (up, away), "{value}");
        }
    }
}

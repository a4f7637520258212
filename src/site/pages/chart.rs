//! The chart of a place, round by round.

use serde::Serialize;

use crate::tournament::Round;

/// More labels than this would touch on a phone.
const MOST_LABELS: usize = 11;

/// A place after a round. `x` and `y` are percentages of the chart.
#[derive(Debug, Serialize)]
pub struct Point {
    round: Round,
    place: usize,
    x: usize,
    y: usize,
    labelled: bool,
}

/// The best place is at the top, and the worst at the bottom. One round makes no chart.
pub fn chart(places: &[(Round, usize)]) -> Vec<Point> {
    let (Some(best), Some(worst), 2..) =
        (places.iter().map(|p| p.1).min(), places.iter().map(|p| p.1).max(), places.len())
    else {
        return Vec::new();
    };
    let (last, stride) = (places.len() - 1, places.len().div_ceil(MOST_LABELS));
    let point = |(index, &(round, place)): (usize, &(Round, usize))| Point {
        round,
        place,
        x: 5 + 90 * index / last,
        y: (62 * (place - best)).checked_div(worst - best).map_or(45, |depth| 18 + depth),
        labelled: (last - index).is_multiple_of(stride),
    };
    places.iter().enumerate().map(point).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(places: &[usize]) -> Vec<(usize, usize)> {
        let places: Vec<_> = Round(99).and_before().zip(places.iter().copied()).collect();
        chart(&places).iter().map(|point| (point.x, point.y)).collect()
    }

    #[test]
    fn the_chart_spans_the_players_own_places() {
        assert_eq!(drawn(&[21, 1, 11]), [(5, 80), (50, 18), (95, 49)]);
        assert_eq!(drawn(&[1, 1]), [(5, 45), (95, 45)]);
        assert_eq!(drawn(&[7]), []);
    }
}

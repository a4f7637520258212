//! Perft(9) on one thread, beside a plain stone-by-stone loop.

use std::hint::black_box;
use std::time::{Duration, Instant};

use toguz::game::{Position, Variant, perft};

const DEPTH: u8 = 9;
const SEQUENCES: u64 = 210_521_787;
const NO_TUZDYK: u8 = u8::MAX;

pub fn run() {
    let table = fastest(|| perft(black_box(&Position::start(Variant::Toguz)), DEPTH));
    let start = Plain { pits: [9; 18], kazans: [0; 2], tuzdyks: [NO_TUZDYK; 2], mover: 0 };
    let plain = fastest(|| black_box(start).perft(DEPTH));
    println!("perft({DEPTH}), one thread, the last ply counted and not played; best of 3");
    println!("  by table        {:6.3} s", table.as_secs_f64());
    println!("  stone by stone  {:6.3} s", plain.as_secs_f64());
    println!("  ratio           {:6.1}    target: at least 2", plain.div_duration_f64(table));
}

fn fastest(count: impl Fn() -> u64) -> Duration {
    let time = |_| {
        let start = Instant::now();
        assert_eq!(count(), SEQUENCES);
        start.elapsed()
    };
    (0..3).map(time).min().unwrap()
}

/// The baseline: a small array that is copied for each move, with no allocation.
#[derive(Clone, Copy)]
struct Plain {
    pits: [u8; 18],
    kazans: [u8; 2],
    tuzdyks: [u8; 2],
    mover: u8,
}

impl Plain {
    fn perft(&self, depth: u8) -> u64 {
        if self.kazans[0] > 81 || self.kazans[1] > 81 {
            return 0;
        }
        let first = 9 * self.mover;
        let legal = (first..first + 9).filter(|&pit| self.pits[usize::from(pit)] > 0);
        if depth == 1 {
            legal.count() as u64
        } else {
            legal.map(|pit| self.after(pit).perft(depth - 1)).sum()
        }
    }

    fn after(mut self, mut at: u8) -> Self {
        let stones = self.pits[usize::from(at)];
        self.pits[usize::from(at)] = u8::from(stones > 1);
        for _ in 0..stones.max(2) - 1 {
            at = if at == 17 { 0 } else { at + 1 };
            if at == self.tuzdyks[0] {
                self.kazans[0] += 1;
            } else if at == self.tuzdyks[1] {
                self.kazans[1] += 1;
            } else {
                self.pits[usize::from(at)] += 1;
            }
        }
        let (mover, met) = (usize::from(self.mover & 1), self.pits[usize::from(at)]);
        if at / 9 != self.mover {
            let makes_tuzdyk = met == 3
                && at % 9 != 8
                && self.tuzdyks[mover] == NO_TUZDYK
                && self.tuzdyks[1 - mover] != (at + 9) % 18;
            if makes_tuzdyk {
                self.tuzdyks[mover] = at;
            }
            if makes_tuzdyk || met.is_multiple_of(2) {
                self.kazans[mover] += met;
                self.pits[usize::from(at)] = 0;
            }
        }
        self.mover ^= 1;
        self
    }
}

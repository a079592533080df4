//! Short ways to write positions and to seed property tests.

use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed};
use queens_engine::board::{Position, Size, Square, SquareSet};

pub fn size(n: u8) -> Size {
    Size::new(n).unwrap()
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn squares(names: &str) -> SquareSet {
    names.parse().unwrap()
}

pub fn position(n: u8, queens: &str) -> Position {
    Position::empty(size(n)).with_queens(squares(queens)).unwrap()
}

/// Each of `squares`, with a chance of `percent`.
pub fn some_of(rng: &mut Rng, squares: SquareSet, percent: u8) -> SquareSet {
    squares.iter().filter(|_| rng.u8(..100) < percent).collect()
}

/// The same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}

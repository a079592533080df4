//! Short ways to write positions and to seed property tests.

use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed};
use queens_engine::board::{Position, Regions, Size, Square, SquareSet};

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

/// An empty board with these regions.
pub fn divided(regions: &str) -> Position {
    regions.parse::<Regions>().unwrap().into()
}

/// Any division: each region is the squares nearest to a random one, with a few strays.
pub fn any_regions(rng: &mut Rng, size: Size) -> Regions {
    let n = size.get();
    let mut all: Vec<_> = (0..n).flat_map(|row| (0..n).map(move |column| (row, column))).collect();
    let in_order = all.clone();
    rng.shuffle(&mut all);
    let centres = &all[..n.into()];
    let letter = |(row, column): (u8, u8)| {
        let distance = |&region: &u8| {
            let centre = centres[usize::from(region)];
            centre.0.abs_diff(row) + centre.1.abs_diff(column)
        };
        let strays = !centres.contains(&(row, column)) && rng.u8(..10) == 0;
        char::from(b'A' + if strays { rng.u8(..n) } else { (0..n).min_by_key(distance).unwrap() })
    };
    in_order.into_iter().map(letter).collect::<String>().parse().unwrap()
}

/// The same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}

//! From the attacks that a program let through to the test that it lacks.
//!
//! Each flaw overlooks some kinds of attack, and is possible if no other kind was let through. Of
//! those, the ones that print the very same boards win, and failing that the narrowest.

use super::{
    cause::{Cause, Evidence, Slope, Suspect, edges},
    program::{Attacks, FALLING, FAR, NEAR, Program, RISING, STRAIGHT},
};
use crate::board::{Size, Square, SquareSet, Symmetry};

/// Each flaw of a test, with what it overlooks.
pub(super) const FLAWS: [(Cause, Attacks); 6] = [
    (Cause::OneDiagonal(Slope::Falling), FALLING),
    (Cause::OneDiagonal(Slope::Rising), RISING),
    (Cause::BothDiagonals, FALLING | RISING),
    (Cause::Columns, STRAIGHT),
    (Cause::PreviousOnly, FAR & !STRAIGHT),
    (Cause::PreviousOnly, FAR),
];

/// A pattern among fewer different boards than this could well be chance.
pub(super) const ENOUGH_BOARDS: u64 = 6;

/// What all the pairs of queens that attack each other have in common.
pub(super) struct Faults {
    size: Size,
    attacks: Attacks,
    in_rows: bool,
    in_columns: bool,
    /// For each of the [`edges`], whether every pair has a queen on it.
    on_edge: [bool; 4],
    /// Likewise for each edge together with the next.
    on_two_edges: [bool; 4],
}

/// What is known of the boards that the faults are from.
pub(super) struct Sample<'a> {
    /// The first few, in their order.
    pub first: &'a [SquareSet],
    /// How many different ones were printed, if that is known.
    pub different: Option<u64>,
    /// How many different ones have a fault.
    pub faulty: u64,
}

impl Faults {
    pub const fn new(size: Size) -> Self {
        Self {
            size,
            attacks: 0,
            in_rows: false,
            in_columns: false,
            on_edge: [true; 4],
            on_two_edges: [true; 4],
        }
    }

    pub const fn is_empty(&self) -> bool {
        self.attacks == 0
    }

    /// Notes each attack of `queen` on `others`, through any between, and says if there was one.
    pub fn add(&mut self, queen: Square, others: &[Square]) -> bool {
        let mut is_attacked = false;
        for &other in others.iter().filter(|&&other| queen.attacks(other)) {
            let (in_row, in_column) = (queen.rank() == other.rank(), queen.file() == other.file());
            let line = match (queen.file() < other.file()) == (queen.rank() < other.rank()) {
                _ if in_row || in_column => STRAIGHT,
                true => RISING,
                false => FALLING,
            };
            self.attacks |= line & if queen.distance(other) == 1 { NEAR } else { FAR };
            self.in_rows |= in_row;
            self.in_columns |= in_column;
            // Most texts soon have a fault away from every edge, and may have millions more.
            if self.on_two_edges.contains(&true) {
                let is_on =
                    edges(self.size).map(|edge| edge.contains(queen) || edge.contains(other));
                for edge in 0..4 {
                    self.on_edge[edge] &= is_on[edge];
                    self.on_two_edges[edge] &= is_on[edge] || is_on[(edge + 1) % 4];
                }
            }
            is_attacked = true;
        }
        is_attacked
    }

    pub fn suspects(&self, sample: &Sample) -> Vec<Suspect> {
        // A program has a queen to a row, or else to a column.
        if self.is_empty() || self.in_rows && self.in_columns {
            return vec![];
        }
        let possible = FLAWS.iter().filter(|(_, overlooks)| self.attacks & !overlooks == 0);
        let possible: Vec<_> = possible.copied().collect();
        let those = |test: &dyn Fn(Attacks) -> bool| -> Vec<_> {
            possible.iter().copied().filter(|&(_, overlooks)| test(overlooks)).collect()
        };

        let program = |overlooks| Program::overlooking(self.size, overlooks);
        let mut same = those(&|flaw| sample.different.is_some_and(|it| program(flaw).prints(it)));
        if same.is_empty() {
            same = those(&|flaw| self.starts_with(flaw, sample.first));
        }
        if !same.is_empty() {
            return self.named(same, Evidence::FaultsAndBoards);
        }
        let is_no_chance =
            |_: &_| sample.faulty >= ENOUGH_BOARDS || self.is_right_until_last(sample.first);
        if let Some(evidence) = self.of_a_short_test().filter(is_no_chance) {
            return vec![Cause::OffByOne.by(evidence)];
        }
        let is_narrowest =
            |flaw| possible.iter().all(|&(_, other)| other == flaw || other & !flaw != 0);
        self.named(those(&is_narrowest), Evidence::Faults)
    }

    /// Signs that the test has every line, but that its loop leaves one queen out.
    fn of_a_short_test(&self) -> Option<Evidence> {
        let edge = edges(self.size).into_iter().zip(self.on_edge).find(|&(_, always)| always);
        let lines = [STRAIGHT, FALLING, RISING].iter().filter(|&line| self.attacks & line != 0);
        let is_neighbours = self.attacks & FAR == 0 && lines.count() > 1;
        // On a small board, two edges hold most of the squares.
        let is_rim = self.size.get() > 5 && self.on_two_edges.contains(&true);
        edge.map(|(edge, _)| Evidence::FaultsOnEdge(edge))
            .or(is_rim.then_some(Evidence::FaultsOnRim))
            .or(is_neighbours.then_some(Evidence::FaultsBetweenNeighbours))
    }

    /// Whether the first board is where a correct search first stands one queen short, and one more.
    fn is_right_until_last(&self, first: &[SquareSet]) -> bool {
        first.first().filter(|board| board.len() == self.size.into()).is_some_and(|&board| {
            let ours = Program::one_short(self.size).boards(1, |_| true);
            ours.first().is_some_and(|&ours| (ours - board).is_empty())
        })
    }

    /// Whether a program with this flaw starts with these boards, from whichever corner it works.
    fn starts_with(&self, flaw: Attacks, first: &[SquareSet]) -> bool {
        // A mirror turns one direction of diagonal into the other.
        let flaws =
            if matches!(flaw, FALLING | RISING) { vec![FALLING, RISING] } else { vec![flaw] };
        let turned = |board: &SquareSet, symmetry: Symmetry| -> SquareSet {
            board.iter().map(|queen| symmetry.apply(queen, self.size)).collect()
        };
        !first.is_empty()
            && flaws.into_iter().any(|flaw| {
                let ours = Program::overlooking(self.size, flaw).boards(first.len(), |_| true);
                Symmetry::ALL.iter().any(|&symmetry| {
                    ours.iter().map(|board| turned(board, symmetry)).eq(first.iter().copied())
                })
            })
    }

    fn named(&self, flaws: Vec<(Cause, Attacks)>, evidence: Evidence) -> Vec<Suspect> {
        let name = |(cause, _)| match cause {
            Cause::Columns if self.in_rows => Cause::Rows.by(evidence),
            _ => cause.by(evidence),
        };
        let mut suspects: Vec<_> = flaws.into_iter().map(name).collect();
        suspects.dedup();
        suspects
    }
}

//! The rule of attack in the form that backtracking needs: bit masks that take a queen, or give
//! her back, in a few operations, and tell all the attacked squares of a row or column at once.

use super::Size;

/// The shift that keeps a difference of two coordinates from going negative.
const BIAS: u8 = Size::MAX.get() - 1;

/// Rows and columns mirror each other, so data on both is kept in pairs indexed by axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Column,
}

/// A row or a column. A mirror keeps attacks, so a search may count rows from either end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lane {
    pub axis: Axis,
    pub index: u8,
}

/// The lines and diagonals that hold a queen. No two of the queens may conflict.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Threats {
    taken: [u32; 2],
    sums: u64,
    /// Numbered both ways, so that either axis reads them with a shift.
    differences: [u64; 2],
}

impl Threats {
    /// Adds the queen at `offset` along `lane`, or takes her away.
    pub fn toggle(&mut self, lane: Lane, offset: u8) {
        let (own, other) = (lane.axis as usize, 1 - lane.axis as usize);
        self.taken[own] ^= 1 << lane.index;
        self.taken[other] ^= 1 << offset;
        self.sums ^= 1 << (lane.index + offset);
        self.differences[own] ^= 1 << (BIAS + offset - lane.index);
        self.differences[other] ^= 1 << (BIAS + lane.index - offset);
    }

    /// One bit for each line of `axis` that has a queen.
    pub fn taken(&self, axis: Axis) -> u32 {
        self.taken[axis as usize]
    }

    /// One bit for each attacked square of a `lane` that has no queen.
    pub fn along(&self, lane: Lane) -> u32 {
        let own = lane.axis as usize;
        let diagonals = self.sums >> lane.index | self.differences[own] >> (BIAS - lane.index);
        self.taken[1 - own] | diagonals as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Position;

    #[test]
    fn every_form_of_the_rule_agrees_with_geometry() {
        let size = Size::MAX;
        for queen in size.squares().iter() {
            let board = Position::empty(size).with_queens(queen.into()).unwrap();
            let mut threats = Threats::default();
            threats.toggle(Lane { axis: Axis::Row, index: queen.rank() }, queen.file());
            let masked = |axis, index: u8, offset: u8| {
                (threats.taken(axis) >> index | threats.along(Lane { axis, index }) >> offset) & 1
            };
            let (reach, sight) = (queen.reach(size), board.sight(queen));
            for square in (size.squares() - queen.into()).iter() {
                let files = square.file().abs_diff(queen.file());
                let ranks = square.rank().abs_diff(queen.rank());
                let in_line = files == 0 || ranks == 0 || files == ranks;
                let forms = [
                    queen.attacks(square),
                    reach.contains(square),
                    board.shared(queen, square).is_some(),
                    masked(Axis::Row, square.rank(), square.file()) == 1,
                    masked(Axis::Column, square.file(), square.rank()) == 1,
                ];
                assert_eq!(forms, [in_line; 5], "{queen} and {square}");
                assert!(in_line || !sight.contains(square));
            }
        }
    }
}

//! Bit masks that give all the safe squares of a row or column at once.

use crate::board::{Line, Size, Square};

/// The shift that keeps a difference of two coordinates from going negative.
const BIAS: u8 = Size::MAX.get() - 1;

/// Rows and columns mirror each other, so data on both is kept in pairs indexed by axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    Row,
    Column,
}

/// A line as a search counts it: `index`, and each offset along it, run from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lane {
    pub axis: Axis,
    pub index: u8,
}

impl Lane {
    pub fn line(self, size: Size) -> Line {
        match self.axis {
            Axis::Row => Line::Row(self.square(0, size).rank()),
            Axis::Column => Line::Column(self.index),
        }
    }

    pub fn square(self, offset: u8, size: Size) -> Square {
        match self.axis {
            Axis::Row => size.square(self.index, offset),
            Axis::Column => size.square(offset, self.index),
        }
    }
}

/// The lines and diagonals that hold a queen. No two of the queens may conflict.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Threats {
    taken: [u32; 2],
    rising: u64,
    /// Numbered both ways, so that either axis reads them with a shift.
    falling: [u64; 2],
}

impl Threats {
    /// Adds the queen at `offset` along `lane`, or takes it away.
    pub fn toggle(&mut self, lane: Lane, offset: u8) {
        let (own, other) = (lane.axis as usize, 1 - lane.axis as usize);
        self.taken[own] ^= 1 << lane.index;
        self.taken[other] ^= 1 << offset;
        self.rising ^= 1 << (lane.index + offset);
        self.falling[own] ^= 1 << (BIAS + offset - lane.index);
        self.falling[other] ^= 1 << (BIAS + lane.index - offset);
    }

    /// One bit for each line of `axis` that has a queen.
    pub fn taken(&self, axis: Axis) -> u32 {
        self.taken[axis as usize]
    }

    /// One bit for each attacked square of a `lane` that has no queen.
    pub fn along(&self, lane: Lane) -> u32 {
        let own = lane.axis as usize;
        let diagonals = self.rising >> lane.index | self.falling[own] >> (BIAS - lane.index);
        self.taken[1 - own] | diagonals as u32
    }
}

//! Lanes as a trace counts them: the index, and each offset along it, run from the top left.

use crate::board::{Axis, Lane, Line, Size, Square};

impl Lane {
    pub(super) fn line(self, size: Size) -> Line {
        match self.axis {
            Axis::Row => Line::Row(self.square(0, size).rank()),
            Axis::Column => Line::Column(self.index),
        }
    }

    pub(super) fn square(self, offset: u8, size: Size) -> Square {
        match self.axis {
            Axis::Row => size.square(self.index, offset),
            Axis::Column => size.square(offset, self.index),
        }
    }
}

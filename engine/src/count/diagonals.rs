//! Sets of diagonals as `u64`: the rising ones in the low 32 bits, the falling ones in the high.
//!
//! In each direction the diagonals that cross both halves of the board come first, from bit 0.
//! The rest wrap round, so a bit above those means one thing for the upper half and another for the
//! lower. Only the shared ones are ever compared between halves.

use crate::board::Size;

/// The numbering of one board's diagonals.
#[derive(Clone, Copy)]
pub struct Diagonals {
    n: u8,
}

impl Diagonals {
    pub fn new(size: Size) -> Self {
        Self { n: size.get() }
    }

    /// The two diagonals through a square.
    pub fn through(self, row: u8, column: u8) -> u64 {
        let bit = |along: u8| 1u64 << ((row + along).wrapping_sub(self.n.div_ceil(2)) % 32);
        bit(column) | bit(self.n - 1 - column) << 32
    }

    /// The two diagonals through a square of the middle row.
    pub fn through_middle(self, column: u8) -> u64 {
        self.through(self.n / 2, column)
    }

    /// How many diagonals of each direction cross both halves.
    pub fn shared(self) -> u32 {
        (u32::from(self.n) / 2 * 2).saturating_sub(1)
    }

    /// Whether a filling of one half shares no diagonal with its own half turn.
    pub fn fits_own_turn(self, filling: u64) -> bool {
        [filling as u32, (filling >> 32) as u32].into_iter().all(|direction| {
            direction & direction.reverse_bits().unbounded_shr(32 - self.shared()) == 0
        })
    }
}

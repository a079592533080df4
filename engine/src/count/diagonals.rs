//! Sets of diagonals as `u64`.
//!
//! | Bits | Hold |
//! |---|---|
//! | 0 and 1 | The [`FLAGS`] |
//! | From 2 | The diagonals that cross both halves of the board, from the shortest to the longest |
//! | From 40 | The rest, which mean one thing in the upper half and another in the lower |

use crate::board::Size;

/// Two bits that are no diagonals, but keep an upper and a lower filling apart as if they were.
pub const FLAGS: [u64; 2] = [1, 2];

const FIRST_UNSHARED: u8 = 40;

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
        let (last, half) = (self.n - 1, self.n / 2);
        let bit = |direction: u8, along: u8| match (row + along).abs_diff(last) {
            0 => 4 * half - 2 + direction,
            off if off < half => {
                4 * (half - off) - 2 + 2 * direction + u8::from(row + along < last)
            }
            off => FIRST_UNSHARED + 2 * (off - half) + direction,
        };
        1 << bit(0, column) | 1 << bit(1, last - column)
    }

    /// How many of the lowest bits are compared between the halves.
    pub fn shared(self) -> u32 {
        u32::from(self.n) / 2 * 4
    }

    /// Whether a filling of one half shares no diagonal with its own half turn, which keeps the two
    /// longest diagonals and swaps each of the others with its neighbour in the numbering.
    pub fn fits_own_turn(self, filling: u64) -> bool {
        let filling = filling & ((1 << self.shared()) - 1);
        let longest = filling >> self.shared().saturating_sub(2);
        longest == 0 && filling & filling >> 1 & 0x5555_5555_5555_5554 == 0
    }
}

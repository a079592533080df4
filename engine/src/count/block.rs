//! The kernel: tests one upper filling against a whole block of lower ones at a time.

use std::array::from_fn;

use bytemuck::{cast, cast_slice_mut};
use wide::{u8x16, u64x2};

const VECTORS: usize = 2;
/// The most lower fillings in a block.
pub const CAPACITY: usize = 128 * VECTORS;

/// Diagonals are looked up this many at a time.
const GROUP: usize = 6;
/// The first bit of each group: three a direction cover the 17 shared diagonals of 18×18.
const GROUPS: [usize; 6] = [0, GROUP, 2 * GROUP, 32, 32 + GROUP, 32 + 2 * GROUP];

/// One bit for each lower filling of the block.
type Members = [u64x2; VECTORS];

/// An index of some lower fillings, rebuilt in place for each block.
pub struct Block {
    shared: u64,
    /// For each group and each set of its diagonals, the members that leave them all free.
    tables: Box<[[Members; 1 << GROUP]; GROUPS.len()]>,
}

impl Block {
    pub fn new(shared: u32) -> Self {
        let shared = (1 << shared) - 1;
        Self { shared: shared << 32 | shared, tables: Box::new([[[u64x2::ZERO; VECTORS]; _]; _]) }
    }

    /// The pairs that share no diagonal, given at most [`CAPACITY`] `lowers`.
    pub fn count(&mut self, uppers: &[u64], lowers: &[u64]) -> u64 {
        self.index(lowers);
        // A byte gains at most 8 for each vector, and must not overflow.
        uppers.chunks(255 / (8 * VECTORS)).map(|uppers| self.matches(uppers)).sum()
    }

    fn index(&mut self, lowers: &[u64]) {
        let mut free = [[u64x2::ZERO; VECTORS]; 64];
        for (slot, lower) in
            cast_slice_mut::<_, u64>(free.as_flattened_mut()).iter_mut().zip(lowers)
        {
            *slot = !(lower & self.shared);
        }
        // From a filling's free diagonals in each row to a diagonal's free members.
        transpose(&mut free);
        // Bit 63 is never shared, so every member leaves it free; the empty slots do not.
        let everyone = free[63];
        for (table, first) in self.tables.iter_mut().zip(GROUPS) {
            table[0] = everyone;
            for bit in 0..GROUP {
                let (without, with) = table.split_at_mut(1 << bit);
                for (with, &without) in with.iter_mut().zip(&*without) {
                    *with = both(without, free[first + bit]);
                }
            }
        }
    }

    fn matches(&self, uppers: &[u64]) -> u64 {
        let mut counts = u8x16::ZERO;
        for &upper in uppers {
            let entry =
                |group: usize| self.tables[group][(upper >> GROUPS[group]) as usize % (1 << GROUP)];
            for vector in (1..GROUPS.len()).map(entry).fold(entry(0), both) {
                counts += u8x16::from_array(
                    cast::<_, [u8; 16]>(vector).map(|byte| byte.count_ones() as u8),
                );
            }
        }
        counts.to_array().into_iter().map(u32::from).sum::<u32>().into()
    }
}

fn both(a: Members, b: Members) -> Members {
    from_fn(|vector| a[vector] & b[vector])
}

/// Transposes the 64×64 matrix of bits in each lane, by swapping ever smaller squares.
fn transpose(rows: &mut [Members; 64]) {
    swap_squares::<32>(rows);
    swap_squares::<16>(rows);
    swap_squares::<8>(rows);
    swap_squares::<4>(rows);
    swap_squares::<2>(rows);
    swap_squares::<1>(rows);
}

fn swap_squares<const SIDE: usize>(rows: &mut [Members; 64]) {
    let low_bits = u64x2::splat(u64::MAX / ((1 << SIDE) + 1));
    for band in rows.chunks_exact_mut(2 * SIDE) {
        let (top, bottom) = band.split_at_mut(SIDE);
        for (top, bottom) in top.as_flattened_mut().iter_mut().zip(bottom.as_flattened_mut()) {
            let difference = (*top >> SIDE as u32 ^ *bottom) & low_bits;
            *top ^= difference << SIDE as u32;
            *bottom ^= difference;
        }
    }
}

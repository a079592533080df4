//! The kernel: tests one upper filling against a whole block of lower ones at a time.

use std::array::from_fn;

use bytemuck::{cast, cast_slice_mut};
use wide::{u8x16, u32x4};

/// How many of a filling's lowest bits are compared.
pub const WIDTH: usize = 32;

const MOST_VECTORS: usize = 4;
/// The most lower fillings in a block.
pub const CAPACITY: usize = 128 * MOST_VECTORS;

/// The bits are looked up in groups: the first bit of each, and how many it has.
const GROUPS: [(usize, usize); 5] = [(0, 7), (7, 7), (14, 6), (20, 6), (26, 6)];
const TABLE: usize = 1 << 7;

/// One bit for each lower filling of the block.
type Members<const VECTORS: usize> = [u32x4; VECTORS];
/// For each set of a group's diagonals, the members that leave them all free.
type Table<const VECTORS: usize> = [Members<VECTORS>; TABLE];
type Tables<const VECTORS: usize> = [Table<VECTORS>; GROUPS.len()];

/// Room for an index of some lower fillings, which is rebuilt in place for each block.
pub struct Block(Vec<u32x4>);

impl Block {
    pub fn new() -> Self {
        Self(vec![u32x4::ZERO; GROUPS.len() * TABLE * MOST_VECTORS])
    }

    /// The pairs that share no diagonal, given at most [`CAPACITY`] `lowers`.
    pub fn count(&mut self, uppers: &[u64], lowers: &[u64]) -> u64 {
        match lowers.len().div_ceil(128) {
            ..=1 => self.count_in::<1>(uppers, lowers),
            2 => self.count_in::<2>(uppers, lowers),
            3 => self.count_in::<3>(uppers, lowers),
            _ => self.count_in::<MOST_VECTORS>(uppers, lowers),
        }
    }

    #[inline(never)]
    fn count_in<const VECTORS: usize>(&mut self, uppers: &[u64], lowers: &[u64]) -> u64 {
        let tables = self.0.as_chunks_mut::<VECTORS>().0.as_chunks_mut().0;
        let tables = tables.first_chunk_mut().expect("there is room for the most vectors");
        index(tables, lowers);
        // A byte gains at most 8 for each upper filling, and must not overflow.
        uppers.chunks(255 / 8).map(|uppers| matches(tables, uppers)).sum()
    }
}

fn index<const VECTORS: usize>(tables: &mut Tables<VECTORS>, lowers: &[u64]) {
    let mut free = [[u32x4::ZERO; VECTORS]; WIDTH];
    for (slot, &lower) in cast_slice_mut::<_, u32>(free.as_flattened_mut()).iter_mut().zip(lowers) {
        *slot = !lower as u32;
    }
    // From a filling's free diagonals in each row to a diagonal's free members.
    transpose(&mut free);
    // The fillings were dealt to the lanes in turn.
    let dealt = |lane| lowers.len().saturating_sub(lane).div_ceil(4 * VECTORS);
    let lane = |lane| ((1u64 << dealt(lane)) - 1) as u32;
    let everyone = from_fn(|vector| u32x4::from_array(from_fn(|at| lane(4 * vector + at))));
    for (table, (first, len)) in tables.iter_mut().zip(GROUPS) {
        table[0] = everyone;
        for (bit, &free) in free[first..][..len].iter().enumerate() {
            let (without, with) = table.split_at_mut(1 << bit);
            for (with, &without) in with.iter_mut().zip(&*without) {
                *with = both(without, free);
            }
        }
    }
}

fn matches<const VECTORS: usize>(tables: &Tables<VECTORS>, uppers: &[u64]) -> u64 {
    let (mut counts, mut overlaps) = (u8x16::ZERO, 0);
    for &upper in uppers {
        let entry = |group: usize| {
            let (first, len) = GROUPS[group];
            tables[group][(upper as u32 >> first) as usize % (1 << len)]
        };
        let fitting = (1..GROUPS.len()).map(entry).fold(entry(0), both);
        // Matches are so rare that the vectors can nearly always be counted as one.
        let (mut once, mut twice) = (fitting[0], u32x4::ZERO);
        for &vector in &fitting[1..] {
            twice |= once & vector;
            once |= vector;
        }
        if cast::<_, [u64; 2]>(twice) == [0; 2] {
            counts += ones(once);
        } else {
            overlaps += fitting.into_iter().map(|vector| total(ones(vector))).sum::<u64>();
        }
    }
    total(counts) + overlaps
}

/// The set bits in each byte.
fn ones(vector: u32x4) -> u8x16 {
    u8x16::from_array(cast::<_, [u8; 16]>(vector).map(|byte| byte.count_ones() as u8))
}

fn total(bytes: u8x16) -> u64 {
    bytes.to_array().into_iter().map(u32::from).sum::<u32>().into()
}

fn both<const VECTORS: usize>(a: Members<VECTORS>, b: Members<VECTORS>) -> Members<VECTORS> {
    from_fn(|vector| a[vector] & b[vector])
}

/// Transposes the 32×32 matrix of bits in each lane, by swapping ever smaller squares.
fn transpose<const VECTORS: usize>(rows: &mut [Members<VECTORS>; WIDTH]) {
    swap_squares::<16, VECTORS>(rows);
    swap_squares::<8, VECTORS>(rows);
    swap_squares::<4, VECTORS>(rows);
    swap_squares::<2, VECTORS>(rows);
    swap_squares::<1, VECTORS>(rows);
}

fn swap_squares<const SIDE: usize, const VECTORS: usize>(rows: &mut [Members<VECTORS>; WIDTH]) {
    let low_bits = u32x4::splat(u32::MAX / ((1 << SIDE) + 1));
    for band in rows.chunks_exact_mut(2 * SIDE) {
        let (top, bottom) = band.split_at_mut(SIDE);
        for (top, bottom) in top.as_flattened_mut().iter_mut().zip(bottom.as_flattened_mut()) {
            let difference = (*top >> SIDE as u32 ^ *bottom) & low_bits;
            *top ^= difference << SIDE as u32;
            *bottom ^= difference;
        }
    }
}

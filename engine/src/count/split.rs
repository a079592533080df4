//! The ways to share the columns between the two halves of the board.

use super::{
    side::{Rank, Ranks},
    subsets::subsets,
};
use crate::board::Size;

/// Every split that must be counted, in an order where neighbours agree on the columns to the right.
pub struct Splits {
    size: Size,
    choices: Vec<Choice>,
}

impl Splits {
    pub fn new(size: Size) -> Self {
        let half = size.get() / 2;
        let choices = subsets(2 * half, half.into())
            .take_while(|&bits| bits <= (1 << (2 * half)) / 2)
            .map(|bits| Choice { bits, len: 2 * half })
            .filter(|choice| choice.images().iter().all(|&image| choice.bits <= image));
        Self { size, choices: choices.collect() }
    }

    pub fn len(&self) -> usize {
        self.middles() * self.choices.len()
    }

    /// The middle queen moves fastest, since a step of hers changes one quadrant at most.
    pub fn get(&self, index: usize) -> Split {
        let middle = self.is_odd().then_some((index % self.middles()) as u8);
        Split { choice: self.choices[index / self.middles()], middle }
    }

    fn middles(&self) -> usize {
        if self.is_odd() { self.size.into() } else { 1 }
    }

    fn is_odd(&self) -> bool {
        self.size.get() % 2 == 1
    }
}

/// Which columns hold their queen in the upper half, the lower half and the middle row.
#[derive(Clone, Copy)]
pub struct Split {
    choice: Choice,
    middle: Option<u8>,
}

impl Split {
    /// The column of the middle row's queen, on an odd board.
    pub fn middle(self) -> Option<u8> {
        self.middle
    }

    pub fn upper_columns(self) -> u32 {
        self.columns(self.choice)
    }

    pub fn lower_columns(self) -> u32 {
        self.columns(self.choice.flipped())
    }

    /// The ranks of the left and the right side.
    pub fn sides(self) -> Ranks {
        let (half, n) = (self.choice.len / 2, self.choice.len + u8::from(self.middle.is_some()));
        let ends = [self.upper_columns(), self.lower_columns()];
        let rank = |[upper, lower]: [u32; 2]| Rank::new(upper % (1 << half), lower % (1 << half));
        Ranks::new(rank(ends), rank(ends.map(|columns| reversed(columns, n))))
    }

    /// How many splits this one stands for, itself included.
    pub fn weight(self) -> u64 {
        let same = self.choice.images().into_iter().filter(|&image| image == self.choice.bits);
        4 / (1 + same.count() as u64)
    }

    /// Whether a half turn of the board gives the same split.
    pub fn survives_half_turn(self) -> bool {
        let Choice { bits, len } = self.choice;
        self.choice.mirrored().flipped().bits == bits && self.middle.is_none_or(|at| at == len / 2)
    }

    /// The chosen columns, with a gap left for the middle queen's.
    fn columns(self, Choice { bits, .. }: Choice) -> u32 {
        self.middle.map_or(bits, |at| bits >> at << (at + 1) | (bits % (1 << at)))
    }
}

/// One bit for each column but the middle queen's, set if the upper half has it.
#[derive(Clone, Copy)]
struct Choice {
    bits: u32,
    len: u8,
}

impl Choice {
    /// Left and right change places.
    fn mirrored(self) -> Self {
        Self { bits: reversed(self.bits, self.len), ..self }
    }

    /// Top and bottom change places.
    fn flipped(self) -> Self {
        Self { bits: self.bits ^ ((1 << self.len) - 1), ..self }
    }

    fn images(self) -> [u32; 3] {
        [self.mirrored().bits, self.flipped().bits, self.mirrored().flipped().bits]
    }
}

fn reversed(bits: u32, len: u8) -> u32 {
    bits.reverse_bits().unbounded_shr(32 - u32::from(len))
}

//! The ways to share the columns between the two halves of the board.

use std::iter::successors;

use crate::board::Size;

/// Every split that must be counted, in an order where neighbours agree on the central columns.
pub struct Splits {
    size: Size,
    choices: Vec<Choice>,
}

impl Splits {
    pub fn new(size: Size) -> Self {
        let half = size.get() / 2;
        let choices = successors(Some((1 << half) - 1), |&bits| next_with_as_many_ones(bits))
            .take_while(|&bits| bits <= (1 << (2 * half)) / 2)
            .map(|bits| Choice { bits, len: 2 * half })
            .filter(|choice| choice.images().iter().all(|&image| choice.bits <= image));
        Self { size, choices: choices.collect() }
    }

    pub fn len(&self) -> usize {
        let middles = if self.is_odd() { self.size.into() } else { 1 };
        middles * self.choices.len()
    }

    pub fn get(&self, index: usize) -> Split {
        let middle = self.is_odd().then_some((index / self.choices.len()) as u8);
        Split { choice: self.choices[index % self.choices.len()], middle }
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

    pub fn upper_columns(self) -> impl Iterator<Item = u8> {
        self.columns(self.choice.bits)
    }

    pub fn lower_columns(self) -> impl Iterator<Item = u8> {
        self.columns(self.choice.flipped().bits)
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

    /// The columns that `bits` names, from the centre outwards.
    fn columns(self, bits: u32) -> impl Iterator<Item = u8> {
        let len = self.choice.len;
        (0..len)
            .rev()
            .filter(move |bit| bits >> bit & 1 == 1)
            .map(move |bit| if bit % 2 == 0 { bit / 2 } else { len - 1 - bit / 2 })
            .map(move |column| column + u8::from(self.middle.is_some_and(|at| at <= column)))
    }
}

/// One bit for each column but the middle queen's, set if the upper half has it. The bits go in
/// pairs, left and right, from the edges (lowest) to the centre.
#[derive(Clone, Copy)]
struct Choice {
    bits: u32,
    len: u8,
}

impl Choice {
    /// Left and right change places.
    fn mirrored(self) -> Self {
        const LEFT: u32 = 0x5555_5555;
        Self { bits: (self.bits & LEFT) << 1 | self.bits >> 1 & LEFT, ..self }
    }

    /// Top and bottom change places.
    fn flipped(self) -> Self {
        Self { bits: self.bits ^ ((1 << self.len) - 1), ..self }
    }

    fn images(self) -> [u32; 3] {
        [self.mirrored().bits, self.flipped().bits, self.mirrored().flipped().bits]
    }
}

/// The next larger number with as many bits set (Gosper's method).
pub fn next_with_as_many_ones(bits: u32) -> Option<u32> {
    let carried = bits + (bits & bits.wrapping_neg());
    Some(carried | (bits ^ carried).checked_shr(bits.trailing_zeros() + 2)?)
}

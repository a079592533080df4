//! A backtracking program whose test may overlook some attacks. Running it tells what a student's
//! program with the same fault would print.

use std::ops::ControlFlow;

use crate::board::{Size, Square, SquareSet, bits};

/// A set of kinds of attack: three kinds of line, each between neighbours or further apart.
pub(super) type Attacks = u8;

pub(super) const STRAIGHT: Attacks = 0b00_00_11;
pub(super) const FALLING: Attacks = 0b00_11_00;
pub(super) const RISING: Attacks = 0b11_00_00;
pub(super) const NEAR: Attacks = 0b01_01_01;
pub(super) const FAR: Attacks = 0b10_10_10;

/// A run gives up after so many queens. That counts each flaw's boards on the largest board that is
/// counted, but for the flaw that overlooks all that is [`FAR`], which is counted up to 8×8.
const MOST_QUEENS: u32 = 12_000_000;
const LARGEST_COUNTED: u8 = 10;

#[derive(Clone, Copy)]
pub(super) struct Program {
    pub size: Size,
    /// It prints a board once it has so many queens.
    pub rows: u8,
    pub overlooks: Attacks,
}

/// The squares of a row that queens above attack: straight down, falling and rising.
type Shadows = [u32; 3];

struct Run<F> {
    program: Program,
    columns: Vec<u8>,
    queens_left: u32,
    print: F,
}

impl Program {
    pub const fn overlooking(size: Size, overlooks: Attacks) -> Self {
        Self { size, rows: size.get(), overlooks }
    }

    pub const fn one_short(size: Size) -> Self {
        Self { size, rows: size.get() - 1, overlooks: 0 }
    }

    /// What a search counts if each call's count takes the place of the last one's: that of the branch
    /// which always takes the last safe square.
    pub fn overwritten_count(size: Size) -> u64 {
        let mut queens = SquareSet::EMPTY;
        for row in 0..size.get() {
            let squares = (0..size.get()).rev().map(|column| size.square(row, column));
            let mut safe =
                squares.filter(|&square| queens.iter().all(|queen| !queen.attacks(square)));
            let Some(last) = safe.next() else { return 0 };
            queens.insert(last);
        }
        1
    }

    /// Hands each index list to `print`, in order. It breaks if that does, or if it gives up.
    pub fn run(self, print: impl FnMut(&[u8]) -> ControlFlow<()>) -> ControlFlow<()> {
        Run { program: self, columns: vec![], queens_left: MOST_QUEENS, print }.fill([0; 3], [0; 3])
    }

    /// Whether it surely prints `count` boards.
    pub fn prints(self, count: u64) -> bool {
        if self.size.get() > LARGEST_COUNTED {
            return false;
        }
        let mut printed = 0;
        let run = self.run(|_| {
            printed += 1;
            go_on_if(printed <= count)
        });
        run.is_continue() && printed == count
    }

    /// The first of its boards that are `wanted`, up to `most` of them.
    pub fn boards(self, most: usize, mut wanted: impl FnMut(&[u8]) -> bool) -> Vec<SquareSet> {
        let mut boards = vec![];
        let _ = self.run(|columns| {
            if wanted(columns) {
                boards.push(self.squares(columns).collect());
            }
            go_on_if(boards.len() < most)
        });
        boards
    }

    fn squares(self, columns: &[u8]) -> impl Iterator<Item = Square> {
        (0..).zip(columns).map(move |(row, &column)| self.size.square(row, column))
    }
}

const fn go_on_if(condition: bool) -> ControlFlow<()> {
    if condition { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

impl<F: FnMut(&[u8]) -> ControlFlow<()>> Run<F> {
    /// `near` is cast by the previous queen, and `far` by those before her.
    fn fill(&mut self, near: Shadows, far: Shadows) -> ControlFlow<()> {
        let Program { size, rows, overlooks } = self.program;
        if self.columns.len() == usize::from(rows) {
            return (self.print)(&self.columns);
        }
        let mut open = size.mask();
        for (index, line) in [STRAIGHT, FALLING, RISING].into_iter().enumerate() {
            let seen =
                |range: Attacks, shadow| if overlooks & line & range == 0 { shadow } else { 0 };
            open &= !(seen(NEAR, near[index]) | seen(FAR, far[index]));
        }
        let far = [near[0] | far[0], (near[1] | far[1]) << 1, (near[2] | far[2]) >> 1];
        for column in bits(open) {
            self.queens_left -= 1;
            go_on_if(self.queens_left > 0)?;
            self.columns.push(column);
            self.fill([1 << column, 1 << column << 1, 1 << column >> 1], far)?;
            self.columns.pop();
        }
        ControlFlow::Continue(())
    }
}

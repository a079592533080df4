//! Lists the ways to fill half of the board, given its columns, by joining its two quadrants.

use std::array::from_fn;

use super::{
    diagonals::{Diagonals, FLAGS},
    list::List,
    quadrant::{Column, Quadrant},
    side::{Rank, Ranks},
    subsets::subsets,
};
use crate::board::{Size, bits};

#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    Top,
    Bottom,
}

/// The diagonals of each way to fill a half whose side does not outrank the left and the right.
#[derive(Default)]
pub struct Fillings {
    pub all: List,
    /// Those whose side ranks as the higher of the left and the right.
    pub high: Vec<u64>,
    /// Those whose side ranks as the lower, if that is another rank.
    pub low: Vec<u64>,
}

/// The rows along one edge, counted from it.
pub struct Half {
    size: Size,
    edge: Edge,
    middle: Option<u8>,
    squares: Vec<Column>,
    left: Quadrant,
    right: Quadrant,
    fillings: Fillings,
}

impl Half {
    pub fn new(size: Size, edge: Edge) -> Self {
        let [left, right] = from_fn(|_| Quadrant::new(size.get() / 2));
        let squares = squares(size, edge, None);
        Self { size, edge, middle: None, squares, left, right, fillings: Fillings::default() }
    }

    /// Puts a queen on every row and each of `columns`, clear of one another and of the queen in
    /// the `middle` row. `sides` are the ranks of the left and the right.
    pub fn fillings(&mut self, columns: u32, middle: Option<u8>, sides: Ranks) -> &Fillings {
        if self.middle != middle {
            (self.middle, self.squares) = (middle, squares(self.size, self.edge, middle));
        }
        let (n, height) = (self.size.get(), self.size.get() / 2);
        let every_row = (1 << height) - 1;
        let (on_left, on_right) = (columns & every_row, columns >> (n - height) << (n - height));
        self.left.set_columns(from_the_right(&self.squares, on_left));
        self.right.set_columns(from_the_right(&self.squares, on_right));
        let central = (columns != on_left | on_right).then(|| &self.squares[usize::from(height)]);

        // Beside a side of the higher rank, the one opposite must not outrank the lower.
        let [is_high, is_above_low] =
            if self.edge == Edge::Top { FLAGS } else { [FLAGS[1], FLAGS[0]] };
        let Fillings { all, high, low } = &mut self.fillings;
        all.truncate(0);
        high.clear();
        low.clear();
        for left_rows in subsets(height, on_left.count_ones()) {
            let mut join = |right_rows, queen| {
                let (rank, start) = (Rank::new(left_rows, right_rows), all.len());
                if rank > sides.high {
                    return;
                }
                let flags = (u64::from(rank == sides.high) * is_high)
                    | (u64::from(rank > sides.low) * is_above_low);
                let (left, right) =
                    (self.left.fillings(left_rows), self.right.fillings(right_rows));
                all.extend_with_pairs(left, right, queen | flags);
                if rank == sides.high {
                    high.extend(&all.as_slice()[start..]);
                } else if rank == sides.low {
                    low.extend(&all.as_slice()[start..]);
                }
            };
            let rest = every_row ^ left_rows;
            match central {
                None => join(rest, 0),
                Some(column) => bits(rest)
                    .map(|row| (row, column[usize::from(row)]))
                    .filter(|&(_, queen)| queen != 0)
                    .for_each(|(row, queen)| join(rest ^ 1 << row, queen)),
            }
        }
        &self.fillings
    }
}

/// The order in which neighbouring splits agree longest.
fn from_the_right(squares: &[Column], columns: u32) -> impl Iterator<Item = &Column> {
    (0..squares.len()).rev().filter(move |at| columns >> at & 1 == 1).map(|at| &squares[at])
}

/// Every column of the half, less the squares that the queen in the `middle` row attacks.
fn squares(size: Size, edge: Edge, middle: Option<u8>) -> Vec<Column> {
    let (n, diagonals) = (size.get(), Diagonals::new(size));
    let square = |depth: u8, column: u8| {
        if depth >= n / 2 || middle.is_some_and(|at| at.abs_diff(column) == n / 2 - depth) {
            return 0;
        }
        diagonals.through(if edge == Edge::Top { depth } else { n - 1 - depth }, column)
    };
    (0..n).map(|column| from_fn(|depth| square(depth as u8, column))).collect()
}

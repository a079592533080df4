//! Lists the ways to fill half of the board, given its columns, by joining its two quadrants.

use std::array::from_fn;

use super::{
    diagonals::{Diagonals, FLAGS},
    list::List,
    quadrant::Quadrant,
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
    /// For each column, the diagonals through each of its squares.
    squares: Vec<Vec<u64>>,
    left: Quadrant,
    right: Quadrant,
    fillings: Fillings,
}

impl Half {
    pub fn new(size: Size, edge: Edge) -> Self {
        let [left, right] = from_fn(|_| Quadrant::new(size.get() / 2));
        let (n, diagonals) = (size.get(), Diagonals::new(size));
        let row = |depth| if edge == Edge::Top { depth } else { n - 1 - depth };
        let column = |at| (0..n / 2).map(|depth| diagonals.through(row(depth), at)).collect();
        let squares = (0..n).map(column).collect();
        Self { size, edge, squares, left, right, fillings: Fillings::default() }
    }

    /// Puts a queen on every row and each of `columns`, clear of one another and of the queen in
    /// the `middle` row. `sides` are the ranks of the left and the right.
    pub fn fillings(&mut self, columns: u32, middle: Option<u8>, sides: Ranks) -> &Fillings {
        let (n, height) = (self.size.get(), self.size.get() / 2);
        let attacked = middle.filter(|_| height > 0).map_or(0, |at| self.attacked_from_middle(at));
        let every_row = (1 << height) - 1;
        let (on_left, on_right) = (columns & every_row, columns >> (n - height) << (n - height));
        self.left.set_columns(on_left, &self.squares);
        self.right.set_columns(on_right, &self.squares);
        let central = (columns != on_left | on_right).then(|| &self.squares[usize::from(height)]);

        // Beside a side of the higher rank, the one opposite must not outrank the lower.
        let [is_high, is_above_low] =
            if self.edge == Edge::Top { FLAGS } else { [FLAGS[1], FLAGS[0]] };
        let Fillings { all, high, low } = &mut self.fillings;
        all.truncate(0);
        high.clear();
        low.clear();
        for left_rows in subsets(height, on_left.count_ones()) {
            let left = self.left.fillings(left_rows);
            if left.is_empty() {
                continue;
            }
            let mut join = |right_rows, queen| {
                let (rank, start) = (Rank::new(left_rows, right_rows), all.len());
                if rank > sides.high {
                    return;
                }
                let flags = (u64::from(rank == sides.high) * is_high)
                    | (u64::from(rank > sides.low) * is_above_low);
                let right = self.right.fillings(right_rows);
                all.extend_with_pairs(left, right, queen | flags, attacked);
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
                    .filter(|&(_, queen)| queen & attacked == 0)
                    .for_each(|(row, queen)| join(rest ^ 1 << row, queen)),
            }
        }
        &self.fillings
    }

    /// The diagonals by which a queen in the middle row reaches into this half.
    fn attacked_from_middle(&self, column: u8) -> u64 {
        let own = Diagonals::new(self.size).through(self.size.get() / 2, column);
        let beside = [column.wrapping_sub(1), column + 1].into_iter();
        let entered = beside.filter_map(|at| self.squares.get(usize::from(at))?.last());
        own & entered.fold(0, |all, square| all | square)
    }
}

//! Lists the ways to put a queen on each of some columns of a quadrant, by the rows that they take.

use std::ops::Range;

use super::{
    list::{List, sift},
    subsets::subsets,
};
use crate::board::bits;

/// The most rows in half of a board.
pub const ROWS: usize = 10;

/// The diagonals through each of a half's squares in one column, or 0 where no queen may stand.
pub type Column = [u64; ROWS];

/// Adds one column at a time, and keeps the work on the columns that the next call starts with.
pub struct Quadrant {
    height: u8,
    /// Each column so far, with the length of `fillings` before it.
    columns: Vec<(Column, usize)>,
    fillings: List,
    /// For each set of k rows, where the ways to fill them from the first k columns are.
    by_rows: Vec<Range<usize>>,
}

impl Quadrant {
    pub fn new(height: u8) -> Self {
        let (mut fillings, mut by_rows) = (List::default(), vec![0..0; 1 << height]);
        by_rows[0] = 0..fillings.select(&[0], |_| true).len();
        Self { height, columns: Vec::new(), fillings, by_rows }
    }

    pub fn set_columns<'a>(&mut self, columns: impl Iterator<Item = &'a Column>) {
        for (index, column) in columns.enumerate() {
            if let Some((kept, start)) = self.columns.get(index) {
                if kept == column {
                    continue;
                }
                self.fillings.truncate(*start);
                self.columns.truncate(index);
            }
            self.push(column);
        }
    }

    /// The ways to fill `rows`, which are as many as the columns.
    pub fn fillings(&self, rows: u32) -> &[u64] {
        &self.fillings.as_slice()[self.by_rows[rows as usize].clone()]
    }

    fn push(&mut self, column: &Column) {
        let start = self.fillings.len();
        let newest = start - self.columns.last().map_or(0, |&(_, start)| start);
        self.columns.push((*column, start));
        let open = (0..ROWS).fold(0, |open, row| open | u32::from(column[row] != 0) << row);
        self.fillings.grow(newest * ROWS, |old, slots| {
            let mut len = 0;
            for rows in subsets(self.height, self.columns.len() as u32) {
                let first = len;
                for row in bits(rows & open) {
                    let queen = column[usize::from(row)];
                    let others = &old[self.by_rows[rows as usize ^ 1 << row].clone()];
                    len = sift(others, slots, len, |other| (other | queen, other & queen == 0));
                }
                self.by_rows[rows as usize] = start + first..start + len;
            }
            len
        });
    }
}

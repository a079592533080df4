//! Lists the ways to put a queen on each of some columns of a quadrant, by the rows that they take.

use std::ops::Range;

use super::{
    list::{List, sift},
    subsets::subsets,
};
use crate::board::bits;

/// Adds one column at a time, and keeps the work on the columns that the next call starts with.
pub struct Quadrant {
    height: u8,
    /// Each column so far, with the length of `fillings` before it.
    columns: Vec<(usize, usize)>,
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

    /// `squares` has the diagonals through each square, column by column.
    pub fn set_columns(&mut self, columns: u32, squares: &[Vec<u64>]) {
        // From the right, where neighbouring splits agree longest.
        let chosen = (0..squares.len()).rev().filter(|column| columns >> column & 1 == 1);
        for (index, column) in chosen.enumerate() {
            if let Some(&(kept, start)) = self.columns.get(index) {
                if kept == column {
                    continue;
                }
                self.fillings.truncate(start);
                self.columns.truncate(index);
            }
            self.push(column, &squares[column]);
        }
    }

    /// The ways to fill `rows`, which are as many as the columns.
    pub fn fillings(&self, rows: u32) -> &[u64] {
        &self.fillings.as_slice()[self.by_rows[rows as usize].clone()]
    }

    fn push(&mut self, column: usize, squares: &[u64]) {
        let start = self.fillings.len();
        let newest = start - self.columns.last().map_or(0, |&(_, start)| start);
        self.columns.push((column, start));
        self.fillings.grow(newest * squares.len(), |old, slots| {
            let mut len = 0;
            for rows in subsets(self.height, self.columns.len() as u32) {
                let first = len;
                for row in bits(rows) {
                    let queen = squares[usize::from(row)];
                    let others = &old[self.by_rows[rows as usize ^ 1 << row].clone()];
                    len = sift(others, slots, len, |other| (other | queen, other & queen == 0));
                }
                self.by_rows[rows as usize] = start + first..start + len;
            }
            len
        });
    }
}

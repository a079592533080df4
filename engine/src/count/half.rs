//! Lists the ways to fill half of the board, given its columns.

use std::{iter::successors, ops::Range};

use super::{diagonals::Diagonals, list::List, split::next_with_as_many_ones};
use crate::board::bits;

/// Adds one column at a time, and keeps the work on the columns that the next call starts with.
pub struct Half {
    diagonals: Diagonals,
    rows: Range<u8>,
    middle: Option<u8>,
    columns: Vec<u8>,
    /// For each set of k rows, the ways to fill them from the first k of `columns`.
    by_rows: Vec<List>,
}

impl Half {
    pub fn new(diagonals: Diagonals, rows: Range<u8>) -> Self {
        let mut by_rows = vec![List::default(); 1 << rows.len()];
        by_rows[0].extend_with_queen(&[0], 0);
        Self { diagonals, rows, middle: None, columns: Vec::new(), by_rows }
    }

    /// The diagonals of each way to put a queen on every row and each of `columns`, clear of one
    /// another and of the middle row's queen.
    pub fn fillings(&mut self, columns: impl Iterator<Item = u8>, middle: Option<u8>) -> &[u64] {
        if self.middle != middle {
            self.middle = middle;
            self.columns.clear();
        }
        for (index, column) in columns.enumerate() {
            if self.columns.get(index) != Some(&column) {
                self.columns.truncate(index);
                self.push(column);
            }
        }
        self.by_rows[self.by_rows.len() - 1].as_slice()
    }

    fn push(&mut self, column: u8) {
        self.columns.push(column);
        let taken = self.middle.map_or(0, |at| self.diagonals.through_middle(at));
        let first = (1 << self.columns.len()) - 1;
        let row_sets = successors(Some(first), |&rows| next_with_as_many_ones(rows));
        for rows in row_sets.take_while(|rows| rows >> self.rows.len() == 0) {
            let (smaller, rest) = self.by_rows.split_at_mut(rows as usize);
            let list = &mut rest[0];
            list.clear();
            for row in bits(rows) {
                let queen = self.diagonals.through(self.rows.start + row, column);
                if queen & taken == 0 {
                    list.extend_with_queen(smaller[rows as usize ^ 1 << row].as_slice(), queen);
                }
            }
        }
    }
}

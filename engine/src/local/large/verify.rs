//! A check of the result that uses none of the search's bookkeeping.

use std::iter::repeat_n;

use super::error::{Error, try_collect};

/// Whether queens in these columns, one a row, fill a square board and leave each other in peace.
/// It takes one pass.
///
/// # Errors
///
/// If there is not enough memory for five bits a queen.
pub fn is_solution(columns: &[u32]) -> Result<bool, Error> {
    let size = columns.len();
    // The columns, then the rising diagonals, then the falling ones.
    let mut seen = try_collect(repeat_n(0u32, size / 32 * 5 + 5))?;
    let mut is_new = |line: usize| {
        let (word, bit) = (&mut seen[line / 32], 1 << (line % 32));
        *word ^= bit;
        *word & bit != 0
    };
    Ok(columns.iter().enumerate().all(|(row, &column)| {
        let column = column as usize;
        column < size
            && is_new(column)
            && is_new(size + row + column)
            && is_new(4 * size + row - column)
    }))
}

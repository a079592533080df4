//! Counts the solutions that a quarter turn leaves unchanged. Their queens come in fours, so plain
//! backtracking is only a few levels deep.

use crate::board::Size;

pub fn unchanged(size: Size) -> u64 {
    let n = size.get();
    match n % 4 {
        0 => completions(n, 0),
        1 => completions(n, lines(n, n / 2, n / 2)),
        _ => 0,
    }
}

fn completions(n: u8, taken: u128) -> u64 {
    let row = taken.trailing_ones() as u8;
    if row >= n {
        return 1;
    }
    let place = |taken, (row, column)| {
        let queen = lines(n, row, column);
        (taken & queen == 0).then_some(taken | queen)
    };
    let turns = |column| {
        let (far_row, far_column) = (n - 1 - row, n - 1 - column);
        [(row, column), (column, far_row), (far_row, far_column), (far_column, row)]
    };
    (0..n)
        .filter_map(|column| turns(column).into_iter().try_fold(taken, place))
        .map(|taken| completions(n, taken))
        .sum()
}

/// The row, column and two diagonals through a square, with the rows in the lowest bits.
fn lines(n: u8, row: u8, column: u8) -> u128 {
    1 << row | 1 << (n + column) | 1 << (2 * n + row + column) | 1 << (5 * n + row - column)
}

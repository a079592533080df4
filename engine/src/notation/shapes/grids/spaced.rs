//! Grids whose empty squares are spaces, so that a row is only a queen and her indent.

use crate::{
    board::Size,
    notation::{text::Text, tokens::marks},
};

/// Calls `add` with the token of each row's queen and the row's cells.
pub fn for_each_row(text: &Text, mut add: impl FnMut(usize, &[Option<usize>])) {
    let lines = text.tokens.written_lines().filter(|(span, _)| span.len() == 1);
    let queens: Vec<_> = lines
        .filter_map(|(span, line)| {
            let is_queen = line.trim_matches(' ').chars().map(marks::usual).eq([marks::QUEEN]);
            is_queen.then(|| (span.start, line.len() - line.trim_start().len()))
        })
        .collect();
    let indents = || queens.iter().map(|&(_, indent)| indent);
    let Some((left, right)) = indents().min().zip(indents().max()) else { return };
    // A square may be several characters wide.
    let pitch =
        (1..=4).rfind(|&pitch| indents().all(|it| (it - left).is_multiple_of(pitch))).unwrap_or(1);
    let width = (right - left) / pitch + 1;
    for &(at, indent) in queens.iter().filter(|_| (4..=Size::MAX.into()).contains(&width)) {
        let mut cells = vec![None; width];
        cells[(indent - left) / pitch] = Some(at);
        add(at, &cells);
    }
}

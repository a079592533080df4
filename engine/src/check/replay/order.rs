//! Which queens a new one replaces, for programs that overwrite a queen and never remove her.

use super::log::Move;
use crate::board::{Line, Square};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    /// One queen to a row.
    Rows,
    Columns,
    /// Now a row and now a column, as it sees fit.
    Lines,
    /// Any square, so it must remove each queen.
    Squares,
}

impl Order {
    /// The rows or the columns, whichever the search never leaps ahead in.
    pub fn likely(moves: &[Move]) -> Self {
        let leaps = |index: fn(&Move) -> i8| {
            let placed = || moves.iter().filter(|it| !it.removes).map(|it| i16::from(index(it)));
            let strides = || placed().zip(placed().skip(1)).map(|(from, to)| to - from);
            strides().filter(|&by| by > 1).count().min(strides().filter(|&by| by < -1).count())
        };
        let repeats = |index: fn(&Move) -> i8| moves.iter().all(|it| index(it) == index(&moves[0]));
        let (rows, columns) = (leaps(|it| it.row), leaps(|it| it.column));
        // Queens in a single row are a search by columns that has no test of rows.
        // A log of tries leaps in neither. Its first queen is safe, so its second try is in the next line,
        // and so is its third.
        let starts_across =
            matches!(moves, [a, b, ..] if a.row == b.row && a.column != b.column && !b.removes);
        let is_columns = columns < rows
            || columns == rows
                && starts_across
                && !repeats(|it| it.row)
                && matches!(moves.get(2), Some(c) if c.column == moves[1].column && !c.removes)
            || moves.len() > 2 && repeats(|it| it.row);
        if is_columns { Self::Columns } else { Self::Rows }
    }

    /// How many of `queens` stay when one goes on `square`.
    pub fn kept(self, queens: &[Square], square: Square) -> usize {
        let replaces = |queen: &Square| {
            let (in_row, in_column) =
                (queen.rank() == square.rank(), queen.file() == square.file());
            match self {
                Self::Rows => in_row,
                Self::Columns => in_column,
                Self::Lines => in_row || in_column,
                Self::Squares => in_row && in_column,
            }
        };
        queens.iter().position(replaces).unwrap_or(queens.len())
    }

    /// The line that a queen on `square` fills.
    pub fn line(self, square: Square) -> Line {
        if self == Self::Columns { Line::Column(square.file()) } else { Line::Row(square.rank()) }
    }
}

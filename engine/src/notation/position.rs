//! From a board as it is written to a position, or to the reason why it is none.

use super::{
    board::{Board, Cell},
    error::ReadError,
    text::Text,
    tokens::marks::{BLOCKED, GIVEN},
    way::{HashMark, Shape, Way},
};
use crate::board::{Position, PositionError, Size, SquareError, SquareSet};

/// `is_usual` says whether most boards of the text have as many entries.
pub fn position(
    text: &Text,
    board: &Board,
    way: Way,
    size: Size,
    is_usual: bool,
) -> Result<Position, ReadError> {
    board.damage.as_deref().cloned().map_or(Ok(()), Err)?;
    let (line, found) =
        (text.line(board.tokens.start), board.entries.saturating_sub(way.skipped()));
    match board.shape {
        Shape::Pairs | Shape::Squares => {}
        _ if found == size.into() => {}
        Shape::Lists if !is_usual => {
            return Err(ReadError::ListLength { line, found, expected: size.into() });
        }
        _ => return Err(ReadError::other_size(size, found)),
    }
    let mut queens = SquareSet::EMPTY;
    for (index, cell) in board.queens(way).enumerate() {
        match cell.square(size) {
            Some(square) if !queens.contains(square) => queens.insert(square),
            _ => return Err(misplaced(text, board, way, size, (index, cell))),
        }
    }
    let marked = |mark| board.with_mark(mark).filter_map(|cell| cell.square(size)).collect();
    let blocked =
        if way.hash == Some(HashMark::Blocked) { marked(BLOCKED) } else { SquareSet::EMPTY };
    Ok(Position::new(size, marked(GIVEN), blocked)?.with_queens(queens)?)
}

/// For a queen that is off the board, or on a square that has one.
fn misplaced(
    text: &Text,
    board: &Board,
    way: Way,
    size: Size,
    (index, cell): (usize, Cell),
) -> ReadError {
    let (first, last) = (text.line(board.tokens.start), text.line(board.tokens.end - 1));
    let line = if last - first + 1 == board.entries { first + index } else { first };
    let (base, is_repeated) = (i32::from(way.counted_from_one), cell.square(size).is_some());
    let (key, entry) =
        if way.by_columns { (cell.column, cell.row) } else { (cell.row, cell.column) };
    let (pair, entry) = (format!("{}, {}", key + base, entry + base), entry + base);
    let has_zero = board.cells.iter().any(|cell| cell.column == 0);
    match (board.shape, board.cells[index].square(Size::MAX), usize::try_from(entry)) {
        (Shape::Squares, Some(named), _) => {
            let square = Size::MAX.square(named.rank(), named.file());
            match is_repeated {
                true => SquareError::Repeated(square).into(),
                false => PositionError::OffBoard(square, size).into(),
            }
        }
        (Shape::Pairs, ..) if is_repeated => ReadError::PairRepeated { line, text: pair },
        (Shape::Pairs, ..) => ReadError::PairOffBoard { line, text: pair, size },
        (.., Ok(column)) if column == size.into() && has_zero => ReadError::MixedBase(size.get()),
        (.., Ok(column)) => ReadError::ColumnOffBoard { line, column, size },
        _ => ReadError::Unexpected { line, text: entry.to_string() },
    }
}

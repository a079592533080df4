//! The piece placement of Forsyth–Edwards Notation, on boards of any size: `1Q2/3Q/4/4`.

use super::{
    Format, ReadError, Reading, board_size,
    fields::{fields, number, split_digits},
    lines::Line,
    plain_board,
};
use crate::board::{Position, SquareSet};

const PIECES: &str = "kqrbnpKQRBNP";

/// Whether `field` of `line` is a placement rather than a date, a path or a fraction.
pub fn is_placement(field: &str, line: &str) -> bool {
    let is_row = |row: &str| !row.starts_with('0') && row.chars().all(char::is_alphanumeric);
    let is_plain = field.chars().all(|c| c.is_ascii_digit() || c == '/' || PIECES.contains(c));
    let is_likely = match field.matches('/').count() {
        0 => false,
        1 | 2 => field.split('/').all(|row| row.len() <= 3) && is_plain && line.starts_with(field),
        _ => is_plain || field.contains(char::is_numeric),
    };
    is_likely && !field.starts_with('/') && field.split('/').all(is_row)
}

pub fn read(lines: &[&Line]) -> Result<Reading, ReadError> {
    let mut positions = Vec::new();
    for line in lines {
        for field in fields(&line.body) {
            if field.contains('/') {
                positions.push(placement(field, line.number)?);
            } else if !is_game_state(field) {
                return Err(ReadError::unexpected(line.number, field));
            }
        }
    }
    Ok(Reading::new(Format::Fen, positions))
}

/// The side to move, castling rights or a move count.
fn is_game_state(field: &str) -> bool {
    field.chars().all(|c| "wbkq-".contains(c.to_ascii_lowercase())) || number(field).is_some()
}

fn placement(text: &str, line: usize) -> Result<Position, ReadError> {
    let text = text.trim_end_matches('/');
    let size = board_size(text.split('/').count())?;
    let mut queens = SquareSet::EMPTY;
    for (row, mut rest) in (0..size.get()).zip(text.split('/')) {
        let mut found = 0;
        while let Some(c) = rest.chars().next() {
            if matches!(c, 'Q' | 'q') {
                if found < size.into() {
                    queens.insert(size.square(row, found as u8));
                }
                (found, rest) = (found + 1, &rest[1..]);
            } else if PIECES.contains(c) {
                return Err(ReadError::OtherPieces(c));
            } else {
                let (digits, after) = split_digits(rest);
                let gap: u8 = digits.parse().map_err(|_| ReadError::unexpected(line, rest))?;
                (found, rest) = (found + usize::from(gap), after);
            }
        }
        if found != size.into() {
            let (row, expected) = (usize::from(row) + 1, size.into());
            return Err(ReadError::RowLength { line, row, found, expected });
        }
    }
    plain_board(size, queens)
}

pub fn write(position: &Position) -> Option<String> {
    let (size, queens) = (position.size(), position.queens());
    let mut text = String::new();
    for row in 0..size.get() {
        let mut start = 0;
        for column in 0..=size.get() {
            let is_end = column == size.get();
            if is_end || queens.contains(size.square(row, column)) {
                if column > start {
                    text += &(column - start).to_string();
                }
                text.push(if is_end { '/' } else { 'Q' });
                start = column + 1;
            }
        }
    }
    text.pop();
    // With no slash, `1` would be an index list.
    text.contains('/').then_some(text)
}

//! Square lists: `b4 d5`.

use super::{
    Format, ReadError, Reading, board_size,
    fields::{fields, groups},
    lines::{Gap, Line},
    plain_board, row,
};
use crate::board::{Position, Size, Square, SquareError, SquareSet};

/// Whether `text` starts as a square does. A mistyped square passes, to be named in an error.
pub fn is_name(text: &str) -> bool {
    match without_piece(text).as_bytes() {
        // `X000` is a row of a grid.
        [letter, b'0', ..] => letter.is_ascii_alphabetic() && !row::is_marks(text),
        [letter, b'1'..=b'9', ..] => letter.is_ascii_alphabetic(),
        _ => false,
    }
}

/// Drops the piece from `Qb4`, but not the file from `q4`.
fn without_piece(text: &str) -> &str {
    let name = text.strip_prefix(['Q', 'q', '♛', '♕']);
    name.filter(|name| name.starts_with(char::is_alphabetic)).unwrap_or(text)
}

pub fn read(lines: &[&Line], stated: Option<Size>, current: Size) -> Result<Reading, ReadError> {
    let mut lists = Vec::new();
    for line in lines {
        if line.caption.contains("block") || line.caption.contains("given") {
            return Err(ReadError::NeedsGrid);
        }
        let mut is_titled = line.gap == Gap::Title || !line.caption.is_empty();
        for group in groups(&line.body) {
            let names = fields(group).map(|name| without_piece(name.trim_end_matches('.')));
            lists.push((is_titled, names.map(str::parse).collect::<Result<Vec<Square>, _>>()?));
            is_titled = false;
        }
    }
    let all = lists.iter().flat_map(|(_, list)| list);
    let side = all.map(|square| square.file().max(square.rank()) + 1).max().unwrap_or(1);
    let size = stated.unwrap_or(board_size(side.into())?.max(current));

    // Lists that fill a board stand apart. Shorter ones run on until a title, unless it is each
    // queen that has a title.
    let are_boards = lists.iter().any(|(_, list)| list.len() >= usize::from(side).max(4));
    let titles_part = lists.iter().any(|(is_titled, list)| !is_titled || list.len() > 1);
    let mut positions = Vec::new();
    for board in lists.chunk_by(|_, (is_titled, _)| !(are_boards || titles_part && *is_titled)) {
        let mut queens = SquareSet::EMPTY;
        for &square in board.iter().flat_map(|(_, list)| list) {
            if queens.contains(square) {
                return Err(SquareError::Repeated(square).into());
            }
            queens.insert(square);
        }
        positions.push(plain_board(size, queens)?);
    }
    Ok(Reading::new(Format::Squares, positions))
}

pub fn write(position: &Position) -> String {
    let text = format!("{}: {}", position.size(), position.queens());
    text.trim_end().replace(',', " ")
}

//! The piece placement of Forsyth–Edwards Notation, on boards of any size: `1Q2/3Q/4/4`.

use crate::notation::{
    board::{Board, Cell},
    contents::Contents,
    error::{ReadError, excerpt},
    runs::Run,
    text::Text,
    tokens::Kind,
    way::Shape,
};

/// The side to move, castling rights, a square to capture on and two counts of moves.
const STATE_FIELDS: usize = 5;

pub fn find(contents: &mut Contents, _: &[Run]) {
    for at in 0..contents.text.len() {
        let text = &contents.text;
        // With one row there is no slash, and only the side to move tells a FEN.
        let is_one_square = text.kind(at) == Kind::Marks
            && text.spelling(at) == "Q"
            && matches!(text.spelling(at + 1), "w" | "b");
        if text.kind(at) == Kind::Fen || is_one_square {
            let state = (at + 1..).take(STATE_FIELDS).take_while(|&at| is_game_state(text, at));
            let (end, mut queens) = (at + 1 + state.count(), vec![]);
            let entries = text.spelling(at).split('/').count();
            let damage = read(text.spelling(at), entries, text.line(at), &mut queens).err();
            contents
                .add(Board { entries, ..Board::new(Shape::Fen, at..end, queens) }.damaged(damage));
        }
    }
}

fn is_game_state(text: &Text, at: usize) -> bool {
    let is_letters =
        text.spelling(at).bytes().all(|byte| b"wbkq-".contains(&byte.to_ascii_lowercase()));
    text.kind(at) == Kind::Number || matches!(text.kind(at), Kind::Word | Kind::Marks) && is_letters
}

fn read(
    placement: &str,
    expected: usize,
    line: usize,
    queens: &mut Vec<Cell>,
) -> Result<(), ReadError> {
    for (row, mut rest) in placement.split('/').enumerate() {
        let mut found = 0;
        while let Some(c) = rest.chars().next() {
            if matches!(c, 'Q' | 'q') {
                queens.push(Cell::new(row as i64, found as i64));
                (found, rest) = (found + 1, &rest[1..]);
            } else if "krbnpKRBNP".contains(c) {
                return Err(ReadError::OtherPieces(c));
            } else {
                let (digits, after) =
                    rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
                let empty: u8 = digits
                    .parse()
                    .map_err(|_| ReadError::Unexpected { line, text: excerpt(rest) })?;
                (found, rest) = (found + usize::from(empty), after);
            }
        }
        if found != expected {
            return Err(ReadError::RowLength { line, row: row + 1, found, expected });
        }
    }
    Ok(())
}

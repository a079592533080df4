//! The piece placement of Forsyth–Edwards Notation, on boards of any size: `1Q2/3Q/4/4`.

use crate::notation::{
    boards::{Cell, State},
    error::{ReadError, excerpt},
    proposal::{POINT, Proposal, Question},
    text::Text,
    tokens::Kind,
    way::Shape,
};

/// The side to move, castling rights, a square to capture on and two counts of moves.
const STATE_FIELDS: usize = 5;

pub fn propose(question: &Question) -> Option<Proposal> {
    let text = question.text;
    // With one row there is no slash, and only the side to move tells a FEN.
    let is_one_square = |at| {
        text.kind(at) == Kind::Marks
            && text.spelling(at) == "Q"
            && matches!(text.spelling(at + 1), "w" | "b")
    };
    let placements =
        || (0..text.len()).filter(|&at| text.kind(at) == Kind::Fen || is_one_square(at));
    let rows = |at| text.spelling(at).split('/').count();
    let mut proposal = Proposal::new(Shape::Fen);
    for at in placements() {
        let state = (at + 1..).take(STATE_FIELDS).take_while(|&at| is_game_state(text, at)).count();
        proposal.claim(at..at + 1 + state, POINT * (rows(at).min(26).pow(2) + state) as u64);
    }
    let size = match question.size_for(rows(placements().next()?)) {
        Ok(size) => size,
        Err(error) => return Some(proposal.refused(error)),
    };
    proposal.way.size = Some(size);
    for at in placements() {
        let (line, expected) = (text.line(at), rows(at));
        let mut state = State::Sound;
        for (row, squares) in text.spelling(at).split('/').enumerate() {
            match read_row(squares, row, line, &mut proposal) {
                Err(error) => return Some(proposal.refused(error)),
                Ok(found) if found == expected => {}
                Ok(found) => {
                    let flaw = || ReadError::RowLength { line, row: row + 1, found, expected };
                    state = proposal.flawed(State::Damaged, flaw);
                }
            }
        }
        if expected != size.into() {
            state =
                state.max(proposal.flawed(State::Misfit, || ReadError::other_size(size, expected)));
        }
        proposal.boards.finish(line, expected, state);
    }
    Some(proposal)
}

fn is_game_state(text: &Text, at: usize) -> bool {
    let is_letters =
        text.spelling(at).bytes().all(|byte| b"wbkq-".contains(&byte.to_ascii_lowercase()));
    text.kind(at) == Kind::Number || matches!(text.kind(at), Kind::Word | Kind::Marks) && is_letters
}

/// Adds the row's queens, and gives its number of squares.
fn read_row(
    mut rest: &str,
    row: usize,
    line: usize,
    proposal: &mut Proposal,
) -> Result<usize, ReadError> {
    let mut found = 0;
    while let Some(c) = rest.chars().next() {
        if matches!(c, 'Q' | 'q') {
            proposal.boards.add_queen(Cell::new(row as i64, found as i64));
            (found, rest) = (found + 1, &rest[1..]);
        } else if "krbnpKRBNP".contains(c) {
            return Err(ReadError::OtherPieces(c));
        } else {
            let (digits, after) =
                rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
            let empty: u8 =
                digits.parse().map_err(|_| ReadError::Unexpected { line, text: excerpt(rest) })?;
            (found, rest) = (found + usize::from(empty), after);
        }
    }
    Ok(found)
}

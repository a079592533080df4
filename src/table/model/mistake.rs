//! The move that lost a puzzle's only solution.

use queens_engine::{
    board::{Position, Square, SquareSet},
    game::Game,
};

use super::steps;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// Of the wrong queens and crosses on the board, the one that has stood longest.
    pub square: Square,
    pub is_queen: bool,
    /// How long ago the board was last right, in the game's moves and in presses of Undo.
    pub moves_back: usize,
    pub steps_back: usize,
}

impl Mistake {
    /// `None` if the board is right, or if Undo no longer reaches a board that was.
    pub fn find(game: &Game, solution: SquareSet) -> Option<Self> {
        let boards = steps::boards(game);
        let wrong: Vec<_> =
            boards.iter().map(|&(_, board)| wrong_squares(board, solution)).collect();
        let steps_back = wrong.iter().position(|it| it.is_empty())?;
        let age = |&square: &Square| wrong.iter().take_while(|it| it.contains(square)).count();
        let square = wrong.first()?.iter().max_by_key(age)?;
        let moves_back = boards[steps_back].0;
        Some(Self { square, is_queen: !solution.contains(square), moves_back, steps_back })
    }
}

pub fn wrong_squares((position, crosses): (Position, SquareSet), solution: SquareSet) -> SquareSet {
    (position.queens() - solution) | (crosses & solution)
}

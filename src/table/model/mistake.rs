//! The move that lost a puzzle's only solution.

use queens_engine::{
    board::{Square, SquareSet},
    game::Game,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// Of the wrong queens and crosses on the board, the one that has stood longest.
    pub square: Square,
    pub is_queen: bool,
    /// How many moves ago the board was last right.
    pub moves_back: usize,
}

impl Mistake {
    /// `None` if the board is right, or if Undo no longer reaches a board that was.
    pub fn find(game: &Game, solution: SquareSet) -> Option<Self> {
        let wrong: Vec<_> = game
            .boards()
            .map(|(position, crosses)| (position.queens() - solution) | (crosses & solution))
            .collect();
        let moves_back = wrong.iter().rev().position(|it| it.is_empty())?;
        let age =
            |&square: &Square| wrong.iter().rev().take_while(|it| it.contains(square)).count();
        let square = wrong.last()?.iter().max_by_key(age)?;
        Some(Self { square, is_queen: !solution.contains(square), moves_back })
    }
}

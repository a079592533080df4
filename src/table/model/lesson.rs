use queens_engine::{
    board::{Position, SquareSet},
    game::{Game, Move},
    reason::{Deduction, Hint},
};

use super::advice::{Advice, Depth};

/// A worked step, which introduces a level of the journey and does not count as help.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// With the simpler steps that lead up to it.
    pub game: Game,
    pub deduction: Deduction,
}

impl Lesson {
    pub fn new(position: &Position, crosses: SquareSet, deduction: Deduction) -> Self {
        let mut game = Game::new(position.cleared());
        for change in position
            .queens()
            .iter()
            .map(Move::Place)
            .chain([Move::Cross(crosses & position.safe())])
        {
            game.play(change);
        }
        Self { game, deduction }
    }

    pub(super) fn advice(&self) -> Advice {
        let hint =
            Hint::Deduced { deduction: self.deduction.clone(), crosses: self.game.crosses() };
        Advice { hint, depth: Depth::Offer }
    }
}

//! The lesson that opens a level of the journey: any new rules, and then a step for the player to make.
//! It does not count as help.

use std::rc::Rc;

use queens_engine::{
    board::{Position, SquareSet},
    game::{Game, Move},
    reason::{Deduction, Hint},
};
use queens_ui::board::model::Intent;
use queens_worker::FoundHint;

use super::advice::{Advice, Depth};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Goal,
    Diagonals,
    Holes,
    GivenQueens,
    Regions,
}

impl Rule {
    /// Those that a level is the first to need.
    pub const fn new_in(level: u8) -> &'static [Self] {
        match level {
            1 => &[Self::Goal, Self::Diagonals, Self::Holes],
            3 => &[Self::GivenQueens],
            4 => &[Self::Regions],
            _ => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// Those still to be shown, before the step.
    pub rules: &'static [Rule],
    /// With the simpler steps that lead up to this one.
    pub game: Rc<Game>,
    pub deduction: Deduction,
    pub advice: Advice,
    /// The step's squares that the player has crossed so far.
    pub crossed: SquareSet,
    /// Whether the last press was no part of the step.
    pub has_strayed: bool,
}

impl Lesson {
    pub fn new(level: u8, position: &Position, crosses: SquareSet, deduction: Deduction) -> Self {
        let mut game = Game::new(position.cleared());
        for change in position
            .queens()
            .iter()
            .map(Move::Place)
            .chain([Move::Cross(crosses & position.safe())])
        {
            game.play(change);
        }
        let hint = Hint::Deduced { deduction: deduction.clone(), crosses: game.crosses() };
        let advice = Advice::new(
            &FoundHint { hint, proof: None, only_solution: None },
            &game,
            Depth::Reason,
        );
        Self {
            rules: Rule::new_in(level),
            game: game.into(),
            deduction,
            advice,
            crossed: SquareSet::EMPTY,
            has_strayed: false,
        }
    }

    /// Whether all has been said, and the move is the player's.
    pub fn awaits_move(&self) -> bool {
        self.rules.is_empty() && self.advice.is_at_last_step()
    }

    pub(super) fn advance(&mut self) {
        self.has_strayed = false;
        match self.rules {
            [_, rest @ ..] => self.rules = rest,
            [] => self.advice.advance(),
        }
    }

    /// Returns the game after the step, once the player has made all of it. No other press changes the board,
    /// and none counts while a rule is on show.
    pub(super) fn attempt(&mut self, intent: Intent) -> Option<Game> {
        if !self.rules.is_empty() {
            return None;
        }
        let (queen, ruled_out) = (self.deduction.queen(), self.deduction.ruled_out());
        let (crossed, placed) = match intent {
            Intent::Cycle(square) if self.crossed.contains(square) => {
                (SquareSet::EMPTY, Some(square))
            }
            // A cross on the queen's square is on its way to a queen.
            Intent::Cycle(square) if Some(square) == queen => (square.into(), None),
            Intent::Cycle(square) => (ruled_out & square.into(), None),
            Intent::Cross(squares) => (ruled_out & squares, None),
            Intent::Toggle(square) => (SquareSet::EMPTY, Some(square)),
            Intent::Slide(..) => (SquareSet::EMPTY, None),
        };
        let is_placed = placed.is_some() && placed == queen;
        self.crossed = self.crossed | crossed;
        self.has_strayed = crossed.is_empty() && !is_placed;
        if !self.has_strayed {
            self.advice.step = self.advice.trials.len().saturating_sub(1);
        }
        let mut game = (*self.game).clone();
        let is_done = if queen.is_some() { is_placed } else { self.crossed == ruled_out };
        (is_done && game.play(queen.map_or(Move::Cross(ruled_out), Move::Place))).then_some(game)
    }
}

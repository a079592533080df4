//! The reasoning of a moment, a step at a time and as a hint shows it.

use queens_engine::{
    game::{Game, Move},
    reason::Hint,
    review::Moment,
};
use queens_worker::FoundHint;

use crate::table::model::{Advice, Depth, game_at};

#[derive(Clone, Debug, PartialEq)]
pub struct Showing {
    /// The index of the step.
    pub step: usize,
    /// With the steps before it made.
    pub game: Game,
    pub advice: Advice,
}

impl Showing {
    pub fn is_possible(moment: &Moment) -> bool {
        !moment.steps.is_empty() || moment.proof.is_some()
    }

    pub(super) fn first(moment: &Moment) -> Option<Self> {
        let mut game = game_at(&moment.position, moment.crosses);
        let advice = match moment.steps.first() {
            Some(step) => Advice::of_step(step, &game),
            None => {
                game.play(Move::Place(moment.square));
                let hint = Hint::DeadEnd { proof: None, lift: moment.square.into(), fewest: true };
                let found =
                    FoundHint { hint, proof: Some(moment.proof.clone()?), only_solution: None };
                Advice::new(&found, &game, Depth::Reason)
            }
        };
        Some(Self { step: 0, game, advice })
    }

    /// `None` after the last.
    pub(super) fn next(mut self, moment: &Moment) -> Option<Self> {
        if !self.advice.is_at_last_step() {
            self.advice.advance();
            return Some(self);
        }
        let (made, next) = (moment.steps.get(self.step)?, moment.steps.get(self.step + 1)?);
        self.game.play(made.queen().map_or(Move::Cross(made.ruled_out()), Move::Place));
        Some(Self {
            step: self.step + 1,
            advice: Advice::of_step(next, &self.game),
            game: self.game,
        })
    }

    pub fn is_last(&self, moment: &Moment) -> bool {
        self.advice.is_at_last_step() && self.step + 1 >= moment.steps.len()
    }
}

//! A hint: how much of it is shown, and the change that it offers.

use queens_engine::{
    board::{Position, SquareSet, Unit},
    game::{Game, Move},
    reason::{Deduction, Hint, Shortage, shortage},
};
use queens_worker::FoundHint;

use super::{
    mistake::{Mistake, wrong_squares},
    trial::Trial,
};

/// The first press of Hint says where to look, and the second why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    Nudge,
    Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub hint: Hint,
    pub depth: Depth,
    /// Whether the puzzle has one solution, and all that is on the board agrees with it.
    pub is_right: bool,
    /// If it does not, the earliest wrong move. It is told in place of the hint.
    pub mistake: Option<Mistake>,
    /// The steps of a reason that tries queens, and the one on show.
    pub trials: Vec<Trial>,
    pub step: usize,
}

/// What Apply hint does.
#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    Play(Move),
    GoBack(Mistake),
}

impl Advice {
    pub fn new(found: &FoundHint, game: &Game, depth: Depth) -> Self {
        let mistake = found.only_solution.and_then(|solution| Mistake::find(game, solution));
        let trials = match (&found.hint, &found.proof) {
            (Hint::Deduced { deduction: Deduction::WhatIf { square, chain }, .. }, _) => {
                Trial::steps(Some(*square), &chain.into())
            }
            (_, Some(proof)) if mistake.is_none() => Trial::steps(None, proof),
            _ => vec![],
        };
        Self {
            hint: found.hint.clone(),
            depth,
            is_right: found
                .only_solution
                .is_some_and(|solution| wrong_squares(game.board(), solution).is_empty()),
            mistake,
            trials,
            step: 0,
        }
    }

    /// The reason for a step, where no worker was asked for a hint.
    pub fn of_step(deduction: &Deduction, game: &Game) -> Self {
        let hint = Hint::Deduced { deduction: deduction.clone(), crosses: game.crosses() };
        Self::new(&FoundHint { hint, proof: None, only_solution: None }, game, Depth::Reason)
    }

    /// Shows the reason, then each of its steps, and then the first again.
    pub fn advance(&mut self) {
        match self.depth {
            Depth::Nudge => self.depth = Depth::Reason,
            Depth::Reason => self.step = (self.step + 1) % self.trials.len().max(1),
        }
    }

    pub fn trial(&self) -> Option<&Trial> {
        self.trials.get(self.step).filter(|_| self.depth == Depth::Reason)
    }

    pub fn is_at_last_step(&self) -> bool {
        self.step + 1 >= self.trials.len()
    }

    /// Where the nudge points.
    pub fn focus(&self) -> Vec<Unit> {
        match &self.hint {
            _ if self.mistake.is_some() => vec![],
            Hint::DeadEnd { .. } => {
                self.trials.first().map(|first| first.next).into_iter().collect()
            }
            Hint::Deduced { deduction: Deduction::OnlySquare(forced), .. } => vec![forced.unit],
            Hint::Deduced { deduction: Deduction::Confined { units, .. }, .. } => units.clone(),
            Hint::Deduced { deduction: Deduction::Starves { unit, .. }, .. } => vec![*unit],
            Hint::Deduced { deduction: Deduction::WhatIf { square, .. }, .. }
            | Hint::WrongCross { square, .. }
            | Hint::Completable { square } => vec![Unit::Row(square.rank())],
            _ => vec![],
        }
    }

    pub fn offer(&self) -> Option<Remedy> {
        self.remedy().filter(|_| self.depth == Depth::Reason)
    }

    pub fn remedy(&self) -> Option<Remedy> {
        if let Some(mistake) = self.mistake {
            return Some(Remedy::GoBack(mistake));
        }
        Some(Remedy::Play(match self.hint {
            Hint::Conflict { lift, .. } => Move::Lift(lift.into()),
            Hint::DeadEnd { lift, .. } => Move::Lift(lift),
            Hint::WrongCross { square, .. } => Move::Cross(square.into()),
            Hint::Completable { square } => Move::Place(square),
            Hint::Deduced { ref deduction, .. } => {
                deduction.queen().map_or(Move::Cross(deduction.ruled_out()), Move::Place)
            }
            _ => return None,
        }))
    }
}

/// The squares of a starved `unit` that a hint speaks of, given the crosses that it `relies` on.
/// Crossed squares go unnamed, unless that would make the last one look forced.
pub fn contested(unit: Unit, game: &Game, relies: SquareSet) -> SquareSet {
    let open = (game.position().safe() - relies) & game.position().squares_of(unit);
    Some(open - game.crosses()).filter(|uncrossed| uncrossed.len() > 1).unwrap_or(open)
}

/// The count of diagonals that leaves a board no solution, unless there is a plainer reason.
pub fn shortage_of_board(position: &Position) -> Option<Shortage> {
    shortage(&position.cleared())
        .filter(|count| position.size().is_solvable() && !count.diagonals.is_empty())
}

//! A moment of a solve, and the reasoning that goes with it.

use serde::{Deserialize, Serialize};

use super::turns::Turn;
use crate::{
    board::{Position, RegionMap, Square, SquareSet},
    reason::{Deduction, Goal, Grid, Proof, dead_end_proof},
};

/// Why a moment is worth a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Kind {
    /// The player took long over one move. The steps begin with a hint's, and end with their next queen.
    Think,
    /// A queen lost the solution. The steps rule her square out, and there are none if she was attacked.
    WrongQueen,
    /// A cross lost the solution. The steps put a queen there.
    WrongCross,
    /// A right queen that nothing simple had yet forced. The steps prove her.
    EarlyQueen,
}

/// A place in a solve at which there is something to learn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Moment {
    /// Why it is worth a look.
    pub kind: Kind,
    /// The index of the log's entry that ended the think, or made the move.
    pub entry: usize,
    /// How long the player thought, or played on from the mistake. An early queen costs no time.
    pub milliseconds: u32,
    /// The square of the move; for a think, of the next right queen.
    pub square: Square,
    /// The board that the steps start from.
    pub position: Position,
    /// The player's own crosses on that board.
    pub crosses: SquareSet,
    /// Each holds once those before it are made. Where the techniques fall short, a mistake has none,
    /// and a think has those that there were.
    pub steps: Vec<Deduction>,
    /// Why the board fails with a wrong queen that no steps rule out, if there is a short proof.
    pub proof: Option<Proof>,
    /// Whether its move placed a queen.
    has_queen: bool,
}

impl Moment {
    /// It has no reasoning yet, since most moments are not chosen.
    pub(super) fn new(kind: Kind, turn: &Turn, square: Square, milliseconds: u32) -> Self {
        let (position, crosses) = (turn.before.position, turn.before.crosses);
        Self {
            kind,
            entry: turn.entry,
            milliseconds,
            square,
            position,
            crosses,
            steps: vec![],
            proof: None,
            has_queen: !turn.placed().is_empty(),
        }
    }

    pub(super) fn on(self, position: Position, crosses: SquareSet) -> Self {
        Self { position, crosses, ..self }
    }

    /// The step to practise: the first of the hardest. A think is only about the steps up to the first
    /// queen, and only about the first step if it did not end with a queen.
    pub fn key_step(&self) -> Option<&Deduction> {
        let first_queen = self.steps.iter().position(|step| step.queen().is_some());
        let count = match self.kind {
            Kind::Think if self.has_queen => {
                first_queen.map_or(self.steps.len(), |index| index + 1)
            }
            Kind::Think => 1,
            _ => self.steps.len(),
        };
        self.steps.iter().take(count).rev().max_by_key(|step| step.technique())
    }

    pub(super) fn explained(mut self) -> Self {
        let map = RegionMap::new(&self.position);
        let (grid, square) = (Grid::new(&self.position, &map, self.crosses), self.square);
        let steps = match self.kind {
            Kind::Think => way_on(grid, square),
            Kind::WrongQueen => grid.route(Goal::Cross(square)),
            Kind::WrongCross | Kind::EarlyQueen => grid.route(Goal::Queen(square)),
        };
        if steps.is_none() && self.kind == Kind::WrongQueen {
            let wrong = self.position.with_queens(self.position.queens() | square.into());
            self.proof = wrong.ok().as_ref().and_then(dead_end_proof);
        }
        Self { steps: steps.unwrap_or_default(), ..self }
    }
}

/// The step of a hint, and from there the way to `queen`.
fn way_on(grid: Grid, queen: Square) -> Option<Vec<Deduction>> {
    let first = grid.best_deduction()?;
    let rest = (first.queen() != Some(queen))
        .then(|| grid.after(&first).route(Goal::Queen(queen)))
        .flatten();
    Some([first].into_iter().chain(rest.unwrap_or_default()).collect())
}

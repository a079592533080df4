use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::columns::Columns;
use crate::board::Square;

/// A queen's move within her column. In min-conflicts she may stay where she is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Where she stood.
    pub from: Square,
    /// Where she goes.
    pub to: Square,
}

impl Move {
    pub(super) fn on(board: &Columns, to: Square) -> Self {
        Self { from: board.queen(to.file()), to }
    }
}

/// A move that annealing has weighed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Proposal {
    /// The move.
    pub proposed: Move,
    /// What it adds to the cost.
    pub rise: i16,
    /// The temperature at which it was weighed.
    pub temperature: f64,
    /// Its chance, from 0 to 1.
    pub chance: f64,
    /// Whether it was made.
    pub taken: bool,
}

/// What a step did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// Nothing yet.
    Start,
    /// One of the best moves lowered the cost.
    Improve(Move),
    /// One of the best moves left the cost as it was.
    Sideways(Move),
    /// A climb that was stuck began again from a random board.
    Restart,
    /// A queen under attack went to one of the least attacked squares of her column.
    Repair(Move),
    /// A random move was taken or left.
    Propose(Proposal),
    /// A child was bred: the last of [`Population::children`](super::Population::children).
    Breed,
}

/// Why a search can go no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[display(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// No queen attacks another.
    Solved,
    /// The method has no move that it would make.
    LocalMinimum,
    /// The sideways moves are used up.
    Plateau,
    /// The temperature has fallen to 1/64, where no worse move is ever taken.
    Frozen,
    /// Min-conflicts has taken 1,000 steps, or a genetic algorithm 20,000.
    OutOfSteps,
}

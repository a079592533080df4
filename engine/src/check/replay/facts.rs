//! What a replay tells.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Size, Solution, Square},
    trace::Counters,
};

/// A program's own search, up to its first mistake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Replay {
    /// The size of the board.
    pub size: Size,
    /// What the program calls its first row and its first column, unless it names squares as in
    /// chess.
    pub bases: Option<[u8; 2]>,
    /// Each puts one queen on the board or takes one off.
    pub steps: Vec<Step>,
    /// For each solution, how many steps lead to it.
    pub solutions: Vec<u64>,
    /// What follows the last step.
    pub ending: Ending,
    /// The work of plain backtracking for the same result, if the search has no mistake and that
    /// work is not too much to measure.
    pub ours: Option<Counters>,
}

impl Replay {
    /// Whether its last queen completed a solution, and nothing was printed about taking her back.
    pub(in crate::check) fn ends_full(&self) -> bool {
        let is_printed = |step: &Step| step.action != Action::Drop;
        let steps = self.steps.iter().rposition(is_printed).map(|last| last as u64 + 1);
        steps.is_some() && self.solutions.last().copied() == steps
    }
}

/// One step of a [`Replay`]. There can be a million, so it is small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The line of the text, from 1.
    pub line: u32,
    /// What happens.
    pub action: Action,
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub column: u8,
}

/// What happens in a [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Action {
    /// A queen is placed.
    Place,
    /// A queen is removed.
    Remove,
    /// A queen goes without a word, since the search has moved on.
    Drop,
}

/// How a [`Replay`] ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ending {
    /// It has found every solution.
    Complete,
    /// It has found every solution or its mirror image.
    CompleteByMirror,
    /// It stops at a solution.
    Stopped,
    /// The text ends in the middle of the search.
    CutShort,
    /// It goes wrong.
    Mistake {
        /// How.
        mistake: Mistake,
        /// On which line of the text, from 1, unless it is where the text ends.
        line: Option<u32>,
        /// The first words of that line.
        quote: String,
    },
}

/// What a search must not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mistake {
    /// It keeps a queen that is under attack.
    BuildsOnAttacked {
        /// The latest queen.
        queen: Square,
        /// An earlier one.
        attacker: Square,
    },
    /// It removes a queen from this square, where there is none.
    RemovesAbsent(Square),
    /// It leaves a branch that still holds this solution.
    GivesUp(Solution),
    /// It ends as soon as all but one of the queens stand.
    EndsOneShort,
    /// It names a square that the board does not have.
    OffBoard,
}

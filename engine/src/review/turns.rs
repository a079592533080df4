//! A log as the boards that the player meant, which leaves out the moves of a trial.

use super::{Cause, Log};
use crate::{
    board::{Position, Square, SquareSet},
    search::{Budget, Effort, complete_within},
};

/// A board that takes longer to decide passes for right, since a mistake needs a proof.
const BUDGET: Budget = Budget::steps(2_000_000);

#[derive(Clone, Copy)]
pub(super) struct Board {
    pub position: Position,
    pub crosses: SquareSet,
    /// Whether it can be finished, with no queen on a cross.
    pub is_right: bool,
}

pub(super) struct Turn {
    pub entry: usize,
    pub cause: Cause,
    pub milliseconds: u32,
    /// The time before it in which the player had a right board, and no hint or pencil.
    pub thought: u32,
    pub before: Board,
    pub after: Board,
}

impl Turn {
    pub fn placed(&self) -> SquareSet {
        self.after.position.queens() - self.before.position.queens()
    }

    /// The first queen that it adds, if the board is then right.
    pub fn right_queen(&self) -> Option<Square> {
        self.placed().first().filter(|_| self.after.is_right)
    }
}

pub(super) fn can_finish(position: &Position, crosses: SquareSet) -> bool {
    !matches!(complete_within(position, crosses, BUDGET, &mut Effort::new(&mut drop)), Ok(None))
}

pub(super) fn of(puzzle: &Position, log: &Log) -> Vec<Turn> {
    let (boards, entries) = (log.boards(puzzle), log.entries());
    let solution = boards[entries.len()].0.solution().map(|solution| solution.queens());
    let mut before = Board { position: boards[0].0, crosses: SquareSet::EMPTY, is_right: true };
    let mut turns = vec![];
    for (index, entry) in
        entries.iter().enumerate().filter(|(_, entry)| entry.cause != Cause::Trial)
    {
        let (position, crosses) = boards[index + 1];
        let agrees =
            |queens: SquareSet| ((position.queens() - queens) | (crosses & queens)).is_empty();
        let is_right = solution.is_some_and(agrees) || can_finish(&position, crosses);
        let (after, last) = (Board { position, crosses, is_right }, entries[..index].last());
        let is_alone = matches!(entry.cause, Cause::Own | Cause::Asked)
            && last.is_none_or(|last| last.cause != Cause::Asked);
        let waited = entry.milliseconds - last.map_or(0, |last| last.milliseconds);
        let thought = if is_alone && before.is_right { waited } else { 0 };
        turns.push(Turn {
            entry: index,
            cause: entry.cause,
            milliseconds: entry.milliseconds,
            thought,
            before,
            after,
        });
        before = after;
    }
    turns
}

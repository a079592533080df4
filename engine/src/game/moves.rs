use serde::{Deserialize, Serialize};

use crate::board::{Position, Square, SquareSet};

/// One change to a game, and so one undo step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Move {
    /// Puts a queen on a vacant square, in place of any cross.
    Place(Square),
    /// Takes some of the player's queens off.
    Lift(SquareSet),
    /// Takes one of the player's queens to a vacant square.
    Slide(Square, Square),
    /// Crosses out vacant squares, or rubs out the crosses that they have.
    Cross(SquareSet),
    /// Takes off the player's queens and crosses.
    Clear,
    /// Starts on another position: a new size, a link, an import.
    Open(Box<Position>),
    /// Puts the solver's queens in place of the player's.
    Solve(SquareSet),
}

impl Move {
    /// Whether the player starts afresh with this move.
    pub(super) const fn starts_over(&self) -> bool {
        matches!(self, Self::Clear | Self::Open(_))
    }
}

/// All that undo brings back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    pub position: Position,
    pub crosses: SquareSet,
    /// The queens as they arrived. If they were a solution, the player did not find it.
    pub handed: SquareSet,
}

impl State {
    pub fn new(position: Position) -> Self {
        Self { position, crosses: SquareSet::EMPTY, handed: position.queens() }
    }

    /// The state after a move, unless it is illegal or changes nothing.
    pub fn after(&self, change: &Move) -> Option<Self> {
        let (queens, vacant) = (self.position.queens(), self.position.vacant());
        let next = match *change {
            Move::Place(square) => self.with_queens(queens | square.into())?,
            Move::Lift(lifted) if (lifted - queens).is_empty() => {
                self.with_queens(queens - lifted)?
            }
            Move::Slide(from, to) if queens.contains(from) && vacant.contains(to) => {
                self.with_queens((queens - from.into()) | to.into())?
            }
            Move::Cross(squares) if (squares - vacant).is_empty() => {
                Self { crosses: self.crosses ^ squares, ..*self }
            }
            Move::Clear => Self::new(self.position.cleared()),
            Move::Open(ref position) => Self::new(**position),
            Move::Solve(queens) => Self::new(self.position.with_queens(queens).ok()?),
            _ => return None,
        };
        (next.position != self.position || next.crosses != self.crosses).then_some(next)
    }

    /// The state after each of `moves` in turn, unless one of them cannot be made.
    pub fn after_all(self, moves: &[Move]) -> Option<Self> {
        moves.iter().try_fold(self, |state, change| state.after(change))
    }

    fn with_queens(&self, queens: SquareSet) -> Option<Self> {
        let position = self.position.with_queens(queens).ok()?;
        Some(Self { position, crosses: self.crosses - queens, ..*self })
    }
}

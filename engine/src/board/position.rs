use serde::{Deserialize, Serialize};

use super::{Size, Square, SquareSet};

/// A board with its given queens, its blocked squares and the player's queens.
///
/// Queens may conflict, and there may be more than N. A blocked square holds no queen but stops
/// no attack.
///
/// ```
/// use queens_engine::board::{Position, Size};
///
/// let position = Position::empty(Size::new(4)?).with_queens("a2 b4 c1 d3".parse()?)?;
/// assert!(position.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Position {
    size: Size,
    queens: SquareSet,
    given: SquareSet,
    blocked: SquareSet,
}

/// Why some squares do not make a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The board does not have this square.
    #[error("{0} is off the {1} board")]
    OffBoard(Square, Size),
    /// A queen stands on a blocked square.
    #[error("{0} is blocked, so it cannot hold a queen")]
    QueenOnBlocked(Square),
    /// The player's queen stands on a given one.
    #[error("{0} already holds a given queen")]
    QueenOnGiven(Square),
}

impl Position {
    /// A plain board with nothing on it.
    pub const fn empty(size: Size) -> Self {
        Self { size, queens: SquareSet::EMPTY, given: SquareSet::EMPTY, blocked: SquareSet::EMPTY }
    }

    /// For `queens` that are known to be on the board.
    pub(super) const fn plain(size: Size, queens: SquareSet) -> Self {
        Self { queens, ..Self::empty(size) }
    }

    /// A board with `given` queens, `blocked` squares and none of the player's queens yet.
    pub fn new(size: Size, given: SquareSet, blocked: SquareSet) -> Result<Self, PositionError> {
        Self { size, queens: SquareSet::EMPTY, given, blocked }.checked()
    }

    /// The same board with `queens` as the player's queens.
    pub fn with_queens(&self, queens: SquareSet) -> Result<Self, PositionError> {
        Self { queens, ..*self }.checked()
    }

    /// The same board with none of the player's queens.
    pub const fn cleared(&self) -> Self {
        Self { queens: SquareSet::EMPTY, ..*self }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The player's queens.
    pub const fn queens(&self) -> SquareSet {
        self.queens
    }

    /// The queens that cannot be lifted.
    pub const fn given(&self) -> SquareSet {
        self.given
    }

    /// The squares that cannot hold a queen.
    pub const fn blocked(&self) -> SquareSet {
        self.blocked
    }

    /// The player's queens and the given ones.
    pub fn all_queens(&self) -> SquareSet {
        self.queens | self.given
    }

    /// The squares that have no queen and are not blocked, attacked or not.
    pub fn vacant(&self) -> SquareSet {
        self.size.squares() - self.all_queens() - self.blocked
    }

    fn checked(self) -> Result<Self, PositionError> {
        if let Some(square) = ((self.all_queens() | self.blocked) - self.size.squares()).first() {
            Err(PositionError::OffBoard(square, self.size))
        } else if let Some(square) = (self.all_queens() & self.blocked).first() {
            Err(PositionError::QueenOnBlocked(square))
        } else if let Some(square) = (self.queens & self.given).first() {
            Err(PositionError::QueenOnGiven(square))
        } else {
            Ok(self)
        }
    }
}

#[derive(Deserialize)]
struct Unchecked {
    size: Size,
    queens: SquareSet,
    given: SquareSet,
    blocked: SquareSet,
}

impl TryFrom<Unchecked> for Position {
    type Error = PositionError;

    fn try_from(
        Unchecked { size, queens, given, blocked }: Unchecked,
    ) -> Result<Self, Self::Error> {
        Self { size, queens, given, blocked }.checked()
    }
}

use serde::{Deserialize, Serialize, Serializer, ser::SerializeStruct};

use super::{Regions, Size, Square, SquareSet};

/// A board with its given queens, its blocked squares, any regions and the player's queens.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Position {
    size: Size,
    queens: SquareSet,
    given: SquareSet,
    blocked: SquareSet,
    regions: Option<Regions>,
}

/// Why some squares do not make a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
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
    /// The regions divide a board of the first size, not of the second.
    #[error("the regions are for {0}, but the board is {1}")]
    RegionsMisfit(Size, Size),
}

impl Position {
    /// A plain board with nothing on it.
    pub const fn empty(size: Size) -> Self {
        let none = SquareSet::EMPTY;
        Self { size, queens: none, given: none, blocked: none, regions: None }
    }

    /// For `queens` that are known to be on the board.
    pub(super) const fn plain(size: Size, queens: SquareSet) -> Self {
        Self { queens, ..Self::empty(size) }
    }

    /// A board with `given` queens, `blocked` squares and none of the player's queens yet.
    pub fn new(size: Size, given: SquareSet, blocked: SquareSet) -> Result<Self, PositionError> {
        Self { given, blocked, ..Self::empty(size) }.checked()
    }

    /// The same board with `queens` as the player's queens.
    pub fn with_queens(&self, queens: SquareSet) -> Result<Self, PositionError> {
        Self { queens, ..*self }.checked()
    }

    /// The same board, divided into `regions` that each need exactly one queen.
    ///
    /// ```
    /// use queens_engine::board::{Position, Size};
    ///
    /// let plain = Position::empty(Size::new(4)?).with_queens("a2 b4 c1 d3".parse()?)?;
    /// assert!(plain.with_regions("AABB AABB CCDD CCDD".parse()?)?.is_solved());
    /// assert!(!plain.with_regions("AABB AABB AADD CCDD".parse()?)?.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_regions(&self, regions: Regions) -> Result<Self, PositionError> {
        if regions.size() != self.size {
            return Err(PositionError::RegionsMisfit(regions.size(), self.size));
        }
        Ok(Self { regions: Some(regions), ..*self })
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

    /// The regions, unless this is a plain board.
    pub const fn regions(&self) -> Option<&Regions> {
        self.regions.as_ref()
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

/// A board with these regions and nothing on it.
impl From<Regions> for Position {
    fn from(regions: Regions) -> Self {
        Self { regions: Some(regions), ..Self::empty(regions.size()) }
    }
}

/// Text leaves `regions` out for a plain board. A binary format has no names by which to notice
/// that, so there it is always written.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let with_regions = self.regions.is_some() || !serializer.is_human_readable();
        let mut fields = serializer.serialize_struct("Position", 4 + usize::from(with_regions))?;
        fields.serialize_field("size", &self.size)?;
        fields.serialize_field("queens", &self.queens)?;
        fields.serialize_field("given", &self.given)?;
        fields.serialize_field("blocked", &self.blocked)?;
        if with_regions {
            fields.serialize_field("regions", &self.regions)?;
        }
        fields.end()
    }
}

#[derive(Deserialize)]
struct Unchecked {
    size: Size,
    queens: SquareSet,
    given: SquareSet,
    blocked: SquareSet,
    #[serde(default)]
    regions: Option<Regions>,
}

impl TryFrom<Unchecked> for Position {
    type Error = PositionError;

    fn try_from(
        Unchecked { size, queens, given, blocked, regions }: Unchecked,
    ) -> Result<Self, Self::Error> {
        let plain = Self { size, queens, given, blocked, regions: None }.checked()?;
        regions.map_or(Ok(plain), |regions| plain.with_regions(regions))
    }
}

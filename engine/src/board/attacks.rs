//! Who attacks whom. All of it is derived on demand from one rule, [`Square::attacked_ranks`].

use serde::{Deserialize, Serialize};

use super::{Position, Region, Size, Square, SquareSet};

/// What two squares have in common, so that they cannot both hold a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Shared {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A diagonal.
    Diagonal,
    /// This region, and no line.
    Region(Region),
}

impl Square {
    /// The ranks that a queen here takes on `file`, one bit each, as if the board had no top.
    pub(crate) const fn attacked_ranks(self, file: u8) -> u32 {
        let (own, distance) = (1 << self.rank(), file.abs_diff(self.file()));
        if distance == 0 { u32::MAX } else { own | own << distance | own >> distance }
    }

    /// Whether `other` is another square of the same row, column or diagonal.
    pub fn attacks(self, other: Self) -> bool {
        self != other && self.attacked_ranks(other.file()) >> other.rank() & 1 == 1
    }

    /// This square with its row, column and diagonals: all that a queen here takes from others.
    pub fn reach(self, size: Size) -> SquareSet {
        SquareSet::from_files(size, |file| self.attacked_ranks(file) & size.mask())
    }

    /// The number of steps that a king takes to `other`.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }

    /// Which way `other` lies, as a number below 9.
    fn direction(self, other: Self) -> usize {
        let side = |own: u8, other: u8| usize::from(other >= own) + usize::from(other > own);
        3 * side(self.file(), other.file()) + side(self.rank(), other.rank())
    }
}

impl Position {
    /// All that a queen on `square` takes from others: its [`Square::reach`] and its region.
    pub fn reach(&self, square: Square) -> SquareSet {
        square.reach(self.size()) | self.region_around(square)
    }

    /// What two different squares share, if anything. A line goes before a region.
    ///
    /// ```
    /// use queens_engine::board::{Position, Shared, Size};
    ///
    /// let board = Position::empty(Size::CLASSIC);
    /// assert_eq!(board.shared("a1".parse()?, "h8".parse()?), Some(Shared::Diagonal));
    /// assert_eq!(board.shared("a1".parse()?, "b3".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shared(&self, one: Square, other: Square) -> Option<Shared> {
        if one.attacks(other) {
            return Some(match (one.rank() == other.rank(), one.file() == other.file()) {
                (true, _) => Shared::Row,
                (_, true) => Shared::Column,
                _ => Shared::Diagonal,
            });
        }
        let regions = self.regions()?;
        let region = regions.at(one)?;
        (one != other && regions.at(other) == Some(region)).then_some(Shared::Region(region))
    }

    /// The squares that can take a queen with no conflict.
    pub fn safe(&self) -> SquareSet {
        self.all_queens().iter().fold(self.vacant(), |safe, queen| safe - self.reach(queen))
    }

    /// Where each line of sight from `square` ends: on the first queen, or else at the edge.
    pub fn sight(&self, square: Square) -> SquareSet {
        let queens = self.all_queens();
        let mut ends = [None::<Square>; 9];
        for seen in (square.reach(self.size()) - square.into()).iter() {
            let end = &mut ends[square.direction(seen)];
            // A line runs on past the nearer of any two squares, unless a queen stands there.
            let replaces = |end: Square| match square.distance(seen) < square.distance(end) {
                true => queens.contains(seen),
                false => !queens.contains(end),
            };
            if end.is_none_or(replaces) {
                *end = Some(seen);
            }
        }
        ends.into_iter().flatten().collect()
    }

    /// The queens that attack `square`. As in chess, a queen hides the ones behind it. A queen
    /// also takes the whole of her region, where nothing hides her.
    pub fn attackers(&self, square: Square) -> SquareSet {
        let others = self.all_queens() - square.into();
        let mut nearest = [None::<Square>; 9];
        for queen in (square.reach(self.size()) & others).iter() {
            let slot = &mut nearest[square.direction(queen)];
            if slot.is_none_or(|other| square.distance(queen) < square.distance(other)) {
                *slot = Some(queen);
            }
        }
        nearest.into_iter().flatten().collect::<SquareSet>() | (self.region_around(square) & others)
    }

    /// Each pair of queens that attack one another, once.
    pub fn conflicts(&self) -> Vec<[Square; 2]> {
        let mut pairs = Vec::new();
        for queen in self.all_queens().iter() {
            let later = self.attackers(queen).iter().filter(|&other| other > queen);
            pairs.extend(later.map(|other| [queen, other]));
        }
        pairs
    }

    /// Whether there are exactly N queens and no conflict.
    pub fn is_solved(&self) -> bool {
        let queens = self.all_queens();
        queens.len() == usize::from(self.size())
            && queens.iter().all(|queen| self.reach(queen) & queens == queen.into())
    }

    /// The squares of the region of `square`: none on a plain board.
    fn region_around(&self, square: Square) -> SquareSet {
        let around = || Some(self.regions()?.squares(self.regions()?.at(square)?));
        around().unwrap_or_default()
    }
}

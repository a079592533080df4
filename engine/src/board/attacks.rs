//! Who attacks whom. All of it is derived from the position on demand.

use super::{Line, Position, Size, Square, SquareSet};

const DIRECTIONS: [(i8, i8); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

impl Square {
    /// This square with its row, column and diagonals: all that a queen here takes from others.
    pub fn reach(self, size: Size) -> SquareSet {
        SquareSet::from_files(size, |file| {
            if file == self.file() { size.mask() } else { self.attacked_ranks(file) & size.mask() }
        })
    }

    /// The ranks that a queen here attacks on a `file` other than her own, one bit each.
    pub(crate) const fn attacked_ranks(self, file: u8) -> u32 {
        let (own, distance) = (1 << self.rank(), file.abs_diff(self.file()));
        own | own << distance | own >> distance
    }
}

impl Position {
    /// The squares that can take a queen with no conflict.
    pub fn safe(&self) -> SquareSet {
        self.all_queens().iter().fold(self.vacant(), |safe, queen| safe - queen.reach(self.size()))
    }

    /// Where each line of sight from `square` ends: on the first queen, or else at the edge.
    pub fn sight(&self, square: Square) -> SquareSet {
        let queens = self.all_queens();
        let mut ends = SquareSet::EMPTY;
        for (files, ranks) in DIRECTIONS {
            let mut end = square;
            while let Some(next) = end.offset(files, ranks, self.size()) {
                end = next;
                if queens.contains(end) {
                    break;
                }
            }
            ends.insert(end);
        }
        ends.remove(square);
        ends
    }

    /// The queens that attack `square`. As in chess, a queen hides the ones behind it.
    pub fn attackers(&self, square: Square) -> SquareSet {
        self.sight(square) & self.all_queens()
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

    /// The rows and columns that have no queen and no safe square left.
    pub fn dead_lines(&self) -> Vec<Line> {
        let hope = self.safe() | self.all_queens();
        self.size().lines().filter(|line| (line.squares(self.size()) & hope).is_empty()).collect()
    }

    /// Whether there are exactly N queens and no conflict.
    pub fn is_solved(&self) -> bool {
        self.all_queens().len() == usize::from(self.size()) && self.conflicts().is_empty()
    }
}

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Position, Size, SquareSet, Symmetry};

/// N queens with no conflict. Solutions of one size order as their index lists do.
///
/// ```
/// use queens_engine::board::Solution;
///
/// let solution = Solution::from_columns(&[2, 0, 3, 1]).unwrap();
/// assert_eq!(solution.queens().to_string(), "a3,b1,c4,d2");
/// assert_eq!(solution.family().to_string(), "[1, 3, 0, 2]");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
pub struct Solution {
    size: Size,
    columns: [u8; Size::MAX.get() as usize],
}

impl Solution {
    /// The solution whose queen in the i-th row from the top is in `columns[i]`, if that is one.
    pub fn from_columns(columns: &[u8]) -> Option<Self> {
        let size = Size::new(columns.len().try_into().ok()?).ok()?;
        let mut queens = SquareSet::EMPTY;
        for (row, &column) in (0..).zip(columns) {
            queens.insert((column < size.get()).then(|| size.square(row, column))?);
        }
        Position::empty(size).with_queens(queens).ok()?.solution()
    }

    /// For `queens` that are known to be a solution.
    pub(crate) fn from_queens(size: Size, queens: SquareSet) -> Self {
        let mut columns = [0; _];
        for queen in queens.iter() {
            columns[usize::from(size.row_of(queen))] = queen.file();
        }
        Self { size, columns }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The index list: each row's column, from the top and counted from 0.
    pub fn columns(&self) -> &[u8] {
        &self.columns[..self.size.into()]
    }

    /// The queens' squares.
    pub fn queens(&self) -> SquareSet {
        (0..).zip(self.columns()).map(|(row, &column)| self.size.square(row, column)).collect()
    }

    /// The solution after turning or mirroring the board.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let queens = self.queens().iter().map(|queen| symmetry.apply(queen, self.size));
        Self::from_queens(self.size, queens.collect())
    }

    /// The first of this solution's turns and mirrors, which stands for all of them.
    pub fn family(&self) -> Self {
        Symmetry::ALL.iter().map(|&symmetry| self.transformed(symmetry)).fold(*self, Self::min)
    }

    /// The distinct turns and mirrors of this solution, each with a symmetry that makes it.
    pub fn relatives(&self) -> Vec<(Symmetry, Self)> {
        let mut relatives = Vec::new();
        for symmetry in Symmetry::ALL {
            let relative = self.transformed(symmetry);
            if relatives.iter().all(|&(_, seen)| seen != relative) {
                relatives.push((symmetry, relative));
            }
        }
        relatives
    }
}

impl Position {
    /// The solution on the board, if it is solved.
    pub fn solution(&self) -> Option<Solution> {
        self.is_solved().then(|| Solution::from_queens(self.size(), self.all_queens()))
    }
}

/// A plain board with the solution as the player's queens.
impl From<Solution> for Position {
    fn from(solution: Solution) -> Self {
        Self::plain(solution.size, solution.queens())
    }
}

impl TryFrom<Vec<u8>> for Solution {
    type Error = &'static str;

    fn try_from(columns: Vec<u8>) -> Result<Self, Self::Error> {
        Self::from_columns(&columns).ok_or("not a solution")
    }
}

impl From<Solution> for Vec<u8> {
    fn from(solution: Solution) -> Self {
        solution.columns().to_vec()
    }
}

/// Writes the index list, as in `[1, 3, 0, 2]`.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (row, column) in self.columns().iter().enumerate() {
            write!(f, "{}{column}", if row == 0 { "[" } else { ", " })?;
        }
        f.write_str("]")
    }
}

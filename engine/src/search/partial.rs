//! A partly filled board as bit masks, and the backtracking that every search shares.

use super::{Budget, Spent};
use crate::board::{Line, Position, Size, Solution, Square, SquareSet, bits};

const LINES: usize = Size::MAX.get() as usize;
const LAST: u8 = Size::MAX.get() - 1;

/// The board seen as rows, or as columns. Keeping both makes any line's open squares a few shifts.
#[derive(Clone, Default)]
struct Lines {
    /// For each line, where a queen could stand if nothing attacked it.
    allowed: [u32; LINES],
    /// The lines with no queen.
    empty: u32,
    /// The lines of the other direction that have a queen.
    crossing: u32,
    /// The diagonals that have a queen, one mask for each slope.
    rising: u64,
    falling: u64,
}

impl Lines {
    fn open(&self, line: u8) -> u32 {
        let diagonals = (self.rising >> (LAST - line) | self.falling >> line) as u32;
        self.allowed[usize::from(line)] & !(self.crossing | diagonals)
    }

    fn toggle_queen(&mut self, line: u8, place: u8) {
        self.empty ^= 1 << line;
        self.crossing ^= 1 << place;
        self.rising ^= 1 << (LAST - line + place);
        self.falling ^= 1 << (line + place);
    }
}

/// Queens that do not conflict, and the squares that may take more.
#[derive(Clone)]
pub(super) struct Partial {
    size: Size,
    rows: Lines,
    columns: Lines,
    /// The file of each rank's queen. Stale where the rank is empty.
    files: [u8; LINES],
}

impl Partial {
    /// The position with no further queen allowed on `avoided`, unless its queens conflict.
    pub fn new(position: &Position, avoided: SquareSet) -> Option<Self> {
        let size = position.size();
        let lines = Lines { empty: size.mask(), ..Lines::default() };
        let mut partial = Self { size, rows: lines.clone(), columns: lines, files: [0; _] };
        for square in ((position.vacant() - avoided) | position.all_queens()).iter() {
            partial.toggle_allowed(square);
        }
        for queen in position.all_queens().iter() {
            if (partial.empty_ranks() >> queen.rank())
                & (partial.open(queen.rank()) >> queen.file())
                & 1
                == 0
            {
                return None;
            }
            partial.toggle_queen(queen);
        }
        Some(partial)
    }

    /// The ranks with no queen, one bit each.
    pub fn empty_ranks(&self) -> u32 {
        self.rows.empty
    }

    /// The files where an empty rank can take a queen, one bit each.
    pub fn open(&self, rank: u8) -> u32 {
        self.rows.open(rank)
    }

    /// Runs `search` with one more queen, on an open square.
    pub fn with_queen<T>(&mut self, square: Square, search: impl FnOnce(&mut Self) -> T) -> T {
        self.toggle_queen(square);
        let result = search(self);
        self.toggle_queen(square);
        result
    }

    /// Runs `search` with an open square closed.
    pub fn without<T>(&mut self, square: Square, search: impl FnOnce(&mut Self) -> T) -> T {
        self.toggle_allowed(square);
        let result = search(self);
        self.toggle_allowed(square);
        result
    }

    /// The queens of a full board.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        (0..self.size.get()).zip(&self.files).map(|(rank, &file)| Square::at(file, rank))
    }

    /// The solution on a full board.
    pub fn solution(&self) -> Solution {
        Solution::from_queens(self.size, self.queens().collect())
    }

    /// Some completion, if there is one.
    pub fn completion(&mut self) -> Option<Solution> {
        self.completion_within(&mut { Budget::UNLIMITED }).expect("the budget has no limit")
    }

    /// Some completion, if there is one and the budget lasts.
    pub fn completion_within(&mut self, budget: &mut Budget) -> Result<Option<Solution>, Spent> {
        self.find_map(budget, &mut |full| Some(full.solution()))
    }

    /// Shows each completion to `visit`, until that returns something.
    pub fn find_map<T>(
        &mut self,
        budget: &mut Budget,
        visit: &mut impl FnMut(&Self) -> Option<T>,
    ) -> Result<Option<T>, Spent> {
        self.charge(budget)?;
        let Some((line, places)) = self.tightest_line() else { return Ok(visit(self)) };
        for square in bits(places).map(|place| line.square(place)) {
            if let Some(found) = self.with_queen(square, |next| next.find_map(budget, visit))? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Pays for a look at every empty line, and a little for getting here.
    pub fn charge(&self, budget: &mut Budget) -> Result<(), Spent> {
        budget.spend(self.rows.empty.count_ones() + 4)
    }

    /// The empty line with the fewest open squares, and those squares. A full board has none.
    pub fn tightest_line(&self) -> Option<(Line, u32)> {
        // The count goes above the line's number so that a minimum, with no branch, picks both.
        let key = |lines: &Lines, line: u8| lines.open(line).count_ones() << 8 | u32::from(line);
        let row = bits(self.rows.empty).map(|rank| key(&self.rows, rank)).min()?;
        let column = bits(self.columns.empty).map(|file| key(&self.columns, file)).min()?;
        Some(if row <= column {
            (Line::Row(row as u8), self.rows.open(row as u8))
        } else {
            (Line::Column(column as u8), self.columns.open(column as u8))
        })
    }

    fn toggle_queen(&mut self, square: Square) {
        self.rows.toggle_queen(square.rank(), square.file());
        self.columns.toggle_queen(square.file(), square.rank());
        self.files[usize::from(square.rank())] = square.file();
    }

    fn toggle_allowed(&mut self, square: Square) {
        self.rows.allowed[usize::from(square.rank())] ^= 1 << square.file();
        self.columns.allowed[usize::from(square.file())] ^= 1 << square.rank();
    }
}

//! A partly filled board as bit masks, and the backtracking that every search shares.

use super::{Effort, Spent};
use crate::board::{
    Axis, Lane, Line, Position, RegionMap, Size, Solution, Square, SquareSet, Threats, bits,
};

const LINES: usize = Size::MAX.get() as usize;

/// Counting the diagonals costs about as much as trying a position and seldom settles one, so it
/// waits until so many have been tried beneath it. Too few diagonals stay too few as queens are
/// added, so such a position is still given up after a few of these for each empty row.
const PATIENCE: u64 = 64;

/// Queens that do not conflict, and the squares that may take more.
#[derive(Clone)]
pub(super) struct Partial {
    size: Size,
    /// For each row and each column, where a queen could stand if no line attacked her. Keeping
    /// both makes any line's open squares a few shifts.
    allowed: [[u32; LINES]; 2],
    threats: Threats,
    /// The file of each rank's queen. Stale where the rank is empty.
    files: [u8; LINES],
    regions: RegionMap,
    /// The regions with no queen, one bit each.
    empty_regions: u32,
}

impl Partial {
    /// The position with no further queen allowed on `avoided`, unless its queens conflict.
    pub fn new(position: &Position, avoided: SquareSet) -> Option<Self> {
        let regions = RegionMap::new(position);
        let mut partial = Self {
            size: position.size(),
            allowed: [[0; _]; _],
            threats: Threats::default(),
            files: [0; _],
            empty_regions: regions.all(),
            regions,
        };
        for square in ((position.vacant() - avoided) | position.all_queens()).iter() {
            partial.toggle_allowed(square);
        }
        for queen in position.all_queens().iter() {
            let (rank, file) = (queen.rank(), queen.file());
            if (partial.empty_ranks() >> rank) & (partial.open(rank) >> file) & 1 == 0 {
                return None;
            }
            partial.toggle_queen(queen);
            if partial.empty_regions != 0 {
                partial.close_region(queen);
            }
        }
        Some(partial)
    }

    /// The ranks with no queen, one bit each.
    pub fn empty_ranks(&self) -> u32 {
        self.empty(Axis::Row)
    }

    /// The files where an empty rank can take a queen, one bit each.
    pub fn open(&self, rank: u8) -> u32 {
        self.open_along(Axis::Row, rank)
    }

    /// Runs `search` with one more queen, on an open square.
    pub fn with_queen<T>(&mut self, square: Square, search: impl FnOnce(&mut Self) -> T) -> T {
        if self.empty_regions == 0 {
            return self.with_lines_taken(square, search);
        }
        let before = (self.allowed, self.empty_regions);
        self.close_region(square);
        let result = self.with_lines_taken(square, search);
        (self.allowed, self.empty_regions) = before;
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
    pub fn completion(&mut self, effort: &mut Effort) -> Option<Solution> {
        self.try_completion(effort).expect("no budget is in force")
    }

    /// Some completion, if there is one and the budget lasts.
    pub fn try_completion(&mut self, effort: &mut Effort) -> Result<Option<Solution>, Spent> {
        self.find_map(effort, &mut |full| Some(full.solution()))
    }

    /// Shows each completion to `visit`, until that returns something.
    pub fn find_map<T>(
        &mut self,
        effort: &mut Effort,
        visit: &mut impl FnMut(&Self) -> Option<T>,
    ) -> Result<Option<T>, Spent> {
        if self.empty_regions == 0 {
            return self.find_by_lines(effort, visit);
        }
        // Looking at the regions as well takes about four times as long.
        effort.spend(4 * self.cost())?;
        let patience = effort.tried() + PATIENCE;
        for square in self.tightest_unit().iter() {
            if effort.tried() > patience && self.lacks_diagonals() {
                break;
            }
            if let Some(found) = self.with_queen(square, |next| next.find_map(effort, visit))? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// The steps for a look at every empty line, and a few for getting here.
    pub fn cost(&self) -> u32 {
        self.empty_ranks().count_ones() + 4
    }

    /// [`Self::find_map`] where no region waits, so that a plain board pays nothing for them.
    fn find_by_lines<T>(
        &mut self,
        effort: &mut Effort,
        visit: &mut impl FnMut(&Self) -> Option<T>,
    ) -> Result<Option<T>, Spent> {
        effort.spend(self.cost())?;
        let Some((line, places)) = self.tightest_line() else { return Ok(visit(self)) };
        let patience = effort.tried() + PATIENCE;
        for square in bits(places).map(|place| line.square(place)) {
            if effort.tried() > patience && self.lacks_diagonals() {
                break;
            }
            let found = self.with_lines_taken(square, |next| next.find_by_lines(effort, visit))?;
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// Whether the open squares lie on fewer diagonals of one direction than queens are missing.
    #[cold]
    fn lacks_diagonals(&self) -> bool {
        let (mut rising, mut falling) = (0u64, 0u64);
        for rank in bits(self.empty_ranks()) {
            let files = u64::from(self.open(rank));
            rising |= files << (LINES as u8 - rank);
            falling |= files << rank;
        }
        rising.count_ones().min(falling.count_ones()) < self.empty_ranks().count_ones()
    }

    /// The empty line with the fewest open squares, and those squares. A full board has none.
    fn tightest_line(&self) -> Option<(Line, u32)> {
        // The count goes above the line's number so that a minimum, with no branch, picks both.
        let key = |axis, line| self.open_along(axis, line).count_ones() << 8 | u32::from(line);
        let row = bits(self.empty(Axis::Row)).map(|rank| key(Axis::Row, rank)).min()?;
        let column = bits(self.empty(Axis::Column)).map(|file| key(Axis::Column, file)).min()?;
        Some(if row <= column {
            (Line::Row(row as u8), self.open_along(Axis::Row, row as u8))
        } else {
            (Line::Column(column as u8), self.open_along(Axis::Column, column as u8))
        })
    }

    /// The open squares of the empty line or region that has the fewest.
    fn tightest_unit(&self) -> SquareSet {
        let Some((line, places)) = self.tightest_line() else { return SquareSet::EMPTY };
        let (mut open, files) = (SquareSet::EMPTY, self.empty(Axis::Column));
        bits(files).for_each(|file| *open.ranks_mut(file) = self.open_along(Axis::Column, file));
        let room = |region| -> u32 {
            let ranks = |file| open.ranks(file) & self.regions.squares(region).ranks(file);
            bits(files & self.regions.files(region)).map(|file| ranks(file).count_ones()).sum()
        };
        match bits(self.empty_regions).map(|region| (room(region), region)).min() {
            Some((room, region)) if room <= places.count_ones() => {
                open & *self.regions.squares(region)
            }
            _ => bits(places).map(|place| line.square(place)).collect(),
        }
    }

    fn empty(&self, axis: Axis) -> u32 {
        self.size.mask() & !self.threats.taken(axis)
    }

    fn open_along(&self, axis: Axis, index: u8) -> u32 {
        self.allowed[axis as usize][usize::from(index)] & !self.threats.along(Lane { axis, index })
    }

    fn with_lines_taken<T>(&mut self, square: Square, search: impl FnOnce(&mut Self) -> T) -> T {
        self.toggle_queen(square);
        let result = search(self);
        self.toggle_queen(square);
        result
    }

    fn close_region(&mut self, queen: Square) {
        let region = self.regions.at(queen);
        self.empty_regions &= !(1 << region);
        for square in self.regions.squares(region).iter() {
            self.allowed[Axis::Row as usize][usize::from(square.rank())] &= !(1 << square.file());
            self.allowed[Axis::Column as usize][usize::from(square.file())] &=
                !(1 << square.rank());
        }
    }

    fn toggle_queen(&mut self, square: Square) {
        self.threats.toggle(Lane { axis: Axis::Row, index: square.rank() }, square.file());
        self.files[usize::from(square.rank())] = square.file();
    }

    fn toggle_allowed(&mut self, square: Square) {
        self.allowed[Axis::Row as usize][usize::from(square.rank())] ^= 1 << square.file();
        self.allowed[Axis::Column as usize][usize::from(square.file())] ^= 1 << square.rank();
    }
}

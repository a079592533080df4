//! What is known of a board, as bit masks.

use super::{Deduction, Forced, units::Units};
use crate::board::{Position, RegionMap, Square, SquareSet, Unit, bits};

/// The open squares, and the units that still need a queen.
#[derive(Clone, Copy)]
pub(crate) struct Grid<'a> {
    pub(super) open: SquareSet,
    pub(super) waiting: Units,
    pub(super) map: &'a RegionMap,
}

impl<'a> Grid<'a> {
    /// The queens and blocked squares of `position`, under the regions of `map`.
    pub(crate) fn new(position: &Position, map: &'a RegionMap, excluded: SquareSet) -> Self {
        let size = position.size();
        let waiting = Units { rows: size.mask(), columns: size.mask(), regions: map.all() };
        let mut grid = Self { open: size.squares() - position.blocked() - excluded, waiting, map };
        position.all_queens().iter().for_each(|queen| grid.place(queen));
        grid
    }

    pub(crate) fn apply(&mut self, deduction: &Deduction) {
        match deduction.queen() {
            Some(queen) => self.place(queen),
            None => self.cross(deduction.ruled_out()),
        }
    }

    pub(super) fn place(&mut self, queen: Square) {
        for file in bits(self.waiting.columns) {
            *self.open.ranks_mut(file) &= !queen.attacked_ranks(file);
        }
        self.waiting.rows &= !(1 << queen.rank());
        self.waiting.columns &= !(1 << queen.file());
        if self.has_regions() {
            let region = self.map.at(queen);
            self.cross(*self.map.squares(region));
            self.waiting.regions &= !(1 << region);
        }
    }

    pub(crate) fn with_queen(mut self, queen: Square) -> Self {
        self.place(queen);
        self
    }

    pub(super) fn cross(&mut self, squares: SquareSet) {
        self.open = self.open - squares;
    }

    pub(crate) fn queens_missing(&self) -> u32 {
        self.waiting.columns.count_ones()
    }

    pub(crate) fn open_count(&self) -> u32 {
        bits(self.waiting.columns).map(|file| self.open.ranks(file).count_ones()).sum()
    }

    /// The units that still need a queen.
    pub(crate) fn units(&self) -> impl Iterator<Item = Unit> + use<'a> {
        self.waiting.iter(self.map)
    }

    pub(crate) fn open_in(&self, unit: Unit) -> impl Iterator<Item = Square> {
        bits(self.files(unit)).flat_map(move |file| {
            bits(self.ranks(unit, file)).map(move |rank| Square::at(file, rank))
        })
    }

    /// The number of open squares in `unit`.
    pub(crate) fn room(&self, unit: Unit) -> u32 {
        let files = bits(self.files(unit));
        match unit {
            Unit::Row(rank) => files.map(|file| self.open.ranks(file) >> rank & 1).sum(),
            _ => files.map(|file| self.ranks(unit, file).count_ones()).sum(),
        }
    }

    /// The first unit that needs a queen and has no open square.
    pub(super) fn empty_unit(&self) -> Option<Unit> {
        let regions = self.regions_with_room(0);
        let mut empty = Units { rows: self.waiting.rows, columns: 0, regions };
        for file in bits(self.waiting.columns) {
            empty.rows &= !self.open.ranks(file);
            empty.columns |= u32::from(self.open.ranks(file) == 0) << file;
        }
        empty.iter(self.map).next()
    }

    /// Every square that is the only open one of a unit, once.
    pub(super) fn forced(&self) -> impl Iterator<Item = Forced> {
        let (mut once, mut twice) = (0, 0);
        for file in bits(self.waiting.columns) {
            twice |= once & self.open.ranks(file);
            once |= self.open.ranks(file);
        }
        let (rows, regions) = (once & !twice, self.regions_with_room(1));
        let columns = bits(self.waiting.columns).fold(0, |columns, file| {
            let ranks = self.open.ranks(file);
            columns | u32::from(ranks.is_power_of_two() && ranks & rows == 0) << file
        });
        Units { rows, columns, regions }.iter(self.map).filter_map(move |unit| {
            let square = self.open_in(unit).next()?;
            let is_repeat = unit.line().is_some() && regions >> self.map.at(square) & 1 == 1;
            (!is_repeat).then_some(Forced { unit, square })
        })
    }

    /// The open squares outside `unit` where a queen takes all of its open squares, if any.
    pub(super) fn starvers(&self, unit: Unit) -> Option<SquareSet> {
        // But for her region, a queen takes at most three squares of a line that she is not on.
        if !self.has_regions() && self.room(unit) > 3 {
            return None;
        }
        let (mut starvers, mut files) = (self.open, self.waiting.columns);
        bits(self.files(unit)).for_each(|file| *starvers.ranks_mut(file) ^= self.ranks(unit, file));
        for square in self.open_in(unit) {
            let region = self.has_regions().then(|| self.map.squares(self.map.at(square)));
            for file in bits(files) {
                let ranks = starvers.ranks_mut(file);
                *ranks &= square.attacked_ranks(file) | region.map_or(0, |own| own.ranks(file));
                files &= !(u32::from(*ranks == 0) << file);
            }
            if files == 0 {
                return None;
            }
        }
        (!starvers.is_empty()).then_some(starvers)
    }

    /// The files where a region has open squares, each with their ranks.
    pub(super) fn open_files(&self, region: u8) -> impl Iterator<Item = (u8, u32)> {
        let squares = self.map.squares(region);
        bits(self.map.files(region) & self.waiting.columns)
            .map(|file| (file, self.open.ranks(file) & squares.ranks(file)))
            .filter(|&(_, ranks)| ranks != 0)
    }

    pub(super) fn has_regions(&self) -> bool {
        self.map.all() != 0
    }

    /// The waiting regions with exactly `room` open squares, for a `room` of 0 or 1.
    fn regions_with_room(&self, room: u32) -> u32 {
        bits(self.waiting.regions).fold(0, |regions, region| {
            let at_least = |(_, ranks): (u8, u32)| if ranks.is_power_of_two() { 1 } else { 2 };
            let open: u32 = self.open_files(region).take(2).map(at_least).sum();
            regions | u32::from(open == room) << region
        })
    }

    /// The files where `unit` may have open squares.
    fn files(&self, unit: Unit) -> u32 {
        match unit {
            Unit::Row(_) => self.waiting.columns,
            Unit::Column(file) => 1 << file,
            Unit::Region(region) => self.waiting.columns & self.map.files(region.index() as u8),
        }
    }

    /// The open ranks of `unit` on one of its files.
    fn ranks(&self, unit: Unit, file: u8) -> u32 {
        let own = match unit {
            Unit::Row(rank) => 1 << rank,
            Unit::Column(_) => u32::MAX,
            Unit::Region(region) => self.map.squares(region.index() as u8).ranks(file),
        };
        self.open.ranks(file) & own
    }
}

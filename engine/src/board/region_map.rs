//! Regions as tables, for the loops that ask about them millions of times.

use super::{Position, Region, Size, Square, SquareSet};

const MAX: usize = Size::MAX.get() as usize;

/// A board's regions, each known by its index. A plain board has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RegionMap {
    regions: Vec<Entry>,
    /// Each square's region, by file and then rank.
    indices: [[u8; MAX]; MAX],
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Entry {
    name: Region,
    squares: SquareSet,
    files: u32,
}

impl RegionMap {
    pub fn new(position: &Position) -> Self {
        let mut map = Self::default();
        let Some(regions) = position.regions() else { return map };
        for (name, index) in regions.iter().zip(0..) {
            map.regions.push(Entry { name, squares: SquareSet::EMPTY, files: 0 });
            regions.squares(name).iter().for_each(|square| map.add(square, index));
        }
        map
    }

    /// One bit for each region.
    pub fn all(&self) -> u32 {
        (1 << self.regions.len()) - 1
    }

    pub fn name(&self, region: u8) -> Region {
        self.regions[usize::from(region)].name
    }

    pub fn squares(&self, region: u8) -> &SquareSet {
        &self.regions[usize::from(region)].squares
    }

    /// One bit for each file that `region` reaches.
    pub fn files(&self, region: u8) -> u32 {
        self.regions[usize::from(region)].files
    }

    /// The region of a square, on a board that has regions.
    pub fn at(&self, square: Square) -> u8 {
        self.indices[usize::from(square.file())][usize::from(square.rank())]
    }

    /// Gives a square to another region.
    pub fn reassign(&mut self, square: Square, region: u8) {
        let former = usize::from(self.at(square));
        let former = &mut self.regions[former];
        former.squares.remove(square);
        former.files &= !(u32::from(former.squares.ranks(square.file()) == 0) << square.file());
        self.add(square, region);
    }

    fn add(&mut self, square: Square, region: u8) {
        self.indices[usize::from(square.file())][usize::from(square.rank())] = region;
        let entry = &mut self.regions[usize::from(region)];
        entry.squares.insert(square);
        entry.files |= 1 << square.file();
    }
}

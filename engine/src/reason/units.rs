//! A set of units, as bit masks.

use crate::board::{RegionMap, Unit, bits};

/// One bit for each rank, file and region index.
#[derive(Clone, Copy, Default)]
pub(super) struct Units {
    pub rows: u32,
    pub columns: u32,
    pub regions: u32,
}

impl Units {
    /// Regions first, as they catch the eye; then rows from the top and columns from the left.
    pub fn iter(mut self, map: &RegionMap) -> impl Iterator<Item = Unit> {
        std::iter::from_fn(move || {
            if let Some(region) = bits(self.regions).next() {
                self.regions ^= 1 << region;
                Some(Unit::Region(map.name(region)))
            } else if let Some(rank) = self.rows.checked_ilog2() {
                self.rows ^= 1 << rank;
                Some(Unit::Row(rank as u8))
            } else {
                let file = bits(self.columns).next()?;
                self.columns ^= 1 << file;
                Some(Unit::Column(file))
            }
        })
    }
}

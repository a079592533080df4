//! How good a division is to look at.

use crate::board::{RegionMap, Size, bits};

/// What is wrong with the regions' shapes.
pub(super) struct Looks {
    /// How far they are from what a puzzle may have.
    flaws: u32,
    /// The dents in their outlines. A few give variety, but fewer are calmer to look at.
    dents: u32,
}

impl Looks {
    pub fn of(map: &RegionMap, size: Size) -> Self {
        let n = u32::from(size.get());
        let (mut flaws, mut all_dents, mut dominoes, mut small) = (0, 0, 0u32, 0u32);
        for region in bits(map.all()) {
            let (area, dents) = area_and_dents(map, region);
            let too_small = if area == 1 { 2 } else { 0 };
            let too_large = area.saturating_sub(2 * n + 1);
            let too_ragged = dents.saturating_sub(1 + area / 8);
            flaws += too_small + too_large + too_ragged;
            all_dents += dents;
            dominoes += u32::from(area <= 2);
            small += u32::from(area <= 3);
        }
        // Small regions make a board easy to solve, so left alone the search would make many.
        flaws += dominoes.saturating_sub(2) + small.saturating_sub(n / 3);
        Self { flaws: flaws + all_dents.saturating_sub(n * 3 / 5), dents: all_dents }
    }

    pub const fn will_do(&self) -> bool {
        self.flaws == 0
    }

    /// On the scale of an effort's shortfall.
    pub const fn ugliness(&self) -> u32 {
        12 * self.flaws + 2 * self.dents
    }
}

/// A region's squares, and how much longer its outline is than the shortest for that many,
/// counted in pairs of sides.
fn area_and_dents(map: &RegionMap, region: u8) -> (u32, u32) {
    let (mut area, mut joins, mut previous) = (0, 0, 0);
    for file in bits(map.files(region)) {
        let ranks = map.squares(region).ranks(file);
        area += ranks.count_ones();
        joins += (ranks & ranks >> 1).count_ones() + (ranks & previous).count_ones();
        previous = ranks;
    }
    let shortest = (4 * area - 1).isqrt() + 1;
    (area, 2 * area - joins - shortest)
}

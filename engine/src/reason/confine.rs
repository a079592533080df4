//! Finding k regions that lie within k lines, and k lines that lie within k regions.

use super::{Deduction, Grid, units::Units};
use crate::board::{Axis, Size, SquareSet, bits};

/// If k regions lie within k rows, the other rows lie within the other regions, and both rule out
/// the same squares. So groups of up to five miss nothing on boards up to 11×11.
pub(super) const LARGEST_GROUP: u32 = 5;

/// For each unit of one kind, the units of another kind with which it shares an open square.
type Meets = [u32; Size::MAX.get() as usize];

impl Grid<'_> {
    /// The groups of `k` confined units that rule something out.
    pub(super) fn confinements(&self, k: u32) -> Vec<Deduction> {
        let mut found = Vec::new();
        if 2 * k > self.waiting.regions.count_ones() {
            return found;
        }
        for axis in [Axis::Row, Axis::Column] {
            let (lines_met, regions_met) = self.meetings(axis);
            let regions = |regions| Units { regions, ..Units::default() };
            let lines = |lines| match axis {
                Axis::Row => Units { rows: lines, ..Units::default() },
                Axis::Column => Units { columns: lines, ..Units::default() },
            };
            for (group, within) in groups(&lines_met, k) {
                found.push(self.confined(regions(group), lines(within)));
            }
            for (group, within) in groups(&regions_met, k) {
                found.push(self.confined(lines(group), regions(within)));
            }
        }
        found
    }

    /// The lines of `axis` that each region meets, and the regions that each of them meets.
    fn meetings(&self, axis: Axis) -> (Meets, Meets) {
        let (mut lines_met, mut regions_met) = ([0; _], [0; _]);
        for region in bits(self.waiting.regions) {
            let lines = self.open_files(region).fold(0, |lines, (file, ranks)| match axis {
                Axis::Row => lines | ranks,
                Axis::Column => lines | 1 << file,
            });
            lines_met[usize::from(region)] = lines;
            bits(lines).for_each(|line| regions_met[usize::from(line)] |= 1 << region);
        }
        (lines_met, regions_met)
    }

    fn confined(&self, units: Units, within: Units) -> Deduction {
        let open = |units: Units| -> SquareSet {
            units.iter(self.map).flat_map(|unit| self.open_in(unit)).collect()
        };
        Deduction::Confined {
            squares: open(within) - open(units),
            units: units.iter(self.map).collect(),
            within: within.iter(self.map).collect(),
        }
    }
}

/// Each group of `k` units that together meet just `k` others, with those others, where some unit
/// outside the group meets them too.
fn groups(meets: &Meets, k: u32) -> Vec<(u32, u32)> {
    fn extend(meets: &Meets, k: u32, group: u32, met: u32, rest: u32, found: &mut Vec<(u32, u32)>) {
        if group.count_ones() == k {
            let is_intruder =
                |(unit, &own): (usize, &u32)| group >> unit & 1 == 0 && own & met != 0;
            if met.count_ones() == k && meets.iter().enumerate().any(is_intruder) {
                found.push((group, met));
            }
            return;
        }
        for unit in bits(rest) {
            let met = met | meets[usize::from(unit)];
            if met.count_ones() <= k {
                extend(meets, k, group | 1 << unit, met, rest & u32::MAX << (unit + 1), found);
            }
        }
    }
    let is_narrow = |met: u32| met != 0 && met.count_ones() <= k;
    let narrow = meets.iter().rev().fold(0, |units, &met| units << 1 | u32::from(is_narrow(met)));
    let mut found = Vec::new();
    extend(meets, k, 0, 0, narrow, &mut found);
    found
}

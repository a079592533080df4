//! The solutions of the plain board. Up to 11×11 there are at most 2,680, so a drawing is solved by
//! sifting them.

use std::sync::OnceLock;

use super::{
    Drawing,
    area::{Area, SIDE, bit},
};
use crate::board::{Axis, Lane, Size, Square, Threats, bits};

pub(super) fn plain(size: Size) -> &'static [Area] {
    static LISTS: [OnceLock<Vec<Area>>; SIDE as usize] = [const { OnceLock::new() }; _];
    LISTS[usize::from(size) - 1].get_or_init(|| {
        let mut found = Vec::new();
        extend(size, 0, &mut Threats::default(), 0, &mut found);
        found
    })
}

/// Those of a drawing that is all painted and has N regions.
pub(super) fn of(drawing: &Drawing) -> impl Iterator<Item = Area> + use<> {
    // The smallest region turns down the most.
    let mut areas: Vec<_> = drawing.areas.into_iter().filter(|&area| area != 0).collect();
    areas.sort_unstable_by_key(|area| area.count_ones());
    let fits = move |queens: &Area| areas.iter().all(|area| area & queens != 0);
    plain(drawing.size()).iter().copied().filter(fits)
}

fn extend(size: Size, rank: u8, threats: &mut Threats, queens: Area, found: &mut Vec<Area>) {
    if rank == size.get() {
        return found.push(queens);
    }
    let lane = Lane { axis: Axis::Row, index: rank };
    for file in bits(size.mask() & !threats.along(lane)) {
        threats.toggle(lane, file);
        extend(size, rank + 1, threats, queens | bit(Square::at(file, rank)), found);
        threats.toggle(lane, file);
    }
}

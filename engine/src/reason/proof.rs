//! Proofs by cases that a position cannot be finished.

use serde::{Deserialize, Serialize};

use super::{Chain, Grid};
use crate::board::{Position, RegionMap, Square, SquareSet, Unit};

/// The most queens that a person is asked to try, over all cases.
const LONGEST: u32 = 16;
/// The most positions that the search for a proof looks at, so that a hint stays quick on a large board.
const MOST_POSITIONS: u32 = 8000;

/// A row, column or region needs a queen, and each of its open squares fails.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Proof {
    /// The unit that needs a queen.
    pub unit: Unit,
    /// Each of its open squares, with the proof for the position that has a queen there. With none, the
    /// unit is empty already.
    pub cases: Vec<(Square, Self)>,
}

impl From<&Chain> for Proof {
    fn from(chain: &Chain) -> Self {
        let end = Self { unit: chain.emptied, cases: vec![] };
        chain.forced.iter().rfold(end, |rest, forced| Self {
            unit: forced.unit,
            cases: vec![(forced.square, rest)],
        })
    }
}

/// The proof that tries the fewest queens, for a position with no conflict. There is none if the position
/// can be finished, or if no proof of at most 16 queens is found quickly.
///
/// ```
/// use queens_engine::board::{Position, Size};
/// use queens_engine::reason::dead_end_proof;
///
/// let stuck = Position::empty(Size::CLASSIC).with_queens("a1 b8 c5 d2".parse()?)?;
/// assert_eq!(dead_end_proof(&stuck).unwrap().cases.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn dead_end_proof(position: &Position) -> Option<Proof> {
    let (map, mut positions_left) = (RegionMap::new(position), MOST_POSITIONS);
    let grid = Grid::new(position, &map, SquareSet::EMPTY);
    // Short proofs are by far the quickest to find, and no longer one can be better.
    [4, 8, LONGEST]
        .into_iter()
        .find_map(|most| grid.shortest_proof(most, &mut positions_left))
        .map(|(_, proof)| proof)
}

impl Grid<'_> {
    /// Among those that try at `most` so many queens, with its number of them.
    fn shortest_proof(&self, mut most: u32, positions_left: &mut u32) -> Option<(u32, Proof)> {
        *positions_left = positions_left.checked_sub(1)?;
        if let Some(unit) = self.empty_unit() {
            return Some((0, Proof { unit, cases: vec![] }));
        } else if most == 0 {
            return None;
        }
        let mut units: Vec<_> = self.units().map(|unit| (self.room(unit), unit)).collect();
        units.sort_by_key(|&(room, _)| room);
        let mut best = None;
        for (room, unit) in units {
            let Some(mut spare) = most.checked_sub(room) else { break };
            let case = |square| {
                let (length, proof) =
                    self.with_queen(square).shortest_proof(spare, positions_left)?;
                spare -= length;
                Some((square, proof))
            };
            if let Some(cases) = self.open_in(unit).map(case).collect() {
                best = Some((most - spare, Proof { unit, cases }));
                most -= spare + 1;
            }
        }
        best
    }
}

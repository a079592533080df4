//! Counts the pairs of an upper and a lower filling that share no diagonal.

use super::{
    block::{self, Block},
    diagonals::Diagonals,
    list::List,
};

/// The working space, kept from one split to the next.
pub struct Pairs {
    block: Block,
    pivots: Vec<Pivot>,
}

/// A diagonal to divide the lists by, with room for the parts.
struct Pivot {
    diagonal: u64,
    uppers: List,
    lowers: List,
}

impl Pairs {
    pub fn new(diagonals: Diagonals) -> Self {
        let shared = diagonals.shared();
        // The longest diagonals are the likeliest to be taken, so they divide best.
        let pivots = (0..shared)
            .map(
                |step| {
                    if step % 2 == 0 {
                        shared / 2 + step / 2
                    } else {
                        shared / 2 - step.div_ceil(2)
                    }
                },
            )
            .flat_map(|bit| [1 << bit, 1 << (32 + bit)])
            .map(|diagonal| Pivot { diagonal, uppers: List::default(), lowers: List::default() });
        Self { block: Block::new(shared), pivots: pivots.collect() }
    }

    pub fn count(&mut self, uppers: &[u64], lowers: &[u64]) -> u64 {
        count(uppers, lowers, &mut self.pivots, &mut self.block)
    }
}

/// Divides the lower fillings until they fit a block. Those that take the pivot need only meet the
/// upper ones that leave it free, so each division spares about a quarter of the pairs.
fn count(uppers: &[u64], lowers: &[u64], pivots: &mut [Pivot], block: &mut Block) -> u64 {
    match pivots {
        [pivot, rest @ ..] if lowers.len() > block::CAPACITY => {
            let diagonal = pivot.diagonal;
            let leaves = |filling| filling & diagonal == 0;
            let leaving = count(uppers, pivot.lowers.select(lowers, leaves), rest, block);
            let taking = pivot.lowers.select(lowers, |filling| !leaves(filling));
            leaving + count(pivot.uppers.select(uppers, leaves), taking, rest, block)
        }
        _ => lowers.chunks(block::CAPACITY).map(|lowers| block.count(uppers, lowers)).sum(),
    }
}

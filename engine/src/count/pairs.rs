//! Counts the pairs of an upper and a lower filling that share no diagonal.

use super::{
    block::{self, Block},
    diagonals::Diagonals,
    list::List,
};

/// Up to so many pairs, trying each is quicker than indexing a block.
const FEW: usize = 600;

/// The working space, kept from one split to the next.
pub struct Pairs {
    block: Block,
    /// For each shared bit, room for the parts of the two lists when they are divided by it.
    parts: Vec<[List; 2]>,
}

impl Pairs {
    pub fn new(diagonals: Diagonals) -> Self {
        Self { block: Block::new(), parts: vec![Default::default(); diagonals.shared() as usize] }
    }

    pub fn count(&mut self, uppers: &[u64], lowers: &[u64]) -> u64 {
        count(uppers, lowers, &mut self.parts, &mut self.block)
    }
}

/// Compares as many of the lowest bits as there are `parts`.
///
/// Divides the lower fillings by the highest of those bits until they fit a block. Those that take
/// that diagonal need only meet the upper ones that leave it free. The highest are the longest and
/// the likeliest to be taken, so each division spares up to a quarter of the pairs.
fn count(uppers: &[u64], lowers: &[u64], parts: &mut [[List; 2]], block: &mut Block) -> u64 {
    let width = parts.len();
    let is_few = uppers.len().saturating_mul(lowers.len()) <= FEW;
    match parts {
        _ if !is_few && width <= block::WIDTH && lowers.len() <= block::CAPACITY => {
            block.count(uppers, lowers)
        }
        [rest @ .., [upper_part, lower_part]] if !is_few => {
            let diagonal = 1 << rest.len();
            let (leaving, taking) = lower_part.partition(lowers, diagonal);
            let free = upper_part.select(uppers, |upper| upper & diagonal == 0);
            count(uppers, leaving, rest, block) + count(free, taking, rest, block)
        }
        _ => {
            let compared = uppers.iter().map(|upper| upper & ((1 << width) - 1));
            let fitting = |upper| lowers.iter().filter(|&lower| upper & lower == 0).count() as u64;
            compared.map(fitting).sum()
        }
    }
}

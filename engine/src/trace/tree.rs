//! The whole search of a small board, for drawing.

use super::{Branch, Goal, Order, Trace};
use crate::board::{Position, Square};

/// An empty 6×6 board has 152 nodes; 7×7 has 551, too many to read.
const LARGEST: u8 = 6;

/// A queen that the search places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    /// Where it goes.
    pub square: Square,
    /// The index of the node that it is placed under, if any.
    pub parent: Option<usize>,
    /// The number of nodes above it.
    pub depth: u8,
    /// The step that places it.
    pub placed_at: u64,
    /// The step that lifts it, unless it is still there at the end.
    pub lifted_at: Option<u64>,
    /// Whether it is the last queen of a solution.
    pub solves: bool,
}

/// One node for each queen placed, in order, or `None` for a board larger than 6×6.
///
/// ```
/// use queens_engine::board::{Position, Size};
/// use queens_engine::trace::{Goal, Order, tree};
///
/// let nodes = tree(&Position::empty(Size::new(4)?), Order::Rows, Goal::All).unwrap();
/// assert_eq!((nodes.len(), nodes.iter().filter(|node| node.solves).count()), (16, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn tree(start: &Position, order: Order, goal: Goal) -> Option<Vec<Node>> {
    if start.size().get() > LARGEST {
        return None;
    }
    let node = |branch: &Branch| {
        Some(Node {
            square: branch.square?,
            parent: branch.parent?.checked_sub(1),
            depth: branch.depth - 1,
            placed_at: branch.placed_at?,
            lifted_at: branch.lifted_at,
            solves: branch.solves,
        })
    };
    Some(Trace::new(start, order, goal).outline(u64::MAX).iter().filter_map(node).collect())
}

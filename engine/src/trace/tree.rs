//! The whole search of a small board, for drawing.

use super::{Event, Goal, Order, Trace};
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
    let mut trace = Trace::new(start, order, goal);
    let mut nodes: Vec<Node> = Vec::new();
    let mut tip: Option<usize> = None;
    while trace.advance(1) == 1 {
        match (trace.event(), tip) {
            (Event::Place(square), parent) => {
                let depth = parent.map_or(0, |parent| nodes[parent].depth + 1);
                let placed_at = trace.step();
                tip = Some(nodes.len());
                nodes.push(Node {
                    square,
                    parent,
                    depth,
                    placed_at,
                    lifted_at: None,
                    solves: false,
                });
            }
            (Event::Lift(_), Some(lifted)) => {
                nodes[lifted].lifted_at = Some(trace.step());
                tip = nodes[lifted].parent;
            }
            (Event::Solution, Some(last)) => nodes[last].solves = true,
            _ => {}
        }
    }
    Some(nodes)
}

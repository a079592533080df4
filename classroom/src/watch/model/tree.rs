//! The search tree laid out: leaves side by side in the order of the search, one level a queen.

use std::{iter::successors, ops::RangeInclusive};

use queens_engine::{
    board::{Position, Square},
    trace::{Branch, Timeline},
};

/// Up to this size the whole search is drawn: at most 2,056 queens.
const LARGEST_WHOLE: u8 = 8;
/// Above it, the tree holds three blocks of so many steps, and moves on a block at a time.
const BLOCK: u64 = 400;

/// Across in leaves, and down in levels.
pub type Spot = (f64, f64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    /// Explored before, but later than the step that is shown.
    Ahead,
    Standing,
    Lifted,
}

#[derive(Debug, PartialEq)]
pub struct Tree {
    pub branches: Vec<Branch>,
    across: Vec<f64>,
    pub leaves: usize,
    /// The depth of a solution.
    pub levels: usize,
    pub is_whole: bool,
}

impl Tree {
    /// The steps to draw around `step`, of those up to `known`.
    pub fn stretch(start: &Position, step: u64, known: u64) -> RangeInclusive<u64> {
        if start.size().get() <= LARGEST_WHOLE {
            return 0..=known;
        }
        let first = (step / BLOCK).saturating_sub(1) * BLOCK;
        first..=known.min(first + 3 * BLOCK)
    }

    pub fn new(start: &Position, timeline: &Timeline, steps: RangeInclusive<u64>) -> Self {
        let branches = timeline.outline(steps);
        // The middles of each branch's first and last child.
        let mut spans: Vec<Option<(f64, f64)>> = vec![None; branches.len()];
        let has_child =
            |index: usize| branches.get(index + 1).is_some_and(|next| next.parent == Some(index));
        let leaves = (0..branches.len()).filter(|&index| !has_child(index)).count();
        let (mut across, mut next_leaf) = (vec![0.0; branches.len()], leaves as f64 + 0.5);
        for (index, branch) in branches.iter().enumerate().rev() {
            let middle = spans[index].map(|(first, last)| first.midpoint(last));
            across[index] = middle.unwrap_or_else(|| {
                next_leaf -= 1.0;
                next_leaf
            });
            if let Some(parent) = branch.parent {
                spans[parent].get_or_insert((0.0, across[index])).0 = across[index];
            }
        }
        let levels = usize::from(start.size()).saturating_sub(start.all_queens().len());
        Self { branches, across, leaves, levels, is_whole: start.size().get() <= LARGEST_WHOLE }
    }

    pub fn spot(&self, index: usize) -> Spot {
        (self.across[index], self.branches[index].depth.into())
    }

    pub fn state(&self, index: usize, step: u64) -> State {
        let branch = &self.branches[index];
        match (branch.placed_at, branch.lifted_at) {
            (Some(placed), _) if placed > step => State::Ahead,
            (_, Some(lifted)) if lifted <= step => State::Lifted,
            _ if branch.folded => State::Lifted,
            _ => State::Standing,
        }
    }

    /// The latest queen that stands at `step`, or else the root.
    pub fn tip(&self, step: u64) -> usize {
        (0..self.branches.len())
            .rfind(|&index| self.state(index, step) == State::Standing)
            .unwrap_or(0)
    }

    /// The queens from the root down to a branch.
    pub fn path(&self, index: usize) -> Vec<Square> {
        let upwards = successors(Some(index), |&index| self.branches[index].parent);
        let mut path: Vec<_> = upwards.filter_map(|index| self.branches[index].square).collect();
        path.reverse();
        path
    }
}

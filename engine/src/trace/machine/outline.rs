//! The search as a tree, in which each queen stands under the one placed before her.

use std::cmp::Ordering;

use super::{Frame, Phase, Trace};
use crate::board::{Axis, Square, bits};

/// A queen of the search tree, or its root.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Branch {
    /// Where she stands. The root has no square.
    pub square: Option<Square>,
    /// Her place along her line, from the top or the left.
    pub offset: u8,
    /// The index of the branch above.
    pub parent: Option<usize>,
    /// The number of branches above.
    pub depth: u8,
    /// The step that places her, if the outline covers it.
    pub placed_at: Option<u64>,
    /// The step that lifts her, if the outline covers it.
    pub lifted_at: Option<u64>,
    /// She was lifted before the outline begins, and all that was under her is left out.
    pub folded: bool,
    /// Whether she is the last queen of a solution.
    pub solves: bool,
    /// The squares that the call under her has found unsafe: one bit for each offset.
    pub pruned: u32,
}

impl Trace {
    /// The tree from this step to step `last`.
    pub(in crate::trace) fn outline(mut self, last: u64) -> Vec<Branch> {
        let (mut branches, mut tip) = self.trunk();
        while self.step < last && self.advance(1) == 1 {
            let frame = &self.stack[self.depth.saturating_sub(1)];
            match self.phase {
                Phase::Placed => {
                    branches[tip].pruned = self.refuted(frame);
                    let branch = self.branch(frame, frame.tried - 1, tip, &branches);
                    tip = branches.len();
                    branches.push(Branch { placed_at: Some(self.step), ..branch });
                }
                Phase::Lifted => {
                    branches[tip].lifted_at = Some(self.step);
                    tip = branches[tip].parent.unwrap_or_default();
                }
                Phase::Solved => branches[tip].solves = true,
                _ => branches[tip].pruned = self.refuted(frame),
            }
        }
        branches
    }

    /// The branches of the open calls, and the index of the latest queen that still stands.
    fn trunk(&self) -> (Vec<Branch>, usize) {
        let (mut branches, mut tip) = (vec![Branch::default()], 0);
        for (frame, phase) in self.frames() {
            let parent = tip;
            branches[parent].pruned = self.refuted(frame);
            for offset in bits(frame.safe & ((1 << frame.tried) - 1)) {
                let branch = self.branch(frame, offset, parent, &branches);
                match phase {
                    Phase::Safe if offset + 1 == frame.tried => {}
                    Phase::Placed if offset + 1 == frame.tried => {
                        tip = branches.len();
                        branches.push(branch);
                    }
                    _ => branches.push(Branch { folded: true, ..branch }),
                }
            }
        }
        branches[tip].solves = self.phase == Phase::Solved;
        (branches, tip)
    }

    fn branch(&self, frame: &Frame, offset: u8, parent: usize, branches: &[Branch]) -> Branch {
        Branch {
            square: Some(frame.lane.square(offset, self.size())),
            offset,
            parent: Some(parent),
            depth: branches[parent].depth + 1,
            ..Branch::default()
        }
    }

    /// Whether the last queen of `path` is yet to be placed. Paths come in dictionary order.
    pub(in crate::trace) fn precedes(&self, path: &[Square]) -> bool {
        for (level, ((frame, phase), &queen)) in self.frames().zip(path).enumerate() {
            let offset = match frame.lane.axis {
                Axis::Row => queen.file(),
                Axis::Column => self.size().row_of(queen),
            };
            match (frame.tried.cmp(&(offset + 1)), phase) {
                (Ordering::Equal, Phase::Placed) if level + 1 < path.len() => {}
                (Ordering::Less, _) | (Ordering::Equal, Phase::Safe) => return true,
                _ => return false,
            }
        }
        true
    }

    pub(in crate::trace) fn has_just_placed(&self, path: &[Square]) -> bool {
        let queens = self.frames().map(|(frame, _)| self.choice(frame));
        self.phase == Phase::Placed && queens.eq(path.iter().copied())
    }
}

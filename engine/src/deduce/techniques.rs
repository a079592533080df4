//! Finding deductions, with no regard to which of them helps most.

use super::{Chain, Deduction, Grid};
use crate::board::SquareSet;

/// The most forced queens that a person is asked to keep in mind.
const LONGEST_CHAIN: usize = 3;

impl Grid {
    pub(super) fn only_squares(&self) -> impl Iterator<Item = Deduction> {
        self.forced().map(Deduction::OnlySquare)
    }

    pub(super) fn starvations(&self) -> impl Iterator<Item = Deduction> {
        self.lines().filter_map(|line| {
            let squares: SquareSet = self.starvers(line).collect();
            (!squares.is_empty()).then_some(Deduction::Starves { squares, line })
        })
    }

    pub(super) fn what_ifs(&self) -> impl Iterator<Item = Deduction> {
        self.open_squares().filter_map(|square| {
            Some(Deduction::WhatIf { square, chain: self.with_queen(square).shortest_chain()? })
        })
    }

    /// Being the shortest, the chain has no link to spare.
    pub(super) fn shortest_chain(&self) -> Option<Chain> {
        (0..=LONGEST_CHAIN).find_map(|length| self.chain(length))
    }

    /// Tries the forced queens in every order. Taking only the first would not be monotone: one
    /// more cross could force a queen that leads nowhere and uses up the length.
    fn chain(&self, length: usize) -> Option<Chain> {
        if length == 0 {
            return self.empty_line().map(|emptied| Chain { forced: Vec::new(), emptied });
        }
        self.forced().find_map(|link| {
            let mut chain = self.with_queen(link.square).chain(length - 1)?;
            chain.forced.insert(0, link);
            Some(chain)
        })
    }

    /// Places forced queens until there are none.
    pub(super) fn place_forced(&mut self) {
        while let Some(forced) = { self.forced().next() } {
            self.place(forced.square);
        }
    }

    /// Places forced queens and crosses out starving squares until there are none.
    pub(super) fn cross_starvers(&mut self) {
        loop {
            self.place_forced();
            let before = *self;
            self.lines().for_each(|line| self.cross(self.starvers(line)));
            if *self == before {
                return;
            }
        }
    }
}

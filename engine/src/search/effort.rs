//! What a search may spend, and what it has spent.

use crate::board::Size;

/// Positions between two reports: about a tenth of a second.
const REPORT_EVERY: u64 = 1 << 20;

/// The work that a search may do. A step is one look at a row and a column, so a budget
/// lasts about as long on a large board as on a small one.
#[derive(Clone, Copy)]
pub(crate) struct Budget(u64);

/// The budget ran out before the search ended.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spent;

impl Budget {
    /// Centuries of work.
    const UNLIMITED: Self = Self(u64::MAX);

    pub(crate) const fn steps(steps: u64) -> Self {
        Self(steps)
    }

    /// This budget, or no limit up to 12×12, where even a search of everything is quick.
    pub(crate) const fn unless_small(self, size: Size) -> Self {
        if size.get() <= 12 { Self::UNLIMITED } else { self }
    }
}

/// The running account of all the searches behind one answer.
pub(crate) struct Effort<'a> {
    steps_left: u64,
    tried: u64,
    report: &'a mut dyn FnMut(u64),
}

impl<'a> Effort<'a> {
    /// With no limit. Now and then `report` is told how many positions have been tried.
    pub(crate) fn new(report: &'a mut dyn FnMut(u64)) -> Self {
        Self { steps_left: Budget::UNLIMITED.0, tried: 0, report }
    }

    /// Runs a `search` that may spend no more than `budget`.
    pub(crate) fn within<T>(&mut self, budget: Budget, search: impl FnOnce(&mut Self) -> T) -> T {
        self.steps_left = budget.0;
        let outcome = search(self);
        self.steps_left = Budget::UNLIMITED.0;
        outcome
    }

    pub(super) const fn tried(&self) -> u64 {
        self.tried
    }

    /// Pays for one more position.
    pub(super) fn spend(&mut self, steps: u32) -> Result<(), Spent> {
        self.steps_left = self.steps_left.checked_sub(steps.into()).ok_or(Spent)?;
        self.tried += 1;
        if self.tried.is_multiple_of(REPORT_EVERY) {
            (self.report)(self.tried);
        }
        Ok(())
    }
}

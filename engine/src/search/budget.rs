use crate::board::Size;

/// The work that a search may still do. A step is one look at a row and a column, so a budget
/// lasts about as long on a large board as on a small one.
#[derive(Clone, Copy)]
pub(crate) struct Budget(u64);

/// The budget ran out before the search ended.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spent;

impl Budget {
    /// Centuries of work.
    pub(crate) const UNLIMITED: Self = Self(u64::MAX);

    pub(crate) const fn steps(steps: u64) -> Self {
        Self(steps)
    }

    /// This budget, or no limit up to 12×12, where even a search of everything is quick.
    pub(crate) const fn unless_small(self, size: Size) -> Self {
        if size.get() <= 12 { Self::UNLIMITED } else { self }
    }

    pub(super) fn spend(&mut self, steps: u32) -> Result<(), Spent> {
        self.0 = self.0.checked_sub(steps.into()).ok_or(Spent)?;
        Ok(())
    }
}

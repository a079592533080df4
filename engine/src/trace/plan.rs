//! The two choices that shape a search, written as they are in links.

use std::{fmt, str::FromStr};

/// Which line the search fills next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    /// The leftmost column with no queen.
    Columns,
    /// The top row with no queen.
    Rows,
    /// The row or column with the fewest safe squares. Ties go to rows, then to the top or left.
    Fewest,
}

/// When the search stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// At the first solution.
    First,
    /// When every possibility is exhausted.
    All,
}

/// Text that names no [`Order`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the order must be columns, rows or fewest")]
pub struct OrderError;

/// Text that names no [`Goal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the goal must be first or all")]
pub struct GoalError;

impl Order {
    /// Every order.
    pub const ALL: [Self; 3] = [Self::Columns, Self::Rows, Self::Fewest];

    const fn name(self) -> &'static str {
        match self {
            Self::Columns => "columns",
            Self::Rows => "rows",
            Self::Fewest => "fewest",
        }
    }
}

impl Goal {
    /// Both goals.
    pub const ALL: [Self; 2] = [Self::First, Self::All];

    const fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::All => "all",
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Order {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        let named = |order: &Self| order.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(OrderError)
    }
}

impl FromStr for Goal {
    type Err = GoalError;

    fn from_str(text: &str) -> Result<Self, GoalError> {
        let named = |goal: &Self| goal.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(GoalError)
    }
}

crate::serde_as_text!(Order);
crate::serde_as_text!(Goal);

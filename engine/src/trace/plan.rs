//! The two choices that shape a search, written as they are in links.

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

crate::text_by_name!(Order, OrderError);
crate::text_by_name!(Goal, GoalError);

crate::serde_as_text!(Order);
crate::serde_as_text!(Goal);

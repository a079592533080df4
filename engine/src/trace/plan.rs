//! The two choices that shape a search, written as they are in links.

use std::str::FromStr;

use derive_more::Display;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::text::find_named;

/// Which line the search fills next.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, SerializeDisplay, DeserializeFromStr,
)]
#[display(rename_all = "lowercase")]
pub enum Order {
    /// The leftmost column with no queen.
    Columns,
    /// The top row with no queen.
    Rows,
    /// The row or column with the fewest safe squares. Ties go to rows, then to the top or left.
    Fewest,
}

/// How the search picks its squares: each [`Order`], and those that do more than pick a line.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, SerializeDisplay, DeserializeFromStr,
)]
#[display(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Algorithm {
    /// [`Order::Columns`].
    Columns,
    /// [`Order::Rows`].
    Rows,
    /// Forward checking, by rows. Each row keeps the squares that it has left, and a new queen
    /// tests those of every later row. These tests count, but are no steps of their own. A row
    /// that is left with none is a dead end at once: a wipe-out.
    Forward,
    /// [`Order::Fewest`], which textbooks call minimum remaining values.
    Fewest,
}

/// When the search stops.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, SerializeDisplay, DeserializeFromStr,
)]
#[display(rename_all = "lowercase")]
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

/// Text that names no [`Algorithm`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the order must be columns, rows, forward or fewest")]
#[non_exhaustive]
pub struct AlgorithmError;

/// Text that names no [`Goal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the goal must be first or all")]
pub struct GoalError;

impl Order {
    /// Every order.
    pub const ALL: [Self; 3] = [Self::Columns, Self::Rows, Self::Fewest];
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &[Self] = &[Self::Columns, Self::Rows, Self::Forward, Self::Fewest];
}

impl From<Order> for Algorithm {
    fn from(order: Order) -> Self {
        match order {
            Order::Columns => Self::Columns,
            Order::Rows => Self::Rows,
            Order::Fewest => Self::Fewest,
        }
    }
}

impl Goal {
    /// Both goals.
    pub const ALL: [Self; 2] = [Self::First, Self::All];
}

/// Reads a name in any letter case.
impl FromStr for Order {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        find_named(Self::ALL, text).ok_or(OrderError)
    }
}

/// Reads a name in any letter case.
impl FromStr for Algorithm {
    type Err = AlgorithmError;

    fn from_str(text: &str) -> Result<Self, AlgorithmError> {
        find_named(Self::ALL, text).copied().ok_or(AlgorithmError)
    }
}

/// Reads a name in any letter case.
impl FromStr for Goal {
    type Err = GoalError;

    fn from_str(text: &str) -> Result<Self, GoalError> {
        find_named(Self::ALL, text).ok_or(GoalError)
    }
}

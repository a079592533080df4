//! How many completions remain, and where they go.

use serde::{Deserialize, Serialize};

use super::{Budget, Effort, partial::Partial};
use crate::board::{Position, Size, Square, SquareSet};

/// Enough to count the whole of an empty 13×13.
const BUDGET: Budget = Budget::steps(25_000_000);

/// The completions of a position, counted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Insight {
    /// How many completions there are if `exact`. Otherwise there are more than this, except that
    /// 0 claims nothing: the count stopped too early to tell.
    pub solutions: u64,
    /// Whether the count ran to its end.
    pub exact: bool,
    /// Each safe square with the number of completions that put a queen there. Empty unless
    /// `exact`, because a count that stops early has seen only one corner of the possibilities.
    pub through: Vec<(Square, u64)>,
}

/// Counts the completions that keep all of the position's queens, as far as is quick.
///
/// ```
/// use queens_engine::{board::{Position, Size}, search::insight};
///
/// let insight = insight(&Position::empty(Size::CLASSIC));
/// assert_eq!((insight.solutions, insight.exact), (92, true));
/// assert_eq!(insight.through[0], ("a1".parse()?, 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn insight(position: &Position) -> Insight {
    insight_with_progress(position, &mut drop)
}

/// As [`insight`]. If it takes long, `report` is told now and then how many positions it has tried.
pub fn insight_with_progress(position: &Position, report: &mut dyn FnMut(u64)) -> Insight {
    const SIDE: usize = Size::MAX.get() as usize;
    let index = |square: Square| usize::from(square.file()) * SIDE + usize::from(square.rank());
    let (mut found, mut counts) = (0u64, [0; SIDE * SIDE]);
    let mut tally = |full: &Partial| {
        found += 1;
        full.queens().for_each(|queen| counts[index(queen)] += 1);
        None::<()>
    };
    let exact = Partial::new(position, SquareSet::EMPTY).is_none_or(|mut partial| {
        Effort::new(report).within(BUDGET, |effort| partial.find_map(effort, &mut tally)).is_ok()
    });
    if exact {
        let through = position.safe().iter().map(|safe| (safe, counts[index(safe)])).collect();
        Insight { solutions: found, exact, through }
    } else {
        // The last one found may be the last there is.
        Insight { solutions: found.saturating_sub(1), exact, through: Vec::new() }
    }
}

//! Deductions in terms of rows and columns: a view of [`reason`], which also speaks of regions.
//!
//! A square is *open* if it is safe and has not been ruled out. The techniques are monotone: what
//! they can solve, they still solve after any correct queens and crosses are added, in any order.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Line, Position, Square, SquareSet},
    reason,
};

/// A queen that has nowhere else to go: `square` is the only open square of `line`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forced {
    /// The row or column that still needs a queen.
    pub line: Line,
    /// Its only open square.
    pub square: Square,
}

/// Queens that are forced one after another, until a line has no room for its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    /// At most three queens, in order. None of them can be left out.
    pub forced: Vec<Forced>,
    /// The line that then has no queen and no open square.
    pub emptied: Line,
}

/// One step of reasoning. The variants are in order of difficulty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deduction {
    /// A queen must stand here.
    OnlySquare(Forced),
    /// A queen on any one of `squares` would leave `line` with no open square.
    Starves {
        /// The open squares that are ruled out.
        squares: SquareSet,
        /// The line whose open squares each of them attacks.
        line: Line,
    },
    /// A queen on `square` would force one to three more, and then a line would be empty.
    WhatIf {
        /// The open square that is ruled out.
        square: Square,
        /// What would follow.
        chain: Chain,
    },
}

/// The most helpful deduction by the simplest technique that has one.
///
/// The position should have no conflict, and the `excluded` squares are taken as ruled out. There
/// is no deduction once a line is empty, or where it would name a region.
///
/// ```
/// use queens_engine::board::{Position, Size, SquareSet};
/// use queens_engine::deduce::{Deduction, deduce};
///
/// let position = Position::empty(Size::new(4)?).with_queens("b4".parse()?)?;
/// let Some(Deduction::OnlySquare(forced)) = deduce(&position, SquareSet::EMPTY) else { panic!() };
/// assert_eq!(format!("{} in {}", forced.square, forced.line), "d3 in row 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn deduce(position: &Position, excluded: SquareSet) -> Option<Deduction> {
    Deduction::of_lines(&reason::deduce(position, excluded)?)
}

/// Why a position with no conflict is a dead end, if a chain shows it: the shortest one, which
/// has no forced queen when a line is empty already.
///
/// ```
/// use queens_engine::board::{Line, Position, Size};
/// use queens_engine::deduce::refute;
///
/// let position = Position::empty(Size::new(4)?).with_queens("a4 c3".parse()?)?;
/// assert_eq!(refute(&position).unwrap().emptied, Line::Row(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn refute(position: &Position) -> Option<Chain> {
    Chain::of_lines(&reason::refute(position)?)
}

impl Forced {
    fn of_lines(forced: &reason::Forced) -> Option<Self> {
        Some(Self { line: forced.unit.line()?, square: forced.square })
    }
}

impl Chain {
    /// The same chain, unless it names a region.
    pub(crate) fn of_lines(chain: &reason::Chain) -> Option<Self> {
        let forced = chain.forced.iter().map(Forced::of_lines).collect::<Option<_>>()?;
        Some(Self { forced, emptied: chain.emptied.line()? })
    }
}

impl Deduction {
    /// The same step, unless it names a region.
    pub(crate) fn of_lines(deduction: &reason::Deduction) -> Option<Self> {
        match *deduction {
            reason::Deduction::OnlySquare(ref forced) => {
                Forced::of_lines(forced).map(Self::OnlySquare)
            }
            reason::Deduction::Confined { .. } => None,
            reason::Deduction::Starves { squares, unit } => {
                Some(Self::Starves { squares, line: unit.line()? })
            }
            reason::Deduction::WhatIf { square, ref chain } => {
                Some(Self::WhatIf { square, chain: Chain::of_lines(chain)? })
            }
        }
    }
}

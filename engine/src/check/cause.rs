//! What may be wrong with a program, and why that is thought.

use serde::{Deserialize, Serialize};

use crate::board::{Line, Size, Square};

/// The direction of a diagonal, from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slope {
    /// Row minus column is constant.
    Falling,
    /// Row plus column is constant.
    Rising,
}

/// A common fault of N-queens programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Cause {
    /// One direction of diagonal is not tested.
    OneDiagonal(Slope),
    /// Neither direction is tested.
    BothDiagonals,
    /// Columns are not tested.
    Columns,
    /// Rows are not tested, by a program that goes column by column.
    Rows,
    /// Only the previous queen is tested.
    PreviousOnly,
    /// The board was stored without a copy.
    NoCopy,
    /// A queen is never taken back.
    NeverTakenBack,
    /// A loop ends before it has tried every square.
    LoopStopsShort,
    /// A loop's bound is off by one.
    OffByOne,
    /// Mirror images are left out, which is no fault if it was meant.
    Symmetry,
    /// The base case comes one row too soon or too late.
    BaseCase,
    /// A call that has succeeded does not tell its caller.
    SuccessLost,
    /// Each call's count takes the place of the last, where it should be added.
    CountOverwritten,
    /// The count starts at 1.
    CountFromOne,
    /// The recursive call is for the same row again.
    DoesNotAdvance,
    /// A loop is left at its first success, though every solution is wanted.
    ReturnsInLoop,
    /// Something that a queen changed stays so when she has gone.
    NotRestored,
}

/// What points to a [`Cause`]. A fault is a pair of queens that attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Evidence {
    /// Every fault is one that such a program cannot see.
    Faults,
    /// As [`Self::Faults`], and the boards are the very ones that such a program prints.
    FaultsAndBoards,
    /// The count is the one that such a program arrives at.
    Count,
    /// The count is that of a board one square smaller or larger.
    CountOf(Size),
    /// Every fault involves a queen on this edge.
    FaultsOnEdge(Line),
    /// Every fault involves a queen on one of two edges that meet, where a diagonal ends.
    FaultsOnRim,
    /// Every fault is between neighbouring rows.
    FaultsBetweenNeighbours,
    /// The right number of boards, all empty.
    AllEmpty,
    /// The right number of boards, all alike.
    AllAlike,
    /// Nothing was found where solutions exist.
    NothingFound,
    /// There are boards with more queens than rows.
    TooManyQueens,
    /// Every board is one queen short.
    OneShort,
    /// No queen is ever on this edge.
    UnusedEdge(Line),
    /// The missing solutions are those with a queen in this corner.
    UnusedCorner(Square),
    /// A queen is just beyond the edge.
    BeyondEdge,
    /// One of each mirror pair.
    MirrorPairs,
    /// Half of an odd first line was searched, and its middle square was left out or doubled.
    MiddleSquare,
    /// One of each family.
    Families,
    /// The search shuns the lines of queens that it has left.
    ShunsOldLines,
    /// The search never tries a second square for any queen.
    NoSecondTry,
    /// The search passed over this safe square.
    Skipped(Square),
    /// So many solutions were reached, and the program says otherwise.
    Reached(u64),
    /// The moves are also those of this size, with its last column left out.
    SearchOf(Size),
    /// Every queen goes into the first row.
    OneRow,
    /// The error comes as soon as the board is full.
    CrashOnFullBoard,
    /// The error says that the calls went too deep.
    TooDeep,
    /// The error says that an index was out of range.
    OutOfRange,
    /// The search leaves a loop as soon as a solution is found under it.
    LeavesAtSuccess,
    /// The solutions are the very ones that such a program prints.
    SameSolutions,
    /// The solutions are the first of all, as far as the first queen stays where she is.
    FirstBranch,
    /// The solutions come in the order of a search, with some passed over.
    Gaps,
}

/// A likely cause with its evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Suspect {
    /// What may be wrong.
    pub cause: Cause,
    /// Why.
    pub evidence: Evidence,
}

impl Cause {
    pub(super) const fn by(self, evidence: Evidence) -> Suspect {
        Suspect { cause: self, evidence }
    }
}

/// Only a replay tells these two apart.
pub(super) const NOTHING_FOUND: [Suspect; 2] = [
    Cause::NeverTakenBack.by(Evidence::NothingFound),
    Cause::LoopStopsShort.by(Evidence::NothingFound),
];

/// The outermost columns and rows, the far ones first: a loop stops early more often than it
/// starts late.
pub(super) const fn edges(size: Size) -> [Line; 4] {
    let last = size.get() - 1;
    [Line::Column(last), Line::Row(0), Line::Column(0), Line::Row(last)]
}

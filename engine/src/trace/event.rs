//! What a trace tells about its current step.

use serde::{Deserialize, Serialize};

use crate::board::{Line, Square};

/// What happens in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Step 0: nothing has been tried.
    Start,
    /// A square is checked against the queens on the board.
    Test(Square, Verdict),
    /// A queen goes on the square just found safe.
    Place(Square),
    /// The line has no square left to try, so its call returns.
    DeadEnd(Line),
    /// The search's latest queen is taken back.
    Lift(Square),
    /// Every line has its queen.
    Solution,
}

/// The result of testing a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It can take a queen.
    Safe,
    /// It is blocked, whether or not it is also attacked.
    Blocked,
    /// This queen attacks it or has its region, and no nearer one does.
    Attacked(Square),
}

/// The work done up to and including a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counters {
    /// Squares tested. Forward checking makes all of these tests looking ahead.
    pub tested: u64,
    /// Queens placed.
    pub placed: u64,
    /// Queens lifted.
    pub backtracks: u64,
    /// Solutions found.
    pub solutions: u64,
    /// Safety checks that [`Order::Fewest`](super::Order::Fewest) spends on choosing lines: in
    /// each call, one for every square of every row and of every column that has no queen.
    pub looked_ahead: u64,
}

impl Counters {
    /// Every check of a square, in the search or looking ahead: the unit in which all algorithms
    /// can be compared.
    pub const fn checks(&self) -> u64 {
        self.tested + self.looked_ahead
    }
}

/// One open call of the recursive search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// The line that it fills.
    pub line: Line,
    /// The square that it tested last, or `None` at its dead end.
    pub choice: Option<Square>,
    /// The line's squares, in the order of the search.
    pub options: Vec<(Square, Outcome)>,
}

/// How far a [`Call`] has got with one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Not tested yet.
    Untried,
    /// Found blocked or attacked.
    Refuted,
    /// A queen was placed here, then lifted.
    Explored,
    /// Just found safe; the next step places the queen.
    Testing,
    /// The queen stands here.
    Placed,
}

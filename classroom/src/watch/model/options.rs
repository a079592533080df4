//! What the orders that look ahead can see: the squares that each empty line has left.

use queens_engine::{
    board::{Line, Position, SquareSet},
    trace::{Algorithm, Event, Outcome, Trace},
};

use crate::watch::link::Search;

/// The search's board at this step.
pub fn position(search: &Search, trace: &Trace) -> Position {
    let start = &search.start;
    start.with_queens(start.queens() | trace.placed()).unwrap_or(*start)
}

/// Each line that the order looks at, rows from the top and then columns, with its safe squares.
/// A line that has its queen has `None`.
pub fn remaining(order: Algorithm, position: &Position) -> Vec<(Line, Option<SquareSet>)> {
    let (size, safe, queens) = (position.size(), position.safe(), position.all_queens());
    let left = |line: Line| {
        let squares = line.squares(size);
        (line, (squares & queens).is_empty().then(|| squares & safe))
    };
    let looked_at = |line: &Line| order == Algorithm::Fewest || matches!(line, Line::Row(_));
    size.lines().filter(looked_at).map(left).collect()
}

/// Whether this step is a dead end that looking ahead saw: its line never had a square.
pub fn is_wipe_out(search: &Search, trace: &Trace) -> bool {
    search.looks_ahead()
        && matches!(trace.event(), Event::DeadEnd(_))
        && trace.calls().last().is_some_and(|call| {
            call.options.iter().all(|&(_, outcome)| outcome == Outcome::Refuted)
        })
}

//! One plain sentence for each step: what just happened, and why.

use queens_engine::{
    board::Line,
    trace::{Event, Goal, Order, Trace, Verdict},
};

use crate::{route::Search, words};

pub const fn order_name(order: Order) -> &'static str {
    match order {
        Order::Columns => "By columns",
        Order::Rows => "By rows",
        Order::Fewest => "Fewest options first",
    }
}

pub fn sentence(search: &Search, trace: &Trace) -> String {
    let (order, n) = (search.order, search.start.size().get());
    let calls = trace.calls();
    let line = calls.last().map_or(String::new(), |call| call.line.to_string());
    match trace.event() {
        Event::Start if trace.is_finished() => {
            "The starting queens already attack each other, so every possibility is exhausted before the first test.".into()
        }
        Event::Start => match order {
            Order::Columns => "The solver fills the columns from the left, one queen each. Press Play, or Step through it.",
            Order::Rows => "The solver fills the rows from the top, one queen each. Press Play, or Step through it.",
            Order::Fewest => "The solver always fills the row or column with the fewest safe squares. Press Play, or Step.",
        }
        .into(),
        Event::Test(square, Verdict::Safe) => format!("Test {square} in {line}: no queen attacks it, so it is safe."),
        Event::Test(square, Verdict::Blocked) => format!("Test {square}: it is blocked, so it cannot hold a queen."),
        Event::Test(square, Verdict::Attacked(queen)) => {
            format!("Test {square}: not safe, because it shares {} with the queen on {queen}.", words::line_between(square, queen))
        }
        Event::Place(square) => {
            let next = match order {
                Order::Columns => "the next column",
                Order::Rows => "the next row",
                Order::Fewest => "the line that now has the fewest safe squares",
            };
            format!("Place a queen on {square}, and recurse into {next}.")
        }
        Event::DeadEnd(line) => dead_end(search, trace, line),
        Event::Lift(square) => format!("Backtrack: lift the queen from {square}, and carry on with the rest of {line}."),
        Event::Solution => {
            let base_case = match order {
                Order::Columns => format!("the search stepped past the last column, to column {}", n + 1),
                Order::Rows => "the search stepped past the last row".into(),
                Order::Fewest => "no row or column is left to fill".into(),
            };
            match search.goal {
                Goal::First => format!("Solved! Success, the base case: {base_case}."),
                Goal::All => format!("Solution {}. Success, the base case: {base_case}.", words::number(trace.counters().solutions)),
            }
        }
    }
}

fn dead_end(search: &Search, trace: &Trace, line: Line) -> String {
    let choices = if matches!(line, Line::Row(_)) { "columns" } else { "rows" };
    let ran_out = format!("{line} has run out of {choices}");
    match (trace.is_finished(), trace.counters().solutions, search.goal) {
        (false, _, Goal::First) => {
            format!("Dead end, the failing base case: {ran_out}, so this call returns failure.")
        }
        (false, _, Goal::All) => {
            format!("Dead end, the other base case: {ran_out}, so this call returns.")
        }
        (true, 0, _) if search.start.queens().is_empty() => {
            format!("Every possibility is exhausted: {ran_out}, and there is no solution.")
        }
        (true, 0, _) => format!(
            "Every possibility is exhausted: {ran_out}, so your position cannot be finished."
        ),
        (true, found, _) => {
            format!(
                "Every possibility is exhausted: {ran_out}. The search found {}.",
                words::count(found, "solution")
            )
        }
    }
}

//! What just happened, and why.

use queens_engine::{
    board::{Line, Square},
    trace::{Algorithm, Event, Goal, Trace, Verdict},
};
use queens_ui::words::{capitalised, count, number};

use super::Names;
use crate::watch::{
    link::{Labels, Search},
    model::{
        frames::{Stack, Value},
        options,
    },
};

pub fn sentence(search: &Search, trace: &Trace, stack: &Stack, names: Names) -> String {
    let filling = trace.calls().last().map(|call| names.line(call.line)).unwrap_or_default();
    let value = stack.received().or(stack.current().and_then(|frame| frame.returns));
    let value = value.map(|value| names.value(value)).unwrap_or_default();
    match trace.event() {
        Event::Start if trace.is_finished() => "The starting queens already attack each other, so \
            every possibility is exhausted before the first test."
            .into(),
        Event::Start => format!("{} Press Play, or Step through it.", plan(search.order)),
        Event::Test(square, Verdict::Safe) => {
            format!(
                "Test {} in {filling}: no queen attacks it, so it is safe.",
                names.square(square)
            )
        }
        Event::Test(square, Verdict::Blocked) => {
            format!("Test {}: it is blocked, so it cannot hold a queen.", names.square(square))
        }
        Event::Test(square, Verdict::Attacked(queen)) => format!(
            "Test {}: not safe, because it shares {} with the queen on {}.",
            names.square(square),
            names.between(square, queen),
            names.square(queen),
        ),
        Event::Place(square) => place(search, trace, square, names),
        Event::DeadEnd(line) if trace.is_finished() => exhausted(search, trace, line, names),
        Event::DeadEnd(line) if options::is_wipe_out(search, trace) => format!(
            "Dead end, by a wipe-out: {} has no square left, so this call returns {value}.",
            names.line(line),
        ),
        Event::DeadEnd(line) => {
            let which = if search.goal == Goal::First { "failing" } else { "other" };
            format!(
                "Dead end, the {which} base case: {}, so this call returns {value}.",
                ran_out(line, names)
            )
        }
        Event::Lift(square) => format!(
            "Backtrack: the call returned {value}, so lift the queen from {} and carry on with {filling}.",
            names.square(square),
        ),
        Event::Solution => solution(search, trace, names),
    }
}

const fn plan(order: Algorithm) -> &'static str {
    match order {
        Algorithm::Columns => "The solver fills the columns from the left, one queen each.",
        Algorithm::Rows => "The solver fills the rows from the top, one queen each.",
        Algorithm::Forward => {
            "The solver fills the rows, and keeps the squares that each has left."
        }
        _ => "The solver always fills the row or column with the fewest safe squares.",
    }
}

fn place(search: &Search, trace: &Trace, square: Square, names: Names) -> String {
    let next = match search.order {
        Algorithm::Columns => "recurse into the next column".into(),
        Algorithm::Rows => "recurse into the next row".into(),
        Algorithm::Forward => strike(search, trace, square),
        _ => "recurse into the line that now has the fewest safe squares".into(),
    };
    format!("Place a queen on {}, and {next}.", names.square(square))
}

fn strike(search: &Search, trace: &Trace, queen: Square) -> String {
    let after = options::position(search, trace);
    let before = after.with_queens(after.queens() - queen.into()).unwrap_or(after);
    let struck = before.safe() - after.safe() - Line::Row(queen.rank()).squares(after.size());
    match struck.len() as u64 {
        0 => "recurse: she takes no square from a later row".into(),
        struck => {
            format!("check forward: she takes {} from the later rows", count(struck, "square"))
        }
    }
}

fn solution(search: &Search, trace: &Trace, names: Names) -> String {
    let past = names.size.get() + u8::from(names.labels == Labels::Chess);
    let base_case = match (search.order, names.labels) {
        (Algorithm::Columns, _) => format!("past the last column, to column {past}"),
        (Algorithm::Rows, Labels::Index) => format!("past the last row, to row {past}"),
        (Algorithm::Rows, Labels::Chess) => "past the last row".into(),
        _ => "no line is left to fill".into(),
    };
    match search.goal {
        Goal::First => format!(
            "Solved! Success, the base case: {base_case}. Each call in turn returns {}.",
            names.value(Value::Solved(true)),
        ),
        Goal::All => format!(
            "Solution {}. Success, the base case: {base_case}. This call returns `1`.",
            number(trace.counters().solutions),
        ),
    }
}

fn ran_out(line: Line, names: Names) -> String {
    let choices = if matches!(line, Line::Row(_)) { "columns" } else { "rows" };
    format!("{} has run out of {choices}", names.line(line))
}

fn exhausted(search: &Search, trace: &Trace, line: Line, names: Names) -> String {
    let outcome = match trace.counters().solutions {
        0 if search.start.queens().is_empty() => "there is no solution".into(),
        0 => "your position cannot be finished".into(),
        found => format!("the search found {}", count(found, "solution")),
    };
    format!("Every possibility is exhausted: {}. {}.", ran_out(line, names), capitalised(outcome))
}

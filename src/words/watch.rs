//! The search that can be watched: a sentence for each step, and its panels.

use queens_engine::{
    board::Line,
    trace::{Call, Event, Goal, Order, Outcome, Timeline, Trace, Verdict},
};
use queens_worker::{Progress, Run, tasks::CompareOrders};

use super::{count, line, number, shared};
use crate::{model::playback::Speed, route::Search};

pub const TITLE: &str = "Watch the solver";
pub const PLAYING: &str = "Playing.";
pub const SEEKING: &str = "The solver is still searching, flat out. Pause stops it.";
pub const NO_CALLS: &str =
    "Each call of `solve` that has not yet returned appears here, the newest last.";
pub const FAIRNESS: &str = "Fewest options first usually tests far fewer squares, but it pays for \
    that by looking ahead: before each choice it checks every square of every empty row and \
    column. On an empty board, rows and columns always tie, because each search is the other’s \
    mirror image in the diagonal from the top left.";

pub const fn order_name(order: Order) -> &'static str {
    match order {
        Order::Columns => "By columns",
        Order::Rows => "By rows",
        Order::Fewest => "Fewest options first",
    }
}

pub const fn goal_name(goal: Goal) -> &'static str {
    match goal {
        Goal::First => "First solution",
        Goal::All => "All solutions",
    }
}

/// What just happened, and why.
pub fn sentence(search: &Search, trace: &Trace) -> String {
    let (order, n) = (search.order, search.start.size().get());
    let calls = trace.calls();
    let filling = calls.last().map(|call| line(call.line)).unwrap_or_default();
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
        Event::Test(square, Verdict::Safe) => format!("Test `{square}` in {filling}: no queen attacks it, so it is safe."),
        Event::Test(square, Verdict::Blocked) => format!("Test `{square}`: it is blocked, so it cannot hold a queen."),
        Event::Test(square, Verdict::Attacked(queen)) => {
            format!("Test `{square}`: not safe, because it shares {} with the queen on `{queen}`.", shared(&search.start, square, queen))
        }
        Event::Place(square) => {
            let next = match order {
                Order::Columns => "the next column",
                Order::Rows => "the next row",
                Order::Fewest => "the line that now has the fewest safe squares",
            };
            format!("Place a queen on `{square}`, and recurse into {next}.")
        }
        Event::DeadEnd(line) => dead_end(search, trace, line),
        Event::Lift(square) => format!("Backtrack: lift the queen from `{square}`, and carry on with the rest of {filling}."),
        Event::Solution => {
            let base_case = match order {
                Order::Columns => format!("the search stepped past the last column, to column {}", n + 1),
                Order::Rows => "the search stepped past the last row".into(),
                Order::Fewest => "no row or column is left to fill".into(),
            };
            match search.goal {
                Goal::First => format!("Solved! Success, the base case: {base_case}."),
                Goal::All => format!("Solution {}. Success, the base case: {base_case}.", number(trace.counters().solutions)),
            }
        }
    }
}

fn dead_end(search: &Search, trace: &Trace, spent: Line) -> String {
    let choices = if matches!(spent, Line::Row(_)) { "columns" } else { "rows" };
    let ran_out = format!("{} has run out of {choices}", line(spent));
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
                count(found, "solution")
            )
        }
    }
}

pub fn place(step: u64, explored: u64) -> String {
    format!("Step {} of {}", number(step), number(explored))
}

pub fn speed(speed: Speed) -> String {
    match speed.is_flat_out() {
        true => "Flat out".into(),
        false => format!("{} a second", count(speed.steps_a_second().into(), "step")),
    }
}

/// A frame of the stack: its line, and where it stands. The call past the last line has no `Call`.
pub fn frame(call: Option<&Call>) -> [String; 2] {
    let Some(call) = call else { return ["none left".into(), "success".into()] };
    let choice = match call.options.iter().find(|(square, _)| Some(*square) == call.choice) {
        None => "dead end".into(),
        Some((square, Outcome::Placed)) => format!("queen on `{square}`"),
        Some((square, Outcome::Explored)) => format!("lifted `{square}`"),
        Some((square, _)) => format!("testing `{square}`"),
    };
    [line(call.line), choice]
}

pub fn whole_tree(nodes: usize) -> String {
    format!("The whole search tree, with {} placed", count(nodes as u64, "queen"))
}

pub fn solutions_listed(listed: usize) -> String {
    match listed {
        0 => "Solutions appear here as they are found, each as its rows’ columns, counted from 0."
            .into(),
        Timeline::MOST_LISTED.. => {
            format!(
                "Only the first {} are listed. Next solution reaches the rest.",
                number(listed as u64)
            )
        }
        _ => "Choose one to jump to the moment it was found.".into(),
    }
}

pub fn comparing(progress: Option<Progress>) -> String {
    let done = progress.map(|Progress { done, total }| format!(" {done} of {total} done."));
    format!("Running each order on this board…{}", done.unwrap_or_default())
}

pub fn competitor(run: &Run) -> String {
    format!("{}{}", order_name(run.order), if run.finished { "" } else { " (hit the budget)" })
}

pub fn budget() -> String {
    let steps = number(CompareOrders::STEPS);
    format!("Computed on this board just now, with a budget of {steps} steps each.")
}

//! The code, the stack, the tree, the options and the solutions.

use queens_engine::{
    board::Line,
    trace::{Algorithm, Call, Counters, Outcome, Timeline},
};
use queens_ui::words::{count, number};

use super::Names;
use crate::{
    common::language::{Language, language_name},
    watch::{
        link::Labels,
        model::{
            frames::{Doing, Frame, Value},
            tree::Tree,
        },
    },
};

pub const NO_CALLS: &str =
    "Each call of `solve` that has not yet returned appears here, the newest last.";
pub const WIPE_OUT: &str = "wipe-out";
pub const DOWNLOAD_IT: &str = "Cannot copy here. Download it.";
pub const OTHER_BOARD: &str = "Play has a different board now.";
pub const PYTHON_ONLY: &str = "This order is written in Python only.";
pub const TREE_LEGEND: [(&str, &str); 4] = [
    ("standing", "on the board"),
    ("left-behind", "lifted"),
    ("stub", "pruned"),
    ("solved", "solution"),
];

pub fn program(language: Language) -> String {
    format!("{} program", language_name(language))
}

/// What the board calls the line that a variable counts from 0.
pub fn in_chess(line: Line, names: Names) -> String {
    format!("board’s {}", names.line(line))
}

/// `solve(2)`, or in chess names `solve(row 6)`.
pub fn call(order: Algorithm, frame: &Frame, names: Names) -> String {
    let argument = match (order, frame.argument, names.labels) {
        (Algorithm::Forward, ..) => "left".into(),
        (Algorithm::Fewest, ..) => String::new(),
        (_, Some(line), Labels::Index) => names.edge(line),
        (_, None, Labels::Index) => names.size.get().to_string(),
        (_, Some(line @ Line::Row(_)), Labels::Chess) => format!("row {}", names.edge(line)),
        (_, Some(line), Labels::Chess) => format!("col {}", names.edge(line)),
        (_, None, Labels::Chess) => "end".into(),
    };
    format!("solve({argument})")
}

/// Where a frame stands.
pub fn doing(frame: &Frame, names: Names) -> String {
    match &frame.doing {
        Doing::Looping(call, _) => looping(call, names),
        Doing::Passing(queen) => format!("already filled: {}", names.square(*queen)),
        Doing::Succeeding => "success".into(),
        Doing::Returned => String::new(),
    }
}

fn looping(call: &Call, names: Names) -> String {
    match call.options.iter().find(|(square, _)| Some(*square) == call.choice) {
        None => "dead end".into(),
        Some(&(square, Outcome::Placed)) => format!("queen on {}", names.square(square)),
        Some(&(square, Outcome::Explored)) => format!("lifted {}", names.square(square)),
        Some(&(square, _)) => format!("testing {}", names.square(square)),
    }
}

pub fn returning(value: Value, is_open: bool, names: Names) -> String {
    format!("{} {}", if is_open { "returns" } else { "returned" }, names.value(value))
}

pub fn tree(tree: &Tree) -> String {
    let queens = count(tree.branches.len() as u64 - 1, "queen");
    match tree.is_whole {
        true => format!("The search tree so far, with {queens} placed"),
        false => format!("The search tree around the current path, with {queens}"),
    }
}

/// The order's name in the textbooks, and what it does with the options.
pub const fn textbook(order: Algorithm) -> (&'static str, &'static str) {
    match order {
        Algorithm::Forward => (
            "Forward checking.",
            "Each queen strikes squares from the later rows, and a row with none ends the branch.",
        ),
        _ => (
            "Minimum remaining values.",
            "The line with the fewest squares left comes next, so a wipe-out is met at once.",
        ),
    }
}

/// How the checks of an order that looks ahead come about.
pub fn checks(order: Algorithm, counters: Counters) -> String {
    let checks = count(counters.checks(), "check");
    match order {
        Algorithm::Forward => format!("{checks} so far: every square is tested looking ahead."),
        _ => format!(
            "{checks} so far: {} tested, and {} looking ahead.",
            number(counters.tested),
            number(counters.looked_ahead)
        ),
    }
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

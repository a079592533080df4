//! The trials, and the book's figures beside them.

use queens_engine::local::{Method, Plan};
use queens_ui::{
    tasks::model::{PoolProgress, PoolState},
    words::{number, rounded},
};
use queens_worker::Trial;

use super::panels::{method_name, setting};
use crate::local::model::trials::{self, BookRecord, Record, TRIALS};

pub const HEADINGS: [&str; 4] = ["Method", "Solved", "Mean steps to succeed", "Mean steps to fail"];
pub const BOOK: &str = "Published: Russell and Norvig, Artificial Intelligence: A Modern Approach.";
pub const OWN_START: &str =
    "Trials leave out the start that you have made: each takes the one that its seed gives.";
pub const UNLIKE_STEPS: &str = "Steps differ in work: a climb weighs every move, annealing weighs one, and a child is one step.";

/// `asked` is the plan that the trials were begun with, and `plan` the one on the screen.
pub fn state(state: &PoolState<Vec<Trial>>, asked: &Plan, plan: &Plan) -> String {
    let board = |plan: &Plan| format!("{}, from seed\u{a0}{}", plan.start.size(), plan.seed);
    let starts = |plan| format!("{} seeded starts on {}", number(TRIALS), board(plan));
    match state {
        PoolState::Idle => format!("How often does it work? Try {}.", starts(plan)),
        PoolState::Running(_) => format!("Running {}…", starts(asked)),
        PoolState::Done(PoolProgress { gathered: all, .. }) => {
            let (solved, runs) = (number(trials::solved(all)), number(all.len() as u64));
            format!("{solved} of {runs} runs succeeded on {}.{}", board(asked), tuning(asked))
        }
        PoolState::Cancelled => "The trials were cancelled.".into(),
        PoolState::Failed => "The trials did not finish.".into(),
    }
}

fn tuning(plan: &Plan) -> String {
    let told = |(it, value): (_, u16)| format!(" {}: {}.", setting(it).0, number(value.into()));
    plan.settings.changed().map(told).collect()
}

pub fn row(method: Method, record: &Record) -> Vec<String> {
    let mean = |steps: Option<f64>| {
        steps.map_or("–".into(), |steps| rounded(steps, usize::from(steps < 100.0)))
    };
    let solved = format!("{}%", rounded(record.percent_solved, 1));
    vec![
        method_name(method).into(),
        solved,
        mean(record.steps_to_succeed),
        mean(record.steps_to_fail),
    ]
}

pub fn published_row(book: &BookRecord) -> Vec<String> {
    let solved = format!("{}%", book.percent_solved);
    vec![
        "↳ as published".into(),
        solved,
        book.steps_to_succeed.to_string(),
        book.steps_to_fail.to_string(),
    ]
}

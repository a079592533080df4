//! Which order won, and why.

use queens_engine::trace::{Algorithm, Goal};
use queens_ui::words::{count, joined, number};
use queens_worker::{Progress, Work};

use super::order_name;
use crate::watch::model::verdict::Verdict;

pub const CHECKS: &str = "Checks on this board, looking ahead included";
pub const HEADINGS: [&str; 6] =
    ["Order", "Checks", "Of those, looking ahead", "Placed", "Lifted", "Found"];
pub const RACE: &str = "Watch them race";
pub const CHARTING: &str = "Running each order on boards of every size…";

pub fn comparing(progress: Option<Progress>) -> String {
    let done = progress.map(|Progress { done, total }| format!(" {done} of {total} done."));
    format!("Running each order on this board…{}", done.unwrap_or_default())
}

/// A headline, and its reason.
pub fn verdict(Verdict { winners, runner_up }: &Verdict) -> (String, String) {
    let Some(winner) = winners.first() else {
        let budget = number(Work::BUDGET);
        return ("No winner.".into(), format!("Every order hit the budget of {budget} checks."));
    };
    let Some(next) = runner_up else {
        return (
            "A tie.".into(),
            format!("Every order needs {}.", count(winner.counters.checks(), "check")),
        );
    };
    (headline(winners), reason(winner, next))
}

pub fn headline(winners: &[Work]) -> String {
    match winners {
        [winner] => format!("{} wins.", order_name(winner.order)),
        _ if winners.iter().all(is_plain) => "Plain backtracking wins.".into(),
        _ => format!("{} tie.", names(winners)),
    }
}

pub fn names(works: &[Work]) -> String {
    joined(works.iter().map(|work| order_name(work.order).into()).collect(), "and")
}

const fn is_plain(work: &Work) -> bool {
    matches!(work.order, Algorithm::Rows | Algorithm::Columns)
}

fn reason(winner: &Work, next: &Work) -> String {
    let (placed, rival_placed) = (winner.counters.placed, next.counters.placed);
    let cause = match (winner.order, placed < rival_placed) {
        (Algorithm::Fewest, _) => "Filling the tightest line first finds dead ends early",
        (Algorithm::Forward, true) if is_plain(next) => {
            "It turns back as soon as any row is wiped out"
        }
        (Algorithm::Forward, _) => "It never checks a square again once it is struck out",
        _ if !is_plain(next) => "Here looking ahead costs more than it saves",
        _ => "Its direction happens to suit this board",
    };
    format!(
        "{cause}: {} and {} placed, against {} and {} for the next best.",
        count(winner.counters.checks(), "check"),
        count(placed, "queen"),
        checks(next),
        number(rival_placed),
    )
}

pub fn checks(work: &Work) -> String {
    match work.finished {
        true => number(work.counters.checks()),
        false => format!("over {}", number(Work::BUDGET)),
    }
}

pub fn competitor(work: &Work) -> String {
    format!("{}{}", order_name(work.order), if work.finished { "" } else { " (hit the budget)" })
}

/// On an empty board, each of the plain searches is the other's mirror image.
pub const fn series(order: Algorithm) -> &'static str {
    match order {
        Algorithm::Rows => "Rows or columns",
        Algorithm::Fewest => "Fewest options",
        _ => order_name(order),
    }
}

pub const fn chart(goal: Goal) -> &'static str {
    match goal {
        Goal::First => "Checks to the first solution of N×N, on a log scale",
        Goal::All => "Checks for all solutions of N×N, on a log scale",
    }
}

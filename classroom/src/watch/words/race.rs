//! How a race stands.

use queens_engine::trace::{Algorithm, Goal};
use queens_ui::{
    controls::Keys,
    words::{count, number, plural},
};
use queens_worker::Work;

use super::{compare, order_name};
use crate::watch::model::verdict::Verdict;

pub const TITLE: &str = "Race the solvers";
pub const ORDERS: &str = "Orders in the race";
/// Why an order has fewer checks than the clock: it is part of the way through its next step.
pub const LOOKING: &str = "looking…";
pub const OPEN: &str = "Open this search at this moment";

pub const RULES: [&str; 3] = [
    "The clock ticks once for each check: one look at whether a square is safe. Every order gets \
     the same checks, and the first to finish has needed the fewest. The bar under a board is the \
     checks that it has used.",
    "By columns and By rows are plain backtracking, and check only the square that they are about \
     to try. The other two look ahead, which also costs checks: their boards stand still while \
     they pay for it.",
    "On a small board that is more trouble than it is worth. On a large one it saves millions of \
     checks. Try 8×8, and then 22×22.",
];

pub const KEYS: Keys = &[
    (&["Space", "K"], "Play or pause"),
    (&["←", "→"], "One check back or on (also Page Up and Page Down)"),
    (&["S"], "Next finish"),
    (&["R", "E"], "Restart, skip to the end"),
    (&["-", "+"], "Slower, faster"),
    (&["[", "]"], "Scrub a twentieth back or on"),
];

/// A headline, and what follows it.
pub fn sentence(works: &[Work], has_begun: bool) -> (String, String) {
    let verdict = Verdict::of(works);
    let Some(winner) = verdict.winners.first() else {
        let (headline, rest) = match has_begun {
            false => (
                "Which order finishes first?",
                "Each gets one check of a square at every tick. Press Play.",
            ),
            true => ("None has finished yet.", "Press a board to see its search at this moment."),
        };
        return (headline.into(), rest.into());
    };
    let searching: Vec<_> = works.iter().copied().filter(|work| !work.finished).collect();
    let (headline, rest) = match searching.len() as u64 {
        0 => compare::verdict(&verdict),
        left => (
            compare::headline(&verdict.winners),
            format!(
                "That took {}. {} {} still searching.",
                count(winner.counters.checks(), "check"),
                compare::names(&searching),
                plural(left, "is", "are"),
            ),
        ),
    };
    let outcome = if winner.counters.solutions == 0 { " This board has no solution." } else { "" };
    (headline, rest + outcome)
}

/// Short enough to leave room for a place.
pub const fn name(order: Algorithm) -> &'static str {
    match order {
        Algorithm::Fewest => "Fewest options",
        _ => order_name(order),
    }
}

pub fn place(place: usize) -> String {
    let ending = match place {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

pub fn checks(work: &Work) -> String {
    count(work.counters.checks(), "check")
}

/// What the checks have bought.
pub fn progress(work: &Work, goal: Goal) -> String {
    match goal {
        Goal::First => format!("{} placed", number(work.counters.placed)),
        Goal::All => format!("{} found", number(work.counters.solutions)),
    }
}

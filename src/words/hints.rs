//! A hint in words: first a nudge, then the square with its reason.

use queens_engine::{
    board::{Line, Square, SquareSet},
    deduce::{Chain, Deduction, Forced},
    game::Game,
    hint::Hint,
};

use super::{capitalised, line, line_between, names, plural};
use crate::model::table::{Advice, Rung, contested};

pub const SEARCHING: &str = "The solver is still searching…";

pub fn advice(advice: &Advice, game: &Game) -> String {
    match advice.rung {
        Rung::Nudge => nudge(&advice.hint, advice.focus(), game),
        Rung::Reason | Rung::Offer => reason(&advice.hint, game),
    }
}

pub fn no_solution(game: &Game) -> String {
    let size = game.position().size();
    if size.is_solvable() {
        "This board has no solution, whatever you lift: its given queens and blocked squares rule out every one.".into()
    } else {
        let n = size.get();
        format!(
            "A {size} board has no solution: it is too small for {n} queens. Try 4×4 or larger."
        )
    }
}

fn nudge(hint: &Hint, focus: Option<Line>, game: &Game) -> String {
    let there = focus.map(line).unwrap_or_default();
    match hint {
        Hint::Solved | Hint::NoSolution => reason(hint, game),
        Hint::Conflict { queens, .. } => format!("{} One of them has to go.", clash(*queens)),
        Hint::DeadEnd { proof: Some(_), .. } => {
            format!("This position cannot be finished. To see why, look at {there}.")
        }
        Hint::DeadEnd { proof: None, .. } => {
            "This position cannot be finished, though it looks fine. Something has to be lifted."
                .into()
        }
        Hint::WrongCross { .. } => {
            format!("Your queens are fine, but look again at your crosses in {there}.")
        }
        Hint::Completable { .. } => {
            format!("This board can still be finished. Try a queen in {there}.")
        }
        Hint::Deduced { deduction, .. } => match deduction {
            Deduction::OnlySquare(_) => {
                format!("Look at {there}. How many of its squares are still open?")
            }
            Deduction::Starves { .. } => {
                format!(
                    "Look at the open squares of {there}. Where would one queen attack them all?"
                )
            }
            Deduction::WhatIf { .. } => {
                format!(
                    "Try a what-if in {there}: a queen on one of its squares forces moves that end badly."
                )
            }
        },
    }
}

fn reason(hint: &Hint, game: &Game) -> String {
    match hint {
        Hint::Solved => String::new(),
        Hint::NoSolution => no_solution(game),
        Hint::Conflict { queens, lift } => {
            format!("{} Lift `{lift}`: a solution can do without it.", clash(*queens))
        }
        Hint::DeadEnd { proof, lift, fewest } => {
            format!(
                "This cannot be finished: {}. {}",
                dead_end(proof.as_ref()),
                cure(*lift, *fewest)
            )
        }
        Hint::WrongCross { square, alone: true } => format!(
            "The cross on `{square}` rules out every way to finish: a queen must go there. Rub it out."
        ),
        Hint::WrongCross { square, alone: false } => format!(
            "Together your crosses rule out every way to finish. Rub out the one on `{square}`, which a solution uses."
        ),
        Hint::Completable { square } => format!(
            "No short deduction applies here, but the solver has checked `{square}`: with a queen there, the board can be completed."
        ),
        Hint::Deduced { deduction, crosses } => {
            step(deduction, game, *crosses) + &right_crosses(*crosses)
        }
    }
}

fn clash([a, b]: [Square; 2]) -> String {
    format!("The queens on `{a}` and `{b}` share {}.", line_between(a, b))
}

fn dead_end(proof: Option<&Chain>) -> String {
    match proof {
        Some(chain) if chain.forced.is_empty() => {
            format!("{} has no safe square left", line(chain.emptied))
        }
        Some(chain) => {
            format!(
                "{}, and then {} has no square left",
                forced_moves(chain, "must"),
                line(chain.emptied)
            )
        }
        None => "there is no short reason, but search ruled out every way".into(),
    }
}

fn cure(lift: SquareSet, fewest: bool) -> String {
    let queens = names(lift, "and");
    match (lift.len(), fewest) {
        (1, _) => format!("Lift {queens}: one queen, the fewest possible."),
        (count, true) => format!("Lift {queens}: {count} queens, the fewest possible."),
        (_, false) => format!("Lift {queens}. That mends it, though fewer might do."),
    }
}

fn step(deduction: &Deduction, game: &Game, relies: SquareSet) -> String {
    match *deduction {
        Deduction::OnlySquare(Forced { line: only, square }) => {
            format!(
                "`{square}` is the only open square of {}, so a queen must go there.",
                line(only)
            )
        }
        Deduction::Starves { squares, line: starved } => {
            let open = contested(starved, game, relies);
            capitalised(format!(
                "{} has only {} open. A queen on {} would attack {}, leaving it no square. Cross out {}.",
                line(starved),
                names(open, "and"),
                names(squares, "or"),
                if open.len() == 2 { "both" } else { "them all" },
                names(squares, "and"),
            ))
        }
        Deduction::WhatIf { square, ref chain } => format!(
            "With a queen on `{square}`, {}, and then {} would have no square left. Cross out `{square}`.",
            forced_moves(chain, "would have to"),
            line(chain.emptied),
        ),
    }
}

/// For the player's crosses that a step relies on.
fn right_crosses(crosses: SquareSet) -> String {
    let place = match crosses.len() {
        0 => return String::new(),
        1..=3 => format!("on {}", names(crosses, "and")),
        _ => "in blue".into(),
    };
    let n = crosses.len() as u64;
    format!(" (Your {} {place} {} right.)", plural(n, "cross", "crosses"), plural(n, "is", "are"))
}

/// `row 5 must take c5, then column f take f2`.
fn forced_moves(chain: &Chain, must: &str) -> String {
    let link = |(index, forced): (usize, &Forced)| match index {
        0 => format!("{} {must} take `{}`", line(forced.line), forced.square),
        _ => format!(", then {} take `{}`", line(forced.line), forced.square),
    };
    chain.forced.iter().enumerate().map(link).collect()
}

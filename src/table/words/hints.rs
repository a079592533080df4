//! A hint in words: the name of its technique, a nudge, and then the square with its reason.

use queens_engine::{
    board::{Position, Square, SquareSet, Unit},
    game::Game,
    reason::{Chain, Deduction, Forced, Hint, Shortage, Technique, shortage},
};
use queens_ui::words::{
    capitalised, count, joined, names, number, plural, shared, unit, unit_name,
};

use crate::table::model::{Advice, Depth, contested, shortage_of_board};

pub const LOADING: &str = "The solver is loading…";
pub const SEARCHING: &str = "The solver is still searching…";

/// For a search that has proved long. What is known already is said at once.
pub fn long_search(position: &Position) -> String {
    match shortage(position) {
        Some(count) => format!(
            "This cannot be finished: {}. The solver is still searching for what to lift…",
            too_few_diagonals(&count, position)
        ),
        None => SEARCHING.into(),
    }
}

pub fn positions_tried(tried: u64) -> String {
    format!("{} million positions tried so far", number(tried / 1_000_000))
}

pub fn insight_tried(tried: u64) -> String {
    format!("Insight: {} million tried", number(tried / 1_000_000))
}

pub const fn technique(technique: Technique) -> &'static str {
    match technique {
        Technique::OnlySquare => "Only square",
        Technique::RegionInLine => "Region in a line",
        Technique::LineInRegion => "Line in a region",
        Technique::Starves => "Squeeze",
        Technique::RegionsInLines => "Regions in lines",
        Technique::LinesInRegions => "Lines in regions",
        Technique::WhatIf => "What if",
        _ => "Hint",
    }
}

pub fn heading(hint: &Hint) -> &'static str {
    match hint {
        Hint::NoSolution => "Impossible board",
        Hint::Conflict { .. } => "Conflict",
        Hint::DeadEnd { .. } => "Dead end",
        Hint::WrongCross { .. } => "Wrong cross",
        Hint::Deduced { deduction, .. } => technique(deduction.technique()),
        _ => "A way on",
    }
}

/// What the next press of Hint does.
pub const fn again(is_nudge: bool) -> &'static str {
    if is_nudge { "Hint again for why" } else { "Hint again to apply" }
}

pub fn advice(advice: &Advice, game: &Game) -> String {
    match advice.depth {
        Depth::Nudge => nudge(&advice.hint, &advice.focus(), game),
        Depth::Reason | Depth::Offer => reason(&advice.hint, game),
    }
}

pub fn no_solution(position: &Position) -> String {
    let size = position.size();
    if !size.is_solvable() {
        let n = size.get();
        return format!(
            "A {size} board has no solution: it is too small for {n} queens. Try 4×4 or larger."
        );
    }
    if let Some(count) = shortage_of_board(position) {
        let why = too_few_diagonals(&count, &position.cleared());
        return format!("This board has no solution, whatever you lift: {why}.");
    }
    let causes = [
        ("regions", position.regions().is_some()),
        ("given queens", !position.given().is_empty()),
        ("holes", !position.blocked().is_empty()),
    ];
    let causes =
        causes.into_iter().filter(|(_, is_there)| *is_there).map(|(cause, _)| cause.into());
    format!(
        "This board has no solution, whatever you lift: its {} rule out every one.",
        joined(causes.collect(), "and")
    )
}

fn too_few_diagonals(
    Shortage { queens, rising, diagonals, .. }: &Shortage,
    board: &Position,
) -> String {
    format!(
        "going {} to the right, the open squares lie on only {}, and {queens} {}queens need {queens}",
        if *rising { "up" } else { "down" },
        count(diagonals.len() as u64, "diagonal"),
        if board.all_queens().is_empty() { "" } else { "more " },
    )
}

/// `row 4`, or `regions C and F`. They are all of one kind.
fn units(units: &[Unit]) -> String {
    let Some(&first) = units.first() else { return String::new() };
    let (noun, names) = (unit_name(first).0, units.iter().map(|&unit| unit_name(unit).1));
    format!("{noun}{} {}", plural(units.len() as u64, "", "s"), joined(names.collect(), "and"))
}

fn nudge(hint: &Hint, focus: &[Unit], game: &Game) -> String {
    let there = units(focus);
    match hint {
        Hint::Conflict { queens, .. } => format!("{} One of them has to go.", clash(game, *queens)),
        Hint::DeadEnd { proof: Some(_), .. } => {
            format!("This position cannot be finished. To see why, look at {there}.")
        }
        Hint::DeadEnd { proof: None, .. } if shortage(game.position()).is_some() => {
            "This position cannot be finished. To see why, count the diagonals that are still open."
                .into()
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
        Hint::Deduced { deduction, .. } => match deduction.technique() {
            Technique::OnlySquare => {
                format!("Look at {there}. How many of its squares are still open?")
            }
            Technique::RegionInLine => {
                format!("Look at the open squares of {there}. What do they all share?")
            }
            Technique::LineInRegion => {
                format!("Look at the open squares of {there}. How many regions do they lie in?")
            }
            Technique::RegionsInLines => {
                format!("Look at {there} together. How few rows or columns do they fit in?")
            }
            Technique::LinesInRegions => {
                format!("Look at {there} together. How few regions do they fit in?")
            }
            Technique::Starves => {
                format!("Look at the open squares of {there}. Where would one queen take them all?")
            }
            _ => format!(
                "Try a queen in {there}, in your head: on one of its squares she forces moves that end badly."
            ),
        },
        _ => reason(hint, game),
    }
}

fn reason(hint: &Hint, game: &Game) -> String {
    match hint {
        Hint::NoSolution => no_solution(game.position()),
        Hint::Conflict { queens, lift } => {
            format!("{} Lift `{lift}`: a solution can do without it.", clash(game, *queens))
        }
        Hint::DeadEnd { proof, lift, fewest } => {
            format!(
                "This cannot be finished: {}. {}",
                dead_end(proof.as_ref(), game.position()),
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
        _ => String::new(),
    }
}

fn clash(game: &Game, [a, b]: [Square; 2]) -> String {
    format!("The queens on `{a}` and `{b}` share {}.", shared(game.position(), a, b))
}

fn dead_end(proof: Option<&Chain>, position: &Position) -> String {
    match proof {
        Some(chain) if chain.forced.is_empty() => {
            format!("{} has no safe square left", unit(chain.emptied))
        }
        Some(chain) => {
            format!(
                "{}, and then {} has no square left",
                forced_moves(chain, "must"),
                unit(chain.emptied)
            )
        }
        None => match shortage(position) {
            Some(count) => too_few_diagonals(&count, position),
            None => "there is no short reason, but search ruled out every way".into(),
        },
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

pub(super) fn step(deduction: &Deduction, game: &Game, relies: SquareSet) -> String {
    let argument = match deduction {
        Deduction::OnlySquare(Forced { unit: only, square }) => {
            return format!(
                "`{square}` is the only open square of {}, so a queen must go there.",
                unit(*only)
            );
        }
        Deduction::Confined { units: inner, within, .. } => {
            let claim = plural(inner.len() as u64, "whose queen is", "whose queens are");
            let (inner, outer) = (units(inner), units(within));
            format!("The open squares of {inner} all lie in {outer}, {claim} therefore among them")
        }
        Deduction::Starves { squares, unit: starved } => {
            let open = contested(*starved, game, relies);
            format!(
                "{} has only {} open. A queen on {} would take {}, leaving it no square",
                capitalised(unit(*starved)),
                names(open, "and"),
                names(*squares, "or"),
                if open.len() == 2 { "both" } else { "them all" },
            )
        }
        Deduction::WhatIf { square, chain } => format!(
            "With a queen on `{square}`, {}, and then {} would have no square left",
            forced_moves(chain, "would have to"),
            unit(chain.emptied),
        ),
        _ => "No solution has a queen there".into(),
    };
    format!("{argument}. Cross out {}.", names(deduction.ruled_out(), "and"))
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
        0 => format!("{} {must} take `{}`", unit(forced.unit), forced.square),
        _ => format!(", then {} take `{}`", unit(forced.unit), forced.square),
    };
    chain.forced.iter().enumerate().map(link).collect()
}

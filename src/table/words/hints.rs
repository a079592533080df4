//! A hint in words: the name of its technique, a nudge, and then the move with its reason.

use queens_engine::{
    board::{Square, SquareSet},
    game::Game,
    reason::{Deduction, Hint, Technique, shortage},
};
use queens_ui::words::{Message, UnitNames, count, names};

use super::{
    reasons,
    search::{no_solution, too_few_diagonals},
};
use crate::table::model::{Advice, Depth, Mistake};

pub const AGAIN: &str = "Hint again for why";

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

/// `Practise squeezes`.
pub fn practise(technique: Technique) -> String {
    let steps = match technique {
        Technique::OnlySquare => "only squares",
        Technique::RegionInLine => "a region in a line",
        Technique::LineInRegion => "a line in a region",
        Technique::Starves => "squeezes",
        Technique::RegionsInLines => "regions in lines",
        Technique::LinesInRegions => "lines in regions",
        _ => "what-ifs",
    };
    format!("Practise {steps}")
}

pub fn message(advice: &Advice, game: &Game, units: &UnitNames) -> Message {
    let name = match &advice.hint {
        _ if advice.mistake.is_some() => "A wrong move",
        Hint::NoSolution => "Impossible board",
        Hint::Conflict { .. } => "Conflict",
        Hint::DeadEnd { .. } => "Dead end",
        Hint::WrongCross { .. } => "Wrong cross",
        Hint::Deduced { deduction, .. } => technique(deduction.technique()),
        _ => "A way on",
    };
    match (advice.depth, advice.trials.len()) {
        (Depth::Nudge, _) => Message::new(name, nudge(advice, game, units)),
        (_, ..=1) => {
            Message { spoken: spoken(advice), ..Message::new(name, reason(advice, game, units)) }
        }
        (_, steps) => Message::new(
            format!("{name} · {}\u{a0}of\u{a0}{steps}", advice.step + 1),
            reason(advice, game, units),
        ),
    }
}

/// The squares that the sentence leaves to the board.
fn spoken(advice: &Advice) -> String {
    match &advice.hint {
        Hint::Deduced { deduction: Deduction::Confined { squares, .. }, .. }
            if squares.len() > reasons::MOST_NAMED =>
        {
            format!("They are {}.", names(*squares, "and"))
        }
        _ => String::new(),
    }
}

fn nudge(advice: &Advice, game: &Game, units: &UnitNames) -> String {
    let (there, colours) = (units.units(&advice.focus()), units.region_noun());
    let pointer = match &advice.hint {
        _ if advice.mistake.is_some() => {
            return "This cannot be finished, because one of your moves is wrong.".into();
        }
        Hint::Conflict { queens, .. } => {
            format!("{} One of them has to go.", clash(units, *queens))
        }
        Hint::DeadEnd { .. } if !advice.trials.is_empty() => {
            format!("This position cannot be finished. To see why, look at {there}.")
        }
        Hint::DeadEnd { .. } if shortage(game.position()).is_some() => {
            "This position cannot be finished. To see why, count the diagonals that are still open."
                .into()
        }
        Hint::DeadEnd { .. } => {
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
            Technique::OnlySquare => format!("Look at {there}. How many lit squares are left?"),
            Technique::RegionInLine => format!("Look at {there}. Do its lit squares line up?"),
            Technique::LineInRegion => {
                format!("Look at {there}. How many {colours}s are still lit in it?")
            }
            Technique::RegionsInLines => {
                format!("Look at {there} together. How few rows or columns do they fit in?")
            }
            Technique::LinesInRegions => {
                format!("Look at {there} together. How few {colours}s are still lit in them?")
            }
            Technique::Starves => {
                format!("Look at {there}. Where would one queen shade all that is left of it?")
            }
            _ => format!(
                "Try a queen in {there}, in your head. On one square she leads to a dead end."
            ),
        },
        _ => reason(advice, game, units),
    };
    let is_touched = !game.is_bare();
    if advice.is_right && is_touched { format!("No mistakes so far. {pointer}") } else { pointer }
}

pub fn reason(advice: &Advice, game: &Game, units: &UnitNames) -> String {
    let trial = advice.trial().map(|trial| reasons::trial(trial, units));
    match (&advice.hint, advice.mistake, trial) {
        (_, Some(mistake), _) => wrong_move(mistake),
        (&Hint::DeadEnd { lift, fewest, .. }, _, trial) => {
            let (position, cure) = (game.position(), cure(lift, fewest));
            match (trial, shortage(position)) {
                (Some(trial), _) if advice.step == 0 => {
                    format!("This cannot be finished: {trial} {cure}")
                }
                (Some(trial), _) if advice.is_at_last_step() => {
                    format!("{trial} So every way fails. {cure}")
                }
                (Some(trial), _) => trial,
                (_, Some(count)) => format!(
                    "This cannot be finished: {}. {cure}",
                    too_few_diagonals(&count, position)
                ),
                _ => format!(
                    "This cannot be finished: there is no short reason, but search ruled out every way. {cure}"
                ),
            }
        }
        (Hint::Deduced { deduction, .. }, _, Some(trial)) if advice.is_at_last_step() => {
            let square = names(deduction.ruled_out(), "and");
            format!("{trial} So the first queen was wrong: cross out {square}.")
        }
        (.., Some(trial)) => trial,
        (Hint::Deduced { deduction, crosses }, ..) => {
            reasons::deduction(deduction, game, *crosses, units)
        }
        (Hint::Conflict { queens, lift }, ..) => {
            format!("{} Lift `{lift}`: a solution can do without it.", clash(units, *queens))
        }
        (Hint::WrongCross { square, alone: true }, ..) => {
            format!(
                "The cross on `{square}` rules out every way to finish: a queen must go there. Rub it out."
            )
        }
        (Hint::WrongCross { square, alone: false }, ..) => {
            format!(
                "Together your crosses rule out every way to finish. Rub out the one on `{square}`, which a solution uses."
            )
        }
        (Hint::Completable { square }, ..) => {
            format!(
                "No short deduction applies here, but the solver has checked `{square}`: with a queen there, the board can be completed."
            )
        }
        _ => no_solution(game.position()),
    }
}

fn clash(units: &UnitNames, [a, b]: [Square; 2]) -> String {
    format!("The queens on `{a}` and `{b}` share {}.", units.shared(a, b))
}

fn cure(lift: SquareSet, fewest: bool) -> String {
    let queens = names(lift, "and");
    match (lift.len(), fewest) {
        (1, _) => {
            format!("Lift {queens} (one queen, the fewest possible), and the rest can be finished.")
        }
        (count, true) => format!(
            "Lift {queens} ({count} queens, the fewest possible), and the rest can be finished."
        ),
        (_, false) => format!("Lift {queens}. That mends it, though fewer might do."),
    }
}

fn wrong_move(Mistake { square, is_queen, steps_back, .. }: Mistake) -> String {
    let wrong = match is_queen {
        true => {
            format!("The queen on `{square}` is wrong: the puzzle’s only solution has none there.")
        }
        false => format!(
            "The cross on `{square}` is wrong: the puzzle’s only solution has a queen there."
        ),
    };
    let moves = if steps_back == 1 { "move".into() } else { count(steps_back as u64, "move") };
    format!("{wrong} Apply hint undoes your last {moves}, back to when the board was right.")
}

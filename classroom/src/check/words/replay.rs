//! A program's own search: the verdict on it, and a sentence for each step.

use queens_engine::{
    board::Square,
    check::{Action, Ending, Mistake, Replay, Step},
};
use queens_ui::words::{Message, count, number};

use super::names::{self, OutputNames};
use crate::check::model::replay::{Moment, ReplaySteps};

pub const WORK: &str = "Ours is plain backtracking, which tests a square before it places a queen.";

pub(super) fn verdict(replay: &Replay, names: OutputNames) -> Message {
    let found = count(replay.solutions.len() as u64, "solution");
    let size = replay.size;
    let correct = |detail: String| Message::new("Your search is correct", detail);
    match &replay.ending {
        Ending::Mistake { mistake, line: Some(line), .. } => Message::new(
            format!("The first mistake is on line {}", number((*line).into())),
            self::mistake(*mistake, names),
        ),
        Ending::Mistake { mistake, .. } => Message::new(
            "The first mistake is where the text ends",
            self::mistake(*mistake, names) + " That holds if this is all that the program printed.",
        ),
        Ending::Complete if replay.solutions.is_empty() => {
            correct(format!("It rules out every branch: {size} has no solution."))
        }
        Ending::Complete => {
            correct(format!("It finds the {found} of {size}, and misses no branch."))
        }
        Ending::CompleteByMirror => correct(format!(
            "It searches half of the board and finds {found}. The rest are their mirror images."
        )),
        Ending::Stopped if replay.solutions.len() == 1 => correct(
            "It stops at its first solution, which is a success for a program that seeks one."
                .into(),
        ),
        Ending::Stopped => correct(format!("It stops after {found}, and misses none on its way.")),
        _ => Message::new(
            "",
            format!(
                "The text ends in the middle of it, after {found} and with no fault so far. Paste all of it, or use a smaller board."
            ),
        ),
    }
}

fn mistake(mistake: Mistake, names: OutputNames) -> String {
    match mistake {
        Mistake::BuildsOnAttacked { queen, attacker } => format!(
            "It builds on a queen that is under attack: {}.",
            names.attack([queen, attacker])
        ),
        Mistake::RemovesAbsent(square) => {
            format!("It removes a queen that is not there: {} is empty.", names.square(square))
        }
        Mistake::GivesUp(_) => "It gives up a branch that still holds a solution.".into(),
        Mistake::EndsOneShort => "It ends with the board one queen short.".into(),
        _ => format!("It names a square that is off the {} board.", names.size),
    }
}

pub fn sentence(search: &ReplaySteps, names: OutputNames) -> String {
    match search.moment() {
        Moment::Start => "The board is empty. Play your search, or step through it.".into(),
        Moment::Move(Step { line, action, .. }, square) => {
            let (line, name) = (number(line.into()), names.square(square));
            match action {
                Action::Place => format!(
                    "Line {line} places a queen on {name}.{}",
                    outcome(search, square, names)
                ),
                Action::Remove => format!("Line {line} removes the queen from {name}."),
                _ => format!("The search moves on, so the queen leaves {name}."),
            }
        }
        Moment::End(&Ending::Mistake { mistake: wrong @ Mistake::GivesUp(_), .. }) => {
            mistake(wrong, names) + " The white queens complete it."
        }
        Moment::End(&Ending::Mistake { mistake: wrong, .. }) => mistake(wrong, names),
        Moment::End(Ending::CutShort) => "The text ends here.".into(),
        Moment::End(_) => "The search ends here.".into(),
    }
}

fn outcome(search: &ReplaySteps, queen: Square, names: OutputNames) -> String {
    let position = search.position();
    match position.attackers(queen).first() {
        Some(other) => {
            format!(" She shares {} with {}.", names::line(queen, other), names.square(other))
        }
        None if position.is_solved() => " That is a solution.".into(),
        None => String::new(),
    }
}

/// The headings and rows of a table of the program's work beside ours.
pub fn work(replay: &Replay) -> Option<(Vec<String>, Vec<Vec<String>>)> {
    let ours = replay.ours?;
    let placed = replay.steps.iter().filter(|step| step.action == Action::Place).count() as u64;
    let row =
        |name: &str, figures: [u64; 3]| [vec![name.into()], figures.map(number).into()].concat();
    let yours = [placed, replay.steps.len() as u64 - placed, replay.solutions.len() as u64];
    Some((
        ["Search", "Placed", "Taken back", "Solutions"].map(String::from).into(),
        vec![row("Yours", yours), row("Ours", [ours.placed, ours.backtracks, ours.solutions])],
    ))
}

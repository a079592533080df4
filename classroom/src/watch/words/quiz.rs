//! Predict: its question, its marks and its score.

use queens_engine::trace::Event;
use queens_ui::words::capitalised;

use super::Names;
use crate::watch::model::quiz::{Marked, Mistake, Quiz};

const QUESTION: &str =
    "What comes next? Press the square where the solver places a queen, or Backtrack.";
const ENDED: &str = "The quiz has ended.";
const NO_QUESTIONS: &str = "This search has no move left to predict.";

/// A headline, and what follows it.
pub fn sentence(quiz: &Quiz, is_over: bool, names: Names) -> (&'static str, String) {
    let Some(Marked { happened, mistake, .. }) = quiz.last else {
        return match (is_over, quiz.asked) {
            (false, _) => ("Predict.", QUESTION.into()),
            (true, 0) => ("Predict.", NO_QUESTIONS.into()),
            (true, _) => (ENDED, score(quiz)),
        };
    };
    let happened = match happened {
        Event::Place(square) => format!("The solver places a queen on {}.", names.square(square)),
        Event::Lift(square) => format!("The solver backtracks from {}.", names.square(square)),
        _ => String::new(),
    };
    let next = if is_over { score(quiz) } else { "What next?".into() };
    match mistake {
        None => ("Right.", format!("{happened} {next}")),
        Some(mistake) => ("Not so.", format!("{}. {happened} {next}", reason(mistake, names))),
    }
}

fn reason(mistake: Mistake, names: Names) -> String {
    let named = |square| names.square(square);
    capitalised(match mistake {
        Mistake::BoardFull => "the board was full, and the search wants every solution".into(),
        Mistake::Occupied(square) => format!("{} had a queen already", named(square)),
        Mistake::WipedOut(line) => format!("{} had no square left: a wipe-out", names.line(line)),
        Mistake::OtherLine(square, line) => {
            format!("{} is not in {}, the line being filled", named(square), names.line(line))
        }
        Mistake::Blocked(square) => format!("{} is blocked", named(square)),
        Mistake::Attacked { square, by } => {
            format!(
                "{} shares {} with the queen on {}",
                named(square),
                names.between(square, by),
                named(by)
            )
        }
        Mistake::AlreadyTried(square) => {
            format!("{} has been tried, and taken back", named(square))
        }
        Mistake::NotFirst(square) => {
            format!("{} was safe, but an earlier square comes first", named(square))
        }
        Mistake::TooSoon(line) => format!("{} still had a safe square", names.line(line)),
    })
}

/// For a quiz of so many questions that has just been left.
pub fn left(quiz: &Quiz, length: u32) -> (&'static str, String) {
    if quiz.asked == length {
        return (ENDED, score(quiz));
    }
    (
        ENDED,
        format!("{} Predict carries on with question {} of {length}.", score(quiz), quiz.asked + 1),
    )
}

fn score(quiz: &Quiz) -> String {
    format!("Your score: {}.", marks(quiz))
}

pub fn marks(quiz: &Quiz) -> String {
    format!("{} of {}", quiz.right, quiz.asked)
}

pub fn progress(quiz: &Quiz, length: u32) -> String {
    match quiz.asked == length {
        true => format!("{} right", marks(quiz)),
        false => format!("Question {} of {length} · {} right", quiz.asked + 1, quiz.right),
    }
}

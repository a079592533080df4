use queens_engine::{
    practice::{Exercise, Flaw},
    reason::{Deduction, Hint, Technique},
};
use queens_ui::words::{Message, UnitNames, capitalised, names};

use super::model::Set;
use crate::table::{
    model::Lesson,
    words::{hints, lesson, reasons},
};

pub fn making(has_failed: bool) -> Message {
    Message::new(if has_failed { "No exercise yet" } else { "Making a puzzle…" }, "")
}

pub fn place(set: &Set) -> String {
    format!("{} of {}", set.results.len() + usize::from(!set.is_answered()), Set::LENGTH)
}

pub fn message(set: &Set, lesson: &Lesson, units: &UnitNames) -> Message {
    let (advice, game) = (&lesson.advice, &lesson.game);
    match (&lesson.outcome, lesson.flaw) {
        (Some(_), _) => Message::new(praise(set), outcome(lesson, units)),
        (_, Some(flaw)) => Message::new(
            "Not that",
            lesson::why_not(flaw, &lesson.exercise, units) + truth(flaw, &lesson.exercise),
        ),
        _ if lesson.is_advice_shown => hints::message(advice, game, units),
        _ => {
            let spoken = match lesson.crossed {
                crossed if crossed.is_empty() => format!("Exercise {}.", place(set)),
                crossed => format!("Crossed out {}.", names(crossed, "and")),
            };
            Message { spoken, ..Message::new(task(set.technique), lesson::idea(set.technique)) }
        }
    }
}

/// An answer may be true of the solution, and still not follow.
fn truth(flaw: Flaw, exercise: &Exercise) -> &'static str {
    match flaw {
        _ if exercise.step.queen().is_some() && matches!(flaw, Flaw::NotRuledOut(_)) => "",
        Flaw::NotRuledOut(square) if exercise.solution.contains(square) => {
            " In fact, a queen belongs there."
        }
        Flaw::NotRuledOut(_) => " No queen goes there, but it takes another step to show that.",
        _ => "",
    }
}

const fn task(technique: Technique) -> &'static str {
    match technique {
        Technique::OnlySquare => "Place a queen that is forced",
        Technique::Starves | Technique::WhatIf => "Cross out a square, then Check",
        _ => "Cross out squares, then Check",
    }
}

fn praise(set: &Set) -> String {
    match set.results.iter().filter(|&&is_unaided| is_unaided).count() {
        _ if !set.is_complete() => "Right".into(),
        unaided => format!("Right. Set done: {unaided} of {} at first try", Set::LENGTH),
    }
}

/// The reason of the step that the player made, and any queen that it led to.
fn outcome(lesson: &Lesson, units: &UnitNames) -> String {
    let reason = match &lesson.advice.hint {
        // A hint would go on to ask for the crosses that have just been made.
        Hint::Deduced { deduction: Deduction::Confined { units: inner, within, .. }, .. } => {
            capitalised(reasons::confinement(inner, within, units))
        }
        _ => hints::reason(&lesson.advice, &lesson.game, units),
    };
    let after = lesson.outcome.as_ref().unwrap_or(&lesson.game);
    match after.position().queens() - lesson.game.position().queens() {
        queen if queen.is_empty() || lesson.exercise.step.queen().is_some() => reason,
        queen => format!("{reason} That forces your queen on {}.", names(queen, "and")),
    }
}

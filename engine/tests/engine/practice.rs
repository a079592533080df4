//! Exercises, against the naive solver and the naive techniques.

use std::collections::HashSet;

use queens_engine::{
    board::{Square, SquareSet},
    journey,
    practice::{Exercise, Flaw, exercise},
    reason::Technique,
};

use crate::regions::naive::{CROSSING, Notes};

fn techniques() -> impl Iterator<Item = Technique> + Clone {
    [Technique::OnlySquare].into_iter().chain(CROSSING)
}

fn settled(notes: &Notes, technique: Technique) -> SquareSet {
    notes.settled_by(technique).iter().map(|cell| cell.square).collect()
}

/// Every use of the technique is accepted, and nothing else is.
fn check_verdicts(exercise: &Exercise) {
    let (notes, technique) =
        (Notes::new(&exercise.position, exercise.crosses), exercise.step.technique());
    let all = Notes::new(&exercise.position.cleared(), SquareSet::EMPTY).completions();
    assert_eq!(all, [exercise.solution - exercise.position.given()]);
    let accepted = |judge: &dyn Fn(Square) -> bool| -> SquareSet {
        exercise.position.size().squares().iter().filter(|&square| judge(square)).collect()
    };
    let queens = accepted(&|square| exercise.judge_queen(square).is_ok());
    let crosses = accepted(&|square| exercise.judge_crosses(square.into()).is_ok());
    let expected = match technique {
        Technique::OnlySquare => {
            assert_eq!(queens, settled(&notes, technique));
            SquareSet::EMPTY
        }
        Technique::RegionsInLines | Technique::LinesInRegions => {
            settled(&notes, Technique::RegionsInLines) | settled(&notes, Technique::LinesInRegions)
        }
        _ => settled(&notes, technique),
    };
    assert_eq!(crosses, expected, "{exercise:?}");
    assert!(((queens - exercise.solution) | (crosses & exercise.solution)).is_empty());

    let needed = (exercise.solution & exercise.open()).first().unwrap();
    assert_eq!(exercise.judge_crosses(crosses | needed.into()), Err(Flaw::NotRuledOut(needed)));
    assert_eq!(exercise.judge_crosses(SquareSet::EMPTY), Err(Flaw::Blank));
}

#[test]
fn each_of_a_thousand_exercises_needs_its_technique() {
    let mut boards = HashSet::new();
    for (technique, seed) in techniques().cycle().zip(0..1000) {
        let exercise = exercise(technique, seed);
        let notes = Notes::new(&exercise.position, exercise.crosses);
        let simplest = techniques().find(|&other| !settled(&notes, other).is_empty());
        assert_eq!(
            (simplest, exercise.step.technique()),
            (Some(technique), technique),
            "seed {seed}"
        );
        check_verdicts(&exercise);
        boards.insert(exercise.position.cleared());
    }
    assert!(boards.len() > 990, "{} different puzzles", boards.len());
}

#[test]
fn the_lessons_of_the_journey_are_exercises() {
    journey::levels().for_each(|level| check_verdicts(&level.worked_step().into()));
}

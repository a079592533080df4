//! A set of exercises. The next is always made ahead, so that it is there when it is wanted.

use std::rc::Rc;

use queens_engine::{practice::Exercise, reason::Technique};
use queens_ui::board::model::Intent;
use queens_worker::tasks::MakeExercise;

use crate::table::model::Lesson;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Board(Intent),
    Check,
    RubOut,
    Hint,
    /// To the next exercise, or after the last to a new set.
    Next,
    Made(Rc<(MakeExercise, Exercise)>),
}

/// The seed of an exercise, and the results before it.
pub type Place = (u64, Vec<bool>);

#[derive(Clone, Debug, PartialEq)]
pub struct Set {
    pub technique: Technique,
    /// For each exercise that is done, whether it was right at once and with no hint.
    pub results: Vec<bool>,
    /// `None` while it is being made.
    pub lesson: Option<Lesson>,
    next: Option<Lesson>,
    seed: u64,
}

impl Set {
    pub const LENGTH: usize = 5;

    pub const fn new(technique: Technique, seed: u64) -> Self {
        Self { technique, results: vec![], lesson: None, next: None, seed }
    }

    /// All that it takes to [resume](Self::resume) at the first exercise that is not done.
    pub fn place(&self) -> Place {
        let ahead = u64::from(self.lesson.is_some() && !self.is_answered())
            + u64::from(self.next.is_some());
        let results = if self.is_complete() { vec![] } else { self.results.clone() };
        (self.seed.wrapping_sub(ahead), results)
    }

    pub fn resume(technique: Technique, (seed, results): Place) -> Self {
        Self { results, ..Self::new(technique, seed) }
    }

    pub fn task(&self) -> Option<MakeExercise> {
        self.next.is_none().then_some(MakeExercise(self.technique, self.seed))
    }

    /// Whether the exercise on show is done.
    pub fn is_answered(&self) -> bool {
        self.lesson.as_ref().is_some_and(|lesson| lesson.outcome.is_some())
    }

    pub const fn is_complete(&self) -> bool {
        self.results.len() == Self::LENGTH
    }

    pub fn update(&mut self, action: Action) {
        let (was_answered, task) = (self.is_answered(), self.task());
        match (action, &mut self.lesson) {
            (Action::Made(made), lesson) if task == Some(made.0) => {
                *if lesson.is_none() { lesson } else { &mut self.next } =
                    Some(Lesson::new(&made.1));
                self.seed = self.seed.wrapping_add(1);
            }
            (Action::Next, lesson) if was_answered => {
                *lesson = self.next.take();
                if self.is_complete() {
                    self.results.clear();
                }
            }
            (Action::Hint, Some(lesson)) => lesson.advance(),
            (Action::Board(intent), Some(lesson)) => lesson.press(intent),
            (Action::Check, Some(lesson)) => lesson.confirm(),
            (Action::RubOut, Some(lesson)) if !was_answered => lesson.rub_out(),
            _ => {}
        }
        if self.is_answered() && !was_answered {
            self.results.extend(self.lesson.as_ref().map(|lesson| lesson.is_unaided));
        }
    }
}

#[cfg(test)]
mod tests {
    use queens_engine::{board::SquareSet, practice::Flaw};
    use queens_ui::link::Named;
    use queens_worker::Task;

    use super::*;

    fn send(set: &mut Set, actions: impl IntoIterator<Item = Action>) -> Lesson {
        actions.into_iter().for_each(|action| set.update(action));
        while let Some(task) = set.task() {
            set.update(Action::Made((task, task.run(&mut drop)).into()));
        }
        set.lesson.clone().unwrap()
    }

    fn taps(squares: SquareSet) -> impl Iterator<Item = Action> {
        squares.iter().map(|square| Action::Board(Intent::Cycle(square)))
    }

    #[test]
    fn five_make_a_set_and_another_follows() {
        for technique in Technique::all() {
            let mut set = Set::new(technique, 7);
            for done in [1, 2, 3, 4, 5, 1] {
                let step = send(&mut set, [Action::Next, Action::Next]).exercise.step.clone();
                let queen = step.queen().into_iter().collect();
                send(&mut set, taps(step.ruled_out() | queen));
                assert!(!set.is_answered(), "a cross waits");
                send(&mut set, taps(queen).chain([Action::Check, Action::Check]));
                assert_eq!(set.results, vec![true; done], "{technique:?}");
            }
        }
    }

    #[test]
    fn a_set_resumes_at_the_exercise_that_is_not_done() {
        let mut set = Set::new(Technique::OnlySquare, 7);
        let queen = send(&mut set, []).exercise.step.queen().unwrap();
        send(&mut set, [Action::Board(Intent::Toggle(queen))]);
        let answered = set.place();
        send(&mut set, [Action::Next]);
        for place in [answered, set.place()] {
            let mut resumed = Set::resume(set.technique, place);
            send(&mut resumed, []);
            assert_eq!(resumed, set);
        }
    }

    #[test]
    fn a_wrong_cross_is_judged_once_the_player_confirms_or_moves_on() {
        let mut start = Set::new(Technique::Starves, 1);
        let exercise = send(&mut start, []).exercise;
        let wrong = (exercise.open() - exercise.ruled_out()).first().unwrap();
        assert_eq!(send(&mut start, taps(wrong.into())).flaw, None);
        let right = exercise.ruled_out().iter().last().unwrap();
        for (action, left) in
            [(Action::Check, SquareSet::EMPTY), (Action::Board(Intent::Cycle(right)), right.into())]
        {
            let lesson = send(&mut start.clone(), [action]);
            assert_eq!((lesson.flaw, lesson.crossed), (Some(Flaw::NotRuledOut(wrong)), left));
        }
        send(&mut start, taps(right.into()).chain([Action::Check]));
        assert_eq!(start.results, [false]);
    }

    #[test]
    fn a_queen_that_the_technique_forces_counts() {
        let forced = (0..).find_map(|seed| {
            let mut set = Set::new(Technique::Starves, seed);
            let exercise = send(&mut set, []).exercise;
            exercise
                .open()
                .iter()
                .find(|&square| exercise.judge_queen(square).is_ok())
                .map(|queen| (set, queen))
        });
        let (mut set, queen) = forced.unwrap();
        let lesson = send(&mut set, taps(queen.into()).chain(taps(queen.into())));
        assert!(lesson.outcome.unwrap().position().queens().contains(queen));
        assert_eq!(set.results, [true]);
    }
}

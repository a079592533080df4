//! A program's own search as steps to play. The last is the ending, which moves no queen.

use std::rc::Rc;

use queens_engine::{
    board::{Position, Square, SquareSet},
    check::{Action, Ending, Mistake, Replay, Step},
    trace::Target,
};
use queens_ui::{
    board::model::{Scene, Shape, Tone},
    playback::model::Steps,
};

/// So many moves take about a millisecond.
const SLICE: usize = 100_000;

pub struct ReplaySteps {
    replay: Rc<Replay>,
    step: usize,
    queens: SquareSet,
    placed: u64,
}

/// What a step shows.
#[derive(Clone, Copy)]
pub enum Moment<'a> {
    Start,
    Move(Step, Square),
    End(&'a Ending),
}

impl ReplaySteps {
    pub const fn new(replay: Rc<Replay>) -> Self {
        Self { replay, step: 0, queens: SquareSet::EMPTY, placed: 0 }
    }

    pub fn moment(&self) -> Moment<'_> {
        match self.step.checked_sub(1).map(|index| self.replay.steps.get(index)) {
            None => Moment::Start,
            Some(Some(&step)) => Moment::Move(step, self.square(step)),
            Some(None) => Moment::End(&self.replay.ending),
        }
    }

    pub fn position(&self) -> Position {
        let empty = Position::empty(self.replay.size);
        empty.with_queens(self.queens).unwrap_or(empty)
    }

    pub const fn placed(&self) -> u64 {
        self.placed
    }

    pub fn backtracks(&self) -> u64 {
        self.placed - self.queens.len() as u64
    }

    pub fn solutions(&self) -> u64 {
        self.replay.solutions.partition_point(|&step| step <= self.step as u64) as u64
    }

    pub fn scene(&self) -> Scene {
        let marks = match self.moment() {
            Moment::Move(Step { action: Action::Place, .. }, square) => {
                vec![(Tone::Accent, Shape::Ring(square.into()))]
            }
            Moment::Move(_, square)
            | Moment::End(&Ending::Mistake { mistake: Mistake::RemovesAbsent(square), .. }) => {
                vec![(Tone::Danger, Shape::Cross(square.into()))]
            }
            Moment::End(Ending::Mistake { mistake: Mistake::GivesUp(solution), .. }) => {
                let lost = solution.queens() - self.queens;
                lost.iter().map(|square| (Tone::Accent, Shape::Ghost(square))).collect()
            }
            _ => vec![],
        };
        Scene { marks, indexed: self.replay.bases == Some([0, 0]), ..Scene::new(self.position()) }
    }

    fn square(&self, step: Step) -> Square {
        self.replay.size.square(step.row, step.column)
    }

    fn last(&self) -> usize {
        self.replay.steps.len() + 1
    }

    fn find(&self, target: Target) -> usize {
        let ahead = self.replay.steps.get(self.step..).unwrap_or_default();
        let found = match target {
            Target::Step(step) => step.try_into().ok(),
            Target::NextBacktrack => {
                ahead.iter().position(|it| it.action != Action::Place).map(|by| self.step + by + 1)
            }
            Target::NextSolution => {
                self.replay.solutions.get(self.solutions() as usize).map(|&step| step as usize)
            }
            _ => None,
        };
        found.unwrap_or(usize::MAX).min(self.last())
    }
}

impl Steps for ReplaySteps {
    type Target = Target;
    const END: Target = Target::End;

    fn at(step: u64) -> Target {
        Target::Step(step)
    }

    fn step(&self) -> u64 {
        self.step as u64
    }

    fn explored(&self) -> u64 {
        self.last() as u64
    }

    fn total(&self) -> Option<u64> {
        Some(self.explored())
    }

    fn is_finished(&self) -> bool {
        self.step == self.last()
    }

    fn seek(&mut self, target: Target) -> bool {
        let goal = self.find(target);
        let next = goal.clamp(self.step.saturating_sub(SLICE), self.step + SLICE);
        let moves = self.replay.steps.len();
        // A move is its own undoing, so the direction matters only to the count.
        let between =
            &self.replay.steps[self.step.min(next).min(moves)..self.step.max(next).min(moves)];
        let mut queens = self.queens;
        for square in between.iter().map(|&step| self.square(step)) {
            if queens.contains(square) { queens.remove(square) } else { queens.insert(square) }
        }
        let placed = between.iter().filter(|step| step.action == Action::Place).count() as u64;
        self.placed = if next > self.step { self.placed + placed } else { self.placed - placed };
        (self.step, self.queens) = (next, queens);
        next == goal
    }
}

#[cfg(test)]
mod tests {
    use queens_engine::check::{Finding, Options, check};

    use super::*;

    #[test]
    fn it_moves_both_ways_and_ends_on_the_mistake() {
        let mut options = Options::default();
        options.size = "4".parse().ok();
        let text = "place 0 0\nplace 1 2\nremove 1 2\nremove 0 0\nplace 0 1\nremove 0 1";
        let Finding::Search(replay) = check(text, &options).unwrap().finding else { panic!() };
        let mut search = ReplaySteps::new(replay.into());
        for (target, step, queens, counts) in [
            (Target::NextBacktrack, 3, "a4", (2, 1)),
            (Target::NextSolution, 6, "b4", (3, 2)),
            (Target::Step(2), 2, "a4,c3", (2, 0)),
            (Target::Step(0), 0, "", (0, 0)),
            (Target::Step(u64::MAX), 6, "b4", (3, 2)),
        ] {
            assert!(search.seek(target));
            assert_eq!((search.step(), search.queens.to_string().as_str()), (step, queens));
            assert_eq!((search.placed(), search.backtracks()), counts);
        }
        assert!(search.is_finished());
        assert_eq!(search.scene().marks.len(), 3, "the rest of the solution that was given up");
    }
}

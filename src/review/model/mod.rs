//! Where the replay of a solve stands.

mod showing;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use queens_engine::{
    board::{Position, SquareSet},
    reason::{Deduction, Technique},
    review::{Cause, Kind, Moment},
};
use queens_saves::Solve;
use queens_ui::board::model::{Scene, Shape, Tone};
pub use showing::Showing;

use crate::table::model::draw_advice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// The next frame of the replay.
    Tick,
    /// Replays up to the next moment, or skips there if it is on its way. From the end it starts again.
    Next,
    StepBack,
    Step,
    /// The reasoning of the moment, and then each further part of it.
    Show,
    /// Puts the reasoning away, or stops the replay.
    Stop,
    /// Straight to the moment of this index.
    Visit(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// On the way to the moment of this index, or past the last to the end.
    Running(usize),
    /// At a move that is no moment.
    Still,
    Moment(usize, Option<Box<Showing>>),
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub solve: Rc<Solve>,
    pub moments: Vec<Moment>,
    boards: Rc<[(Position, SquareSet)]>,
    /// How many of the log's entries have been played.
    pub played: usize,
    pub stage: Stage,
}

impl Replay {
    /// A solve with nothing to teach opens on its end.
    pub fn new(solve: Rc<Solve>, moments: Vec<Moment>) -> Self {
        let boards = solve.log.boards(&solve.puzzle).into();
        let mut replay = Self { solve, moments, boards, played: 0, stage: Stage::Running(0) };
        if replay.moments.is_empty() {
            replay.arrive(0);
        }
        replay
    }

    pub fn update(&mut self, action: Action) {
        match (action, &mut self.stage) {
            (Action::Tick, &mut Stage::Running(goal)) => self.run(goal),
            (Action::Next, &mut Stage::Running(goal)) | (Action::Visit(goal), _) => {
                self.arrive(goal)
            }
            (Action::Next, &mut Stage::Moment(index, _)) => self.stage = Stage::Running(index + 1),
            (Action::Next, Stage::End) => (self.played, self.stage) = (0, Stage::Running(0)),
            (Action::Next, Stage::Still) => {
                let passed = self.moments.iter().filter(|moment| place_of(moment) < self.played);
                self.stage = Stage::Running(passed.count());
            }
            (Action::StepBack, _) => self.rest_at(self.played.saturating_sub(1)),
            (Action::Step, _) => self.rest_at(self.played + 1),
            (Action::Show, Stage::Moment(index, showing)) => {
                let moment = &self.moments[*index];
                *showing = showing
                    .take()
                    .and_then(|shown| shown.next(moment))
                    .or_else(|| Showing::first(moment))
                    .map(Box::new);
            }
            (Action::Stop, Stage::Moment(_, showing)) => *showing = None,
            (Action::Stop, Stage::Running(_)) => self.rest_at(self.played),
            _ => {}
        }
    }

    /// Up to the next change of queens, so that many crosses do not make it drag.
    fn run(&mut self, goal: usize) {
        let (entries, end) = (self.solve.log.entries(), self.place(goal));
        let next = (self.played..end).find(|&index| !entries[index].queens.is_empty());
        match next.map(|index| index + 1).filter(|&played| played < end) {
            Some(played) => self.played = played,
            None => self.arrive(goal),
        }
    }

    fn place(&self, goal: usize) -> usize {
        self.moments.get(goal).map_or(self.length(), place_of)
    }

    fn arrive(&mut self, goal: usize) {
        self.played = self.place(goal);
        self.stage = if goal < self.moments.len() { Stage::Moment(goal, None) } else { Stage::End };
    }

    fn rest_at(&mut self, played: usize) {
        let played = played.min(self.length());
        match (0..=self.moments.len()).find(|&goal| self.place(goal) == played) {
            Some(goal) => self.arrive(goal),
            None => (self.played, self.stage) = (played, Stage::Still),
        }
    }

    pub fn length(&self) -> usize {
        self.boards.len() - 1
    }

    pub fn board(&self) -> (Position, SquareSet) {
        self.boards[self.played]
    }

    pub fn moment(&self) -> Option<&Moment> {
        if let Stage::Moment(index, _) = self.stage { self.moments.get(index) } else { None }
    }

    /// The technique that cost most time in all. A think counts before a mistake, since it can take a
    /// harder technique to refute a move than the puzzle needs.
    pub fn to_practise(&self) -> Option<Technique> {
        let technique = |moment: &Moment| moment.key_step().map(Deduction::technique);
        let cost = |moment: &&Moment| {
            let alike = self.moments.iter().filter(|it| technique(it) == technique(moment));
            (moment.kind == Kind::Think, alike.map(|it| u64::from(it.milliseconds)).sum::<u64>())
        };
        self.moments.iter().filter(|it| !it.steps.is_empty()).max_by_key(cost).and_then(technique)
    }

    /// The index of the entry that is being looked at, unless it is the whole solve.
    pub fn entry(&self) -> Option<usize> {
        let last = (self.stage != Stage::End).then(|| self.played.saturating_sub(1));
        self.moment().map(|moment| moment.entry).or(last)
    }

    pub fn scene(&self, lettered: bool) -> Scene {
        let plain = |(position, crosses)| Scene { crosses, lettered, ..Scene::new(position) };
        let ring = |tone, moment: &Moment| vec![(tone, Shape::Ring(moment.square.into()))];
        let marks = match (&self.stage, self.moment()) {
            (Stage::Moment(_, Some(showing)), _) => {
                return draw_advice(&showing.advice, &showing.game, plain(showing.game.board()));
            }
            (_, Some(moment)) if moment.kind == Kind::EarlyQueen => ring(Tone::Accent, moment),
            (_, Some(moment)) if moment.kind != Kind::Think => ring(Tone::Danger, moment),
            _ => vec![],
        };
        let played = &self.solve.log.entries()[..self.played];
        let settled = played
            .iter()
            .rposition(|entry| entry.cause != Cause::Trial)
            .map_or(0, |index| index + 1);
        let ((position, crosses), (base, base_crosses)) = (self.board(), self.boards[settled]);
        let pencilled = (position.queens() - base.queens()) | (crosses - base_crosses);
        Scene { marks, pencilled, ..plain(self.board()) }
    }
}

/// How many entries have been played at a moment: a think comes before its move, and all else after.
fn place_of(moment: &Moment) -> usize {
    moment.entry + usize::from(moment.kind != Kind::Think)
}

//! A scripted player, and the naive check of all that a review shows.

use queens_engine::{
    board::{Position, Square, SquareSet},
    reason::{Deduction, Technique, deduce},
    review::{Cause, Kind, Log, Moment, review},
};

use crate::regions::naive::Notes;

#[derive(Clone)]
pub struct Player {
    pub position: Position,
    /// All that the player has ruled out. It is on the board only if they `cross_out`.
    pub ruled_out: SquareSet,
    pub crosses_out: bool,
    pub log: Log,
    /// The seconds that each move takes.
    pub pace: u32,
    seconds: u32,
}

impl Player {
    pub fn new(puzzle: Position, crosses_out: bool, pace: u32) -> Self {
        Self {
            position: puzzle,
            ruled_out: SquareSet::EMPTY,
            crosses_out,
            log: Log::default(),
            pace,
            seconds: 0,
        }
    }

    pub fn notes(&self) -> Notes {
        Notes::new(&self.position, self.ruled_out)
    }

    /// The index that the next entry will have.
    pub fn entry(&self) -> usize {
        self.log.entries().len()
    }

    pub fn wait(&mut self, seconds: u32) -> &mut Self {
        self.seconds += seconds;
        self
    }

    /// Makes a move that toggles these queens and crosses.
    pub fn toggle(&mut self, cause: Cause, queens: SquareSet, crosses: SquareSet) -> &mut Self {
        self.seconds += self.pace;
        self.position = self.position.with_queens(self.position.queens() ^ queens).unwrap();
        let crosses = (self.log.board().1 ^ crosses) - self.position.queens();
        self.log.record(1000 * self.seconds, cause, self.position.queens(), crosses);
        self
    }

    pub fn queen(&mut self, cause: Cause, square: Square) -> &mut Self {
        self.toggle(cause, square.into(), SquareSet::EMPTY)
    }

    /// Follows the hints to the next queen, and returns her. A what-if is too much for the head alone.
    pub fn advance(&mut self) -> Square {
        loop {
            let step = deduce(&self.position, self.ruled_out).unwrap();
            if let Some(queen) = step.queen() {
                self.queen(Cause::Own, queen);
                return queen;
            }
            self.ruled_out = self.ruled_out | step.ruled_out();
            if self.crosses_out || step.technique() == Technique::WhatIf {
                self.toggle(Cause::Own, SquareSet::EMPTY, step.ruled_out());
            }
        }
    }

    /// Plays on to the win, and returns the review, which it has checked.
    pub fn finish(&mut self) -> Vec<Moment> {
        while !self.position.is_solved() {
            self.advance();
        }
        let moments = review(&self.position.cleared(), &self.log);
        moments.iter().for_each(check);
        moments
    }
}

/// Each step is one that its technique has, and no completion of the board says otherwise.
pub fn check(moment: &Moment) {
    let mut notes = Notes::new(&moment.position, moment.crosses);
    let completions = notes.completions();
    assert!(!completions.is_empty());
    for step in &moment.steps {
        let settled = step.ruled_out() | step.queen().into_iter().collect();
        assert!(
            !settled.is_empty() && (settled - reach(&notes, step)).is_empty(),
            "{step:?} in {moment:?}"
        );
        for &queens in &completions {
            assert_eq!(queens & settled, step.queen().into_iter().collect(), "{step:?}");
        }
        notes.open.retain(|cell| !step.ruled_out().contains(cell.square));
        notes = step.queen().map_or(notes.clone(), |queen| notes.with_queen_on(queen));
    }
    if completions.len() > 1 {
        return;
    }
    match moment.kind {
        Kind::WrongQueen => assert!(notes.open.iter().all(|cell| cell.square != moment.square)),
        _ => assert_eq!(moment.steps.last().unwrap().queen(), Some(moment.square)),
    }
    if moment.kind == Kind::Think {
        assert_eq!(deduce(&moment.position, moment.crosses).as_ref(), moment.steps.first());
    }
}

fn reach(notes: &Notes, step: &Deduction) -> SquareSet {
    notes.settled_by(step.technique()).iter().map(|cell| cell.square).collect()
}

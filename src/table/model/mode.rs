use std::rc::Rc;

use queens_engine::game::{Find, Game, Move, Novelty};
use queens_worker::Run;

use super::{
    advice::{Advice, Depth, Remedy},
    lesson::Lesson,
    solving::Solving,
};

/// What the table is doing. Each action has one meaning in each mode.
#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    Playing(LastEvent),
    /// The hint is being found, and is wanted up to this depth.
    Asking(Depth),
    Hinting(Box<Advice>),
    Teaching(Box<Lesson>),
    /// A puzzle's clock is stopped, and its board hidden.
    Paused,
    /// Solve's search is being worked out.
    Planning,
    Solving(Box<Solving>),
}

/// What happened last. It lasts until the next thing does.
#[derive(Clone, Debug, PartialEq)]
pub enum LastEvent {
    Nothing,
    Made(Move),
    Refused(Move),
    Undone(Move),
    Redone(Move),
    Stopped,
    NoSolution,
    NoHintToApply,
    SolverArrived(Box<Run>),
    Found(Find, Novelty),
    /// A board that had made way is back.
    Returned,
    Kept,
    /// With the game as the pencil had left it, and as it was before the pencil.
    Wiped {
        trial: Rc<Game>,
        base: Rc<Game>,
    },
    TrialIsBack,
    WentBack(usize),
    /// The player has made a lesson's move.
    Learned,
}

impl Mode {
    pub const QUIET: Self = Self::Playing(LastEvent::Nothing);

    pub const fn is_solving(&self) -> bool {
        matches!(self, Self::Planning | Self::Solving(_))
    }

    /// Whether it shows more than the rules and the journey do.
    pub(super) const fn is_help(&self) -> bool {
        !matches!(self, Self::Playing(_) | Self::Teaching(_) | Self::Paused)
    }

    /// What Apply hint would do.
    pub fn offer(&self) -> Option<Remedy> {
        if let Self::Hinting(advice) = self { advice.offer() } else { None }
    }
}

use queens_engine::game::{Find, Move, Novelty};
use queens_worker::Run;

use super::{
    advice::{Advice, Rung},
    solving::Solving,
};

/// What the table is doing. Each action has one meaning in each mode.
#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    Playing(News),
    /// The hint is being found, and is wanted up to this rung.
    Asking(Rung),
    Hinting(Box<Advice>),
    /// Solve's search is being worked out.
    Planning,
    Solving(Box<Solving>),
}

/// What happened last. It lasts until the next thing does.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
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
    BackToMyGame,
}

impl Mode {
    pub const QUIET: Self = Self::Playing(News::Nothing);

    pub const fn is_solving(&self) -> bool {
        matches!(self, Self::Planning | Self::Solving(_))
    }

    /// The move that Apply hint would make.
    pub fn offer(&self) -> Option<Move> {
        match self {
            Self::Hinting(advice) => advice.offer(),
            _ => None,
        }
    }
}

//! The editor's tasks.

use queens_engine::{
    board::SquareSet,
    make::{self, Drawing, Verdict},
};
use serde::{Deserialize, Serialize};

use crate::task::{Progress, Task};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgeDrawing(pub Drawing);

impl Task for JudgeDrawing {
    const NAME: &str = "verdict";
    type Answer = Verdict;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Verdict {
        make::verdict(&self.0)
    }
}

/// What the engine is asked to do to a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    /// Another drawing of the same size.
    Random,
    Grow,
    /// It grows the rest first, if squares are unpainted.
    Unique,
    Easier,
    Harder,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repaint {
    pub aim: Aim,
    pub drawing: Drawing,
    pub locked: SquareSet,
    /// These are treated as locked too, unless it cannot be done that way.
    pub spared: SquareSet,
    pub seed: u64,
}

impl Task for Repaint {
    const NAME: &str = "repaint";
    /// `None` if it cannot be done.
    type Answer = Option<Drawing>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Option<Drawing> {
        let Self { aim, drawing, locked, spared, seed } = self;
        let sparing = |change: &dyn Fn(SquareSet) -> Option<Drawing>| {
            change(locked | spared).or_else(|| (!spared.is_empty()).then(|| change(locked))?)
        };
        match aim {
            Aim::Random => {
                Some(make::grow(&Drawing::blank(drawing.size()).ok()?, SquareSet::EMPTY, seed))
            }
            Aim::Grow => Some(make::grow(&drawing, locked, seed)).filter(|grown| *grown != drawing),
            Aim::Unique => {
                let grown = make::grow(&drawing, locked, seed);
                sparing(&|kept| make::make_unique(&grown, kept))
            }
            Aim::Easier => sparing(&|kept| make::easier(&drawing, kept, seed)),
            Aim::Harder => sparing(&|kept| make::harder(&drawing, kept, seed)),
        }
    }
}

//! What the last move changed, which is all that the board animates.

use queens_engine::board::SquareSet;

use super::floor::Wave;
use crate::board::model::Scene;

#[derive(Default)]
pub struct Change {
    pub placed: SquareSet,
    pub lifted: SquareSet,
    pub wave: Option<Wave>,
}

impl Change {
    pub fn between(before: &Scene, now: &Scene) -> Self {
        let (old, new) = (&before.position, &now.position);
        if old.cleared() != new.cleared() {
            return Self::default();
        }
        let (placed, lifted) = (new.queens() - old.queens(), old.queens() - new.queens());
        let origin = placed.first().filter(|_| placed.len() == 1);
        Self { placed, lifted, wave: origin.map(|origin| Wave { origin, before: before.light() }) }
    }
}

//! Getting hold of a puzzle.

use queens_engine::board::Position;
use queens_worker::tasks::MakePuzzle;
use yew::prelude::*;

use super::query::use_query;
use crate::{origin::Origin, store::Store};

/// The task that makes the puzzle of `origin`. Only a graded one depends on the `seed`.
pub const fn making(origin: Origin, seed: u64) -> MakePuzzle {
    match origin {
        Origin::Graded(level) => MakePuzzle::Blocks(level, seed),
        Origin::GradedRegions(level) => MakePuzzle::Regions(level, seed),
        Origin::Daily(date) => MakePuzzle::DailyBlocks(date),
        Origin::DailyRegions(date) => MakePuzzle::DailyRegions(date),
        Origin::Classic(index) => MakePuzzle::Classic(index),
        Origin::Journey(number) => MakePuzzle::Journey(number),
    }
}

/// A fixed puzzle's board for a picture: as the player left it, or else once it has been made.
#[hook]
pub fn use_preview(store: &Store, origin: Origin) -> Option<Position> {
    let saved = store.attempt(origin).map(|attempt| *attempt.game.position());
    let made = use_query(saved.is_none().then_some(making(origin, 0))).answered();
    saved.or_else(|| made?.1)
}

//! Getting hold of a puzzle.

use std::cell::RefCell;

use queens_engine::board::Position;
use queens_saves::Origin;
use queens_shell::use_saved;
use queens_ui::tasks::use_query;
use queens_worker::tasks::MakePuzzle;
use yew::prelude::*;

thread_local! {
    /// Making today's again on each visit to Play would take the worker that a hint needs.
    static PREVIEWS: RefCell<Vec<(Origin, Position)>> = RefCell::default();
}

/// The task that makes the puzzle of `origin`. Only a graded one depends on the `seed`, and a shared
/// one has none.
pub const fn making(origin: Origin, seed: u64) -> Option<MakePuzzle> {
    Some(match origin {
        Origin::Graded(level) => MakePuzzle::Blocks(level, seed),
        Origin::GradedRegions(level) => MakePuzzle::Regions(level, seed),
        Origin::Daily(date) => MakePuzzle::DailyBlocks(date),
        Origin::DailyRegions(date) => MakePuzzle::DailyRegions(date),
        Origin::Classic(index) => MakePuzzle::Classic(index),
        Origin::Journey(number) => MakePuzzle::Journey(number),
        Origin::Shared(_) => return None,
    })
}

pub struct Preview {
    pub position: Option<Position>,
    /// There if the worker has failed.
    pub retry: Option<Callback<()>>,
}

/// A fixed puzzle's board for a picture: as the player left it, or else once it has been made.
#[hook]
pub fn use_preview(origin: Origin) -> Preview {
    let saved =
        use_saved(move |store| store.attempt(origin)).map(|attempt| *attempt.game.position());
    let known = saved.or_else(|| {
        PREVIEWS.with_borrow(|previews| Some(previews.iter().find(|(of, _)| *of == origin)?.1))
    });
    let maker = use_query(making(origin, 0).filter(|_| known.is_none()));
    let made = maker.answered().and_then(|made| made.1);
    PREVIEWS.with_borrow_mut(|previews| previews.extend(made.map(|made| (origin, made))));
    Preview { position: known.or(made), retry: maker.has_failed().then(|| maker.retry()) }
}

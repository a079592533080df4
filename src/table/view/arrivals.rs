//! Boards and moves that arrive from elsewhere, and go into the saves before their screen opens.

use std::rc::Rc;

use queens_engine::board::{Position, Size};
use queens_saves::{Origin, Store};
use queens_ui::{board::model::Intent, browser::storage};
use yew::Callback;

use super::runner::Runner;
use crate::table::{
    link::Handover,
    model::{Action, Session, at_puzzle, free_play},
};

/// Where `static/first-taps.js` leaves the squares that were tapped before the game had loaded.
const FIRST_TAPS: &str = "eight-queens.first-taps";

fn act_on(session: Session, action: Action) {
    let runner = Rc::new(Runner::new(session, Callback::noop()));
    runner.dispatch(action);
    runner.catch_up();
}

/// Opens a board from a link in Play.
pub fn visit(store: &Store, position: Position) {
    act_on(free_play(store), Action::Visit(position.into()));
}

/// Gives a board from Watch to the puzzle that it came from, and returns that. Play gets any other.
pub fn take_over(store: &Store, handover: &Handover, puzzle: Option<Origin>) -> Option<Origin> {
    let &Handover { start, reached, searched } = handover;
    let attempt = puzzle
        .and_then(|origin| store.attempt(origin))
        .filter(|attempt| attempt.puzzle() == start.cleared());
    let session =
        attempt.clone().map_or_else(|| free_play(store), |attempt| at_puzzle(store, attempt));
    act_on(session, Action::TakeOver { start: start.into(), reached: reached.into(), searched });
    attempt.map(|attempt| attempt.origin)
}

/// Makes the moves of the first taps in Play. A game that another tab has begun meanwhile is set aside.
pub fn replay_first_taps(store: &Store) {
    let taps = storage::held(FIRST_TAPS).map(String::from).unwrap_or_default();
    if !taps.is_empty() {
        visit(store, Position::empty(Size::CLASSIC));
        for square in taps.split_whitespace().filter_map(|name| name.parse().ok()) {
            act_on(free_play(store), Action::Board(Intent::Toggle(square)));
        }
        storage::hold(FIRST_TAPS, &"".into());
    }
}

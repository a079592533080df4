//! Between the saves and a session at the table.

use std::rc::Rc;

use queens_engine::board::Position;
use queens_saves::{Attempt, Origin, Store};

use crate::table::{
    link::Handover,
    model::{Action, Effect, Session, Table},
};

pub fn free_play(store: &Store) -> Session {
    let (game, aside) = store.free_play();
    Session::Free { game, aside }
}

pub fn at_puzzle(store: &Store, attempt: Rc<Attempt>) -> Session {
    Session::Puzzle { pencil: store.pencils.get().get(&attempt.puzzle()).cloned(), attempt }
}

/// Makes one change to a game that is not on the screen.
fn act_on(store: &Store, session: Session, action: Action) {
    for effect in Table::new(session).update(action) {
        if let Effect::Save(session) = effect {
            save(store, session);
        }
    }
}

pub fn save(store: &Store, session: Session) {
    match session {
        Session::Free { game, aside } => store.save_free_play(game, aside),
        Session::Puzzle { attempt, pencil } => {
            let puzzle = attempt.puzzle();
            if store.pencils.get().get(&puzzle) != pencil.as_ref() {
                store.pencils.update(|pencils| pencils.set(&puzzle, pencil));
            }
            store.save_attempt(attempt);
        }
        Session::Awaited(_) => {}
    }
}

/// Opens a board from a link in Play.
pub fn visit(store: &Store, position: Position) {
    act_on(store, free_play(store), Action::Visit(position.into()));
}

/// Gives a board from Watch to the puzzle that it came from, and returns that. Play gets any other.
pub fn take_over(store: &Store, handover: &Handover, puzzle: Option<Origin>) -> Option<Origin> {
    let &Handover { start, reached, searched } = handover;
    let attempt = puzzle
        .and_then(|origin| store.attempt(origin))
        .filter(|attempt| attempt.puzzle() == start.cleared());
    let session =
        attempt.clone().map_or_else(|| free_play(store), |attempt| at_puzzle(store, attempt));
    act_on(
        store,
        session,
        Action::TakeOver { start: start.into(), reached: reached.into(), searched },
    );
    attempt.map(|attempt| attempt.origin)
}

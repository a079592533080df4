//! Between the saves and a session at the table.

use std::rc::Rc;

use queens_saves::{Attempt, Store};

use crate::table::model::Session;

pub fn free_play(store: &Store) -> Session {
    let (game, aside) = store.free_play();
    Session::Free { game, aside }
}

pub fn at_puzzle(store: &Store, attempt: Rc<Attempt>) -> Session {
    Session::Puzzle { pencil: store.pencils.get().get(&attempt.puzzle()).cloned(), attempt }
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

//! Between the saves and a session at the table.

use std::rc::Rc;

use queens_saves::{Attempt, Store};

use super::session::Session;

pub fn free_play(store: &Store) -> Session {
    Session::Free(store.free_play())
}

pub fn at_puzzle(store: &Store, attempt: Rc<Attempt>) -> Session {
    Session::Puzzle {
        pencil: store.pencils.get().get(&attempt.puzzle()).cloned(),
        notes: store.notes.get().get(&attempt),
        attempt,
    }
}

pub fn save(store: &Store, session: Session) {
    match session {
        Session::Free(play) => store.save_free_play(play),
        Session::Puzzle { attempt, pencil, notes } => store.save_puzzle(attempt, pencil, notes),
        Session::Awaited(_) => {}
    }
}

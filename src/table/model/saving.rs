//! Between the saves and a session at the table.

use std::rc::Rc;

use queens_saves::{Attempt, Store};

use super::session::Session;

pub fn free_play(store: &Store) -> Session {
    Session::Free(store.free_play())
}

pub fn at_puzzle(store: &Store, attempt: Rc<Attempt>) -> Session {
    Session::Puzzle { pencil: store.pencils.get().get(&attempt.puzzle()).cloned(), attempt }
}

pub fn save(store: &Store, session: Session) {
    match session {
        Session::Free(play) => store.save_free_play(play),
        Session::Puzzle { attempt, pencil } => store.save_puzzle(attempt, pencil),
        Session::Awaited(_) => {}
    }
}

//! Which puzzle is in hand, and the making of a new one.

use std::rc::Rc;

use queens_engine::{
    board::{Position, Size},
    game::Game,
    regions::Grade,
};
use queens_saves::{Attempt, Kind, Level, Notes, Origin, Store};
use queens_shell::{captions, links};
use queens_ui::{
    browser::{location, page},
    hooks::{today, use_latest, use_today},
    tasks::use_query,
};
use yew::prelude::*;

use crate::{
    puzzles::{model::Choice, view::preview::making},
    table::{self, model::Session},
};

pub struct CurrentPuzzle {
    pub origin: Origin,
    pub session: Session,
    /// Turns to a new graded puzzle like this one.
    pub renew: Callback<()>,
    pub resume: Callback<Rc<Attempt>>,
    /// There if the generator has failed.
    pub retry: Option<Callback<()>>,
}

/// A shared puzzle has only its `board` to go by.
fn level_near(origin: Origin, board: Option<Position>) -> Level {
    if let Some(board) = board {
        let kind = if board.regions().is_some() { Kind::Regions } else { Kind::Blocks };
        return Level::near(kind, board.size(), Grade::Medium);
    }
    let kind = if origin.stage().is_some() { Kind::Regions } else { Kind::Blocks };
    origin.level().unwrap_or(Level::near(kind, Size::CLASSIC, Grade::Easy))
}

/// Takes up an attempt, as the latest.
fn open(store: &Store, attempt: Attempt) {
    let origin = attempt.origin;
    let won_on_time = store.records().of(origin).is_some_and(|win| !win.late);
    store.save_attempt(attempt.opened_on(today(), won_on_time).into());
    store.note_opened(origin);
}

#[hook]
pub fn use_current_puzzle(store: &Rc<Store>, first: Choice) -> CurrentPuzzle {
    let choice = use_state(|| first);
    let Choice { origin, fresh, beat } = *choice;
    let saved = store.attempt(origin).filter(|_| !fresh);
    let seed = use_memo((origin, saved.is_none()), |_| page::random_seed());
    let generator = use_query(making(origin, *seed).filter(|_| saved.is_none()));

    // A daily that stands open past midnight is not late, but one that is left for days is.
    let yesterday = use_today().previous();
    let is_stale = origin.date().is_some_and(|date| date < yesterday);
    use_effect_with((origin, is_stale), {
        let (store, saved) = (store.clone(), saved.clone());
        move |_| saved.into_iter().for_each(|attempt| open(&store, (*attempt).clone()))
    });
    use_effect({
        let (store, choice, made) = (store.clone(), choice.setter(), generator.answered());
        move || {
            if let Some(puzzle) = made.and_then(|made| made.1) {
                open(&store, Attempt::new(origin, puzzle));
                choice.set(Choice { origin, fresh: false, beat });
            }
        }
    });
    // The saves keep the time to beat, since the address will not.
    use_effect_with(beat.filter(|_| saved.is_some()), {
        let (store, saved) = (store.clone(), saved.clone());
        move |&beat| {
            if let Some(attempt) = saved.filter(|_| beat.is_some()) {
                store.notes.update(|all| {
                    all.set(&attempt, Notes { beat, ..(*all.get(&attempt)).clone() }.into())
                });
            }
        }
    });

    // A reload must find the same board: after midnight, and after a link to a new puzzle.
    let is_begun = saved.as_ref().is_some_and(|attempt| attempt.is_begun());
    let address = use_mut_ref(location::fragment);
    let board = saved.as_ref().filter(|_| origin.is_shared()).map(|attempt| attempt.puzzle());
    use_effect_with((is_begun || origin.is_graded()).then_some(origin), move |origin| {
        // The player may have gone on to the classroom, which has yet to arrive.
        if let Some(origin) = origin.filter(|_| *address.borrow() == location::fragment()) {
            let link = board.as_ref().map_or_else(|| links::puzzle(origin), links::shared);
            location::replace(&format!("{link}{}", captions::of(origin)));
            address.replace(location::fragment());
        }
    });

    let (setter, graded) = (choice.setter(), Origin::from(level_near(origin, board)));
    let renew =
        use_latest(Callback::from(move |()| setter.set(Choice { fresh: true, ..graded.into() })));
    let resume = Callback::from({
        let store = store.clone();
        move |attempt: Rc<Attempt>| {
            store.save_attempt(attempt);
            choice.set(origin.into());
        }
    });
    let awaited =
        || Session::Awaited(Game::new(Position::empty(level_near(origin, None).size())).into());
    let session = saved.map_or_else(awaited, |attempt| table::at_puzzle(store, attempt));
    let retry = generator.has_failed().then(|| generator.retry());
    CurrentPuzzle { origin, session, renew, resume, retry }
}

//! Which puzzle is in hand, and the making of a new one.

use std::rc::Rc;

use js_sys::Math;
use queens_engine::{
    board::{Position, Size},
    game::Game,
    regions::Grade,
};
use queens_saves::{Attempt, Kind, Level, Origin, Store};
use queens_shell::links;
use queens_ui::{
    browser::location,
    hooks::{today, use_latest, use_today},
    tasks::use_query,
};
use yew::prelude::*;

use crate::{
    puzzles::view::preview::making,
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

#[derive(Clone, Copy, PartialEq)]
pub struct Choice {
    pub origin: Origin,
    /// Whether the origin's saved puzzle will not do.
    pub fresh: bool,
}

fn level_near(origin: Origin) -> Level {
    let kind = if origin.stage().is_some() { Kind::Regions } else { Kind::Blocks };
    origin.level().unwrap_or(Level::near(kind, Size::CLASSIC, Grade::Easy))
}

/// Takes up an attempt, as the latest.
fn open(store: &Store, attempt: Attempt) {
    let origin = attempt.origin;
    let won_on_time = store.records().of(origin).is_some_and(|win| !win.late);
    store.save_attempt(attempt.opened_on(today(), won_on_time).into());
    store.preferences.update(|preferences| {
        preferences.opened = Some(origin);
        preferences.chosen =
            Some(origin).filter(|origin| origin.date().is_none()).or(preferences.chosen);
    });
}

#[hook]
pub fn use_current_puzzle(store: &Rc<Store>, first: Choice) -> CurrentPuzzle {
    let choice = use_state(|| first);
    let Choice { origin, fresh } = *choice;
    let saved = store.attempt(origin).filter(|_| !fresh);
    let seed =
        use_memo((origin, saved.is_none()), |_| (Math::random() * f64::from(u32::MAX)) as u64);
    let generator = use_query(saved.is_none().then(|| making(origin, *seed)));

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
                choice.set(Choice { origin, fresh: false });
            }
        }
    });
    // A reload must find the same board: after midnight, and after a link to a new puzzle.
    let is_begun = saved.as_ref().is_some_and(|attempt| attempt.is_begun());
    let address = use_mut_ref(location::fragment);
    use_effect_with((is_begun || origin.is_graded()).then_some(origin), move |origin| {
        // The player may have gone on to the classroom, which has yet to arrive.
        if let Some(origin) = origin.filter(|_| *address.borrow() == location::fragment()) {
            location::replace(&links::puzzle(origin));
            address.replace(location::fragment());
        }
    });

    let (setter, graded) = (choice.setter(), Origin::from(level_near(origin)));
    let renew =
        use_latest(Callback::from(move |()| setter.set(Choice { origin: graded, fresh: true })));
    let resume = Callback::from({
        let store = store.clone();
        move |attempt: Rc<Attempt>| {
            store.save_attempt(attempt);
            choice.set(Choice { origin, fresh: false });
        }
    });
    let awaited = || Session::Awaited(Game::new(Position::empty(level_near(origin).size())).into());
    let session = saved.map_or_else(awaited, |attempt| table::at_puzzle(store, attempt));
    let retry = generator.has_failed().then(|| generator.retry());
    CurrentPuzzle { origin, session, renew, resume, retry }
}

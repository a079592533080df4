//! Which puzzle is in hand, and the making of a new one.

use std::rc::Rc;

use js_sys::Math;
use queens_engine::{
    board::{Position, Size},
    game::Game,
    puzzle::{CLASSICS, Grade, Level},
};
use queens_worker::tasks::MakePuzzle;
use yew::prelude::*;

use crate::{
    model::table::Sitting,
    origin::Origin,
    platform::location,
    route::Route,
    runner::{today, use_query},
    store::{Attempt, Store},
};

pub struct Hand {
    pub origin: Origin,
    pub sitting: Sitting,
    /// Goes on with a level's puzzle, or with a new one if that is won.
    pub choose: Callback<Level>,
    pub renew: Callback<()>,
    pub resume: Callback<Rc<Attempt>>,
    /// There if the generator has failed.
    pub retry: Option<Callback<()>>,
}

impl Hand {
    pub fn level(&self) -> Level {
        level_near(self.origin)
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Wish {
    origin: Origin,
    /// Whether the origin's saved puzzle will not do.
    fresh: bool,
}

fn first_level() -> Level {
    Level::new(Size::CLASSIC, Grade::Easy).expect("8×8 is a puzzle size")
}

fn level_near(origin: Origin) -> Level {
    origin.level().unwrap_or_else(first_level)
}

fn origin_of(route: Route, store: &Store) -> Origin {
    let is_in_progress =
        |origin: &Origin| store.attempt(*origin).is_some_and(|attempt| attempt.is_in_progress());
    match route {
        Route::Puzzles(Some(origin)) => origin,
        Route::Daily(date) => {
            date.map(Origin::Daily).filter(is_in_progress).unwrap_or(Origin::Daily(today()))
        }
        _ => {
            let latest = store.puzzles.get().latest_first().next().map(|attempt| attempt.origin);
            latest.unwrap_or(Origin::Graded(first_level()))
        }
    }
}

#[hook]
pub fn use_hand(store: &Store, route: Route) -> Hand {
    let wish = use_state(|| Wish { origin: origin_of(route, store), fresh: false });
    let Wish { origin, fresh } = *wish;
    let saved = store.attempt(origin).filter(|_| !fresh);
    let seed =
        use_memo((origin, saved.is_none()), |_| (Math::random() * f64::from(u32::MAX)) as u64);
    let generator = use_query(match origin {
        Origin::Graded(level) if saved.is_none() => Some(MakePuzzle::Graded { level, seed: *seed }),
        Origin::Daily(date) if saved.is_none() => Some(MakePuzzle::Daily(date)),
        _ => None,
    });
    let turn_to = use_callback(wish.setter(), |next: Wish, wish| {
        location::replace(&Route::from(next.origin).to_string());
        wish.set(next);
    });

    let made = match origin {
        Origin::Classic(index) if saved.is_none() => Some(CLASSICS[index].position()),
        _ => generator.answered().map(|answered| answered.1),
    };
    use_effect({
        let (store, wish) = (store.clone(), wish.setter());
        move || {
            if let Some(puzzle) = made {
                store.shelve(Attempt::new(origin, puzzle).into());
                wish.set(Wish { origin, fresh: false });
            }
        }
    });
    // Opening a puzzle makes it the latest.
    use_effect_with(origin, {
        let store = store.clone();
        move |&origin| store.attempt(origin).into_iter().for_each(|attempt| store.shelve(attempt))
    });
    // A daily's address gains its date, so that a reload after midnight finds the same board.
    let is_in_progress = saved.as_ref().is_some_and(|attempt| attempt.is_in_progress());
    use_effect_with(is_in_progress.then_some(origin), |begun| {
        begun.iter().for_each(|&origin| location::replace(&Route::from(origin).to_string()));
    });

    let choose = turn_to.reform({
        let store = store.clone();
        move |level| {
            let origin = Origin::Graded(level);
            Wish {
                origin,
                fresh: store.attempt(origin).is_some_and(|attempt| attempt.is_finished()),
            }
        }
    });
    let resume = turn_to.reform({
        let store = store.clone();
        move |attempt: Rc<Attempt>| {
            store.shelve(attempt.clone());
            Wish { origin: attempt.origin, fresh: false }
        }
    });
    // From a daily or a classic, a graded puzzle in progress is out of sight and comes first.
    let renew = match origin {
        Origin::Graded(_) => turn_to.reform(move |()| Wish { origin, fresh: true }),
        _ => choose.reform(move |()| level_near(origin)),
    };
    let awaited = || Sitting::Awaited(Game::new(Position::empty(level_near(origin).size())).into());
    let retry = generator.has_failed().then(|| generator.retry());
    Hand {
        origin,
        sitting: saved.map_or_else(awaited, Sitting::Puzzle),
        choose,
        renew,
        resume,
        retry,
    }
}

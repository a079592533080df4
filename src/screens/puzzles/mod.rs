//! Puzzles: their home, the calendar, the journey's map, and the puzzle in hand.

mod calendar;
mod days;
mod home;
mod journey;
mod puzzle;

use calendar::Calendar;
use home::Home;
use journey::Journey;
use puzzle::Puzzle;
use queens_engine::{board::Size, regions::Grade};
use queens_ui::hooks::today;
use yew::prelude::*;

use crate::{
    model::calendar::closed,
    origin::{Kind, Level, Origin},
    route::Place,
    store::Store,
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub place: Place,
}

#[component]
pub fn Puzzles(&Props { ref store, place }: &Props) -> Html {
    // Settled once, so that midnight does not change the puzzle in hand.
    let settled = use_memo((), |()| settle(place, store));
    let store = store.clone();
    match *settled {
        Ok(Page::Home) => html! { <Home {store} /> },
        Ok(Page::Calendar) => html! { <Calendar {store} /> },
        Ok(Page::Journey) => html! { <Journey {store} /> },
        Ok(Page::Puzzle { origin, fresh }) => html! { <Puzzle {store} {origin} {fresh} /> },
        Err(ref refusal) => html! { <Calendar {store} refusal={refusal.clone()} /> },
    }
}

enum Page {
    Home,
    Calendar,
    Journey,
    Puzzle { origin: Origin, fresh: bool },
}

fn settle(place: Place, store: &Store) -> Result<Page, String> {
    let is_in_progress =
        |origin: &Origin| store.attempt(*origin).is_some_and(|attempt| attempt.is_in_progress());
    let origin = match place {
        Place::Home => return Ok(Page::Home),
        Place::Calendar => return Ok(Page::Calendar),
        Place::Journey => return Ok(Page::Journey),
        Place::New(level) => return Ok(Page::Puzzle { origin: level.into(), fresh: true }),
        Place::Puzzle(origin) => origin,
        Place::LastPlayed => store
            .last_puzzle()
            .unwrap_or(Level::near(Kind::Blocks, Size::CLASSIC, Grade::Easy).into()),
        Place::Daily(kind, date) => {
            let earlier = date.map(|date| Origin::daily(kind, date)).filter(is_in_progress);
            earlier.unwrap_or(Origin::daily(kind, today()))
        }
    };
    let date = origin.date().filter(|_| store.attempt(origin).is_none());
    match date.and_then(|date| Some((date, closed(date, today())?))) {
        Some((date, why)) => Err(words::calendar::closed(date, why)),
        None => Ok(Page::Puzzle { origin, fresh: false }),
    }
}

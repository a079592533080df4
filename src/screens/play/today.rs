use queens_ui::{controls::Teaser, hooks::use_today};
use yew::prelude::*;

use crate::{
    origin::{Kind, Origin},
    route::{Place, Route},
    runner::use_preview,
    store::Store,
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
}

/// A small card for the first of today's puzzles that is still to be solved.
#[component]
pub fn Today(Props { store }: &Props) -> Html {
    let (today, records) = (use_today(), store.records());
    let kind = records.left_on(today).unwrap_or(Kind::Regions);
    let origin = Origin::daily(kind, today);
    let standing =
        words::puzzles::standing(origin, store.attempt(origin).as_deref(), records.of(origin));
    // Only a picture is missing if this fails, which must not disturb the game.
    let position = use_preview(store, origin).position;
    html! {
        <Teaser
            class="today"
            href={Route::Puzzles(Place::Daily(kind, None)).to_string()}
            {position}
            title="Today’s puzzle"
            detail={words::puzzles::with_streak(standing, records.streak(today))}
        />
    }
}

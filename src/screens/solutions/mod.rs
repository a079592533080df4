//! Solutions: the player's collection, a gallery of every family, and the counter.

mod counter;
mod gallery;
mod viewer;

use counter::Counter;
use gallery::Gallery;
use queens_engine::board::Size;
use yew::prelude::*;

use crate::{
    components::{controls::SizeSelect, text::text},
    platform::location,
    route::Route,
    store::Store,
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub size: Size,
}

#[component]
pub fn Solutions(Props { store, size }: &Props) -> Html {
    let chosen = use_state(|| *size);
    let (size, collection) = (*chosen, store.collection.get());
    let on_pick = move |size| {
        location::replace(&Route::Solutions(size).to_string());
        chosen.set(size);
    };
    html! {
        <div class="solutions">
            <div class="heading">
                <h1>{"Every solution"}</h1>
                <SizeSelect chosen={size} {on_pick} />
            </div>
            <div class="card">
                <h2>{"Your collection"}</h2>
                <p class="headline">{text(words::solutions::share_found(&collection, size))}</p>
                <p class="muted">{words::solutions::COLLECTION}</p>
            </div>
            // The key makes another size start afresh, which ends a count.
            <key={size.get()}>
                <Counter {size} />
                <Gallery {size} {collection} />
            </>
        </div>
    }
}

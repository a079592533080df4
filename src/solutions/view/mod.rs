mod counter;
mod family;
mod gallery;
mod viewer;

use counter::Counter;
use gallery::Gallery;
use queens_engine::{board::Size, published};
use queens_shell::{links, use_store};
use queens_ui::{
    browser::location,
    controls::{SizeSelect, text},
};
use yew::prelude::*;

use super::words;
use crate::table::words::collected;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: Size,
}

#[component]
pub fn Solutions(Props { size }: &Props) -> Html {
    let store = &use_store();
    let chosen = use_state(|| *size);
    let (size, collection) = (*chosen, store.collection.get());
    let on_pick = move |size| {
        location::replace(&links::solutions(size));
        chosen.set(size);
    };
    html! {
        <div class="solutions">
            <div class="heading">
                <h1>{"Solutions"}</h1>
                <SizeSelect chosen={size} {on_pick} />
            </div>
            <div class="card collection">
                <h2>{"Your collection"}</h2>
                if size.is_solvable() {
                    <p class="headline collected">{text(collected(&collection, size))}</p>
                    <progress
                        aria-label="Solutions found"
                        max={published::solutions(size).to_string()}
                        value={collection.finds(size).count().to_string()}
                    />
                }
                <p class="muted">{text(words::about_the_collection(size))}</p>
            </div>
            // The keys make another size start afresh, which ends a count.
            <><Counter key={size.get()} {size} /></>
            if size.is_solvable() { <Gallery key={size.get()} {size} {collection} /> }
        </div>
    }
}

//! Solutions: the player's collection, a gallery of every family, and the counter.

mod counter;
mod gallery;
mod pool;
mod viewer;

use counter::Counter;
use gallery::Gallery;
use queens_engine::board::Size;
use yew::prelude::*;

use crate::{
    components::{
        controls::size_select,
        markup::{all, group, text},
    },
    platform::location,
    published,
    route::Route,
    store::Store,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub size: Size,
}

pub struct Solutions(Size);

impl Component for Solutions {
    type Message = Size;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self(ctx.props().size)
    }

    fn update(&mut self, _: &Context<Self>, size: Size) -> bool {
        self.0 = size;
        location::replace(&Route::Solutions(size).to_string());
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (size, collection) = (self.0, ctx.props().store.collection.get());
        let heading = [
            text("h1", "", "Every solution"),
            size_select(Size::all().collect(), size, ctx.link().callback(|size| size)),
        ];
        let found = [
            text("h2", "", "Your collection"),
            text("p", "headline", &published::share_found(&collection, size)),
            text(
                "p",
                "muted",
                "Solutions that you find in Play or Puzzles, out of the published totals. A family is a solution with its turns and mirrors.",
            ),
        ];
        // The keys make another size start afresh, which ends a count.
        let key = size.get();
        let counter = html! { <Counter {key} {size} /> };
        let gallery = html! { <Gallery {key} {size} {collection} /> };
        group(
            "solutions",
            [group("heading", heading), group("card", found), all([counter]), all([gallery])],
        )
    }
}

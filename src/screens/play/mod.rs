//! Free play: any size, any position.

mod import;

use import::Import;
use queens_engine::{
    board::{Position, Size},
    game::Move,
};
use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, link, send, size_select},
        dialog::dialog,
        markup::{all, group, nothing, text},
        table::{Kind, Table},
    },
    platform::page,
    published,
    route::Route,
    store::Store,
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
}

pub struct Play {
    importing: bool,
}

#[derive(Clone)]
pub enum Msg {
    Open(Box<Position>),
    Importing(bool),
}

fn intro(position: &Position) -> String {
    let queens = words::count(position.size().get().into(), "queen");
    if position.is_solved() {
        "No two queens share a row, a column or a diagonal. Clear the board to look for another way.".into()
    } else {
        format!("Place {queens} so that no two share a row, a column or a diagonal.")
    }
}

impl Component for Play {
    type Message = Msg;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { importing: false }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        self.importing = matches!(message, Msg::Importing(true));
        if let Msg::Open(position) = message {
            ctx.props().store.play.update(|game| game.play(Move::Open(position)));
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let store = ctx.props().store.clone();
        let (game, saved) = (store.play.get(), store.play.clone());
        let (size, intro) = (game.position().size(), intro(game.position()));
        let open = ctx.link().callback(|position| Msg::Open(Box::new(position)));
        // Picking the size that is already chosen fires no event, so this needs a button.
        let plain = (game.position().cleared() != Position::empty(size)).then(|| {
            let on_press = open.reform(move |()| {
                // The button is about to go.
                page::focus(".setup button");
                Position::empty(size)
            });
            Button::new("Plain board", on_press).view()
        });
        let setup = group(
            "setup",
            [
                size_select(Size::all().collect(), size, open.reform(Position::empty)),
                Button::new("Import", send(ctx, Msg::Importing(true))).view(),
                plain.unwrap_or_default(),
            ],
        );
        let collection = store.collection.get();
        let footer = collection.finds(size).next().map_or_else(nothing, |_| {
            let label = format!("Your collection: {}", published::share_found(&collection, size));
            link("footnote", &label, &Route::Solutions(size))
        });
        let daily = link("", "Today’s daily", &Route::Daily(None));
        let heading = all([text("h1", "", "The queens puzzle"), daily]);
        let on_change = Callback::from(move |game| saved.set(game));
        let close = send(ctx, Msg::Importing(false));
        let import = self
            .importing
            .then(|| dialog("Import a board", html! { <Import {size} on_load={open} /> }, close));
        let table = html! { <Table kind={Kind::FreePlay} {heading} {store} {game} {on_change} {intro} {setup} {footer} /> };
        all([table, import.unwrap_or_default()])
    }
}

//! The boards that something else took the place of.

use std::rc::Rc;

use queens_engine::game::Game;
use queens_shell::use_saved;
use queens_ui::{board::Thumbnail, controls::text};
use yew::prelude::*;

use crate::play::words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_pick: Callback<Rc<Game>>,
}

#[component]
pub fn Earlier(Props { on_pick }: &Props) -> Html {
    let boards = use_saved(|store| store.free_play().earlier);
    let entry = |game: &Rc<Game>| {
        let picked = game.clone();
        html! {
            <li>
                <button onclick={on_pick.reform(move |_| picked.clone())}>
                    <Thumbnail position={*game.position()} />
                    {text(words::earlier_board(game))}
                </button>
            </li>
        }
    };
    html! {
        <>
            <p class="muted">{text(words::about_earlier_boards(boards.latest_first().len()))}</p>
            <ul class="earlier">{for boards.latest_first().map(entry)}</ul>
        </>
    }
}

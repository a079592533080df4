//! A small, still picture of a position, light enough to show by the hundred.

use queens_engine::board::Position;
use yew::prelude::*;

use super::{
    floor::{backdrop, ground},
    geometry::{translation, view_box},
};
use crate::model::scene::Scene;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
}

#[component]
pub fn Thumbnail(Props { position }: &Props) -> Html {
    let light = Scene::new(*position).light();
    let queen = |square| {
        let href = if position.given().contains(square) { "#given-queen" } else { "#crown" };
        html! { <use class="piece" {href} transform={translation(square)} /> }
    };
    html! {
        <svg
            class={classes!("canvas", "thumbnail", backdrop(position, light))}
            style={format!("--n:{}", position.size().get())}
            viewBox={view_box(position.size())}
            aria-hidden="true"
        >
            {ground(position, light)}
            {for position.all_queens().iter().map(queen)}
        </svg>
    }
}

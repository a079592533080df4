//! A small, still picture of a position, light enough to show by the hundred.

use queens_engine::board::{Position, Square};
use yew::prelude::*;

use super::{
    floor::{backdrop, ground},
    geometry::{translation, view_box},
    marks::conflicts,
};
use crate::board::model::Scene;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    /// Two queens to ring and join, on a board with no shade.
    #[prop_or_default]
    pub attack: Option<[Square; 2]>,
}

#[component]
pub fn Thumbnail(Props { position, attack }: &Props) -> Html {
    let light = Scene::new(*position).light().filter(|_| attack.is_none());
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
            if let Some(pair) = *attack { <g class="marks">{conflicts(vec![pair])}</g> }
            {for position.all_queens().iter().map(queen)}
        </svg>
    }
}

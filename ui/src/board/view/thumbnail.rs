//! A small, still picture of a position, light enough to show by the hundred.

use queens_engine::board::{Position, Square};
use yew::prelude::*;

use super::{
    borders::Borders,
    geometry::{TILE, area, chequer, light_squares, path, stamped, translation, view_box},
    marks::conflicts,
};
use crate::board::model::{Colour, Scene};

const HOLE: &str = "m-27-40h54q13 0 13 13v54q0 13-13 13h-54q-13 0-13-13v-54q0-13 13-13z";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    /// Two queens to ring and join, on a board with no shade.
    #[prop_or_default]
    pub attack: Option<[Square; 2]>,
    /// Whether it changes so often that its shade would flash.
    #[prop_or_default]
    pub hurried: bool,
}

#[component]
pub fn Thumbnail(Props { position, attack, hurried }: &Props) -> Html {
    let floor = Scene { threats: attack.is_none() && !hurried, ..Scene::new(*position) }.floor();
    let (is_shaded, light) = (!floor.is_flat, light_squares(position.size()));
    let backdrop = position.regions().map(|_| "divided").or(is_shaded.then_some("shaded"));
    let queen = |square| {
        let href = if position.given().contains(square) { "#given-queen" } else { "#crown" };
        html! { <use class="piece" {href} transform={translation(square)} /> }
    };
    html! {
        <svg
            class={classes!("canvas", "thumbnail", backdrop)}
            style={format!("--n:{}", position.size().get())}
            viewBox={view_box(position.size())}
            aria-hidden="true"
        >
            if let Some(&regions) = position.regions() {
                for (region, colour) in Colour::of(&regions) {
                    <path style={format!("fill:var(--{})", colour.name())} d={area(regions.squares(region))} />
                }
                <Borders {regions} />
            } else {
                {path("chequer", chequer(position.size()))}
                if is_shaded {
                    {path("tile light", stamped(floor.lit & light, TILE))}
                    {path("tile", stamped(floor.lit - light, TILE))}
                }
            }
            {path("hole", stamped(position.blocked(), HOLE))}
            if let Some(pair) = *attack { <g class="marks">{conflicts(vec![pair])}</g> }
            {for position.all_queens().iter().map(queen)}
        </svg>
    }
}

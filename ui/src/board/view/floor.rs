//! What the queens stand on: a bright chequer, or shade with the safe squares left as lit tiles.

use queens_engine::board::{Position, Size, Square, SquareSet};
use yew::prelude::*;

use super::{
    geometry::{TILE, centre, chequer, circle, path, placement, stamped, view_box},
    regions::RegionMap,
};
use crate::board::model::Light;

/// The shade of a new queen, on its way out from her.
#[derive(Clone, Copy, PartialEq)]
pub struct Wave {
    pub origin: Square,
    /// The light before she came.
    pub before: Option<Light>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub light: Option<Light>,
    pub wave: Option<Wave>,
}

#[component]
pub fn Floor(Props { position, light, wave }: &Props) -> Html {
    let size = position.size();
    let shade = light.filter(|_| position.regions().is_none());
    html! {
        <div class={classes!("floor", backdrop(position, *light))}>
            if let Some((wave, now)) = wave.zip(shade) {
                {spreading(wave, now, size)}
            }
            <svg class="ground" viewBox={view_box(size)}>{ground(position, *light)}</svg>
        </div>
    }
}

/// The class for the element whose background shows through the [`ground`].
pub fn backdrop(position: &Position, light: Option<Light>) -> Option<&'static str> {
    position.regions().map(|_| "divided").or(light.map(|_| "shaded"))
}

pub fn ground(position: &Position, light: Option<Light>) -> Html {
    let size = position.size();
    html! {
        <>
            if let Some(&regions) = position.regions() {
                <RegionMap {regions} />
            } else if let Some(Light { lit, dim }) = light {
                {path("chequer deep", chequer(size))}
                <g class="dim">{tiles(dim)}</g>
                <g class="lit">{tiles(lit)}</g>
            } else {
                {path("chequer", chequer(size))}
            }
            {holes(position.blocked())}
        </>
    }
}

fn tiles(squares: SquareSet) -> Html {
    let light = squares.iter().filter(|square| (square.file() + square.rank()) % 2 == 1).collect();
    html! {
        <>
            {path("tile light", stamped(light, TILE))}
            {path("tile", stamped(squares - light, TILE))}
        </>
    }
}

/// Light from above catches the lower lip of each.
fn holes(squares: SquareSet) -> Html {
    let rims = stamped(squares, &circle(28));
    html! { <>{path("lip", rims.clone())}{path("hole", rims)}</> }
}

/// The tiles that are going out lie under the ground, and one plain square of shade grows over
/// them. Only its scale changes, so no frame of it needs painting.
fn spreading(Wave { origin, before }: Wave, now: Light, size: Size) -> Html {
    let to_far_edge = |index: u8| index.max(size.get() - 1 - index);
    let span = 2 * to_far_edge(origin.file()).max(to_far_edge(origin.rank())) + 1;
    html! {
        <div key={origin.to_string()} class="spreading">
            <svg class={classes!("embers", before.is_none().then_some("bright"))} viewBox={view_box(size)}>
                if let Some(before) = before {
                    <g class="lit">{tiles(before.lit - now.lit)}</g>
                } else {
                    {path("chequer", chequer(size))}
                }
            </svg>
            <div class="wave" style={format!("{};--span:{span}", placement(centre(origin)))} />
        </div>
    }
}

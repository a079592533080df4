//! What is drawn under and over the dust: the chequer or a grid, and crowns once there is room.

use queens_worker::large::Columns;
use yew::prelude::*;

use crate::local::model::camera::{Camera, MIDDLE, Queen};

/// The side of the drawings.
const SIDE: f64 = 1000.0;
const VIEW_BOX: &str = "0 0 1000 1000";
const MOST_CROWNS: f64 = 130.0;
/// Far out, a crown is a marker, larger than its square.
const LARGEST_MARKER: f64 = 56.0;

/// Goes from 0 to 1 as `value` goes from one bound to the other.
fn fade(value: f64, unseen: f64, seen: f64) -> f64 {
    ((value - unseen) / (seen - unseen)).clamp(0.0, 1.0)
}

pub fn floor(camera: Camera) -> Html {
    let square = SIDE / camera.span;
    let chequer = fade(square, 3.0, 9.0);
    // The bottom left square is dark.
    let shift = |corner: f64| -(corner % 2.0) * square;
    let (x, y) = (shift(camera.corner.0), shift(camera.corner.1 + camera.size));
    // Lines at two powers of ten, the finer fading in, show the scale where squares cannot.
    let coarse = 10f64.powf((camera.span / 2.0).log10().floor());
    html! {
        <svg viewBox={VIEW_BOX}>
            if chequer < 1.0 {
                for step in [coarse, coarse / 10.0] {
                    <path class="ruling" d={ruling(camera, step)} opacity={format!("{:.2}", fade(step * square, 12.0, 160.0) * (1.0 - chequer))} />
                }
            }
            if chequer > 0.0 {
                <g opacity={format!("{chequer:.2}")}>
                    <pattern id="large-chequer" width="2" height="2" patternUnits="userSpaceOnUse" patternTransform={format!("translate({x:.2} {y:.2}) scale({square:.5})")}>
                        <path d="M0 0h1v2h1V1H0z" />
                    </pattern>
                    <rect class="ground-colour" width="100%" height="100%" />
                    <rect fill="url(#large-chequer)" width="100%" height="100%" />
                </g>
            }
        </svg>
    }
}

/// Lines across and down, `step` squares apart.
fn ruling(camera: Camera, step: f64) -> String {
    let gap = SIDE * step / camera.span;
    let lines = |corner: f64| {
        let first = (step - corner % step) / step * gap;
        let places = (0..).map(move |line| first + f64::from(line) * gap);
        places.take_while(move |&at| at < SIDE && gap > 12.0)
    };
    let upright = lines(camera.corner.0).map(|x| format!("M{x:.1} 0v{SIDE}"));
    upright.chain(lines(camera.corner.1).map(|y| format!("M0 {y:.1}h{SIDE}"))).collect()
}

/// The crowns, and the lines of the one nearest the middle.
pub fn crowns(camera: Camera, columns: &Columns) -> Html {
    if camera.crowd() > MOST_CROWNS {
        return html! {};
    }
    let width = (130.0 / camera.crowd().sqrt()).min(LARGEST_MARKER).max(SIDE / camera.span);
    let place = |queen: Queen| {
        let (x, y) = camera.in_picture(queen.middle());
        let is_seen = [x, y].iter().all(|at| (-0.1..1.1).contains(at));
        is_seen.then(|| format!("translate({:.1} {:.1})", x * SIDE, y * SIDE))
    };
    let queens = camera.rows().map(|row| Queen { row, column: columns.in_row(row) });
    let chosen = (!camera.is_whole()).then(|| camera.nearest_queen(columns, MIDDLE));
    html! {
        <svg class="crowns" viewBox={VIEW_BOX}>
            if let Some(transform) = chosen.and_then(place) {
                <path class="lines" {transform} d="M-1200 0H1200M0-1200V1200M-1200-1200 1200 1200M-1200 1200 1200-1200" />
            }
            for place in queens.filter_map(place) {
                <use href="#queen" transform={format!("{place} scale({:.3})", width / 100.0)} />
            }
        </svg>
    }
}

//! The queens. Each is an element of her own, so that a move draws only the one that it concerns.

use queens_engine::board::{Square, SquareSet};
use yew::prelude::*;

use super::geometry::{Point, centre, placement};
use crate::board::model::Scene;

/// A `carried` queen follows the pointer.
pub fn pieces(scene: &Scene, carried: Option<(Square, Point)>) -> Html {
    let position = &scene.position;
    let in_conflict: SquareSet = position.conflicts().into_iter().flatten().collect();
    let piece = |square: Square| {
        let in_hand = carried.filter(|&(from, _)| from == square).map(|(_, at)| at);
        let when = |squares: SquareSet, class| squares.contains(square).then_some(class);
        let kind = when(position.given(), "given")
            .or(when(scene.pencilled | scene.supposed, "pencilled"))
            .or(when(scene.kept, "kept"));
        let state = in_hand.map(|_| "carried").or(when(in_conflict, "ringed"));
        let key = u16::from_be_bytes([square.file(), square.rank()]);
        html! { <Piece {key} at={in_hand.unwrap_or(centre(square))} {kind} {state} /> }
    };
    html! { <div class="pieces">{for (position.all_queens() | scene.supposed).iter().map(piece)}</div> }
}

#[derive(PartialEq, Properties)]
struct Props {
    at: Point,
    kind: Option<&'static str>,
    state: Option<&'static str>,
}

#[component]
fn Piece(&Props { at, kind, state }: &Props) -> Html {
    html! {
        <svg class={classes!("piece", kind, state)} style={placement(at)} viewBox="-50 -50 100 100">
            if kind == Some("kept") { <rect x="-40" y="-40" width="80" height="80" rx="16" /> }
            <use href={if kind == Some("given") { "#given-queen" } else { "#queen" }} />
        </svg>
    }
}

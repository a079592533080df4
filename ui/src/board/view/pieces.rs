//! The queens. Each is an element of her own, so that she can move without a repaint.

use queens_engine::board::{Square, SquareSet};
use yew::prelude::*;

use super::{
    change::Change,
    geometry::{Point, centre, placement},
};
use crate::board::model::Scene;

/// A `carried` queen follows the pointer.
pub fn pieces(scene: &Scene, change: &Change, carried: Option<(Square, Point)>) -> Html {
    let position = &scene.position;
    let in_conflict: SquareSet = position.conflicts().into_iter().flatten().collect();
    let piece = |square: Square| {
        let in_hand = carried.filter(|&(from, _)| from == square).map(|(_, at)| at);
        let when = |squares: SquareSet, class| squares.contains(square).then_some(class);
        let class = classes!(
            "piece",
            when(scene.pencilled, "pencilled"),
            when(scene.kept, "kept"),
            when(in_conflict, "ringed"),
            when(change.placed, "placed"),
            when(change.lifted, "lifted"),
            in_hand.map(|_| "carried"),
        );
        let style = placement(in_hand.unwrap_or(centre(square)));
        let href = when(position.given(), "#given-queen").unwrap_or("#queen");
        html! {
            <svg key={square.to_string()} {class} {style} viewBox="-50 -50 100 100">
                if scene.kept.contains(square) { <rect x="-40" y="-40" width="80" height="80" rx="16" /> }
                <use {href} />
            </svg>
        }
    };
    html! { <div class="pieces">{for (position.all_queens() | change.lifted).iter().map(piece)}</div> }
}

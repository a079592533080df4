//! Brings a hint's squares into view on a zoomed board. The page itself never moves.

use queens_engine::board::{Size, Square, SquareSet};
use web_sys::Element;

use crate::board::model::Scene;

pub fn reveal_spotlight(board: &Element, scene: &Scene) {
    let size = scene.position.size();
    // Of a spotlight too large to show, the open squares matter most.
    let open = scene.spotlight & (scene.position.safe() - scene.crosses);
    let first = open.first().or(scene.spotlight.first()).into_iter().collect();
    let side = board.scroll_width() / i32::from(size.get());
    let view = board.client_width();
    let fits = |&(start, end): &(i32, i32)| end - start <= view;
    let extents = [scene.spotlight, open, first].map(|squares| extent(squares, size, side));
    if let Some([across, down]) = extents.into_iter().flatten().find(|it| it.iter().all(fits)) {
        board.set_scroll_left(showing(across, board.scroll_left(), view));
        board.set_scroll_top(showing(down, board.scroll_top(), view));
    }
}

/// From where to where `squares` lie, in pixels, across and down.
fn extent(squares: SquareSet, size: Size, side: i32) -> Option<[(i32, i32); 2]> {
    let span = |index: &dyn Fn(Square) -> u8| {
        let starts = || squares.iter().map(|square| i32::from(index(square)) * side);
        Some((starts().min()?, starts().max()? + side))
    };
    Some([span(&Square::file)?, span(&|square| size.row_of(square))?])
}

/// The scroll position that centres a span, unless it is in view already.
fn showing((start, end): (i32, i32), scrolled: i32, view: i32) -> i32 {
    if scrolled <= start && end <= scrolled + view { scrolled } else { (start + end - view) / 2 }
}

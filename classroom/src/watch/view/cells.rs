//! A line of the board as a strip of cells.
//!
//! Cells of one kind make one path, so that the 52 strips of 26×26 can be redrawn on every frame.

use std::fmt::Write;

use queens_engine::board::{Line, Square};
use yew::prelude::*;

use crate::watch::words::Names;

/// On a larger board only the cells that matter most are named.
const LARGEST_NAMED: u8 = 12;
/// Outlines in a cell that is 20 wide, from its left edge.
const TILE: &str = "m4 1h12q3 0 3 3v12q0 3-3 3h-12q-3 0-3-3v-12q0-3 3-3z";
const SLASH: &str = "m3 17l14-14";

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Untried,
    Refuted,
    /// Ruled out by looking ahead.
    Struck,
    Open,
    Placed,
}

const CLASSES: [&str; 5] = ["untried", "refuted", "struck", "open", "standing"];

/// The cells of `line` from the top or the left, with a ring on the one that the search is `at`.
/// The words beside a strip say the same.
pub fn cells(line: Line, cells: &[(Square, Cell)], at: Option<Square>, names: Names) -> Html {
    let (mut paths, mut ring) = (CLASSES.map(|_| String::new()), String::new());
    let mut labels = vec![];
    for (&(square, cell), x) in cells.iter().zip((0..).step_by(20)) {
        let outline = if matches!(cell, Cell::Refuted | Cell::Struck) { SLASH } else { TILE };
        let _ = write!(paths[cell as usize], "M{x} 0{outline}");
        if at == Some(square) {
            ring = format!("M{x} 0{TILE}");
        }
        let matters = cell == Cell::Placed || at == Some(square);
        if matters || (cell != Cell::Struck && names.size.get() <= LARGEST_NAMED) {
            let (class, x): (_, u32) = (CLASSES[cell as usize], x + 10);
            labels.push(
                html! { <text {class} x={x.to_string()} y="10">{names.along(line, square)}</text> },
            );
        }
    }
    html! {
        <svg class="cells" viewBox={format!("0 0 {} 20", 20 * cells.len())} aria-hidden="true" translate="no">
            for (class, d) in CLASSES.into_iter().zip(paths) { <path {class} {d} /> }
            <path class="at" d={ring} />
            <g>{for labels}</g>
        </svg>
    }
}

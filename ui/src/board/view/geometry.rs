//! Squares as points and SVG paths. A square is 100 units wide and ranks grow upwards from y = 0,
//! so a square has the same coordinates on every size of board.

use std::fmt::Write;

use queens_engine::board::{Size, Square, SquareSet};
use yew::prelude::*;

pub type Point = (i32, i32);

// Outlines to stamp. Each starts at a square's centre.
pub const TILE: &str = "m-33-46h66q13 0 13 13v66q0 13-13 13h-66q-13 0-13-13v-66q0-13 13-13z";
pub const CROSS: &str = "m-15-15l30 30m0-30l-30 30";

pub fn circle(radius: i32) -> String {
    let (r, across) = (radius, 2 * radius);
    format!("m-{r} 0a{r} {r} 0 1 0 {across} 0a{r} {r} 0 1 0-{across} 0z")
}

pub fn centre(square: Square) -> Point {
    (i32::from(square.file()) * 100 + 50, i32::from(square.rank()) * -100 - 50)
}

pub fn square_at((x, y): Point, size: Size) -> Option<Square> {
    let index = |units: i32| u8::try_from(units.div_euclid(100)).ok();
    Square::new(index(x)?, index(-y)?).filter(|&square| size.contains(square))
}

/// Where a pointer is on a board that fills `grid`.
pub fn locate(grid: &NodeRef, event: &PointerEvent, size: Size) -> Option<Point> {
    let bounds = grid.cast::<web_sys::Element>()?.get_bounding_client_rect();
    let scale = f64::from(size.get()) * 100.0 / bounds.width();
    let x = (f64::from(event.client_x()) - bounds.left()) * scale;
    let y = (f64::from(event.client_y()) - bounds.bottom()) * scale;
    Some((x as i32, y as i32))
}

pub fn view_box(size: Size) -> String {
    let side = u32::from(size.get()) * 100;
    format!("0 -{side} {side} {side}")
}

/// Moves what is drawn around (0, 0) to a square.
pub fn translation(square: Square) -> String {
    let (x, y) = centre(square);
    format!("translate({x} {y})")
}

/// Puts an element of the page, rather than of a drawing, at a point.
pub fn placement((x, y): Point) -> String {
    format!("--x:{x};--y:{}", -y)
}

/// All shapes of one kind make one path, so a move changes few nodes however large the board.
pub fn path(class: impl Into<Classes>, d: String) -> Html {
    html! { if !d.is_empty() { <path class={class.into()} {d} /> } }
}

/// The same outline on each of `squares`.
pub fn stamped(squares: SquareSet, outline: &str) -> String {
    let mut d = String::new();
    for (x, y) in squares.iter().map(centre) {
        let _ = write!(d, "M{x} {y}{outline}");
    }
    d
}

/// A line from one centre towards another, which keeps `clearance` from both.
pub fn segment(from: Square, to: Square, clearance: f32) -> String {
    let ((x1, y1), (x2, y2)) = (centre(from), centre(to));
    let (across, down) = ((x2 - x1) as f32, (y2 - y1) as f32);
    let share = clearance / across.hypot(down);
    let (dx, dy) = ((across * share) as i32, (down * share) as i32);
    format!("M{} {}L{} {}", x1 + dx, y1 + dy, x2 - dx, y2 - dy)
}

/// From one square to another of its column. It runs beside their middles, where numbers stand.
pub fn arrow(from: Square, to: Square) -> String {
    let ((x, start), (_, end)) = (centre(from), centre(to));
    let back = (start - end).signum();
    let (x, tip, barb) = (x + 35, end + 40 * back, 16 * back);
    format!("M{x} {start}V{tip}m-11 {barb}l11 {}l11 {barb}", -barb)
}

/// The edges between `squares` and all other squares.
pub fn outline(squares: SquareSet) -> String {
    let mut d = String::new();
    for (files, ranks, edge) in [
        (-1, 0, "m-50-50v100"),
        (1, 0, "m50-50v100"),
        (0, 1, "m-50-50h100"),
        (0, -1, "m-50 50h100"),
    ] {
        let beyond = |square: Square| {
            let file = square.file().checked_add_signed(files)?;
            Square::new(file, square.rank().checked_add_signed(ranks)?)
        };
        let is_outer = |&square: &Square| !beyond(square).is_some_and(|it| squares.contains(it));
        d += &stamped(squares.iter().filter(is_outer).collect(), edge);
    }
    d
}

/// The whole of each of `squares`.
pub fn area(squares: SquareSet) -> String {
    stamped(squares, "m-50-50h100v100h-100z")
}

/// The light squares, to be filled by the even-odd rule: where an odd row crosses an odd column
/// the two stripes cancel.
pub fn chequer(size: Size) -> String {
    let side = usize::from(size) * 100;
    let stripes = |at| format!("M0 -{at}h{side}v-100H0zM{at} 0v-{side}h100V0z");
    (100..side).step_by(200).map(stripes).collect()
}

pub fn light_squares(size: Size) -> SquareSet {
    size.squares().iter().filter(|square| (square.file() + square.rank()) % 2 == 1).collect()
}

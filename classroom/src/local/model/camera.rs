//! Which part of the board is in view.
//!
//! Close up, nearly every view of a large board is empty. So zooming in heads for a queen.

use std::ops::Range;

use queens_worker::large::Columns;

/// Across and down: on the board in squares, or in the picture from 0 to 1.
pub type Point = (f64, f64);

pub const MIDDLE: Point = (0.5, 0.5);
/// The span of the closest view. It is odd, so that whole squares surround the middle one.
const CLOSEST: f64 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub size: f64,
    /// The top left of the view.
    pub corner: Point,
    /// The squares along a side of the view.
    pub span: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Queen {
    pub row: u32,
    pub column: u32,
}

impl Queen {
    pub fn middle(self) -> Point {
        (f64::from(self.column) + 0.5, f64::from(self.row) + 0.5)
    }

    fn nearest(columns: &Columns, to: Point) -> Self {
        let in_row = |row| Self { row, column: columns.in_row(row) };
        let away = |queen: Self| distance(queen.middle(), to);
        let start = (to.1 as u32).min(columns.size() - 1);
        let (mut best, mut reach) = (in_row(start), 1);
        while f64::from(reach) < away(best) + 1.0 {
            let rows = [start.wrapping_sub(reach), start + reach];
            for queen in rows.into_iter().filter(|&row| row < columns.size()).map(in_row) {
                best = if away(queen) < away(best) { queen } else { best };
            }
            reach += 1;
        }
        best
    }
}

pub fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)).sqrt()
}

pub fn between(a: Point, b: Point, share: f64) -> Point {
    (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
}

impl Camera {
    pub fn whole(size: u32) -> Self {
        Self { size: size.into(), corner: (0.0, 0.0), span: size.into() }
    }

    pub fn is_whole(self) -> bool {
        self.span == self.size
    }

    /// How many queens a view like this has, on average.
    pub fn crowd(self) -> f64 {
        self.span * self.span / self.size
    }

    pub fn rows(self) -> Range<u32> {
        self.corner.1 as u32..(self.corner.1 + self.span).ceil().min(self.size) as u32
    }

    pub fn in_picture(self, (across, down): Point) -> Point {
        ((across - self.corner.0) / self.span, (down - self.corner.1) / self.span)
    }

    fn on_board(self, (across, down): Point) -> Point {
        (self.corner.0 + across * self.span, self.corner.1 + down * self.span)
    }

    pub fn nearest_queen(self, columns: &Columns, to: Point) -> Queen {
        Queen::nearest(columns, self.on_board(to))
    }

    /// Shows a `spot` of the board `at` a point of the picture, as nearly as the edges allow.
    fn showing(self, spot: Point, at: Point, span: f64) -> Self {
        let span = span.max(CLOSEST).min(self.size);
        let edge = |spot: f64, at: f64| (spot - at * span).min(self.size - span).max(0.0);
        Self { corner: (edge(spot.0, at.0), edge(spot.1, at.1)), span, ..self }
    }

    /// Drags what is at one point of the picture to another.
    pub fn dragged(self, from: Point, to: Point) -> Self {
        self.showing(self.on_board(from), to, self.span)
    }

    /// Zooms around a point of the picture. Zooming in draws the nearest queen towards it.
    pub fn zoomed(self, columns: &Columns, factor: f64, around: Point) -> Self {
        if factor <= 1.0 {
            return self.showing(self.on_board(around), around, self.span / factor);
        }
        let queen = self.nearest_queen(columns, around).middle();
        let at = between(around, self.in_picture(queen), 1.0 / factor);
        self.showing(queen, at, self.span / factor)
    }

    /// Zooms around the middle, and on the way in puts the nearest queen there.
    pub fn stepped(self, columns: &Columns, factor: f64) -> Self {
        let spot = match factor > 1.0 {
            true => self.nearest_queen(columns, MIDDLE).middle(),
            false => self.on_board(MIDDLE),
        };
        self.showing(spot, MIDDLE, self.span / factor)
    }

    /// A `share` of the way to another view. The closer of the two stays in sight throughout.
    pub fn towards(self, goal: Self, share: f64) -> Self {
        if goal.span > self.span {
            return goal.towards(self, 1.0 - share);
        }
        let spot = goal.on_board(MIDDLE);
        let at = between(self.in_picture(spot), MIDDLE, share);
        self.showing(spot, at, self.span * (goal.span / self.span).powf(share))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use queens_engine::local::large::Search;

    use super::*;

    fn solution(size: u32) -> Columns {
        let mut search = Search::new(size, 1).unwrap();
        while search.step() {}
        Columns::pack(&search.into_solution().unwrap()).unwrap()
    }

    fn is_in_view(camera: Camera, queen: Queen) -> bool {
        let (across, down) = camera.in_picture(queen.middle());
        (0.0..=1.0).contains(&across) && (0.0..=1.0).contains(&down)
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(40))]

        #[test]
        fn the_nearest_queen_is_found(size in 27u32..3000, at in (0.0..=1.0, 0.0..=1.0)) {
            let (columns, camera) = (solution(size), Camera::whole(size));
            let away = |queen: Queen| distance(queen.middle(), camera.on_board(at));
            let all = (0..size).map(|row| away(Queen { row, column: columns.in_row(row) }));
            prop_assert_eq!(away(camera.nearest_queen(&columns, at)), all.fold(f64::MAX, f64::min));
        }

        #[test]
        fn zooming_in_anywhere_ends_on_a_queen(size in 27u32..30_000, at in (0.1..0.9, 0.1..0.9)) {
            let (columns, whole) = (solution(size), Camera::whole(size));
            let close = (0..50).fold(whole, |camera, _| camera.zoomed(&columns, 1.3, at));
            let queen = close.nearest_queen(&columns, at);
            prop_assert!(close.span == CLOSEST && is_in_view(close, queen));
            for tenths in 0..=10 {
                prop_assert!(is_in_view(close.towards(whole, f64::from(tenths) / 10.0), queen));
            }
            prop_assert_eq!(close.zoomed(&columns, 1e-6, at), whole);
            prop_assert_eq!(close.dragged((9e9, 9e9), at).rows(), size - 9..size);
        }
    }
}

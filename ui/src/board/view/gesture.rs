//! Tells a tap from a long press, from a queen being dragged, from a stroke of crosses.

use queens_engine::board::{Size, Square, SquareSet};

use super::geometry::{Point, centre, square_at};
use crate::board::model::{Intent, Scene};

/// A press that stays within half a square of its start is a tap.
const SLACK: i32 = 50;
/// A stroke takes a square that it enters this deep, across plus down from the centre. That leaves
/// out the corners, so a stroke along a diagonal spares the squares beside it.
const DEPTH: i32 = 62;
/// How finely a stroke is traced between two reports of the pointer.
const STRIDE: i32 = 8;

/// A pointer that is down on the board.
pub struct Press {
    start: Square,
    began_at: Point,
    /// Where the pointer was last seen, once it has moved too far for a tap.
    dragged_to: Option<Point>,
    /// What letting go means if it has not.
    tap: Intent,
    drag: Drag,
    /// The squares whose crosses the drag may toggle, and those that it has passed.
    eligible: SquareSet,
    swept: SquareSet,
}

enum Drag {
    Nothing,
    Queen,
    Crosses,
}

impl Press {
    /// A drag from a queen moves her. From any other square it may `paint` crosses, or rub them out if
    /// it starts on one.
    pub fn new(start: Square, began_at: Point, tap: Intent, paints: bool, scene: &Scene) -> Self {
        let drag = match scene.position.queens().contains(start) {
            true if tap != Intent::Cross(start.into()) => Drag::Queen,
            _ if paints => Drag::Crosses,
            _ => Drag::Nothing,
        };
        let rubs_out = scene.crosses.contains(start);
        let eligible =
            if rubs_out { scene.crosses } else { scene.position.vacant() - scene.crosses };
        Self { start, began_at, dragged_to: None, tap, drag, eligible, swept: SquareSet::EMPTY }
    }

    pub fn move_to(&mut self, to: Point, size: Size) {
        let (across, down) = (to.0 - self.began_at.0, to.1 - self.began_at.1);
        if self.dragged_to.is_none() && f64::from(across).hypot(down.into()) < SLACK.into() {
            return;
        }
        let from = self.dragged_to.replace(to).unwrap_or(self.began_at);
        if matches!(self.drag, Drag::Crosses) {
            self.swept = (self.swept | self.start.into() | passed(from, to, size)) & self.eligible;
        }
    }

    /// The queen in hand, and where she is.
    pub fn carried(&self) -> Option<(Square, Point)> {
        Some((self.start, self.dragged_to.filter(|_| matches!(self.drag, Drag::Queen))?))
    }

    /// The crosses that letting go now would toggle.
    pub const fn swept(&self) -> SquareSet {
        self.swept
    }

    /// A queen that is let go at home or off the board stays put.
    pub fn release(self, size: Size) -> Option<Intent> {
        let Some(at) = self.dragged_to else { return Some(self.tap) };
        match self.drag {
            Drag::Nothing => (square_at(at, size) == Some(self.start)).then_some(self.tap),
            Drag::Queen => square_at(at, size)
                .filter(|&to| to != self.start)
                .map(|to| Intent::Slide(self.start, to)),
            Drag::Crosses => (!self.swept.is_empty()).then_some(Intent::Cross(self.swept)),
        }
    }

    /// What holding it means. Only a press that would place a queen has another meaning.
    pub fn held(&self) -> Option<Intent> {
        let would_place =
            matches!(self.tap, Intent::Toggle(_)) && !matches!(self.drag, Drag::Queen);
        (would_place && self.dragged_to.is_none()).then_some(Intent::Cross(self.start.into()))
    }

    /// Whether it still makes sense on a board that has changed under it, as that does all the time
    /// while Solve runs. A stroke was aimed at the board as it was, and a drag needs its queen.
    pub fn outlives_move(&self, queens: SquareSet) -> bool {
        match self.drag {
            Drag::Nothing => true,
            Drag::Queen => queens.contains(self.start),
            Drag::Crosses => self.dragged_to.is_none(),
        }
    }
}

fn distance(from: Point, to: Point) -> i32 {
    (to.0 - from.0).abs() + (to.1 - from.1).abs()
}

/// The squares on the way, since a fast pointer is reported several squares apart.
fn passed(from: Point, to: Point, size: Size) -> SquareSet {
    let steps = distance(from, to) / STRIDE + 1;
    let entered = |step: i32| {
        let along = |from: i32, to: i32| from + (to - from) * step / steps;
        let point = (along(from.0, to.0), along(from.1, to.1));
        square_at(point, size).filter(|&square| distance(centre(square), point) <= DEPTH)
    };
    (1..=steps).filter_map(entered).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stroke(to: Point) -> Option<Intent> {
        let (a1, size) = ("a1".parse().unwrap(), Size::CLASSIC);
        let scene = Scene::new(queens_engine::board::Position::empty(size));
        let mut press = Press::new(a1, (90, -50), Intent::Cycle(a1), true, &scene);
        press.move_to(to, size);
        press.release(size)
    }

    #[test]
    fn less_than_half_a_square_is_a_tap_even_over_the_edge() {
        assert_eq!(stroke((139, -50)), Some(Intent::Cycle("a1".parse().unwrap())));
        assert_eq!(stroke((140, -50)), Some(Intent::Cross("a1 b1".parse().unwrap())));
    }

    #[test]
    fn a_stroke_leaves_no_gap_even_along_the_edge_of_a_row() {
        let row = passed((1, -199), (799, -199), Size::CLASSIC);
        assert_eq!(row.to_string(), "a2,b2,c2,d2,e2,f2,g2,h2");
    }

    #[test]
    fn a_stroke_near_a_diagonal_takes_only_the_diagonal() {
        assert_eq!(passed((65, -45), (360, -335), Size::CLASSIC).to_string(), "a1,b2,c3,d4");
    }
}

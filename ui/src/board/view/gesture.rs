//! Tells a tap from a long press, from a queen being dragged, from a sweep of crosses.

use queens_engine::board::{Size, Square, SquareSet};

use super::geometry::{Point, centre, square_at};
use crate::board::model::{Intent, Scene};

/// A pressed queen stays put until the pointer has moved this many hundredths of a square.
const SLACK: i32 = 25;
/// A sweep takes a square that it enters this deep, across plus down from the centre. That leaves
/// out the corners, so a sweep along a diagonal spares the squares beside it.
const DEPTH: i32 = 62;
/// How finely a sweep is traced between two reports of the pointer.
const STRIDE: i32 = 8;

#[derive(Default)]
pub struct Gesture {
    press: Option<Press>,
    /// The press has had its effect, so the click or context menu that follows it must have none.
    spent: bool,
}

struct Press {
    start: Square,
    /// Where the pointer was last seen.
    at: Point,
    left_start: bool,
    kind: PressKind,
}

enum PressKind {
    Tap,
    Carry { grabbed_at: Point, lifted: bool },
    Sweep { eligible: SquareSet, swept: SquareSet },
}

impl Gesture {
    /// A press that will be a tap, unless it is held.
    pub fn tap(start: Square, at: Point) -> Self {
        Self::pressed(start, at, PressKind::Tap)
    }

    /// A press on one of the player's queens.
    pub fn carry(start: Square, at: Point) -> Self {
        Self::pressed(start, at, PressKind::Carry { grabbed_at: at, lifted: false })
    }

    /// A press that crosses out the squares on its way, or erases if it starts on a cross.
    pub fn sweep(start: Square, at: Point, scene: &Scene) -> Self {
        let erasing = scene.crosses.contains(start);
        let eligible =
            if erasing { scene.crosses } else { scene.position.vacant() - scene.crosses };
        Self::pressed(start, at, PressKind::Sweep { eligible, swept: eligible & start.into() })
    }

    fn pressed(start: Square, at: Point, kind: PressKind) -> Self {
        Self { press: Some(Press { start, at, left_start: false, kind }), spent: false }
    }

    pub fn move_to(&mut self, to: Point, size: Size) {
        let Some(press) = &mut self.press else { return };
        match &mut press.kind {
            PressKind::Tap => {}
            PressKind::Carry { grabbed_at, lifted } => *lifted |= distance(*grabbed_at, to) > SLACK,
            PressKind::Sweep { eligible, swept } => {
                *swept = *swept | (passed(press.at, to, size) & *eligible);
            }
        }
        press.at = to;
        press.left_start |= square_at(to, size) != Some(press.start);
    }

    pub fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    /// The queen in hand, and where she is.
    pub fn carried(&self) -> Option<(Square, Point)> {
        let press = self.press.as_ref()?;
        matches!(press.kind, PressKind::Carry { lifted: true, .. })
            .then_some((press.start, press.at))
    }

    /// The crosses that letting go now would toggle.
    pub fn swept(&self) -> SquareSet {
        match self.press {
            Some(Press { kind: PressKind::Sweep { swept, .. }, .. }) => swept,
            _ => SquareSet::EMPTY,
        }
    }

    /// Ends the press. A queen let go at home or off the board stays put.
    pub fn release(&mut self, size: Size) -> Option<Intent> {
        let Press { start, at, left_start, kind } = self.press.take()?;
        self.spent = left_start || matches!(kind, PressKind::Sweep { .. });
        match kind {
            PressKind::Tap => None,
            PressKind::Carry { .. } => {
                square_at(at, size).filter(|&to| to != start).map(|to| Intent::Slide(start, to))
            }
            // Sent even if the square can hold no cross, so that the player is told why.
            PressKind::Sweep { .. } if !left_start => Some(Intent::Cross(start.into())),
            PressKind::Sweep { swept, .. } => (!swept.is_empty()).then_some(Intent::Cross(swept)),
        }
    }

    /// Ends the press with no effect.
    pub fn cancel(&mut self) {
        self.spent |= self.press.take().is_some();
    }

    /// The board has changed under the press, as it does all the time while Solve runs. A sweep was
    /// aimed at the board as it was, and a drag needs its queen.
    pub fn outlive_move(&mut self, queens: SquareSet) {
        match self.press {
            Some(Press { kind: PressKind::Tap, .. }) => {}
            Some(Press { kind: PressKind::Carry { .. }, start, .. }) if queens.contains(start) => {}
            _ => self.cancel(),
        }
    }

    /// A key is no part of the press before it, so the Menu key always has its effect.
    pub fn key(&mut self) {
        self.spent = false;
    }

    pub fn click(&mut self, square: Square) -> Option<Intent> {
        (!std::mem::take(&mut self.spent)).then_some(Intent::Toggle(square))
    }

    /// The press has lasted long.
    pub fn hold(&mut self) -> Option<Intent> {
        let held = self.press.take_if(|it| matches!(it.kind, PressKind::Tap) && !it.left_start)?;
        self.spent = true;
        Some(Intent::Cross(held.start.into()))
    }

    /// The browser asks for a context menu. It does so for the Menu key, before or after a press of
    /// the right button, and on Android for a long press.
    pub fn menu(&mut self, square: Square) -> Option<Intent> {
        if self.is_pressed() {
            return self.hold();
        }
        (!self.spent).then_some(Intent::Cross(square.into()))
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

    #[test]
    fn a_sweep_leaves_no_gap_even_along_the_edge_of_a_row() {
        let row = passed((1, -199), (799, -199), Size::CLASSIC);
        assert_eq!(row.to_string(), "a2,b2,c2,d2,e2,f2,g2,h2");
    }

    #[test]
    fn a_sweep_near_a_diagonal_takes_only_the_diagonal() {
        assert_eq!(passed((65, -45), (360, -335), Size::CLASSIC).to_string(), "a1,b2,c3,d4");
    }
}

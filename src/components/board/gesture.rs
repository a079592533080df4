//! Tells a click from a drag from a long press.

use gloo::timers::callback::Timeout;
use queens_engine::board::Square;
use yew::Callback;

use super::drawing::Point;
use crate::model::intent::Intent;

const LONG_PRESS_MS: u32 = 450;
/// A pressed queen stays put until the pointer has moved this many hundredths of a square.
const SLACK: i32 = 25;

#[derive(Default)]
pub struct Gesture {
    press: Option<Press>,
    /// The press has had its effect, so the click or context menu that follows it must have none.
    spent: bool,
}

struct Press {
    square: Square,
    start: Point,
    on_queen: bool,
    carried_to: Option<Point>,
    left_square: bool,
    long_press: Option<Timeout>,
}

impl Gesture {
    /// iOS has no event for a long press, so `on_long_press` is timed here.
    pub fn press(
        &mut self,
        square: Square,
        start: Point,
        on_queen: bool,
        on_long_press: Option<Callback<()>>,
    ) {
        let timed = |callback: Callback<()>| Timeout::new(LONG_PRESS_MS, move || callback.emit(()));
        let long_press = on_long_press.filter(|_| !on_queen).map(timed);
        let press =
            Press { square, start, on_queen, carried_to: None, left_square: false, long_press };
        *self = Self { press: Some(press), spent: false };
    }

    pub fn move_to(&mut self, (x, y): Point, over: Option<Square>) {
        let Some(press) = &mut self.press else { return };
        if press.carried_to.is_some()
            || (x - press.start.0).abs().max((y - press.start.1).abs()) > SLACK
        {
            press.carried_to = press.on_queen.then_some((x, y));
        }
        if over != Some(press.square) {
            (press.left_square, press.long_press) = (true, None);
        }
    }

    pub fn carried(&self) -> Option<(Square, Point)> {
        let press = self.press.as_ref()?;
        Some((press.square, press.carried_to?))
    }

    /// Ends the press over a square, or off the board. A queen let go at home or outside stays put.
    pub fn release(&mut self, over: Option<Square>) -> Option<Intent> {
        let dragged = self.press.take().filter(|press| press.on_queen && press.left_square)?;
        self.spent = true;
        over.filter(|&to| to != dragged.square).map(|to| Intent::Slide(dragged.square, to))
    }

    pub fn click(&mut self, square: Square) -> Option<Intent> {
        (!std::mem::take(&mut self.spent)).then_some(Intent::Toggle(square))
    }

    /// A right-click or a long press. Android reports a long press as both.
    pub fn cross(&mut self, square: Square) -> Option<Intent> {
        if self.press.as_ref().is_some_and(|press| press.on_queen) {
            return None;
        }
        self.press = None;
        (!std::mem::replace(&mut self.spent, true)).then_some(Intent::Cross(square.into()))
    }
}

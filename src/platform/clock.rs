//! Time: the frame clock, a steady clock and the calendar.

use std::{
    cell::Cell,
    rc::{Rc, Weak},
};

use gloo::{
    render::{AnimationFrame, request_animation_frame},
    utils::window,
};
use yew::Callback;

/// A longer gap between frames, as in a hidden tab, counts as this, so nothing catches up in a burst.
const LONGEST_FRAME_MS: f64 = 100.0;

/// Milliseconds on a clock that setting the time does not move.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// The local year, month and day.
pub fn today() -> (i32, u8, u8) {
    let date = js_sys::Date::new_0();
    (date.get_full_year() as i32, date.get_month() as u8 + 1, date.get_date() as u8)
}

type NextFrame = Cell<Option<AnimationFrame>>;

/// Calls back on every frame with the milliseconds since the last.
pub struct Frames {
    _next: Rc<NextFrame>,
}

impl Frames {
    pub fn start(on_frame: Callback<f64>) -> Self {
        let next = Rc::default();
        request(Rc::downgrade(&next), on_frame, None);
        Self { _next: next }
    }
}

fn request(next: Weak<NextFrame>, on_frame: Callback<f64>, last: Option<f64>) {
    let Some(slot) = next.upgrade() else { return };
    slot.set(Some(request_animation_frame(move |time| {
        on_frame.emit(last.map_or(0.0, |last| (time - last).min(LONGEST_FRAME_MS)));
        request(next, on_frame, Some(time));
    })));
}

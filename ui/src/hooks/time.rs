//! Frames, ticks and the date.

use gloo::timers::callback::Interval;
use queens_engine::puzzle::Date;
use yew::prelude::*;

use super::use_latest;
use crate::browser::clock::{self, Frames};

pub fn today() -> Date {
    let (year, month, day) = clock::today();
    Date::new(year, month, day).expect("the browser's date is in the calendar")
}

/// Today's date, with a redraw when it changes.
#[hook]
pub fn use_today() -> Date {
    let date = use_state_eq(today);
    let setter = date.setter();
    use_ticks(true, 1000, Callback::from(move |()| setter.set(today())));
    *date
}

/// Calls back on every frame, with the milliseconds since the last, while `running`.
#[hook]
pub fn use_frames(running: bool, on_frame: Callback<f64>) {
    let on_frame = use_latest(on_frame);
    use_memo(running, |&running| running.then(|| Frames::start(on_frame)));
}

#[hook]
pub fn use_ticks(running: bool, milliseconds: u32, on_tick: Callback<()>) {
    let on_tick = use_latest(on_tick);
    use_memo(running, |&running| {
        running.then(|| Interval::new(milliseconds, move || on_tick.emit(())))
    });
}

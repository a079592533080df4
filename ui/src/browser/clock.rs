//! Time: the frame clock, a steady clock and the calendar.

use std::{
    cell::Cell,
    rc::{Rc, Weak},
};

use gloo::{
    render::{AnimationFrame, request_animation_frame},
    timers::callback::Timeout,
    utils::window,
};
use yew::Callback;

/// A longer gap between frames, as in a hidden tab, counts as this, so nothing catches up in a burst.
const LONGEST_FRAME_MS: f64 = 100.0;

/// Milliseconds on a clock that setting the time does not move.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Since 1970, on the device's own clock.
pub fn unix_seconds() -> u64 {
    (js_sys::Date::now() / 1000.0) as u64
}

/// The local year, month and day.
pub fn today() -> (i32, u8, u8) {
    let date = js_sys::Date::new_0();
    (date.get_full_year() as i32, date.get_month() as u8 + 1, date.get_date() as u8)
}

/// Until the local date changes, rounded up.
pub fn minutes_to_midnight() -> u32 {
    let now = js_sys::Date::new_0();
    let (month, tomorrow) = (now.get_month() as i32, now.get_date() as i32 + 1);
    let midnight = js_sys::Date::new_with_year_month_day(now.get_full_year(), month, tomorrow);
    ((midnight.get_time() - now.get_time()) / 60_000.0).ceil() as u32
}

/// Calls back on every frame with the milliseconds since the last.
pub struct Frames {
    _on_frame: Rc<Callback<f64>>,
}

impl Frames {
    pub fn start(on_frame: Callback<f64>) -> Self {
        let on_frame = Rc::new(on_frame);
        request(Rc::downgrade(&on_frame), None);
        Self { _on_frame: on_frame }
    }
}

/// The loop ends when a frame finds no handle.
fn request(handle: Weak<Callback<f64>>, last: Option<f64>) {
    on_next_frame(move |time| {
        if let Some(on_frame) = handle.upgrade() {
            on_frame.emit(last.map_or(0.0, |last| (time - last).min(LONGEST_FRAME_MS)));
            request(handle, Some(time));
        }
    });
}

/// The request owns itself until its frame comes, so it never has to be cancelled.
fn on_next_frame(callback: impl FnOnce(f64) + 'static) {
    let pending = Rc::new(Cell::new(None::<AnimationFrame>));
    pending.clone().set(Some(request_animation_frame(move |time| {
        pending.take();
        callback(time);
    })));
}

/// Calls back in the task after the next paint, unless it is dropped first.
pub struct AfterPaint {
    _timer: Rc<Cell<Option<Timeout>>>,
}

impl AfterPaint {
    pub fn new(callback: impl FnOnce() + 'static) -> Self {
        let timer = Rc::new(Cell::new(None));
        let handle = Rc::downgrade(&timer);
        on_next_frame(move |_| {
            if let Some(timer) = handle.upgrade() {
                timer.set(Some(Timeout::new(0, callback)));
            }
        });
        Self { _timer: timer }
    }
}

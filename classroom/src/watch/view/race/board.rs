//! A small board that can change on every frame.

use std::fmt::Write;

use queens_engine::{
    board::Square,
    trace::{Event, Trace, Verdict},
};
use queens_ui::board::Thumbnail;
use yew::prelude::*;

use crate::watch::{link::Search, model::options};

/// On a larger board the search's queens are one dark shape. That is seen from further away, and
/// costs a frame less than dozens of elements do.
const LARGEST_IN_GOLD: u8 = 12;
/// Outlines in a square that is 20 wide, from its top left.
const CROWN: &str = "m4 17-2-12 5 5 3-7 3 7 5-5-2 12z";
const RING: &str = "m4 1h12q3 0 3 3v12q0 3-3 3h-12q-3 0-3-3v-12q0-3 3-3z";
const SLASH: &str = "m-1 16 14-14";

pub fn small_board(search: &Search, trace: &Trace) -> Html {
    let size = search.start.size();
    let corner =
        |square: Square| (u16::from(square.file()) * 20, u16::from(size.row_of(square)) * 20);
    let (mut position, mut crowns) = (search.start, String::new());
    if size.get() <= LARGEST_IN_GOLD {
        position = options::position(search, trace);
    } else {
        for (x, y) in trace.placed().iter().map(corner) {
            let _ = write!(crowns, "M{x} {y}{CROWN}");
        }
    }
    let (class, marked, slash) = match trace.event() {
        Event::Test(square, Verdict::Safe) | Event::Place(square) => ("tried", Some(square), ""),
        Event::Test(square, _) | Event::Lift(square) => ("tried given-up", Some(square), SLASH),
        _ => ("tried", None, ""),
    };
    let mark = marked.map(corner).map(|(x, y)| format!("M{x} {y}{RING}{slash}"));
    html! {
        <div class="small-board">
            <Thumbnail {position} hurried=true />
            <svg viewBox={format!("0 0 {0} {0}", u16::from(size.get()) * 20)} aria-hidden="true">
                <path d={crowns} />
                <path {class} d={mark} />
            </svg>
        </div>
    }
}

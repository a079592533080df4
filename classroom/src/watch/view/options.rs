//! The squares that each line has left, for the orders that look ahead.

use queens_engine::{
    board::{Line, SquareSet},
    trace::Trace,
};
use queens_ui::controls::{text, verbatim};
use yew::prelude::*;

use super::cells::{Cell, cells};
use crate::watch::{
    link::Search,
    model::options::{position, remaining},
    words::{Names, panels},
};

/// `current` is given to the line that the search is at.
pub fn options(search: &Search, trace: &Trace, names: Names, current: &NodeRef) -> Html {
    let (position, size) = (position(search, trace), names.size);
    let (queens, filling) = (position.all_queens(), trace.calls().last().map(|call| call.line));
    let entry = |&(line, left): &(Line, Option<SquareSet>)| {
        let square = |offset| match line {
            Line::Row(_) => size.square(names.index(line), offset),
            Line::Column(file) => size.square(offset, file),
        };
        let state = |square| match left {
            Some(left) if left.contains(square) => Cell::Open,
            None if queens.contains(square) => Cell::Placed,
            _ => Cell::Struck,
        };
        let squares: Vec<_> =
            (0..size.get()).map(square).map(|square| (square, state(square))).collect();
        let (is_current, is_wiped_out) =
            (filling == Some(line), left.is_some_and(|left| left.is_empty()));
        html! {
            <li
                class={classes!(is_current.then_some("current"), is_wiped_out.then_some("wiped-out"))}
                ref={if is_current { current.clone() } else { NodeRef::default() }}
            >
                <span class="line">{text(names.line(line))}</span>
                {cells(line, &squares, None, names)}
                <b class="left">if let Some(left) = left { {verbatim(left.len())} }</b>
                if is_wiped_out { <b class="wipe-out">{panels::WIPE_OUT}</b> }
            </li>
        }
    };
    let (name, meaning) = panels::textbook(search.order);
    let lines = remaining(search.order, &position);
    html! {
        <>
            <p><b>{text(name)}</b>{" "}<span>{text(meaning)}</span></p>
            <div class="remaining" style={format!("--n:{}", size.get())}>
                for lines in lines.chunks(size.into()) { <ol>{for lines.iter().map(entry)}</ol> }
            </div>
            <p class="muted">{text(panels::checks(search.order, trace.counters()))}</p>
        </>
    }
}

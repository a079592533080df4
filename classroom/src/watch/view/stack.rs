//! The calls that have not yet returned, each with its loop, and the values on their way back.

use queens_engine::trace::{Algorithm, Call, Outcome};
use queens_ui::controls::{text, verbatim};
use yew::prelude::*;

use super::cells::{Cell, cells};
use crate::watch::{
    model::frames::{Doing, Frame, Stack, Value},
    words::{Names, panels},
};

/// `current` is given to the last frame.
pub fn stack(order: Algorithm, stack: &Stack, names: Names, current: &NodeRef) -> Html {
    let count = stack.frames.len();
    let frame = |(index, frame): (usize, &Frame)| {
        let class = classes!(
            (index + 1 == stack.open).then_some("current"),
            (index >= stack.open).then_some("gone"),
            matches!(frame.doing, Doing::Passing(_)).then_some("passing"),
        );
        let call = match &frame.doing {
            Doing::Looping(call, _) => Some(call),
            _ => None,
        };
        let marker = if index + 1 == count { current.clone() } else { NodeRef::default() };
        html! {
            <li {class} ref={marker} style={format!("--turn:{}", count - 1 - index)}>
                <code>{verbatim(panels::call(order, frame, names))}</code>
                if let Some(call) = call {
                    if frame.argument.is_none() { <span class="line">{text(names.line(call.line))}</span> }
                    {progress(call, names)}
                }
                <span class="doing">{text(panels::doing(frame, names))}</span>
                if let Some(value) = frame.returns { {returning(value, index < stack.open, names)} }
            </li>
        }
    };
    html! {
        if count == 0 {
            <p class="muted">{text(panels::NO_CALLS)}</p>
        } else {
            <ol class="stack" style={format!("--n:{}", names.size.get())}>{for stack.frames.iter().enumerate().map(frame)}</ol>
        }
    }
}

/// A call's loop: one cell for each turn.
fn progress(call: &Call, names: Names) -> Html {
    let cell = |outcome| match outcome {
        Outcome::Untried => Cell::Untried,
        Outcome::Refuted => Cell::Refuted,
        Outcome::Explored | Outcome::Testing => Cell::Open,
        Outcome::Placed => Cell::Placed,
    };
    let turns: Vec<_> =
        call.options.iter().map(|&(square, outcome)| (square, cell(outcome))).collect();
    cells(call.line, &turns, call.choice, names)
}

/// A value that is leaving a call that `is_open`, or has just left one.
pub fn returning(value: Value, is_open: bool, names: Names) -> Html {
    let words = panels::returning(value, is_open, names);
    html! { <b key={words.clone()} class={classes!("returns", value.is_success().then_some("success"))}>{text(words)}</b> }
}

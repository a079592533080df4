//! The variables of the running call, with the values that the listing has at this step.

use queens_engine::{
    board::Line,
    trace::{Algorithm, Goal, Trace},
};
use queens_ui::controls::{text, verbatim};
use yew::prelude::*;

use super::stack::returning;
use crate::watch::{
    link::{Labels, Search},
    model::{
        frames::{Doing, Stack},
        options,
    },
    words::{Names, panels},
};

/// Beside the code, so many queens have a line each.
const ONE_A_LINE: usize = 8;

pub fn variables(search: &Search, trace: &Trace, stack: &Stack, names: Names) -> Html {
    let variable = |name: &'static str, value: String, in_chess: Option<String>| {
        html! {
            <div key={name} class={(name == "queens").then_some("queens")}>
                <dt>{verbatim(name)}</dt>
                <dd>
                    <b>{verbatim(value)}</b>
                    if let Some(gloss) = in_chess.filter(|_| names.labels == Labels::Chess) {
                        <small>{text(gloss)}</small>
                    }
                </dd>
            </div>
        }
    };
    let line = |line: Line| {
        let name = if matches!(line, Line::Row(_)) { "row" } else { "col" };
        variable(name, names.index(line).to_string(), Some(panels::in_chess(line, names)))
    };

    let mut shown = vec![];
    match stack.current().map(|frame| &frame.doing) {
        // Forward checking returns from a wipe-out before it has any.
        Some(_) if search.order == Algorithm::Forward && options::is_wipe_out(search, trace) => {}
        Some(Doing::Looping(call, found)) => {
            match call.choice {
                Some(square) => {
                    shown.extend([Line::Row(square.rank()), Line::Column(square.file())].map(line))
                }
                None => shown.push(line(call.line)),
            }
            if search.goal == Goal::All {
                shown.push(variable("found", found.to_string(), None));
            }
        }
        Some(_) if !search.looks_ahead() => {
            let name = if search.order == Algorithm::Rows { "row" } else { "col" };
            shown.push(variable(name, names.size.get().to_string(), None));
        }
        _ => {}
    }
    let queens: Vec<_> = stack.queens(search).into_iter().map(|queen| names.pair(queen)).collect();
    shown.push(variable("queens", format!("[{}]", queens.join(", ")), None));

    let leaving = stack.current().and_then(|frame| frame.returns);
    html! {
        <div class={classes!("variables", (queens.len() > ONE_A_LINE).then_some("many"))}>
            <dl>{for shown}</dl>
            if let Some(value) = leaving.or(stack.received()) { {returning(value, leaving.is_some(), names)} }
        </div>
    }
}

//! The calls that have not yet returned.

use queens_engine::{
    board::Line,
    trace::{Call, Event, Order, Trace},
};
use yew::prelude::*;

use crate::{
    components::text::{text, verbatim},
    route::Search,
    words,
};

/// `current` is given to the newest call.
pub fn stack(search: &Search, trace: &Trace, current: &NodeRef) -> Html {
    let (n, calls) = (search.start.size().get(), trace.calls());
    let past_the_end = (trace.event() == Event::Solution).then_some(None);
    let frames: Vec<Option<&Call>> = calls.iter().map(Some).chain(past_the_end).collect();
    let frame = |(index, &call): (usize, &Option<&Call>)| {
        let argument = match call.map(|call| call.line) {
            _ if search.order == Order::Fewest => String::new(),
            Some(Line::Row(rank)) => (n - 1 - rank).to_string(),
            Some(Line::Column(file)) => file.to_string(),
            None => n.to_string(),
        };
        let [line, choice] = words::watch::frame(call);
        let marker = (index + 1 == frames.len()).then(|| current.clone());
        html! {
            <li class={marker.is_some().then_some("current")} ref={marker.clone().unwrap_or_default()}>
                <code>{verbatim(format!("solve({argument})"))}</code>
                <span class="line">{text(line)}</span>
                <b>{text(choice)}</b>
            </li>
        }
    };
    html! {
        if frames.is_empty() {
            <p class="muted">{text(words::watch::NO_CALLS)}</p>
        } else {
            <ol class="stack">{for frames.iter().enumerate().map(frame)}</ol>
        }
    }
}

use queens_engine::trace::Found;
use queens_ui::controls::{text, verbatim};
use yew::prelude::*;

use crate::watch::words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub found: Vec<Found>,
    /// The current step, if it is a solution.
    pub step: Option<u64>,
    /// Given to that solution's entry.
    pub current: NodeRef,
    pub on_jump: Callback<u64>,
}

/// The solutions so far. A component of its own, so that a long list is not redrawn at every step.
#[component]
pub fn FoundList(Props { found, step, current, on_jump }: &Props) -> Html {
    let entry = |&Found { step: at, solution }: &Found| {
        let jump = html! { <button class="plain" onclick={on_jump.reform(move |_| at)}>{verbatim(solution)}</button> };
        let marker = (Some(at) == *step).then(|| current.clone());
        html! { <li class={marker.is_some().then_some("current")} ref={marker.clone().unwrap_or_default()}>{jump}</li> }
    };
    html! {
        <>
            <ol class="found">{for found.iter().map(entry)}</ol>
            <p class="muted">{text(words::panels::solutions_listed(found.len()))}</p>
        </>
    }
}

use queens_engine::trace::{Found, Timeline};
use yew::prelude::*;

use crate::components::{
    controls::pressable,
    markup::{all, attributes, plain, tag, text},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub found: Vec<Found>,
    /// The current step, if it is a solution.
    pub step: Option<u64>,
    pub on_jump: Callback<u64>,
}

/// The solutions so far. A component of its own, so that a long list is not redrawn at every step.
pub struct FoundList;

impl Component for FoundList {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { found, step, on_jump } = ctx.props();
        let item = |&Found { step: at, solution }: &Found| {
            let jump = pressable(
                attributes! { "class": "plain" },
                plain(&solution.to_string()),
                on_jump.reform(move |()| at),
            );
            tag("li", if Some(at) == *step { "current" } else { "" }, jump)
        };
        let note = match found.len() {
            0 => {
                "Solutions appear here as they are found, each as its rows’ columns, counted from 0."
            }
            Timeline::MOST_LISTED.. => {
                "Only the first 1,000 are listed. Next solution reaches the rest."
            }
            _ => "Choose one to jump to the moment it was found.",
        };
        all([tag("ol", "found", found.iter().map(item).collect()), text("p", "muted", note)])
    }
}

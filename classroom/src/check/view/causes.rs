//! The likely causes, each with its evidence and its step in Watch.

use queens_engine::check::Suspect;
use queens_ui::controls::text;
use yew::prelude::*;

use crate::check::{
    link,
    model::idea::Idea,
    words::{OutputNames, causes as words},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub suspects: Vec<Suspect>,
    pub names: OutputNames,
    pub is_replay: bool,
}

#[component]
pub fn Causes(&Props { ref suspects, names, is_replay }: &Props) -> Html {
    let cause = |&suspect: &Suspect| {
        let idea = Idea::behind(suspect);
        html! {
            <div>
                <h3>{text(words::name(suspect.cause))}</h3>
                <p>{text(format!("{} {}", words::evidence(suspect, names), words::advice(suspect.cause)))}</p>
                <a href={link::to_watch(idea.example())}>{text(words::link(idea))}</a>
            </div>
        }
    };
    html! {
        if !suspects.is_empty() {
            <section class="causes">
                <h2>{text(words::heading(suspects))}</h2>
                {for suspects.iter().map(cause)}
                if suspects.len() > 1 {
                    <p class="muted">{text(if is_replay { words::SHARED_IN_REPLAY } else { words::SHARED })}</p>
                }
            </section>
        }
    }
}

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
    let cause = |(index, &suspect): (usize, &Suspect)| {
        let is_said = suspects[..index]
            .iter()
            .any(|&it| words::evidence(it, names) == words::evidence(suspect, names));
        let evidence = if is_said { String::new() } else { words::evidence(suspect, names) + " " };
        let idea = Idea::behind(suspect);
        html! {
            <div>
                <h3>{text(words::name(suspect.cause))}</h3>
                <p>{text(evidence + words::advice(suspect.cause))}</p>
                <a href={link::to_watch(idea.example())}>{text(words::link(idea))}</a>
            </div>
        }
    };
    html! {
        if !suspects.is_empty() {
            <section class="causes">
                <h2>{text(words::heading(suspects))}</h2>
                {for suspects.iter().enumerate().map(cause)}
                if suspects.len() > 1 {
                    <p class="muted">{text(if is_replay { words::SHARED_IN_REPLAY } else { words::SHARED })}</p>
                }
            </section>
        }
    }
}

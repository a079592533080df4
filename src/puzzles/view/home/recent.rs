//! The latest wins, to review, and the technique that they suggest for practice.

use std::rc::Rc;

use queens_saves::Solve;
use queens_shell::{captions, links, use_saved};
use queens_ui::{
    controls::{Button, Icon, Teaser, text},
    hooks::use_focus_after,
    tasks::use_query,
};
use queens_worker::tasks::SuggestPractice;
use yew::prelude::*;

use crate::{
    puzzles::{link::PuzzlesLink, words},
    table::words::{hints, names},
};

const LISTED: usize = 3;
/// So many solves count as "lately".
const LATELY: usize = 10;

#[component]
pub fn Recent() -> Html {
    let (solves, help) = use_saved(|store| (store.solves.get(), store.help_counts.get()));
    let lately = solves.latest_first().filter(|solve| !solve.is_replay).take(LATELY);
    let lately: Vec<_> = lately.map(|solve| (solve.puzzle, solve.log.clone())).collect();
    // If this fails only a suggestion is missing, and the journey stands in for it.
    let suggestion = use_query((!lately.is_empty()).then_some(SuggestPractice(lately))).answered();
    let (advice, link, label) = match suggestion.and_then(|answered| answered.1) {
        Some((technique, lost)) => (
            words::suggestion(technique, lost),
            links::practice(technique),
            hints::practise(technique),
        ),
        None => (
            words::ANY_TECHNIQUE.into(),
            PuzzlesLink::Journey.to_string(),
            "Choose a technique".into(),
        ),
    };
    let (shows_all, list) = (use_state(|| false), use_node_ref());
    use_focus_after(!*shows_all, &list);
    let count = solves.latest_first().count();
    let shown = if *shows_all { count } else { LISTED };
    let entry = |solve: &Rc<Solve>| {
        let replay = if solve.is_replay { ", a replay" } else { "" };
        let detail = words::result::in_short(&solve.win, help.of(&solve.win)) + replay;
        html! {
            <li>
                <Teaser class="listed" href={links::review(&solve.win)} position={Some(solve.puzzle)} title={captions::title(solve.win.origin, names::in_short)} {detail} />
            </li>
        }
    };
    html! {
        if count > 0 {
            <section class="card">
                <h2>{"Review and practise"}</h2>
                <div>
                    <p class="muted">{text(advice)}</p>
                    <a class="onward" href={link}>{text(label)}<Icon name="step" /></a>
                </div>
                <ul ref={list} class="recent" tabindex="-1" aria-label="Wins to review">{for solves.latest_first().take(shown).map(entry)}</ul>
                if count > shown {
                    <Button label={words::all_wins(count)} class="small" on_press={move |()| shows_all.set(true)} />
                }
            </section>
        }
    }
}

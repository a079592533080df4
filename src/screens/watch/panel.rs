//! The tabbed panel: the stack, the tree and the solutions.

use queens_engine::trace::{self, Found, Goal, Trace};
use yew::prelude::*;

use super::{found::FoundList, stack::stack, tree::tree};
use crate::{components::controls::use_id, platform::page, route::Search};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Stack,
    Tree,
    Solutions,
}

const TABS: [(Tab, &str); 3] =
    [(Tab::Stack, "Stack"), (Tab::Tree, "Tree"), (Tab::Solutions, "Solutions")];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub search: Search,
    pub trace: Trace,
    pub found: Vec<Found>,
    /// The current step, if it is a solution.
    pub solution_step: Option<u64>,
    pub on_jump: Callback<u64>,
}

#[component]
pub fn Panel(Props { search, trace, found, solution_step, on_jump }: &Props) -> Html {
    let (id, chosen) = (use_id(), use_state(|| Tab::Stack));
    let buttons = use_memo((), |()| TABS.map(|_| NodeRef::default()));
    let (scroller, current) = (use_node_ref(), use_node_ref());
    let whole = use_memo(*search, |search| trace::tree(&search.start, search.order, search.goal));
    let choose = use_callback(chosen.setter(), |tab, chosen| chosen.set(tab));
    use_effect_with((search.goal, choose.clone()), |(goal, choose)| {
        if *goal == Goal::All {
            choose.emit(Tab::Solutions);
        }
    });
    // Only when the step changes, so that a reader's own scrolling is not fought.
    use_effect_with((*search, trace.step(), *chosen), {
        let (scroller, current) = (scroller.clone(), current.clone());
        move |_| page::reveal(&scroller, &current)
    });

    let onkeydown = {
        let (at, buttons, choose) = (*chosen as usize, buttons.clone(), choose.clone());
        move |event: KeyboardEvent| {
            let next = match event.key().as_str() {
                "ArrowRight" => (at + 1) % TABS.len(),
                "ArrowLeft" => (at + TABS.len() - 1) % TABS.len(),
                _ => return,
            };
            event.prevent_default();
            page::focus(&buttons[next]);
            choose.emit(TABS[next].0);
        }
    };
    let content = match *chosen {
        Tab::Stack => stack(search, trace, &current),
        Tab::Tree => tree(trace, whole.as_deref(), &current),
        Tab::Solutions => {
            html! { <FoundList found={found.clone()} step={*solution_step} {current} {on_jump} /> }
        }
    };
    html! {
        <div class="tabs">
            <div role="tablist" aria-label="Details" {onkeydown}>
                for (tab, name) in TABS {
                    <button
                        ref={&buttons[tab as usize]}
                        role="tab"
                        id={(tab == *chosen).then(|| id.clone())}
                        aria-selected={(tab == *chosen).to_string()}
                        tabindex={if tab == *chosen { "0" } else { "-1" }}
                        onclick={choose.reform(move |_| tab)}
                    >
                        {name}
                    </button>
                }
            </div>
            <div ref={scroller} role="tabpanel" aria-labelledby={id} tabindex="0">
                <div key={*chosen as usize}>{content}</div>
            </div>
        </div>
    }
}

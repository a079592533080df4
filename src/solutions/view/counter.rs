//! The Count button, its progress and its result.

use std::cell::Cell;

use queens_engine::{
    board::Size,
    count::{self, Tally},
    published,
};
use queens_ui::{
    controls::{Button, Figures, Status, text},
    hooks::use_focus_after,
    tasks::{WorkerFailure, model::PoolState, use_pool},
};
use queens_worker::tasks::CountShare;
use yew::prelude::*;

use crate::solutions::words;

thread_local! {
    /// The size that is being counted. It outlasts a screen that is left in the middle.
    static RUNNING: Cell<Option<Size>> = const { Cell::new(None) };
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: Size,
}

#[component]
pub fn Counter(&Props { size }: &Props) -> Html {
    let counter = use_pool::<CountShare, Tally>(|total, _, tally| *total = *total + *tally);
    let start = counter.start.reform(move |()| CountShare::all(size));
    let (busy, count_button) = (matches!(counter.state, PoolState::Running(_)), use_node_ref());
    use_focus_after(busy, &count_button);
    let was_left = *use_memo((), |()| RUNNING.take());
    use_effect_with(busy, move |&busy| RUNNING.set(busy.then_some(size)));
    if size > count::LARGEST {
        return published_totals(size);
    }
    let (said, detail) = match counter.state {
        PoolState::Idle => {
            (was_left.map(words::left).unwrap_or_default() + &words::invitation(size), html! {})
        }
        PoolState::Running(progress) => {
            let progress = html! {
                <div class="progress">
                    <progress aria-label="Progress" max={progress.tasks.to_string()} value={progress.done.to_string()} />
                    <p class="muted">{text(words::progress(&progress))}</p>
                    <Button label="Cancel" class="small fresh" on_press={counter.cancel} />
                </div>
            };
            (words::counting(size), progress)
        }
        PoolState::Done(progress) => (
            words::counted(size, &progress),
            totals(progress.gathered.solutions(), progress.gathered.families()),
        ),
        PoolState::Cancelled => (words::CANCELLED.into(), html! {}),
        PoolState::Failed => {
            (words::UNFINISHED.into(), html! { <WorkerFailure on_retry={&start} /> })
        }
    };
    html! {
        <div class="card counter">
            <h2>{"Counter"}</h2>
            <Button label="Count" class="primary" enabled={!busy} node={count_button} on_press={start} />
            <Status {busy}>{text(said)}</Status>
            {detail}
        </div>
    }
}

fn totals(solutions: u64, families: u64) -> Html {
    html! { <Figures class="totals" figures={vec![("Solutions", solutions), ("Families", families)]} /> }
}

fn published_totals(size: Size) -> Html {
    html! {
        <div class="card counter">
            <h2>{"Published totals"}</h2>
            <Status busy=false>{words::published_only()}</Status>
            {totals(published::solutions(size), published::families(size))}
            <p class="muted">
                {words::CREDIT}{" "}
                <a href="https://oeis.org/A000170">{"A000170"}</a>{", "}
                <a href="https://oeis.org/A002562">{"A002562"}</a>
            </p>
        </div>
    }
}

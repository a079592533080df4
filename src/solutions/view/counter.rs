//! The Count button, its progress and its result.

use queens_engine::{
    board::Size,
    count::{self, Tally},
    published,
};
use queens_ui::{
    controls::{Button, Figures, Status, text},
    tasks::{WorkerFailure, model::Working, use_pool},
};
use queens_worker::tasks::CountShare;
use yew::prelude::*;

use crate::solutions::words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: Size,
}

#[component]
pub fn Counter(&Props { size }: &Props) -> Html {
    let counter = use_pool::<CountShare, Tally>(|total, _, tally| *total = *total + *tally);
    let start = counter.start.reform(move |()| CountShare::all(size));
    if size > count::LARGEST {
        return published_totals(size);
    }
    let (said, detail) = match counter.state {
        Working::Idle => (words::invitation(size), html! {}),
        Working::Running(census) => {
            let progress = html! {
                <div class="progress">
                    <progress aria-label="Progress" max={census.tasks.to_string()} value={census.done.to_string()} />
                    <p class="muted">{text(words::progress(&census))}</p>
                    <Button label="Cancel" class="small fresh" on_press={counter.cancel} />
                </div>
            };
            (words::counting(size), progress)
        }
        Working::Done(census) => (
            words::counted(size, &census),
            totals(census.gathered.solutions(), census.gathered.families()),
        ),
        Working::Cancelled => (words::CANCELLED.into(), html! {}),
        Working::Failed => {
            (words::UNFINISHED.into(), html! { <WorkerFailure on_retry={&start} /> })
        }
    };
    let busy = matches!(counter.state, Working::Running(_));
    html! {
        <div class="card counter">
            <h2>{"Counter"}</h2>
            <Button label="Count" class="primary" enabled={!busy} on_press={start} />
            <Status {busy}>{text(said)}</Status>
            {detail}
        </div>
    }
}

fn totals(solutions: u64, families: u64) -> Html {
    html! { <Figures figures={vec![("Solutions", solutions), ("Families", families)]} /> }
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

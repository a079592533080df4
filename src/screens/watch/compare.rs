//! The orders side by side, each really run on the current board.

use std::iter;

use queens_engine::{board::Position, trace::Goal};
use queens_worker::{Run, tasks::CompareOrders};
use yew::prelude::*;

use crate::{
    components::{
        controls::{DataTable, WorkerFailure},
        text::text,
    },
    runner::use_query,
    words,
};

const HEADINGS: [&str; 6] = ["Order", "Tested", "Look-ahead checks", "Placed", "Lifted", "Found"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub start: Position,
    pub goal: Goal,
}

#[component]
pub fn Comparison(&Props { start, goal }: &Props) -> Html {
    let comparison = use_query(Some(CompareOrders { start, goal }));
    html! {
        <>
            <h2>{"Compare the orders"}</h2>
            if let Some((_, runs)) = comparison.answered().as_deref() {
                <div class="scroller" role="region" aria-label="Comparison" tabindex="0">
                    <DataTable headings={HEADINGS.map(String::from).to_vec()} rows={runs.iter().map(row).collect::<Vec<_>>()} />
                </div>
                <p class="muted">{text(words::watch::budget())}</p>
            } else if comparison.has_failed() {
                <WorkerFailure on_retry={comparison.retry()} />
            } else {
                <p class="muted">{text(words::watch::comparing(comparison.progress()))}</p>
            }
            <p>{words::watch::FAIRNESS}</p>
        </>
    }
}

fn row(run: &Run) -> Vec<String> {
    let work = run.counters;
    let figures = [work.tested, work.looked_ahead, work.placed, work.backtracks, work.solutions];
    iter::once(words::watch::competitor(run)).chain(figures.map(words::number)).collect()
}

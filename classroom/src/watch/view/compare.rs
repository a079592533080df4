//! The orders side by side, each really run on the current board, and who won.

use std::iter;

use queens_engine::{
    board::{Position, Size},
    trace::Goal,
};
use queens_ui::{
    controls::{Button, DataTable, text},
    tasks::{WorkerFailure, use_query},
    words::number,
};
use queens_worker::{
    Work,
    tasks::{ChartGrowth, CompareOrders},
};
use yew::prelude::*;

use super::chart::chart;
use crate::watch::{
    model::verdict::Verdict,
    words::{compare, order_name},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub start: Position,
    pub goal: Goal,
    /// The link to the race on this board.
    pub race: String,
}

#[component]
pub fn Comparison(&Props { start, goal, ref race }: &Props) -> Html {
    let (comparison, growth) =
        (use_query(Some(CompareOrders { start, goal })), use_query(Some(ChartGrowth(goal))));
    let as_tables = use_state(|| false);
    let (works, sizes) = (comparison.answered(), growth.answered());
    let on_toggle = {
        let as_tables = as_tables.clone();
        move |()| as_tables.set(!*as_tables)
    };
    html! {
        <>
            <div class="this-board">
                if let Some((_, works)) = works.as_deref() {
                    {verdict(works, race)}
                    if *as_tables { {details(works)} } else { {bars(works)} }
                } else if comparison.has_failed() {
                    <WorkerFailure on_retry={comparison.retry()} />
                } else {
                    <p class="muted">{text(compare::comparing(comparison.progress()))}</p>
                }
            </div>
            <div class="row spread">
                <h2>{text(compare::chart(goal))}</h2>
                <Button label="Table" class="small" pressed={*as_tables} on_press={on_toggle} />
            </div>
            if let Some((_, sizes)) = sizes.as_deref() {
                if *as_tables { {table(sizes)} } else { {chart(sizes, compare::chart(goal))} }
            } else if growth.has_failed() {
                <WorkerFailure on_retry={growth.retry()} />
            } else {
                <p class="muted">{text(compare::CHARTING)}</p>
            }
        </>
    }
}

fn verdict(works: &[Work], race: &str) -> Html {
    let (headline, reason) = compare::verdict(&Verdict::of(works));
    html! { <p class="verdict"><b>{text(headline)}</b>{" "}<span>{text(reason)}</span>{" "}<a href={race.to_owned()}>{compare::RACE}</a></p> }
}

fn bars(works: &[Work]) -> Html {
    let most = works.iter().map(|work| work.counters.checks()).fold(1, u64::max);
    let winners = Verdict::of(works).winners;
    html! {
        <table class="bars">
            <caption>{compare::CHECKS}</caption>
            for work in works {
                <tr class={winners.contains(work).then_some("winner")}>
                    <th scope="row">{text(order_name(work.order))}</th>
                    <td style={format!("--share:{}%", work.counters.checks() * 100 / most)} />
                    <td>{text(compare::checks(work))}</td>
                </tr>
            }
        </table>
    }
}

fn details(works: &[Work]) -> Html {
    let row = |work: &Work| {
        let done = work.counters;
        let figures =
            [done.checks(), work.checks_ahead(), done.placed, done.backtracks, done.solutions];
        iter::once(compare::competitor(work)).chain(figures.map(number)).collect()
    };
    html! { <DataTable headings={compare::HEADINGS.map(String::from).to_vec()} rows={works.iter().map(row).collect::<Vec<_>>()} /> }
}

fn table(sizes: &[(Size, [u64; 3])]) -> Html {
    let headings =
        iter::once("N").chain(ChartGrowth::ORDERS.map(compare::series)).map(String::from);
    let row = |(size, checks): &(Size, [u64; 3])| {
        iter::once(size.get().to_string()).chain(checks.map(number)).collect()
    };
    html! { <DataTable headings={headings.collect::<Vec<_>>()} rows={sizes.iter().map(row).collect::<Vec<_>>()} /> }
}

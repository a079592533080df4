//! The three orders side by side, each really run on the current board.

use queens_worker::{COMPARISON_STEPS, Reply, Run};
use yew::prelude::*;

use super::narration::order_name;
use crate::{
    components::{
        controls::{region, table, worker_failure},
        markup::{all, prose, text},
    },
    query::Query,
    words::number,
};

const FAIRNESS: &str = "<p>Fewest options first usually tests far fewer squares, but it pays for that by looking \
    ahead: before each choice it checks every square of every empty row and column. On an empty board, rows and \
    columns always tie, because each search is the other’s mirror image in the diagonal from the top left.</p>";

pub fn view(comparison: &Query, on_retry: Callback<()>) -> Html {
    let results = match comparison.reply().as_deref() {
        Some(Reply::Compare(runs)) => results(runs),
        _ if comparison.has_failed() => worker_failure(on_retry),
        _ => text("p", "muted", "Running all three on this board…"),
    };
    all([text("h2", "", "Compare the orders"), results, prose(FAIRNESS)])
}

fn results(runs: &[Run]) -> Html {
    let headings = ["Order", "Tested", "Look-ahead checks", "Placed", "Lifted", "Found"];
    let mut rows = vec![headings.map(String::from).to_vec()];
    for Run { order, counters, finished, .. } in runs {
        let mut row = vec![format!(
            "{}{}",
            order_name(*order),
            if *finished { "" } else { " (hit the budget)" }
        )];
        row.extend(
            [
                counters.tested,
                counters.looked_ahead,
                counters.placed,
                counters.backtracks,
                counters.solutions,
            ]
            .map(number),
        );
        rows.push(row);
    }
    let budget = format!(
        "Computed on this board just now, with a budget of {} steps each.",
        number(COMPARISON_STEPS)
    );
    let scroller = region("div", "Comparison", table(rows));
    all([scroller, text("p", "muted", &budget)])
}

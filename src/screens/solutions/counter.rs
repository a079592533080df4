//! The Count button, its progress and its result.

use gloo::timers::callback::Interval;
use queens_engine::{
    board::Size,
    count::{self, Tally},
};
use yew::prelude::*;

use super::pool::Pool;
use crate::{
    components::{
        controls::{Button, figures, send, status, worker_failure},
        markup::{all, attributes, group, leaf, nothing, prose, text},
    },
    published,
    words::{self, number},
};

const CREDIT: &str = "<p class=muted>From the On-Line Encyclopedia of Integer Sequences: \
    <a href='https://oeis.org/A000170'>A000170</a> and <a href='https://oeis.org/A002562'>A002562</a>.</p>";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: Size,
}

pub enum Counter {
    Idle,
    Counting { pool: Pool, _redraws: Interval },
    Counted { tally: Tally, summary: String },
    Cancelled,
    Failed,
}

#[derive(Clone, Copy)]
pub enum Msg {
    Count,
    Cancel,
    Answered,
    Redraw,
}

fn totals(solutions: u64, families: u64) -> Html {
    figures(&[("Solutions", number(solutions)), ("Families", number(families))])
}

fn rate(pool: &Pool) -> String {
    match pool.tally.solutions() * 1000 / pool.milliseconds() {
        rate @ 2_000_000.. => format!("{} million solutions a second", number(rate / 1_000_000)),
        rate => format!("{} a second", words::count(rate, "solution")),
    }
}

fn summary(pool: &Pool, size: Size) -> String {
    let time = match pool.milliseconds() {
        milliseconds @ ..1000 => format!("{milliseconds} ms"),
        milliseconds => format!("{}.{} s", milliseconds / 1000, milliseconds / 100 % 10),
    };
    let outcome = match pool.tally.solutions() {
        0 => "it has no solution".into(),
        // One batch is over too soon for its rate to mean anything.
        solutions if pool.batches == 1 => words::count(solutions, "solution"),
        solutions => format!("{}, at {}", words::count(solutions, "solution"), rate(pool)),
    };
    format!(
        "Counted {size} here in {time} on {}: {outcome}.",
        words::count(pool.workers() as u64, "worker")
    )
}

fn progress(pool: &Pool) -> Html {
    let (done, batches) = (pool.done as u64, pool.batches as u64);
    let detail = match (pool.milliseconds() * (batches - done)).checked_div(done) {
        Some(left) => format!(
            "{}% · about {} s left · {}",
            done * 100 / batches,
            left.div_ceil(1000),
            rate(pool)
        ),
        None => "Starting the workers…".into(),
    };
    let bar = leaf(
        "progress",
        attributes! {
            "aria-label": "Progress",
            "max": &batches.to_string(),
            "value": &done.to_string(),
        },
    );
    group("progress", [bar, text("p", "muted", &detail)])
}

impl Component for Counter {
    type Message = Msg;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::Idle
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let size = ctx.props().size;
        match (message, &mut *self) {
            (Msg::Count, _) => {
                let Some(batches) = count::batches(size) else { return false };
                let redraw = send(ctx, Msg::Redraw);
                let pool = Pool::start(batches, &send(ctx, Msg::Answered));
                *self =
                    Self::Counting { pool, _redraws: Interval::new(150, move || redraw.emit(())) };
            }
            (Msg::Cancel, _) => *self = Self::Cancelled,
            (_, Self::Counting { pool, .. }) => {
                if !pool.attend() {
                    *self = Self::Failed;
                } else if pool.done == pool.batches {
                    *self = Self::Counted { tally: pool.tally, summary: summary(pool, size) };
                } else {
                    return matches!(message, Msg::Redraw);
                }
            }
            _ => return false,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let size = ctx.props().size;
        let card = |title, button: Html, said: &str, detail| {
            let busy = matches!(self, Self::Counting { .. });
            group(
                "card counter",
                [text("h2", "", title), button, status(busy, said.into()), detail],
            )
        };
        if size > count::LARGEST {
            let said = format!(
                "These are published figures, not computed here: the counter goes up to {}.",
                count::LARGEST
            );
            let detail =
                all([totals(published::solutions(size), published::families(size)), prose(CREDIT)]);
            return card("Published totals", nothing(), &said, detail);
        }
        let button = match self {
            Self::Counting { .. } => Button::new("Cancel", send(ctx, Msg::Cancel)),
            _ => Button::new("Count", send(ctx, Msg::Count)).class("primary"),
        };
        let (said, detail) = match self {
            Self::Idle if !size.is_solvable() => {
                (format!("A {size} board has no solution. The counter can confirm it."), nothing())
            }
            Self::Idle => (
                format!("Work out every solution of {size} on this device, with all its cores."),
                nothing(),
            ),
            Self::Counting { pool, .. } => (format!("Counting {size}…"), progress(pool)),
            Self::Counted { tally, summary } => {
                (summary.clone(), totals(tally.solutions(), tally.families()))
            }
            Self::Cancelled => {
                ("Cancelled before the end, so there is no total.".into(), nothing())
            }
            Self::Failed => {
                ("The count did not finish.".into(), worker_failure(send(ctx, Msg::Count)))
            }
        };
        card("Counter", button.view(), &said, detail)
    }
}

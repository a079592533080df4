//! A day's result as a disc, a week of those, and a day's two puzzles.

use queens_engine::puzzle::Date;
use queens_saves::{Kind, Origin, Store, Win};
use queens_shell::use_store;
use queens_ui::{
    controls::{Teaser, text},
    tasks::WorkerFailure,
};
use yew::prelude::*;

use super::preview::use_preview;
use crate::puzzles::{
    link::PuzzlesLink,
    model::{calendar::week_of, outcome::standing},
    words,
};

pub fn disc(date: Date, today: Date, win: Option<&Win>) -> Classes {
    let outcome = win.map(|win| {
        [if win.late { "later" } else { "on-time" }, if win.assisted { "helped" } else { "" }]
    });
    classes!("disc", outcome, (date == today).then_some("now"))
}

pub fn week(of: Date, today: Date, store: &Store) -> Html {
    let (records, counts) = (store.records(), store.help_counts.get());
    html! {
        <ol class="week">
            for date in week_of(of) {
                <li class={disc(date, today, records.on(date))}>
                    <span aria-hidden="true">{text(words::calendar::initial(date))}</span>
                    <span class="unseen">{text(words::calendar::day_label(date, records.on(date), &counts))}</span>
                </li>
            }
        </ol>
    }
}

#[derive(PartialEq, Properties)]
pub struct DailyProps {
    pub kind: Kind,
    pub date: Date,
    pub today: Date,
    /// Whether it is the next thing to do.
    #[prop_or_default]
    pub leads: bool,
}

#[component]
pub fn Daily(&DailyProps { kind, date, today, leads }: &DailyProps) -> Html {
    let store = &use_store();
    let origin = Origin::daily(kind, date);
    let (preview, attempt) = (use_preview(origin), store.attempt(origin));
    let is_in_progress = attempt.as_ref().is_some_and(|attempt| attempt.is_in_progress());
    let link =
        if date == today { PuzzlesLink::Daily(kind, None) } else { PuzzlesLink::Puzzle(origin) };
    html! {
        <>
            <Teaser
                href={link.to_string()}
                class={classes!("card", leads.then_some("leading"))}
                position={preview.position}
                title={words::daily_name(kind, date == today)}
                detail={words::standing(origin, attempt.as_deref(), standing(origin, store))}
                call={leads.then_some(if is_in_progress { "Carry on" } else { "Play" })}
            />
            if let Some(on_retry) = preview.retry { <WorkerFailure {on_retry} /> }
        </>
    }
}

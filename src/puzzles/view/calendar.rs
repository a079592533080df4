//! Every day's puzzles, a month at a time.

use queens_engine::puzzle::Date;
use queens_saves::{Kind, Origin};
use queens_shell::use_store;
use queens_ui::{
    browser::history,
    controls::{Alert, Button, Status, text, verbatim},
    hooks::use_today,
};
use yew::prelude::*;

use super::days::{Daily, disc};
use crate::{
    puzzles::{
        model::{
            calendar::{first_day, month_of, week_of},
            streak::Streak,
        },
        words,
    },
    table::{way_home, words::names::long_day},
};

const LEGEND: [(&str, &str); 4] = [
    ("on-time", "On the day"),
    ("on-time helped", "With help"),
    ("later", "Later"),
    ("begun", "Begun"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Why the day that a link asked for cannot be opened.
    #[prop_or_default]
    pub refusal: Option<AttrValue>,
}

#[component]
pub fn Calendar(Props { refusal }: &Props) -> Html {
    let store = &use_store();
    let (today, records) = (use_today(), store.records());
    let picked = use_state(history::recall::<Date>);
    let pick = use_callback(picked.setter(), |date: Date, picked| {
        history::remember(&date);
        picked.set(Some(date));
    });
    let first = first_day().min(today);
    let chosen = picked.unwrap_or(today).clamp(first, today);
    let month = month_of(chosen);
    let (earlier, later) = (month[0].previous(), month[month.len() - 1].next());
    let day = |&date: &Date| {
        let (win, is_open) = (records.on(date), (first..=today).contains(&date));
        let is_begun = Kind::ALL.into_iter().map(|kind| Origin::daily(kind, date)).any(|origin| {
            records.of(origin).is_none()
                && store.attempt(origin).is_some_and(|attempt| attempt.is_unfinished())
        });
        html! {
            <button
                key={date.to_string()}
                class={classes!(disc(date, today, win), is_begun.then_some("begun"))}
                style={(date.day() == 1).then(|| format!("grid-column:{}", date.weekday() + 1))}
                aria-label={words::calendar::day_label(date, win, &store.help_counts.get()) + if is_begun { ", begun" } else { "" }}
                aria-pressed={(date == chosen).to_string()}
                disabled={!is_open}
                onclick={pick.reform(move |_| date)}
            >
                {verbatim(date.day())}
            </button>
        }
    };
    html! {
        <div class="home archive">
            <div class="heading home-heading">
                {way_home()}
                <h1>{"Calendar"}</h1>
                <span class="pill">{text(words::streak_standing(Streak::on(today, store)))}</span>
            </div>
            if let Some(message) = refusal { <div class="card refusal"><Alert {message} /></div> }
            <section class="card">
                <div class="row spread">
                    <Button label="Previous month" icon="back" class="round" enabled={earlier >= first} on_press={pick.reform(move |()| earlier)} />
                    <h2>{text(words::calendar::month(chosen))}</h2>
                    <Button label="Next month" icon="step" class="round" enabled={later <= today} on_press={pick.reform(move |()| later)} />
                </div>
                <div class="month muted" aria-hidden="true">
                    for date in week_of(today) { {text(words::calendar::initial(date))} }
                </div>
                <div class="month">{for month.iter().map(day)}</div>
                <ul class="legend">
                    for (class, meaning) in LEGEND { <li><i class={classes!("disc", class)} />{meaning}</li> }
                </ul>
            </section>
            <section class="stack-of-cards">
                <Status busy=false><h2>{text(long_day(chosen))}</h2></Status>
                for kind in Kind::ALL { <Daily {kind} date={chosen} {today} /> }
                <p class="muted">{words::calendar::ABOUT}</p>
            </section>
        </div>
    }
}

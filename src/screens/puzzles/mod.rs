//! Puzzles: graded ones without end, the classics and the daily. Each keeps its own save.

mod hand;
mod results;

use hand::{Hand, use_hand};
use queens_engine::puzzle::{CLASSICS, Grade, Level};
use results::Results;
use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, Checkbox, CopyButton, Select, SizeSelect, WorkerFailure},
        dialog::Dialog,
        share::Share,
        table::TableView,
        text::{text, verbatim},
    },
    model::table::Action,
    origin::Origin,
    route::Route,
    runner::{today, use_table},
    store::{Attempt, Store},
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub route: Route,
}

#[component]
pub fn Puzzles(Props { store, route }: &Props) -> Html {
    let hand = use_hand(store, *route);
    let seat = use_table(store, hand.sitting.clone());
    let (settings, records) = (store.settings.get(), store.records.get());
    let attempt = seat.table.sitting().attempt().cloned();
    let result = attempt.as_deref().and_then(|attempt| daily_result(store, attempt));
    let intro = attempt.as_deref().map_or_else(words::puzzles::making, words::puzzles::intro);
    let saying =
        words::table::saying(&seat.table, intro, settings.threats, &store.collection.get());
    let sharing = use_state(|| false);
    let set_sharing = use_callback(sharing.setter(), |open, sharing| sharing.set(open));
    let pill = html! {
        if let Some(attempt) = attempt.as_ref().filter(|_| settings.timer) {
            <span class="pill" role="timer" aria-label="Time">{verbatim(words::clock(attempt.milliseconds / 1000))}</span>
        }
    };
    let next = html! {
        if let Some(on_retry) = &hand.retry {
            <WorkerFailure {on_retry} />
        } else if let Some(content) = result.clone() {
            <div class="actions fresh"><CopyButton label="Share result" class="primary" shares=true {content} /></div>
        }
    };
    let menu = html! {
        <>
            <Button label="Share" icon="share" on_press={set_sharing.reform(|()| true)} />
            <Button label="Watch the search from here" icon="watch" class="wide" on_press={seat.send(Action::Watch)} />
            <hr />
            <Checkbox label="Insight: count the ways to finish" checked={seat.table.wants_insight()} on_change={seat.dispatch.reform(Action::Insight)} />
            <Checkbox label="Show the timer" checked={settings.timer} on_change={store.setting(|settings, shown| settings.timer = shown)} />
        </>
    };
    let footer = html! {
        <>
            {setup(store, &hand)}
            if let Some(result) = result { <p class="quote">{text(result)}</p> }
            <Results records={records.clone()} today={today()} />
            {unfinished(store, &hand)}
            <div class="classics">
                <h2>{"Classics"}</h2>
                <ul>
                    for (index, classic) in CLASSICS.iter().enumerate() {
                        <li>
                            <a href={Route::from(Origin::Classic(index)).to_string()}>{classic.name}</a>
                            if records.has_won(Origin::Classic(index)) { <span class="muted">{" · won"}</span> }
                        </li>
                    }
                </ul>
            </div>
        </>
    };
    let position = seat.table.position().cleared();
    html! {
        <>
            <TableView seat={seat.clone()} title={heading(store, hand.origin)} {saying} {pill} {next} {menu} />
            <div class="lesson">{footer}</div>
            if *sharing {
                <Dialog title="Share this puzzle" on_close={set_sharing.reform(|()| false)}>
                    <Share {position} link={Route::Play(Some(position)).link()} />
                </Dialog>
            }
        </>
    }
}

fn daily_result(store: &Store, attempt: &Attempt) -> Option<String> {
    let Origin::Daily(date) = attempt.origin else { return None };
    let (streak, link) = (store.records.get().streak(today()), Route::Daily(None).link());
    attempt.won.then(|| words::puzzles::daily_result(attempt, date, streak, &link))
}

fn heading(store: &Store, origin: Origin) -> Html {
    let dailies = store.dailies.get();
    let other =
        dailies.latest_first().find(|other| other.origin != origin && other.is_in_progress());
    let (label, route) = match (origin, other.map(|attempt| attempt.origin)) {
        (Origin::Daily(date), _) if date != today() => {
            ("Today’s daily".into(), Route::Daily(Some(today())))
        }
        (Origin::Daily(_), Some(Origin::Daily(date))) => {
            (words::puzzles::finish(date), Route::Daily(Some(date)))
        }
        (Origin::Daily(_), _) => ("More puzzles".into(), Route::Puzzles(None)),
        _ => ("Today’s daily".into(), Route::Daily(None)),
    };
    html! {
        <>
            <h1>{text(words::puzzles::title(origin))}</h1>
            <a href={route.to_string()}>{text(label)}</a>
        </>
    }
}

fn setup(store: &Store, hand: &Hand) -> Html {
    let level = hand.level();
    let choose = hand.choose.reform(move |(size, grade)| Level::new(size, grade).unwrap_or(level));
    let grades = Grade::ALL.map(|grade| (grade, grade.to_string(), words::puzzles::grade(grade)));
    let replaced =
        store.unfinished.get().latest_first().find(|kept| kept.origin == hand.origin).cloned();
    html! {
        <>
            <div class="setup">
                <SizeSelect
                    sizes={Level::sizes().collect::<Vec<_>>()}
                    chosen={level.size()}
                    on_pick={choose.reform(move |size| (size, level.grade()))}
                />
                <Select<Grade>
                    label="Grade"
                    options={grades.to_vec()}
                    chosen={level.grade()}
                    on_pick={choose.reform(move |grade| (level.size(), grade))}
                />
                <Button label="New puzzle" on_press={&hand.renew} />
            </div>
            if let Some(attempt) = replaced {
                <Button label="Back to the unfinished one" class="plain" on_press={hand.resume.reform(move |()| attempt.clone())} />
            }
        </>
    }
}

fn unfinished(store: &Store, hand: &Hand) -> Html {
    let kept: Vec<_> = store.unfinished.get().latest_first().cloned().collect();
    html! {
        if !kept.is_empty() {
            <div class="classics">
                <h2>{"Unfinished"}</h2>
                <ul>
                    for attempt in kept {
                        <li>
                            <Button
                                label={words::puzzles::resume(&attempt)}
                                class="plain"
                                on_press={hand.resume.reform({ let attempt = attempt.clone(); move |()| attempt.clone() })}
                            />
                        </li>
                    }
                </ul>
            </div>
        }
    }
}

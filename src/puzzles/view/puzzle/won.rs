//! What a win has earned, and what to do next.

use queens_engine::journey;
use queens_saves::{Origin, Win};
use queens_shell::{captions, links, use_store};
use queens_ui::{
    browser::{clock, location},
    controls::{Button, CopyButton, Figures, text},
    hooks::{use_ticks, use_today},
    words::clock as time,
};
use yew::prelude::*;

use super::keeping::KeepingTip;
use crate::{
    puzzles::{model::outcome::Outcome, view::days::week, words},
    table::Strip,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub outcome: Outcome,
    /// The text to share.
    pub result: AttrValue,

    pub on_another: Callback<()>,
}

#[component]
pub fn Won(Props { outcome, result, on_another }: &Props) -> Html {
    let store = &use_store();
    let (today, records, origin) = (use_today(), store.records(), outcome.win.origin);
    let minutes_to_midnight = use_state_eq(clock::minutes_to_midnight);
    let setter = minutes_to_midnight.setter();
    use_ticks(true, 1000, Callback::from(move |()| setter.set(clock::minutes_to_midnight())));
    let best = origin.level().and_then(|level| records.best(level));
    let facts = [
        ("Daily streak", records.streak(today).to_string()),
        ("Longest streak", records.longest_streak().to_string()),
        ("Best time", best.map_or("–".into(), time)),
        ("Next daily", words::calendar::wait(*minutes_to_midnight)),
    ];
    let onward = match (origin.stage(), records.left_on(today)) {
        (Some(stage), _) => journey::level(stage.number() + 1)
            .map(|next| ("Next level".into(), links::puzzle(Origin::Journey(next.number())))),
        (_, Some(kind)) if origin.date().is_some() => {
            Some((words::daily_name(kind, true), links::puzzle(Origin::daily(kind, today))))
        }
        // Only the editor gives a puzzle colours.
        _ if !captions::of(origin).colours.is_empty() => {
            Some(("Make a puzzle".into(), links::MAKE.into()))
        }
        _ => None,
    };
    let pace = outcome.solve.as_ref().and_then(|solve| Some((solve.puzzle, solve.log.pace()?)));
    let is_journey = origin.stage().is_some();
    html! {
        <>
            if let Some((puzzle, pieces)) = pace { <Strip {puzzle} {pieces} /> }
            <div class="actions fresh">
                {share_result(result.clone(), classes!((!is_journey).then_some("primary")))}
                {review(&outcome.win, Classes::new())}
            </div>
            if origin.level().is_some() {
                <Figures class="facts" worded={facts.to_vec()} />
                {week(origin.date().unwrap_or(today), today, store)}
            }
            <div class="onward-row fresh">
                if let Some((label, href)) = onward {
                    <a class={classes!("button", if is_journey { "primary" } else { "plain" })} {href}>{text(label)}</a>
                } else {
                    <Button label="Another" class="plain" on_press={on_another} />
                }
            </div>
            <KeepingTip />
        </>
    }
}

pub fn share_result(content: impl Into<AttrValue>, class: Classes) -> Html {
    html! { <CopyButton label="Share result" {class} shares=true shows_content=true content={content.into()} /> }
}

pub fn review(win: &Win, class: Classes) -> Html {
    let link = links::review(win);
    html! { <Button label="Review" {class} on_press={move |()| location::go(&link)} /> }
}

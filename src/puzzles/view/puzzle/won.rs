//! What a win has earned, and what to do next.

use std::rc::Rc;

use queens_engine::{journey, puzzle::Date};
use queens_saves::{Attempt, Origin, Records, Win};
use queens_shell::{links, use_store};
use queens_ui::{
    browser::{clock, location},
    controls::{Button, CopyButton, Figures, text},
    hooks::{use_ticks, use_today},
    words::clock as time,
};
use yew::prelude::*;

use super::keeping::KeepingTip;
use crate::puzzles::{view::days::week, words};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub attempt: Rc<Attempt>,

    pub on_another: Callback<()>,
}

#[component]
pub fn Won(Props { attempt, on_another }: &Props) -> Html {
    let store = &use_store();
    let (today, records, origin) = (use_today(), store.records(), attempt.origin);
    let minutes_to_midnight = use_state_eq(clock::minutes_to_midnight);
    let setter = minutes_to_midnight.setter();
    use_ticks(true, 1000, Callback::from(move |()| setter.set(clock::minutes_to_midnight())));
    let best = origin.level().and_then(|level| records.best(level));
    let facts = [
        ("Daily streak", records.streak(today).to_string()),
        ("Best time", best.map_or("–".into(), time)),
        ("Next daily", words::calendar::wait(*minutes_to_midnight)),
    ];
    let onward = match (origin.stage(), records.left_on(today)) {
        (Some(stage), _) => journey::level(stage.number() + 1)
            .map(|next| ("Next level".into(), Origin::Journey(next.number()))),
        (_, Some(kind)) if origin.date().is_some() => {
            Some((words::daily_name(kind, true), Origin::daily(kind, today)))
        }
        _ => None,
    };
    let is_journey = origin.stage().is_some();
    html! {
        <>
            if origin.level().is_some() {
                <Figures class="facts" worded={facts.to_vec()} />
                {week(today, &records)}
            }
            <div class="actions fresh">
                {share_result(result(attempt, &records, today), classes!((!is_journey).then_some("primary")))}
                if let Some((label, next)) = onward {
                    <a class={classes!("button", is_journey.then_some("primary"))} href={links::puzzle(next)}>{text(label)}</a>
                } else {
                    <Button label="Another" on_press={on_another} />
                }
            </div>
            <KeepingTip />
        </>
    }
}

pub fn share_result(content: Option<String>, class: Classes) -> Html {
    html! { if let Some(content) = content { <CopyButton label="Share result" {class} shares=true shows_content=true {content} /> } }
}

/// The text to share, if the puzzle has been won. A daily's has the result that counts, and any other's
/// the one on show.
pub fn result(attempt: &Attempt, records: &Records, today: Date) -> Option<String> {
    let (origin, puzzle, own) = (attempt.origin, attempt.puzzle(), Win::of(attempt));
    let on_show = attempt.is_finished().then_some(own);
    let standing = records.standing(&own).copied();
    let win = if origin.date().is_some() { standing.or(on_show) } else { on_show.or(standing) }?;
    let link = if origin.is_graded() { links::play(&puzzle) } else { links::puzzle(origin) };
    Some(words::result(&win, puzzle.size().into(), records, today, &location::link_to(&link)))
}

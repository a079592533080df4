//! What a win has earned, and what to do next.

use std::rc::Rc;

use queens_engine::journey;
use queens_saves::{Attempt, Origin, Win};
use queens_shell::{links, use_store};
use queens_ui::{
    browser::{clock, location, storage},
    controls::{Button, CopyButton, Figures, text},
    hooks::{use_ticks, use_today},
    words::clock as time,
};
use yew::prelude::*;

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
    let tells_safari =
        *use_memo((), |()| !store.preferences.get().has_won && storage::is_short_lived());
    use_effect_with((), {
        let store = store.clone();
        move |()| {
            let preferences = &store.preferences;
            if !preferences.get().has_won {
                storage::ask_to_persist();
                preferences.update(|preferences| preferences.has_won = true);
            }
        }
    });

    // A daily is shared with the result that counts, and any other with the one on show.
    let win =
        records.of(origin).filter(|_| origin.date().is_some()).copied().unwrap_or(Win::of(attempt));
    let link =
        if origin.is_graded() { links::play(&attempt.puzzle()) } else { links::puzzle(origin) };
    let content = words::result(
        &win,
        attempt.puzzle().size().into(),
        &records,
        today,
        &location::link_to(&link),
    );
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
                <CopyButton label="Share result" class={classes!((!is_journey).then_some("primary"))} shares=true {content} />
                if let Some((label, next)) = onward {
                    <a class={classes!("button", is_journey.then_some("primary"))} href={links::puzzle(next)}>{text(label)}</a>
                } else {
                    <Button label="Another" on_press={on_another} />
                }
            </div>
            if tells_safari { <p class="muted tip">{words::HOME_SCREEN}</p> }
        </>
    }
}

use queens_saves::{Kind, Origin, Store};
use queens_shell::use_saved;
use queens_ui::{controls::Teaser, hooks::use_today};
use yew::prelude::*;

use super::preview::use_preview;
use crate::puzzles::{link::PuzzlesLink, words};

/// A small card for the first of today's puzzles that is still to be solved.
#[component]
pub fn Today() -> Html {
    let (today, records) = (use_today(), use_saved(Store::records));
    let kind = records.left_on(today).unwrap_or(Kind::Regions);
    let origin = Origin::daily(kind, today);
    let attempt = use_saved(move |store| store.attempt(origin));
    let standing = words::standing(origin, attempt.as_deref(), records.of(origin));
    // Only a picture is missing if this fails, which must not disturb the game.
    let position = use_preview(origin).position;
    html! {
        <Teaser
            class={classes!("today", (records.streak(today) > 0).then_some("streak"))}
            href={PuzzlesLink::Daily(kind, None).to_string()}
            {position}
            title="Today’s puzzle"
            detail={words::with_streak(standing, records.streak(today))}
        />
    }
}

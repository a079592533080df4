use queens_saves::{Kind, Origin, Store};
use queens_shell::use_saved;
use queens_ui::{controls::Teaser, hooks::use_today};
use yew::prelude::*;

use super::preview::use_preview;
use crate::puzzles::{
    link::PuzzlesLink,
    model::{outcome, streak::Streak},
    words,
};

/// A small card for the first of today's puzzles that is still to be solved, or for yesterday's if
/// that would save the streak.
#[component]
pub fn Today() -> Html {
    let (today, records) = (use_today(), use_saved(Store::records));
    let kind = records.left_on(today).unwrap_or(Kind::Regions);
    let rescue = use_saved(move |store| Streak::on(today, store).rescue);
    let origin = rescue.map_or(Origin::daily(kind, today), |(origin, _)| origin);
    let attempt = use_saved(move |store| store.attempt(origin));
    let win = use_saved(move |store| outcome::standing(origin, store));
    let standing = words::standing(origin, attempt.as_deref(), win);
    // Only a picture is missing if this fails, which must not disturb the game.
    let position = use_preview(origin).position;
    let days = records.streak(today);
    let (link, title, detail) = match rescue {
        Some((_, days)) => (PuzzlesLink::Puzzle(origin), words::YESTERDAYS, words::rescue(days)),
        None => {
            (PuzzlesLink::Daily(kind, None), "Today’s puzzle", words::with_streak(standing, days))
        }
    };
    let class = classes!("today", (days > 0 || rescue.is_some()).then_some("streak"));
    html! { <Teaser {class} href={link.to_string()} {position} {title} {detail} /> }
}

//! The message under the board, with whatever can be done about it.

use queens_shell::store;
use queens_ui::{
    board::model::Gestures,
    browser::page,
    controls::{Status, text},
    tasks::WorkerFailure,
    words::Message,
};
use yew::prelude::*;

use super::{hook::use_live_table, offers::offers, settings::use_look};
use crate::table::{
    TableHandle,
    model::{Mode, Session, Table},
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handle: TableHandle,
    pub intro: Message,
    pub gestures: Gestures,
    /// Whether the player has yet to make a cross.
    pub teaches_crossing: bool,
    pub children: Html,
}

#[component]
pub fn Card(
    &Props { ref handle, ref intro, gestures, teaches_crossing, ref children }: &Props,
) -> Html {
    let (table, look) = (&use_live_table(&handle.runner), use_look());
    let (mode, message) =
        (table.mode(), words::message(table, intro.clone(), look, &store().collection.get()));
    let long_search = handle.searched.map(|_| words::search::long_search(table.position()));
    let detail = match mode {
        Mode::Asking(_) | Mode::Planning if handle.retry.is_some() => "",
        Mode::Asking(_) | Mode::Planning if handle.is_loading => words::search::LOADING,
        _ => long_search.as_ref().unwrap_or(&message.detail),
    };
    let is_awaited = matches!(table.session(), Session::Awaited(_)) && handle.retry.is_none();
    let is_touched = *use_memo((), |()| page::is_touched());
    let tip = match mode {
        Mode::Teaching(lesson) if lesson.awaits_move() => {
            Some(words::gestures::how_to_answer(&lesson.exercise.step, gestures, is_touched))
        }
        Mode::Playing(_)
            if table.is_open()
                && !table.session().is_free()
                && (teaches_crossing || gestures == Gestures::Marking) =>
        {
            Some(words::gestures::how_to_cross(gestures, is_touched))
        }
        _ => None,
    };
    let has_steps = matches!(mode, Mode::Hinting(advice) if advice.trial().is_some() && advice.trials.len() > 1);
    html! {
        <div class={classes!("message", card_kind(table), has_steps.then_some("stepping"))}>
            <Status busy={handle.is_busy || is_awaited}>
                <p class="headline message-headline">{text(&message.headline)}</p>
                <p class="message-detail">{text(detail)}</p>
                <p class="unseen">{text(&message.spoken)}</p>
            </Status>
            if let Some(tip) = tip { <p class="how-to">{text(tip)}</p> }
            // Outside the status, so that a screen reader is not flooded.
            if let Some(tried) = handle.searched {
                <p class="muted searched">{text(words::search::positions_tried(tried))}</p>
            } else if let (Some(tried), Mode::Playing(_)) = (handle.counted, mode) {
                <span class="tally late">{text(words::search::insight_tried(tried))}</span>
            }
            if let Some(on_retry) = &handle.retry {
                <WorkerFailure {on_retry} />
            } else {
                {offers(table, handle).unwrap_or_else(|| children.clone())}
            }
        </div>
    }
}

/// `None` is a plain sentence, with no card around it.
pub fn card_kind(table: &Table) -> Option<&'static str> {
    match table.mode() {
        Mode::Playing(_) if table.session().pencilled().is_some() => Some("pencil"),
        Mode::Playing(_) => table.position().is_solved().then_some("won"),
        Mode::Asking(_) | Mode::Hinting(_) | Mode::Teaching(_) => Some("hint"),
        Mode::Planning | Mode::Solving(_) => Some("solving"),
        Mode::Paused => None,
    }
}

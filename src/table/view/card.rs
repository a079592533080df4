//! The message under the board, with whatever can be done about it.

use queens_shell::store;
use queens_ui::{
    controls::{Button, Status, text},
    hooks::use_options,
    tasks::WorkerFailure,
    words::Message,
};
use yew::prelude::*;

use super::hook::use_live_table;
use crate::table::{
    TableHandle,
    model::{Action, Depth, Mode, Session},
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handle: TableHandle,
    pub intro: Message,
    pub children: Html,
}

#[component]
pub fn Card(Props { handle, intro, children }: &Props) -> Html {
    let (table, shade) = (&use_live_table(&handle.runner), use_options().shade.is_on);
    let (mode, message) =
        (table.mode(), words::message(table, intro.clone(), shade, &store().collection.get()));
    let look = match mode {
        Mode::Playing(_) if table.session().pencilled().is_some() => Some("pencil"),
        Mode::Playing(_) => table.position().is_solved().then_some("won"),
        Mode::Asking(_) | Mode::Hinting(_) | Mode::Teaching(_) => Some("hint"),
        Mode::Planning | Mode::Solving(_) => Some("solving"),
    };
    let long_search = handle.searched.map(|_| words::hints::long_search(table.position()));
    let detail = match mode {
        Mode::Asking(_) | Mode::Planning if handle.retry.is_some() => "",
        Mode::Asking(_) | Mode::Planning if handle.is_loading => words::hints::LOADING,
        _ => long_search.as_ref().unwrap_or(&message.detail),
    };
    let is_awaited = matches!(table.session(), Session::Awaited(_)) && handle.retry.is_none();
    let stop = html! { <Button label="Stop" class="small" shortcut="Esc" on_press={handle.send(Action::Stop)} /> };
    html! {
        <div class={classes!("say", look)}>
            <Status busy={handle.is_busy || is_awaited}>
                <p class="headline say-headline">{text(&message.headline)}</p>
                <p class="message">{text(detail)}</p>
                <p class="unseen">{text(&message.spoken)}</p>
            </Status>
            // Outside the status, so that a screen reader is not flooded.
            if let Some(tried) = handle.searched {
                <p class="muted searched">{text(words::hints::positions_tried(tried))}</p>
            } else if let (Some(tried), Mode::Playing(_)) = (handle.counted, mode) {
                <span class="tally late">{text(words::hints::insight_tried(tried))}</span>
            }
            if let Some(on_retry) = &handle.retry {
                <WorkerFailure {on_retry} />
            } else if let Mode::Solving(solving) = mode {
                <div key="solver" class="actions fresh">
                    <Button
                        label={if solving.paused { "Resume" } else { "Pause" }}
                        class="small"
                        shortcut="P"
                        on_press={handle.send(Action::PauseOrResume)}
                    />
                    <Button label="Skip to end" class="small" on_press={handle.send(Action::SkipToEnd)} />
                    {stop}
                    <span class="tally">{text(words::tried(solving))}</span>
                </div>
            } else if let Mode::Asking(_) | Mode::Planning = mode {
                <div key="search" class="offer late">{stop}</div>
            } else if let Mode::Hinting(advice) = mode {
                <div key="hint" class="offer">
                    if advice.offer().is_some() {
                        <Button label="Apply hint" class="primary" shortcut="A" on_press={handle.send(Action::ApplyHint)} />
                    } else if advice.has_move() {
                        <p class="muted">{text(words::hints::again(advice.depth == Depth::Nudge))}</p>
                    }
                </div>
            } else if let Mode::Teaching(_) = mode {
                <div key="lesson" class="offer">
                    <Button label="Got it" class="primary" shortcut="A" on_press={handle.send(Action::ApplyHint)} />
                </div>
            } else if table.session().pencilled().is_some() {
                <div key="pencil" class="actions">
                    <Button label="Keep" icon="check" class="small" on_press={handle.send(Action::KeepPencilled)} />
                    <Button label="Wipe" icon="clear" class="small" on_press={handle.send(Action::WipePencilled)} />
                </div>
            } else {
                {children.clone()}
            }
        </div>
    }
}

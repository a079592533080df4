//! The buttons under the message, for whatever the table is doing.

use queens_ui::controls::{Button, text};
use yew::prelude::*;

use super::hook::TableHandle;
use crate::table::{
    model::{Action, LastEvent, Mode, Table},
    words,
};

/// `None` leaves the place to the screen.
pub fn offers(table: &Table, handle: &TableHandle) -> Option<Html> {
    let button = |label: &'static str, class: &'static str, action| {
        html! { <Button {label} {class} on_press={handle.send(action)} /> }
    };
    let stop = || html! { <Button label="Stop" class="small" shortcut="Esc" on_press={handle.send(Action::Stop)} /> };
    let apply = |class: &'static str| html! { <Button label="Apply hint" {class} shortcut="A" on_press={handle.send(Action::ApplyHint)} /> };
    Some(match table.mode() {
        Mode::Solving(solving) => html! {
            <div key="solver" class="actions fresh">
                <Button label={if solving.paused { "Resume" } else { "Pause" }} class="small" shortcut="P" on_press={handle.send(Action::PauseOrResume)} />
                {button("Skip to end", "small", Action::SkipToEnd)}
                {stop()}
                <span class="tally">{text(words::tried(solving))}</span>
            </div>
        },
        Mode::Asking(_) | Mode::Planning => {
            html! { <div key="search" class="offer late">{stop()}</div> }
        }
        Mode::Hinting(advice) if advice.trial().is_some() && advice.trials.len() > 1 => html! {
            <div key="steps" class="actions step-buttons">
                {button(if advice.is_at_last_step() { "Again" } else { "Then…" }, if advice.is_at_last_step() { "small" } else { "small primary" }, Action::NextStep)}
                {apply(if advice.is_at_last_step() { "small primary" } else { "small" })}
            </div>
        },
        Mode::Hinting(advice) => html! {
            <div key="hint" class="offer">
                if advice.offer().is_some() {
                    {apply("primary")}
                } else if advice.remedy().is_some() {
                    <p class="muted">{words::hints::AGAIN}</p>
                }
            </div>
        },
        Mode::Teaching(lesson) if lesson.awaits_move() => {
            html! {
                <div key="move" class="offer fresh">
                    {button("Skip", "plain", Action::Stop)}
                    if lesson.exercise.step.queen().is_none() && !lesson.crossed.is_empty() {
                        {button("Check", "small fresh", Action::Confirm)}
                    }
                    </div>
            }
        }
        Mode::Teaching(lesson) => html! {
            <div key="lesson" class="offer">{button(if lesson.rules.is_empty() { "Then…" } else { "Next" }, "primary", Action::NextStep)}</div>
        },
        Mode::Paused => html! {},
        Mode::Playing(_) if table.session().pencilled().is_some() => html! {
            <div key="pencil" class="actions">
                <Button label="Keep" icon="check" class="small" on_press={handle.send(Action::KeepPencilled)} />
                <Button label="Wipe" icon="clear" class="small" on_press={handle.send(Action::WipePencilled)} />
                if let Some(queen) = table.session().refuted_queen() {
                    <Button label={words::refute(queen)} class="small primary fresh" on_press={handle.send(Action::RefuteTrial)} />
                }
            </div>
        },
        Mode::Playing(LastEvent::Wiped { .. }) => html! {
            <div key="wiped" class="actions fresh">{button("Bring the trial back", "small", Action::Undo)}</div>
        },
        Mode::Playing(_) => return None,
    })
}

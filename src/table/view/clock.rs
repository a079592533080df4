use std::rc::Rc;

use queens_ui::{
    controls::{Button, verbatim},
    hooks::use_ticks,
    words,
};
use yew::prelude::*;

use super::hook::TableHandle;
use crate::table::model::{Action, Mode, Table};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handle: TableHandle,
}

/// A puzzle's time. As it runs it redraws only itself, once a second.
#[component]
pub fn Clock(Props { handle }: &Props) -> Html {
    let (runner, redraw) = (handle.runner.clone(), use_force_update());
    let seconds =
        |table: Rc<Table>| table.session().attempt().map_or(0, |it| it.milliseconds / 1000);
    let shown = seconds(runner.table());
    use_ticks(
        true,
        500,
        Callback::from(move |()| {
            runner.tell_time();
            if seconds(runner.table()) != shown {
                redraw.force_update();
            }
        }),
    );
    let is_paused = *handle.table.mode() == Mode::Paused;
    let (label, icon) = if is_paused { ("Resume", "play") } else { ("Pause", "pause") };
    let is_running =
        handle.table.is_open() && handle.table.session().attempt().is_some_and(|it| !it.won);
    html! {
        <span class="pill clock">
            <span role="timer" aria-label="Time">{verbatim(words::clock(shown))}</span>
            if is_running || is_paused { <Button {label} {icon} class="round" shortcut="P" on_press={handle.send(Action::PauseOrResume)} /> }
        </span>
    }
}

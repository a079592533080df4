//! A table's board, status and controls.

use std::rc::Rc;

use queens_engine::game::Collection;
use yew::prelude::*;

use super::{
    board::Board,
    controls::{Button, Checkbox, Status, WorkerFailure},
    dialog::Dialog,
    help::Help,
    share::Share,
    shortcuts::use_shortcuts,
    text::text,
};
use crate::{
    model::table::{Action, Mode, Rung, Sitting, scene},
    platform::page,
    runner::Seat,
    words,
};

/// Larger boards have squares too small for a fingertip on a phone.
const LARGEST_UNZOOMED: u8 = 9;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seat: Seat,
    pub collection: Rc<Collection>,
    pub threats: bool,
    pub on_threats: Callback<bool>,
    pub on_insight: Callback<bool>,
    /// The address of what Share shares.
    pub link: AttrValue,
    pub heading: Html,
    /// What the status says while there is no move to report.
    pub intro: AttrValue,
    /// The screen's own controls: under the buttons, in the status's corner, and at the end.
    pub setup: Html,
    #[prop_or_default]
    pub corner: Html,
    #[prop_or_default]
    pub footer: Html,
}

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Share,
    Help,
}

fn shortcut(key: &str) -> Option<Action> {
    Some(match key {
        "h" => Action::Hint,
        "a" => Action::ApplyHint,
        "s" => Action::Solve,
        "u" | "ctrl+z" => Action::Undo,
        "r" | "ctrl+y" | "ctrl+shift+z" => Action::Redo,
        "escape" => Action::Stop,
        _ => return None,
    })
}

#[component]
pub fn TableView(props: &Props) -> Html {
    let Props { seat: Seat { table, dispatch, is_busy, retry }, threats, .. } = props;
    let (game, mode, position) = (table.game(), table.mode(), *table.position());
    let (marking, zoomed, sheet) = (use_state(|| false), use_state(|| false), use_state(|| None));
    let (hint_button, solve_button) = (use_node_ref(), use_node_ref());
    let on_intent =
        use_callback(dispatch.clone(), |intent, dispatch| dispatch.emit(Action::Board(intent)));
    let show = use_callback(sheet.setter(), |chosen, sheet| sheet.set(chosen));
    use_shortcuts(shortcut, dispatch.clone());
    use_shortcuts(|key| (key == "?").then_some(Some(Sheet::Help)), show.clone());
    use_focus_after(mode.offer().is_some() || retry.is_some(), &hint_button);
    use_focus_after(mode.is_solving(), &solve_button);

    let send = |action: Action| dispatch.reform(move |()| action.clone());
    let flip = |state: &UseStateHandle<bool>| {
        let state = state.clone();
        Callback::from(move |()| state.set(!*state))
    };
    let is_awaited = matches!(table.sitting(), Sitting::Awaited(_));
    let is_open = !position.is_solved() && !is_awaited;
    let is_touched = !(position.queens() | game.crosses()).is_empty();
    let can_zoom = position.size().get() > LARGEST_UNZOOMED;
    let hint_class = match mode.rung() {
        Some(Rung::Nudge) => "hint primary rung-1",
        Some(Rung::Reason) => "hint primary rung-2",
        Some(Rung::Offer) => "hint rung-3",
        None => "hint primary",
    };
    let is_puzzle = table.sitting().attempt().is_some();
    html! {
        <div class="table">
            <div class="heading">{props.heading.clone()}</div>
            <div class={classes!("card", position.is_solved().then_some("won"))}>
                <Status busy={*is_busy || is_awaited}>
                    <p class="headline">{text(words::table::headline(table))}</p>
                    <p class="message">{text(words::table::message(table, &props.intro, *threats, &props.collection))}</p>
                </Status>
                if let Some(on_retry) = retry {
                    <WorkerFailure {on_retry} />
                } else if let Mode::Solving(solving) = mode {
                    <div class="transport">
                        <Button label={if solving.paused { "Resume" } else { "Pause" }} class="small" on_press={send(Action::PauseOrResume)} />
                        <Button label="Skip to end" class="small" on_press={send(Action::SkipToEnd)} />
                        <Button label="Stop" class="small" on_press={send(Action::Stop)} />
                        <span class="tally">{text(words::table::tried(solving))}</span>
                    </div>
                } else if matches!(mode, Mode::Asking(_) | Mode::Planning) {
                    <p class="transport late"><Button label="Stop" class="small" on_press={send(Action::Stop)} /></p>
                }
                {props.corner.clone()}
            </div>
            <Board scene={scene(table, *threats)} zoomed={*zoomed && can_zoom} marking={*marking} {on_intent} />
            <div class="panel">
                <div class="actions">
                    <Button label="Hint" class={hint_class} shortcut="H" enabled={is_open} node={hint_button} on_press={send(Action::Hint)} />
                    if mode.offer().is_some() {
                        <Button label="Apply hint" class="apply primary" shortcut="A" on_press={send(Action::ApplyHint)} />
                    }
                    <Button label="Solve" shortcut="S" enabled={is_open} node={solve_button} on_press={send(Action::Solve)} />
                </div>
                <div class="tools">
                    <Button label="Undo" icon="undo" shortcut="U" enabled={game.can_undo() || mode.is_solving()} on_press={send(Action::Undo)} />
                    <Button label="Redo" icon="redo" shortcut="R" enabled={game.can_redo()} on_press={send(Action::Redo)} />
                    <Button label="Clear" icon="clear" enabled={is_touched || mode.is_solving()} on_press={send(Action::Clear)} />
                    <Button label="Mark" icon="cross" pressed={*marking} on_press={flip(&marking)} />
                    <Button label="Share" icon="share" on_press={show.reform(|()| Some(Sheet::Share))} />
                    if can_zoom {
                        <Button label="Zoom" icon="zoom" pressed={*zoomed} on_press={flip(&zoomed)} />
                    }
                </div>
                {props.setup.clone()}
                <div class="options">
                    <Checkbox label="Show attacked and safe squares" checked={*threats} on_change={&props.on_threats} />
                    <Checkbox label="Insight: count the ways to finish" checked={table.wants_insight()} on_change={&props.on_insight} />
                    <div class="row">
                        <Button label="Help" class="plain" shortcut="?" on_press={show.reform(|()| Some(Sheet::Help))} />
                        <Button label="Watch the search from here" class="plain" on_press={send(Action::Watch)} />
                    </div>
                </div>
                {props.footer.clone()}
            </div>
            if *sheet == Some(Sheet::Help) {
                <Dialog title="Rules and shortcuts" on_close={show.reform(|()| None)}><Help /></Dialog>
            }
            if *sheet == Some(Sheet::Share) {
                <Dialog title={if is_puzzle { "Share this puzzle" } else { "Share this board" }} on_close={show.reform(|()| None)}>
                    <Share position={if is_puzzle { position.cleared() } else { position }} link={&props.link} />
                </Dialog>
            }
        </div>
    }
}

/// When some buttons that were `shown` go away with the focus, gives it to `heir`.
#[hook]
fn use_focus_after(shown: bool, heir: &NodeRef) {
    let heir = heir.clone();
    use_effect_with(shown, move |&shown| {
        move || {
            if shown {
                page::rescue_focus(&heir);
            }
        }
    });
}

//! A table as the player sees it: the board, the tray, one message and one row of tools.

mod arrivals;
mod board;
mod card;
mod clock;
mod help;
mod hook;
mod keys;
mod offers;
mod pan;
mod runner;
mod saving;
mod settings;
mod share;
mod tools;
mod tray;

use board::LiveBoard;
use card::Card;
use pan::pan_buttons;
use queens_shell::{store, use_saved};
use queens_ui::{
    browser::page,
    controls::{Button, Icon},
    hooks::use_shortcuts,
    words::Message,
};
use tools::Tools;
use tray::Tray;
use yew::prelude::*;

use super::model::{Action, Look, Mode, scene};

pub use arrivals::{replay_first_taps, take_over, visit};
pub use clock::Clock;
pub use hook::{TableHandle, use_table};
pub use saving::{at_puzzle, free_play};
pub use share::Share;

/// Larger boards have squares too small for a fingertip on a phone.
const LARGEST_UNZOOMED: u8 = 9;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handle: TableHandle,
    /// What is said while nothing else is going on.
    pub intro: Message,
    #[prop_or_default]
    pub class: Classes,
    pub title: Html,
    /// Beside the title.
    pub pill: Html,
    /// The screen's part of the card, while there is no hint and no solver.
    pub next: Html,
    /// The screen's controls behind "More".
    pub menu: Html,
    /// Whatever else the screen has to show.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn TableView(props: &Props) -> Html {
    let TableHandle { table, dispatch, .. } = &props.handle;
    let (marking, zoomed) = (use_state(|| false), use_state(|| false));

    let on_marking = use_callback(marking.setter(), |is_on, marking| marking.set(is_on));
    let is_free = table.session().is_free();
    use_shortcuts(move |key| keys::meaning(key, is_free), dispatch.clone());

    let (hint_button, solve_button) = (use_node_ref(), use_node_ref());
    let (frame, settings) = (use_node_ref(), *use_saved(|store| store.puzzle_settings.get()));
    let gestures = settings::gestures(settings, is_free, *marking);
    use_effect_with(table.has_crossed() && !is_free, |&has_crossed| {
        store().puzzle_settings.update(|settings| settings.has_crossed |= has_crossed);
    });
    let has_buttons = table.mode().offer().is_some()
        || matches!(table.mode(), Mode::Teaching(_))
        || props.handle.retry.is_some()
        || table.position().is_solved()
        || table.session().pencilled().is_some();
    use_focus_after(table.mode().is_solving(), if is_free { &solve_button } else { &hint_button });
    use_focus_after(has_buttons, &hint_button);
    let (is_paused, cover) = (*table.mode() == Mode::Paused, use_node_ref());
    use_focus_after(!is_paused, &cover);
    use_focus_after(is_paused, &hint_button);

    let shown = scene(table, Look { threats: false, lettered: false }).position;
    let (size, placed) = (shown.size(), shown.all_queens().len());
    let can_zoom = size.get() > LARGEST_UNZOOMED;
    let is_zoomed = *zoomed && can_zoom;
    html! {
        <div class={classes!("table", props.class.clone(), table.position().is_solved().then_some("over"))}>
            <div class="heading table-heading">
                {props.title.clone()}
                if can_zoom {
                    <Button label="Zoom" icon="zoom" class="round zoom" pressed={is_zoomed} on_press={move |()| zoomed.set(!is_zoomed)} />
                }
                {props.pill.clone()}
            </div>
            if is_paused {
                <button ref={cover} class="cover" aria-label="Show the board" onclick={dispatch.reform(|_| Action::PauseOrResume)}><Icon name="play" /></button>
            } else {
                <LiveBoard runner={&props.handle.runner} zoomed={is_zoomed} {gestures} frame={&frame} />
            }
            if is_zoomed && !is_free && table.is_open() { {pan_buttons(&frame)} } else { <Tray {size} {placed} /> }
            <Card handle={props.handle.clone()} intro={props.intro.clone()} {gestures} teaches_crossing={!(is_free || settings.has_crossed)}>{props.next.clone()}</Card>
            <Tools handle={props.handle.clone()} marking={*marking} {on_marking} {hint_button} {solve_button}>
                {props.menu.clone()}
            </Tools>
            {props.children.clone()}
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

//! A table as the player sees it: the board, the tray, one message and one row of tools.

mod arrivals;
mod board;
mod card;
mod clock;
mod help;
mod hook;
mod keys;
mod runner;
mod saving;
mod share;
mod tools;
mod tray;

use board::LiveBoard;
use card::Card;
use queens_ui::{browser::page, controls::Button, hooks::use_shortcuts, words::Message};
use tools::Tools;
use tray::Tray;
use yew::prelude::*;

use super::model::scene;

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
    let has_buttons = table.mode().offer().is_some()
        || props.handle.retry.is_some()
        || table.position().is_solved()
        || table.session().pencilled().is_some();
    use_focus_after(table.mode().is_solving(), if is_free { &solve_button } else { &hint_button });
    use_focus_after(has_buttons, &hint_button);

    let shown = scene(table, false).position;
    let (size, placed) = (shown.size(), shown.all_queens().len());
    let (can_zoom, is_zoomed) = (size.get() > LARGEST_UNZOOMED, *zoomed);
    html! {
        <div class={classes!("table", props.class.clone(), table.position().is_solved().then_some("over"))}>
            <div class="heading table-heading">
                {props.title.clone()}
                if can_zoom {
                    <Button label="Zoom" icon="zoom" class="round zoom" pressed={is_zoomed} on_press={move |()| zoomed.set(!is_zoomed)} />
                }
                {props.pill.clone()}
            </div>
            <LiveBoard runner={&props.handle.runner} zoomed={is_zoomed && can_zoom} marking={*marking} />
            <Tray {size} {placed} />
            <Card handle={props.handle.clone()} intro={props.intro.clone()}>{props.next.clone()}</Card>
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

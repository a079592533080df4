//! A table as the player sees it: the board, the tray, one message and one row of tools.

mod card;
mod help;
mod hook;
mod keys;
mod saving;
mod share;
mod tools;
mod tray;

use card::Card;
pub use hook::{TableHandle, use_table};
use queens_ui::{
    board::Board,
    browser::page,
    controls::Button,
    hooks::{use_options, use_shortcuts},
    words::Message,
};
pub use saving::{at_puzzle, free_play, take_over, visit};
pub use share::Share;
use tools::Tools;
use tray::Tray;
use yew::prelude::*;

use super::model::{Action, scene};

/// Larger boards have squares too small for a fingertip on a phone.
const LARGEST_UNZOOMED: u8 = 9;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handle: TableHandle,
    pub message: Message,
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
    let (options, marking, zoomed) = (use_options(), use_state(|| false), use_state(|| false));
    let on_intent =
        use_callback(dispatch.clone(), |intent, dispatch| dispatch.emit(Action::Board(intent)));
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

    let scene = scene(table, options.shade.is_on);
    let (size, placed) = (scene.position.size(), scene.position.all_queens().len());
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
            <Board {scene} zoomed={is_zoomed && can_zoom} marking={*marking} letter_keys={options.letter_keys.is_on} {on_intent} />
            <Tray {size} {placed} />
            <Card handle={props.handle.clone()} message={props.message.clone()}>{props.next.clone()}</Card>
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

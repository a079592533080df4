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

mod settings;
mod share;
mod strip;
mod study;
mod tools;
mod tray;

use board::LiveBoard;
use card::{Card, card_kind};
use pan::pan_buttons;
use queens_shell::{store, use_saved};
use queens_ui::{
    controls::{Button, Icon},
    hooks::{use_focus_after, use_shortcuts},
    words::Message,
};
use tools::Tools;
use tray::Tray;
use yew::prelude::*;

use super::model::{Action, Mode};

pub use arrivals::{replay_first_taps, take_over, visit};
pub use clock::Clock;
pub use hook::{TableHandle, use_table};

pub use settings::{gestures, use_look};
pub use share::Share;
pub use strip::Strip;
pub use study::{Study, puzzle_title, way_home};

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
    let gestures = gestures(settings, is_free, *marking);
    use_effect_with(table.has_crossed() && !is_free, |&has_crossed| {
        store().puzzle_settings.update(|settings| settings.has_crossed |= has_crossed);
    });
    let (mode, cover) = (table.mode(), use_node_ref());
    let (is_paused, is_teaching) = (*mode == Mode::Paused, matches!(mode, Mode::Teaching(_)));
    let is_solved = table.position().is_solved();
    // Hint is help, so it gets the focus only from a hint's own buttons.
    let has_buttons =
        is_paused || is_teaching || is_solved || table.session().pencilled().is_some();
    use_focus_after(mode.offer().is_some() || props.handle.retry.is_some(), &hint_button);
    use_focus_after(mode.is_solving(), if is_free { &solve_button } else { &frame });
    use_focus_after(has_buttons, &frame);
    use_focus_after(!is_paused, &cover);

    let shown = table.shown_position();
    let (size, placed) = (shown.size(), shown.all_queens().len());
    let can_zoom = size.get() > LARGEST_UNZOOMED;
    let is_zoomed = *zoomed && can_zoom;
    let leads = is_solved || is_teaching || mode.is_solving();
    html! {
        <div class={classes!("table", props.class.clone(), card_kind(table).map(|_| "has-card"), leads.then_some("card-leads"))}>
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

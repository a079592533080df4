use std::rc::Rc;

use queens_ui::{board::Board, hooks::use_options};
use yew::prelude::*;

use super::{hook::use_live_table, runner::Runner};
use crate::table::model::{Action, scene};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub runner: Rc<Runner>,
    pub zoomed: bool,
    pub marking: bool,
}

/// The table's board.
#[component]
pub fn LiveBoard(&Props { ref runner, zoomed, marking }: &Props) -> Html {
    let (table, options) = (use_live_table(runner), use_options());
    let on_intent =
        use_callback(runner.clone(), |intent, runner| runner.dispatch(Action::Board(intent)));
    let scene = Rc::new(scene(&table, options.shade.is_on));
    html! { <Board {scene} {zoomed} {marking} letter_keys={options.letter_keys.is_on} {on_intent} /> }
}

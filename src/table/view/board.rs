use std::rc::Rc;

use queens_ui::{
    board::{Board, model::Gestures},
    hooks::use_options,
};
use yew::prelude::*;

use super::{hook::use_live_table, runner::Runner, settings::use_look};
use crate::table::model::{Action, scene};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub runner: Rc<Runner>,
    pub zoomed: bool,
    pub gestures: Gestures,
    pub frame: NodeRef,
}

/// The table's board.
#[component]
pub fn LiveBoard(&Props { ref runner, zoomed, gestures, ref frame }: &Props) -> Html {
    let (table, options, look) = (use_live_table(runner), use_options(), use_look());
    let on_intent =
        use_callback(runner.clone(), |intent, runner| runner.dispatch(Action::Board(intent)));
    let scene = Rc::new(scene(&table, look));
    html! { <Board {scene} {zoomed} {gestures} {frame} letter_keys={options.letter_keys.is_on} {on_intent} /> }
}

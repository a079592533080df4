//! Min-conflicts on a very large board.

use yew::prelude::*;

use crate::route::LargeBoard;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: LargeBoard,
}

#[component]
pub fn Large(_: &Props) -> Html {
    html! {}
}

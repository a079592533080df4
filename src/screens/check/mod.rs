//! Check my program.

use queens_engine::board::Size;
use yew::prelude::*;

use crate::model::annex::Request;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: Option<Size>,
    /// The saved speed, in steps a second.
    pub speed: u32,
    pub on_request: Callback<Request>,
}

#[component]
pub fn Check(_: &Props) -> Html {
    html! {}
}

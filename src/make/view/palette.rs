use queens_engine::make::Drawing;
use queens_ui::words::capitalised;
use yew::prelude::*;

use super::tools::icon;
use crate::make::model::{Draft, letter};

const ERASER: &str = "M9 19 4 14 14 4l6 6-9 9zm-1-9 6 6m-3 3h9";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: Draft,
    pub brush: Option<u8>,
    pub lettered: bool,
    pub on_choose: Callback<Option<u8>>,
}

/// Every colour, and the eraser. A colour that is on the board has a dot.
#[component]
pub fn Palette(Props { draft, brush, lettered, on_choose }: &Props) -> Html {
    let choice = |region: Option<u8>| {
        let name = region.map_or("eraser", |region| draft.colour(region).name());
        let is_used = draft.drawing.used().any(|used| Some(used) == region);
        html! {
            <label class={classes!("paint", is_used.then_some("paint-used"))} style={region.map(|_| format!("--paint:var(--{name})"))} title={capitalised(name.into())}>
                // A click, since choosing the same colour again also puts Lock down.
                <input type="radio" name="paint" aria-label={capitalised(name.into())} checked={region == *brush} onclick={on_choose.reform(move |_| region)} />
                if let Some(region) = region {
                    if *lettered { <b aria-hidden="true" translate="no">{letter(region)}</b> }
                } else {
                    {icon(ERASER)}
                }
            </label>
        }
    };
    html! {
        <div class="palette" role="radiogroup" aria-label="Colour">
            {for (0..Drawing::REGIONS).map(Some).chain([None]).map(choice)}
        </div>
    }
}

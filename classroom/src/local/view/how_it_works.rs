//! "How it works", under the first view.

use queens_ui::controls::KeyList;
use yew::prelude::*;

use crate::{
    common::WHICH_KEYS,
    local::{link::LargeBoard, words::how_it_works},
};

#[component]
pub fn HowItWorks() -> Html {
    let million = LargeBoard { queens: 1_000_000, seed: 1 };
    html! {
        <div class="how-it-works prose">
            <h2>{"How it works"}</h2>
            for paragraph in how_it_works::INTRODUCTION { <p>{paragraph}</p> }
            <h3>{"The five methods"}</h3>
            for (name, meaning) in how_it_works::METHODS { <p><b>{name}</b>{" "}{meaning}</p> }
            <h3>{"What it gives up, and gains"}</h3>
            <p>{how_it_works::SCALE}</p>
            <p><a class="button primary" href={million.to_string()}>{how_it_works::MILLION}</a></p>
            <details class="for-keys"><summary>{WHICH_KEYS}</summary><KeyList keys={how_it_works::KEYS} /></details>
        </div>
    }
}

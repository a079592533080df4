//! "How it works", under the first view.

use queens_ui::controls::KeyList;
use yew::prelude::*;

use crate::{
    route::{LargeBoard, Route},
    words::{local::lesson, watch::lesson::WHICH_KEYS},
};

#[component]
pub fn Lesson() -> Html {
    let million = Route::Large(LargeBoard { queens: 1_000_000, seed: 1 });
    html! {
        <div class="lesson prose">
            <h2>{"How it works"}</h2>
            for paragraph in lesson::INTRODUCTION { <p>{paragraph}</p> }
            <h3>{"The five methods"}</h3>
            for (name, meaning) in lesson::METHODS { <p><b>{name}</b>{" "}{meaning}</p> }
            <h3>{"What it gives up, and gains"}</h3>
            <p>{lesson::SCALE}</p>
            <p><a class="button primary" href={million.to_string()}>{lesson::MILLION}</a></p>
            <details><summary>{WHICH_KEYS}</summary><KeyList keys={lesson::KEYS} /></details>
        </div>
    }
}

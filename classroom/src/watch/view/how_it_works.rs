//! "How it works", under the first view.

use std::num::NonZero;

use queens_engine::board::{Position, Size};
use queens_shell::links;
use queens_ui::{
    browser::{location, page},
    controls::KeyList,
};
use yew::prelude::*;

use crate::{
    common::WHICH_KEYS,
    watch::{
        link::WatchLink,
        words::{self, how_it_works},
    },
};

/// Slow enough to read each sentence.
const STEPS_A_SECOND: u32 = 1;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_open: Callback<WatchLink>,
}

#[component]
pub fn HowItWorks(Props { on_open }: &Props) -> Html {
    let small = Position::empty(Size::new(4).expect("4×4 is a board"));
    let first_lesson = WatchLink { speed: NonZero::new(STEPS_A_SECOND), ..small.into() };
    let href = first_lesson.write(None);
    // A link to the address that is already there leads nowhere.
    let onclick = {
        let (href, on_open) = (href.clone(), on_open.clone());
        move |_| {
            if location::fragment() == href {
                on_open.emit(first_lesson);
                page::scroll_to(0);
            }
        }
    };
    html! {
        <div class="how-it-works prose">
            <h2>{"How it works"}</h2>
            for paragraph in how_it_works::INTRODUCTION { <p>{paragraph}</p> }
            <p><a class="button primary" {href} {onclick}>{how_it_works::FIRST_LESSON}</a></p>
            <h3>{"The steps"}</h3>
            <ol>for step in how_it_works::STEPS { <li>{step}</li> }</ol>
            <h3>{"The two base cases"}</h3>
            for (name, meaning) in how_it_works::BASE_CASES { <p><b>{name}</b>{" "}{meaning}</p> }
            <h3>{"The cost"}</h3>
            <p>{how_it_works::COST}</p>
            <h3>{"Questions"}</h3>
            <details>
                <summary>{how_it_works::HOW_MANY.0}</summary>
                <p>
                    {how_it_works::HOW_MANY.1}{" "}
                    <a href={links::solutions(Size::CLASSIC)}>{how_it_works::SEE_THEM}</a>
                </p>
            </details>
            for (question, answer) in how_it_works::QUESTIONS {
                <details><summary>{question}</summary><p>{answer}</p></details>
            }
            <details class="for-keys"><summary>{WHICH_KEYS}</summary><KeyList keys={words::KEYS} /></details>
        </div>
    }
}

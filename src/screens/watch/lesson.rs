//! "How it works", under the first view.

use std::num::NonZero;

use queens_engine::board::{Position, Size};
use queens_ui::{
    browser::{location, page},
    controls::KeyList,
};
use yew::prelude::*;

use crate::{
    route::{Lecture, Route},
    words::watch::{self, lesson},
};

/// Slow enough to read each sentence.
const STEPS_A_SECOND: u32 = 1;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_open: Callback<Lecture>,
}

#[component]
pub fn Lesson(Props { on_open }: &Props) -> Html {
    let small = Position::empty(Size::new(4).expect("4×4 is a board"));
    let first_lesson = Lecture { speed: NonZero::new(STEPS_A_SECOND), ..small.into() };
    let href = Route::Watch(first_lesson).to_string();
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
        <div class="lesson prose">
            <h2>{"How it works"}</h2>
            for paragraph in lesson::INTRODUCTION { <p>{paragraph}</p> }
            <p><a class="button primary" {href} {onclick}>{lesson::FIRST_LESSON}</a></p>
            <h3>{"The steps"}</h3>
            <ol>for step in lesson::STEPS { <li>{step}</li> }</ol>
            <h3>{"The two base cases"}</h3>
            for (name, meaning) in lesson::BASE_CASES { <p><b>{name}</b>{" "}{meaning}</p> }
            <h3>{"The cost"}</h3>
            <p>{lesson::COST}</p>
            <h3>{"Questions"}</h3>
            <details>
                <summary>{lesson::HOW_MANY.0}</summary>
                <p>
                    {lesson::HOW_MANY.1}{" "}
                    <a href={Route::Solutions(Size::CLASSIC).to_string()}>{lesson::SEE_THEM}</a>
                </p>
            </details>
            for (question, answer) in lesson::QUESTIONS {
                <details><summary>{question}</summary><p>{answer}</p></details>
            }
            <details><summary>{lesson::WHICH_KEYS}</summary><KeyList keys={watch::KEYS} /></details>
        </div>
    }
}

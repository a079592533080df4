use queens_engine::board::{Position, Size};
use yew::prelude::*;

use crate::{
    components::help::KeyList,
    route::Route,
    words::{help, lesson},
};

#[component]
pub fn Lesson() -> Html {
    let small = Position::empty(Size::new(4).expect("4×4 is a board"));
    let first_lesson = Route::Watch { search: small.into(), step: 0, puzzle: None };
    html! {
        <>
            <h2>{"How it works"}</h2>
            for paragraph in lesson::INTRODUCTION { <p>{paragraph}</p> }
            <p><a class="button primary" href={first_lesson.to_string()}>{lesson::FIRST_LESSON}</a></p>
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
            <details><summary>{lesson::WHICH_KEYS}</summary><KeyList keys={help::WATCH_KEYS} /></details>
        </>
    }
}

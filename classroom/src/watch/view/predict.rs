//! What stands in the transport's place during a quiz.

use queens_ui::{
    browser::{location, page},
    controls::{Button, CopyButton, text, words::USE_THE_ADDRESS_BAR},
    hooks::use_shortcuts,
};
use yew::prelude::*;

use super::controller::Lectern;
use crate::watch::{
    link::Lecture,
    model::quiz::{Move, Quiz},
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lectern: Lectern,
    pub quiz: Quiz,
}

#[component]
pub fn QuizBar(Props { lectern, quiz }: &Props) -> Html {
    let (lecture, link) = (lectern.lecture, lectern.link());
    let is_over = quiz.is_over(lectern.playback.borrow().reel().current());
    let backtrack = lectern.on_answer.reform(|()| Move::Backtrack);
    use_shortcuts(|key| (key == "b").then_some(()), backtrack.clone());
    let main = use_node_ref();
    use_effect_with((is_over, main.clone()), |(_, main)| page::rescue_focus(main));
    html! {
        <div class="deck quiz">
            <p class={is_over.then_some("score")}>{text(words::quiz::progress(quiz, is_over))}</p>
            <div class="actions">
                if is_over {
                    <Button key="again" label="Try again" class="primary fresh" node={main} on_press={lectern.on_open.reform(move |()| link)} />
                } else {
                    <Button key="answer" label="Backtrack" icon="undo" class="primary" shortcut="B" node={main} on_press={backtrack} />
                }
                <CopyButton label="Quiz link" class="" content={location::link_to(&link.write(None))} otherwise={USE_THE_ADDRESS_BAR} />
                <Button label="End quiz" on_press={lectern.on_change.reform(move |()| Lecture { quiz: None, ..lecture })} />
            </div>
        </div>
    }
}

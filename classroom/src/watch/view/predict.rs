//! What stands in the transport's place during a quiz.

use queens_ui::{
    browser::{location, page},
    controls::{Button, CopyButton, text, words::USE_THE_ADDRESS_BAR},
    hooks::use_shortcuts,
};
use yew::prelude::*;

use super::controller::Controller;
use crate::watch::{
    link::WatchLink,
    model::quiz::{Move, Quiz},
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub controller: Controller,
    pub quiz: Quiz,
}

#[component]
pub fn QuizBar(Props { controller, quiz }: &Props) -> Html {
    let (link, start) = (controller.link, controller.address());
    let is_over = quiz.is_over(controller.playback.borrow().steps().current());
    let backtrack = controller.on_answer.reform(|()| Move::Backtrack);
    use_shortcuts(|key| (key == "b").then_some(()), backtrack.clone());
    let main = use_node_ref();
    use_effect_with((is_over, main.clone()), |(_, main)| page::rescue_focus(main));
    html! {
        <div class="deck quiz">
            <p class={is_over.then_some("score")}>{text(words::quiz::progress(quiz, is_over))}</p>
            <div class="actions">
                if is_over {
                    <Button key="again" label="Try again" class="primary fresh" node={main} on_press={controller.on_open.reform(move |()| start)} />
                } else {
                    <Button key="answer" label="Backtrack" icon="undo" class="primary" shortcut="B" node={main} on_press={backtrack} />
                }
                <CopyButton label="Quiz link" class="" content={location::link_to(&start.write(None))} otherwise={USE_THE_ADDRESS_BAR} />
                <Button label="End quiz" on_press={controller.on_change.reform(move |()| WatchLink { quiz: None, ..link })} />
            </div>
        </div>
    }
}

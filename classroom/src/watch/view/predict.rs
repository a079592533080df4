//! What stands in the transport's place during a quiz.

use queens_ui::{
    browser::{location, page},
    controls::{Button, CopyButton, text, words::USE_THE_ADDRESS_BAR},
    hooks::use_shortcuts,
};
use yew::prelude::*;

use super::controller::Controller;
use crate::watch::{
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
    let length = quiz.length(&link.search, controller.playback.borrow().steps().current());
    let is_over = quiz.asked == length;
    let backtrack = controller.on_answer.reform(|()| Move::Backtrack);
    use_shortcuts(|key| (key == "b").then_some(()), backtrack.clone());
    // The keys that drive a search would scroll the board off a projector.
    use_shortcuts(|key| matches!(key, " " | "pagedown" | "pageup").then_some(()), Callback::noop());
    // When the main button goes, the focus goes where no key gives an answer or wipes the score.
    let progress = use_node_ref();
    use_effect_with((is_over, progress.clone()), |(_, progress)| {
        let progress = progress.clone();
        move || {
            let scrolled = page::scrolled();
            page::rescue_focus(&progress);
            page::scroll_to(scrolled);
        }
    });
    html! {
        <div class="deck quiz">
            <p ref={progress} tabindex="-1" class={is_over.then_some("score")}>{text(words::quiz::progress(quiz, length))}</p>
            <div class="actions">
                if is_over {
                    <Button key="again" label="Try again" class="primary fresh" on_press={controller.on_open.reform(move |()| start)} />
                } else {
                    <Button key="answer" label="Backtrack" icon="undo" class="primary" shortcut="B" on_press={backtrack} />
                }
                <CopyButton label="Quiz link" class="" content={location::link_to(&start.write(None))} otherwise={USE_THE_ADDRESS_BAR} />
                <Button label="End quiz" on_press={&controller.on_predict} />
            </div>
        </div>
    }
}

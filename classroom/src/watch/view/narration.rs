use queens_ui::{controls::text, playback};
use yew::prelude::*;

use super::controller::Controller;
use crate::watch::{
    model::frames::Stack,
    words::{self, Names},
};

/// The sentence about the step, or about the answer in a quiz.
pub fn narration(controller: &Controller, stack: &Stack) -> Html {
    let (playback, names) = (controller.playback.borrow(), Names::of(&controller.link));
    let trace = playback.steps().current();
    let sentence = match controller.quiz {
        None => {
            html! { <p>{text(words::sentence(&controller.link.search, trace, stack, names))}</p> }
        }
        Some(quiz) => {
            let (headline, rest) = words::quiz::sentence(&quiz, quiz.is_over(trace), names);
            let is_wrong = quiz.last.is_some_and(|marked| marked.mistake.is_some());
            html! { <p><b class={is_wrong.then_some("error")}>{text(headline)}</b>{" "}<span>{text(rest)}</span></p> }
        }
    };
    playback::narration(playback.motion(), sentence)
}

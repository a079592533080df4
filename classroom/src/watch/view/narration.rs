use queens_ui::{controls::text, playback};
use yew::prelude::*;

use super::controller::Controller;
use crate::watch::{
    model::frames::Stack,
    words::{self, Names},
};

/// The sentence about the step, or about a quiz.
pub fn narration(controller: &Controller, stack: &Stack) -> Html {
    let (playback, names) = (controller.playback.borrow(), Names::of(&controller.link));
    let (search, trace) = (&controller.link.search, playback.steps().current());
    let headed = |(headline, rest): (&str, String), is_wrong: bool| {
        html! { <p><b class={is_wrong.then_some("error")}>{text(headline)}</b>{" "}<span>{text(rest)}</span></p> }
    };
    let sentence = match (controller.quiz, controller.left_quiz()) {
        (Some(quiz), _) => headed(
            words::quiz::sentence(&quiz, quiz.is_over(trace), names),
            quiz.last.is_some_and(|marked| marked.mistake.is_some()),
        ),
        (None, Some(left)) => headed(words::quiz::left(&left, left.length(search, trace)), false),
        (None, None) => html! { <p>{text(words::sentence(search, trace, stack, names))}</p> },
    };
    playback::narration(playback.motion(), sentence)
}

use queens_ui::{controls::text, playback};
use yew::prelude::*;

use super::controller::Lectern;
use crate::watch::{
    model::frames::Stack,
    words::{self, Names},
};

/// The sentence about the step, or about the answer in a quiz.
pub fn narration(lectern: &Lectern, stack: &Stack) -> Html {
    let (playback, names) = (lectern.playback.borrow(), Names::of(&lectern.lecture));
    let trace = playback.reel().current();
    let sentence = match lectern.quiz {
        None => {
            html! { <p>{text(words::sentence(&lectern.lecture.search, trace, stack, names))}</p> }
        }
        Some(quiz) => {
            let (headline, rest) = words::quiz::sentence(&quiz, quiz.is_over(trace), names);
            let is_wrong = quiz.last.is_some_and(|marked| marked.mistake.is_some());
            html! { <p><b class={is_wrong.then_some("error")}>{text(headline)}</b>{" "}<span>{text(rest)}</span></p> }
        }
    };
    playback::narration(playback.motion(), sentence)
}

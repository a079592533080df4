use yew::prelude::*;

use super::lectern::Lectern;
use crate::{
    components::{controls::Status, text::text},
    model::{lecture::frames::Stack, playback::Motion},
    words::watch::{self, Names},
};

/// The sentence. In motion it leaves the live region, so a screen reader hears single steps only.
pub fn narration(lectern: &Lectern, stack: &Stack) -> Html {
    let (playback, names) = (lectern.playback.borrow(), Names::of(&lectern.lecture));
    let trace = playback.reel().current();
    let sentence = match lectern.quiz {
        None => {
            html! { <p>{text(watch::sentence(&lectern.lecture.search, trace, stack, names))}</p> }
        }
        Some(quiz) => {
            let (headline, rest) = watch::quiz::sentence(&quiz, quiz.is_over(trace), names);
            let is_wrong = quiz.last.is_some_and(|marked| marked.mistake.is_some());
            html! { <p><b class={is_wrong.then_some("error")}>{text(headline)}</b>{" "}<span>{text(rest)}</span></p> }
        }
    };
    let motion = playback.motion();
    html! {
        <div class="narration">
            <Status busy={matches!(motion, Motion::Seeking(_))}>
                {match motion {
                    Motion::Paused => sentence.clone(),
                    Motion::Seeking(_) => html! { <p>{text(watch::SEEKING)}</p> },
                    Motion::Playing(_) => html! { <p class="unseen">{text(watch::PLAYING)}</p> },
                }}
            </Status>
            if let Motion::Playing(_) = motion { {sentence} }
        </div>
    }
}

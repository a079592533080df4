use yew::prelude::*;

use super::{model::Motion, words};
use crate::controls::{Status, text};

/// A step's sentence. In motion it leaves the live region, so a screen reader hears single steps only.
pub fn narration<T: Copy>(motion: Motion<T>, sentence: Html) -> Html {
    html! {
        <div class="narration">
            <Status busy={matches!(motion, Motion::Seeking(_))}>
                {match motion {
                    Motion::Paused => sentence.clone(),
                    Motion::Seeking(_) => html! { <p>{text(words::SEEKING)}</p> },
                    Motion::Playing(_) => html! { <p class="unseen">{text(words::PLAYING)}</p> },
                }}
            </Status>
            if let Motion::Playing(_) = motion { {sentence} }
        </div>
    }
}

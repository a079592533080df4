use yew::prelude::*;

use super::{controls::Status, text::text};
use crate::{model::playback::Motion, words::watch};

/// A step's sentence. In motion it leaves the live region, so a screen reader hears single steps only.
pub fn narration<T: Copy>(motion: Motion<T>, sentence: Html) -> Html {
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

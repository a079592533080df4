//! The attacking pairs, repair by repair.

use queens_ui::controls::text;
use yew::prelude::*;

use crate::local::words::large as words;

pub fn chart(history: &[u32]) -> Html {
    let (Some(&first), Some(&last), 2..) = (history.first(), history.last(), history.len()) else {
        return html! {};
    };
    let top = history.iter().copied().fold(1, u32::max);
    let steps: String =
        history.iter().zip(1..).map(|(pairs, end)| format!("V{}H{end}", top - pairs)).collect();
    let line = format!("M0 {}{steps}", top - first);
    html! {
        <figure class="fall">
            <svg role="img" aria-label={words::fall(first, last)} viewBox={format!("0 0 {} {top}", history.len())} preserveAspectRatio="none">
                <path class="area" d={format!("{line}V{top}H0Z")} />
                <path class="descent" d={line} />
            </svg>
            <figcaption class="muted">
                {text(words::after_start(first))}
                {text(words::at_end(last))}
            </figcaption>
        </figure>
    }
}

//! The verdict on each size of a text that has several.

use queens_engine::check::{Part, Verdict};
use queens_ui::controls::Button;
use yew::prelude::*;

use crate::check::words::verdict as words;

pub fn sizes(parts: &[Part], shown: usize, on_part: &Callback<usize>) -> Html {
    let icon = |part: &Part| match part.ground.verdict() {
        Verdict::Right => "check",
        Verdict::CannotTell => "help",
        Verdict::Wrong => "cross",
    };
    html! {
        <div class="sizes-judged" role="group" aria-label="Sizes">
            for (index, part) in parts.iter().enumerate() {
                <Button
                    label={words::in_brief(part)}
                    icon={icon(part)}
                    class={classes!("small", (part.ground.verdict() == Verdict::Wrong).then_some("at-fault"))}
                    pressed={index == shown}
                    on_press={on_part.reform(move |()| index)}
                />
            }
        </div>
    }
}

//! The buttons and sliders that move through the search.

use std::fmt::Write;

use queens_engine::trace::Target;
use yew::prelude::*;

use super::{
    Msg, Watch,
    playback::{FLAT_OUT, SPEEDS},
    speed,
};
use crate::{
    components::{
        controls::{Button, send, slider},
        markup::{attributes, element, group, leaf, tag, text},
    },
    words,
};

impl Watch {
    pub(super) fn transport(&self, ctx: &Context<Self>) -> Html {
        let playback = &self.run.playback;
        let (begun, open) = (playback.trace().step() > 0, !playback.trace().is_finished());
        let button =
            |label, icon, key, message| Button::new(label, send(ctx, message)).icon(icon).key(key);
        let (label, icon) =
            if playback.is_paused() { ("Play", "play") } else { ("Pause", "pause") };
        let buttons = [
            button("Restart", "restart", "R", Msg::Go(Target::Step(0))).enabled(begun),
            button("Step back", "back", "←", Msg::StepBack).enabled(begun),
            button(label, icon, "Space", Msg::PlayOrPause).class("primary"),
            button("Step", "step", "→", Msg::Step).enabled(open),
            button("Next backtrack", "undo", "B", Msg::Go(Target::NextBacktrack)).enabled(open),
            button("Next solution", "queen", "S", Msg::Go(Target::NextSolution)).enabled(open),
            button("Skip to end", "end", "E", Msg::Go(Target::End)).enabled(open),
        ];
        let buttons = tag("div", "tools", buttons.into_iter().map(Button::view).collect());
        group("deck", [buttons, self.scrubber(), speed_slider(ctx)])
    }

    fn scrubber(&self) -> Html {
        let playback = &self.run.playback;
        let (step, explored) = (playback.trace().step(), playback.explored());
        let mut ticks = String::new();
        for found in playback.solutions() {
            let _ = write!(ticks, "M{} 0v1", found.step * 1000 / explored);
        }
        let place = format!("Step {} of {}", words::number(step), words::number(explored));
        let ticks = element(
            "svg",
            attributes! {
                "viewBox": "0 0 1000 1",
                "preserveAspectRatio": "none",
                "aria-hidden": "true",
            },
            leaf("path", attributes! { "d": &ticks }),
        );
        let caption = text("span", "", &place);
        group(
            "slider timeline",
            [caption, ticks, slider("Timeline", step, explored, place, self.on_jump.clone())],
        )
    }
}

fn speed_slider(ctx: &Context<Watch>) -> Html {
    let index = speed(&ctx.props().store);
    let spoken = match SPEEDS[index] {
        FLAT_OUT => "Flat out".into(),
        speed => format!("{} a second", words::count(speed.into(), "step")),
    };
    let on_slide = ctx.link().callback(|index: u64| Msg::Speed(index as usize));
    let caption = text("span", "", &spoken);
    group(
        "slider speed",
        [caption, slider("Speed", index as u64, SPEEDS.len() as u64 - 1, spoken, on_slide)],
    )
}

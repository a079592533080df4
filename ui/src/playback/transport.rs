//! The buttons, sliders and keys that move through a run of steps.

use std::fmt::Write;

use queens_engine::trace::Target;
use yew::prelude::*;

use super::{
    model::{Action, Playhead, Speed, Steps},
    words,
};
use crate::{
    controls::{Button, Slider},
    hooks::use_shortcuts,
};

/// More ticks than this are drawn thin, so that they read as a density.
const CROWD: usize = 150;

/// A button, and its key, for a target that only one kind of run has.
#[derive(PartialEq)]
pub struct Jump<T> {
    pub label: &'static str,
    pub icon: &'static str,
    pub key: &'static str,
    pub target: T,
}

/// Those of a backtracking search.
pub const SEARCH_JUMPS: &[Jump<Target>] = &[
    Jump { label: "Next backtrack", icon: "undo", key: "B", target: Target::NextBacktrack },
    Jump { label: "Next solution", icon: "queen", key: "S", target: Target::NextSolution },
];

#[derive(Properties)]
pub struct Props<R: Steps> {
    pub playhead: Playhead,
    /// Steps to mark along the timeline.
    pub ticks: Vec<u64>,
    pub jumps: &'static [Jump<R::Target>],
    pub speed: Speed,
    pub on_speed: Callback<Speed>,
    pub dispatch: Callback<Action<R::Target>>,
    /// More buttons for the row.
    #[prop_or_default]
    pub children: Html,
}

/// Written out, since deriving it would need runs that can be compared.
impl<R: Steps> PartialEq for Props<R> {
    fn eq(&self, other: &Self) -> bool {
        (self.playhead, self.speed, &self.on_speed, &self.dispatch, &self.children)
            == (other.playhead, other.speed, &other.on_speed, &other.dispatch, &other.children)
    }
}

fn shortcut<R: Steps>(key: &str, jumps: &[Jump<R::Target>]) -> Option<Action<R::Target>> {
    Some(match key {
        " " | "k" => Action::PlayOrPause,
        "arrowright" | "pagedown" | "." => Action::Step,
        "arrowleft" | "pageup" | "," => Action::StepBack,
        "e" => Action::Go(R::END),
        "r" => Action::Go(R::at(0)),
        "]" => Action::Scrub { forwards: true },
        "[" => Action::Scrub { forwards: false },
        _ => Action::Go(jumps.iter().find(|jump| jump.key.eq_ignore_ascii_case(key))?.target),
    })
}

#[component]
pub fn Transport<R: Steps>(props: &Props<R>) -> Html {
    let &Props { playhead, ref ticks, jumps, speed, ref on_speed, ref dispatch, ref children } =
        props;
    let on_notch = on_speed.reform(Speed::at_notch);
    use_shortcuts(move |key| shortcut::<R>(key, jumps), dispatch.clone());
    let change_speed = move |key: &str| match key {
        "+" | "=" => Some(speed.notch() + 1),
        "-" => Some(speed.notch().saturating_sub(1)),
        _ => None,
    };
    use_shortcuts(change_speed, on_notch.clone());

    let Playhead { step, explored, total, is_finished, is_paused } = playhead;
    let send = |action| dispatch.reform(move |()| action);
    let (label, icon) = if is_paused { ("Play", "play") } else { ("Pause", "pause") };
    let mut marks = String::new();
    for tick in ticks {
        let _ = write!(marks, "M{} 0v1", tick * 4000 / explored.max(1));
    }
    let tick_width = if ticks.len() > CROWD { "--tick:0.2" } else { "--tick:1.5" };
    html! {
        <div class="deck">
            <div class="tools">
                <Button label="Restart" icon="restart" shortcut="R" enabled={step > 0} on_press={send(Action::Go(R::at(0)))} />
                <Button label="Step back" icon="back" shortcut="←" enabled={step > 0} on_press={send(Action::StepBack)} />
                <Button {label} {icon} class="primary" shortcut="Space" on_press={send(Action::PlayOrPause)} />
                <Button label="Step" icon="step" shortcut="→" enabled={!is_finished} on_press={send(Action::Step)} />
                for &Jump { label, icon, key, target } in jumps {
                    <Button {label} {icon} shortcut={key} enabled={!is_finished} on_press={send(Action::Go(target))} />
                }
                <Button label="Skip to end" icon="end" shortcut="E" enabled={!is_finished} on_press={send(Action::Go(R::END))} />
                {children.clone()}
            </div>
            <Slider
                label="Timeline"
                class={classes!("timeline", total.is_none().then_some("open-ended"))}
                value={step}
                max={explored}
                caption={words::playhead(playhead, R::UNIT)}
                on_slide={dispatch.reform(|step| Action::Go(R::at(step)))}
            >
                <svg viewBox="0 0 4000 1" preserveAspectRatio="none" aria-hidden="true"><path d={marks} style={tick_width} /></svg>
            </Slider>
            <Slider
                label="Speed"
                class="speed"
                value={speed.notch() as u64}
                max={Speed::TOP_NOTCH as u64}
                caption={words::speed(speed, R::UNIT)}
                on_slide={on_notch.reform(|notch| notch as usize)}
            />
        </div>
    }
}

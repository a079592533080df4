//! One timeline drives the board, the sentence, the code, the chart and the figures.

use std::rc::Rc;

use queens_engine::local::Method;
use queens_ui::{
    board::{Board, model::Scene},
    controls::{Button, text},
    hooks::{use_latest, use_shortcuts},
    link::Named,
    playback::{
        Jump, Transport,
        model::{Action, Motion, Speed},
        narration, use_playback,
    },
};
use yew::prelude::*;

use super::{
    chart::chart, figures::figures, how_it_works::HowItWorks, population::population,
    settings::SettingsPanel, setup::Setup, trials::use_trials,
};
use crate::{
    common::{Code, Mode, Tabs, keys_after_pointer, left_at, use_address},
    local::{
        link::{Experiment, LocalLink, LocalPanel},
        model::{
            scene,
            timeline::{RunTimeline, Target},
        },
        words::{code, panels, steps},
    },
};

const JUMPS: &[Jump<Target>] =
    &[Jump { label: "Next best", icon: "fall", key: "B", target: Target::NextBest }];

/// Above so many steps a second, nothing that is written on a board can be read.
const LEGIBLE: u32 = 60;

/// A climb ends in a few steps and annealing in thousands, so no one speed suits them.
fn usual_speed(method: Method) -> Speed {
    Speed::at_least(match method {
        Method::Climb => 1,
        Method::Sideways | Method::Conflicts => 2,
        Method::Genetic => 8,
        _ => 30,
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub experiment: Experiment,
}

#[component]
pub fn Local(Props { experiment: linked }: &Props) -> Html {
    // With the number of runs that have been opened, so that the same plan can be opened again.
    let opened = use_state(|| match left_at(Mode::Local, LocalLink::read) {
        Some(LocalLink::Run(left)) => (left, 0u32),
        _ => (*linked, 0),
    });
    let (experiment @ Experiment { plan, .. }, runs) = *opened;
    let chosen_speed = use_state(|| None::<(Method, Speed)>);
    let speed = match *chosen_speed {
        Some((method, speed)) if method == plan.method => speed,
        _ => usual_speed(plan.method),
    };
    let player = use_playback(runs, |_| (RunTimeline::new(&plan), experiment.step), speed);
    let playback = player.playback.borrow();
    let (timeline, run, motion) = (playback.steps(), playback.steps().run(), playback.motion());
    let step = if let Motion::Seeking(Target::Step(step)) = motion { step } else { run.step() };
    let experiment = Experiment { step, ..experiment };
    use_address(Mode::Local, experiment.to_string());
    use_memo((), |()| keys_after_pointer());

    let open = use_callback(opened.setter(), |next, opened| opened.set(next));
    let on_plan =
        use_latest(open.reform(move |plan| (Experiment { plan, step: 0, ..experiment }, runs + 1)));
    let on_panel = use_latest(
        open.reform(move |panel| (Experiment { panel: Some(panel), ..experiment }, runs)),
    );
    let on_speed = use_callback((chosen_speed.setter(), plan.method), |speed, (chosen, method)| {
        chosen.set(Some((*method, speed)))
    });
    let on_new = use_latest(on_plan.reform(move |()| plan.seeded(plan.seed.wrapping_add(1))));
    use_shortcuts(|key| (key == "n").then_some(()), on_new.clone());

    // A refusal stands in for the sentence until the board changes.
    let (refused, moment) = (use_state_eq(|| None), (runs, step));
    let on_intent = Callback::from({
        let (player, on_plan, refused) =
            (player.playback.clone(), on_plan.clone(), refused.setter());
        move |intent| {
            let start = scene::rearranged(player.borrow().steps().run(), intent);
            refused.set(start.err().map(|refusal| (moment, refusal)));
            start.into_iter().for_each(|start| on_plan.emit(plan.starting(start)));
        }
    });
    if refused.is_some_and(|(at, _)| at != moment) {
        refused.set(None);
    }
    let sentence = match *refused {
        Some((at, refusal)) if at == moment => steps::refusal(refusal).into(),
        _ => steps::sentence(run, plan.method),
    };

    let (trials, panel) = (use_trials(plan), experiment.shown_panel());
    let on_trials = (panel != LocalPanel::Trials).then(|| {
        let on_run = trials.on_run.clone();
        on_panel.reform(move |()| {
            on_run.emit(vec![plan.method]);
            LocalPanel::Trials
        })
    });
    let pace = match motion {
        Motion::Paused => 0,
        Motion::Playing(_) => speed.steps_a_second(),
        Motion::Seeking(_) => u32::MAX,
    };
    let scene = match pace {
        ..=LEGIBLE => Scene { hurried: pace > 2, ..scene::scene(run, plan.method) },
        _ => Scene { hurried: true, ..scene::bare_scene(run) },
    };
    let tabs: Vec<_> = experiment.panels().map(|tab| (tab, panels::panel_name(tab))).collect();
    let content = match panel {
        LocalPanel::Code => html! {
            <Code label={code::NAME} program={code::program(plan.method)} comment="#" running={code::running(run, plan.method)} />
        },
        LocalPanel::Population if pace > LEGIBLE => {
            html! { <p class="muted">{panels::TOO_FAST}</p> }
        }
        LocalPanel::Population => {
            population(run, &player.dispatch.reform(|step| Action::Go(Target::Step(step))))
        }
        LocalPanel::Settings => html! { <SettingsPanel {plan} on_plan={&on_plan} /> },
        LocalPanel::Trials => trials.view,
    };
    html! {
        <>
            <div class={classes!("workspace", "local", (panel == LocalPanel::Trials).then_some("panel-only"), format!("showing-{}", panel.name()))}>
                <h1 class="unseen">{panels::TITLE}</h1>
                <Setup {experiment} on_plan={&on_plan} {on_trials} />
                {narration(motion, html! { <p>{text(sentence)}<span class="unseen">{text(steps::marked(scene.scores.best))}</span></p> })}
                <Board scene={Rc::new(scene)} {on_intent} letter_keys=false />
                <Transport<RunTimeline>
                    playhead={playback.playhead()}
                    ticks={timeline.improvements()}
                    jumps={JUMPS}
                    {speed}
                    {on_speed}
                    dispatch={&player.dispatch}
                >
                    <Button label="New start" icon="dice" shortcut="N" on_press={on_new} />
                </Transport<RunTimeline>>
                <Tabs<LocalPanel> {tabs} chosen={panel} on_choose={on_panel}>
                    <div key={panel.name()} class={format!("{}-panel", panel.name())}>{content}</div>
                </Tabs<LocalPanel>>
                {chart(timeline)}
                {figures(timeline, plan.method)}
            </div>
            <HowItWorks />
        </>
    }
}

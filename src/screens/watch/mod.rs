//! Watch: backtracking, one step at a time. One timeline drives the board, the sentence, the
//! code, the counters and the panel, so they cannot fall out of step.

mod code;
mod compare;
mod found;
mod lesson;
mod listing;
mod panel;
mod setup;
mod stack;
mod tree;

use code::Code;
use compare::Comparison;
use gloo::timers::callback::Timeout;
use lesson::Lesson;
use panel::Panel;
use queens_engine::trace::{Event, Target, Timeline};
use setup::Setup;
use yew::prelude::*;

use crate::{
    components::{
        board::Board,
        controls::{Figures, Status},
        shortcuts::use_shortcuts,
        text::text,
        transport::{Jump, Transport},
    },
    model::{
        playback::{Action, Motion, Speed},
        scene::Scene,
        table,
    },
    origin::Origin,
    platform::location,
    route::{Route, Search},
    runner::{self, use_playback},
    store::Store,
    words,
};

/// Browsers limit how often the address may be rewritten.
const ADDRESS_DELAY_MS: u32 = 400;
/// Faster than this many steps a second, a queen has no time to land.
const UNHURRIED: u32 = 15;

const JUMPS: &[Jump<Target>] = &[
    Jump { label: "Next backtrack", icon: "undo", key: "B", target: Target::NextBacktrack },
    Jump { label: "Next solution", icon: "queen", key: "S", target: Target::NextSolution },
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub search: Search,
    pub step: u64,
    pub puzzle: Option<Origin>,
}

#[component]
pub fn Watch(props: &Props) -> Html {
    let store = &props.store;
    let opened = use_state(|| (props.search, props.step));
    let speed = Speed::at_least(store.settings.get().speed);
    let load = |(search, step): &(Search, u64)| {
        (Timeline::new(&search.start, search.order, search.goal), *step)
    };
    let player = use_playback(*opened, load, speed);
    let playback = player.playback.borrow();
    let (search, timeline) = (opened.0, playback.reel());
    let (trace, step) = (timeline.current(), timeline.current().step());
    let puzzle = props.puzzle.filter(|_| search.start == props.search.start);
    use_address(playback.is_paused().then_some(Route::Watch { search, step, puzzle }));
    let on_jump = use_callback(player.dispatch.clone(), |step, dispatch| {
        dispatch.emit(Action::Go(Target::Step(step)))
    });

    let is_seeking = matches!(playback.motion(), Motion::Seeking(_));
    let hurried = is_seeking || (!playback.is_paused() && speed.steps_a_second() > UNHURRIED);
    let scene = Scene { hurried, ..Scene::of_search(&search.start, trace) };
    let action = table::Action::TakeOver {
        start: search.start.into(),
        reached: scene.position.into(),
        searched: timeline.explored() > 0,
    };
    let on_take_over = Callback::from({
        let store = store.clone();
        move |()| take_over(&store, puzzle, action.clone())
    });
    use_shortcuts(|key| (key == "t").then_some(()), on_take_over.clone());
    let on_search = use_callback(opened.setter(), |search, opened| opened.set((search, 0)));

    let sentence = html! { <p>{text(words::watch::sentence(&search, trace))}</p> };
    let counters = trace.counters();
    let figures = vec![
        ("Squares tested", counters.tested),
        ("Queens placed", counters.placed),
        ("Backtracks", counters.backtracks),
        ("Solutions found", counters.solutions),
    ];
    html! {
        <>
            <div class="watch">
                <h1 class="unseen">{words::watch::TITLE}</h1>
                <Setup store={store.clone()} {search} {step} {on_search} {on_take_over} />
                // In motion the sentence leaves the live region, so a screen reader hears single steps only.
                <div class="card narration">
                    <Status busy={is_seeking}>
                        if playback.is_paused() {
                            {sentence.clone()}
                        } else if is_seeking {
                            <p>{text(words::watch::SEEKING)}</p>
                        } else {
                            <p class="unseen">{text(words::watch::PLAYING)}</p>
                        }
                    </Status>
                    if !playback.is_paused() && !is_seeking { {sentence} }
                </div>
                <Board {scene} />
                <Transport<Timeline>
                    place={playback.place()}
                    ticks={timeline.solutions().iter().map(|found| found.step).collect::<Vec<_>>()}
                    jumps={JUMPS}
                    {speed}
                    on_speed={store.setting(|settings, speed: Speed| settings.speed = speed.steps_a_second())}
                    dispatch={&player.dispatch}
                />
                <Figures {figures} />
                <Code {search} event={trace.event()} />
                <Panel
                    {search}
                    trace={trace.clone()}
                    found={timeline.solutions().to_vec()}
                    solution_step={(trace.event() == Event::Solution).then_some(step)}
                    {on_jump}
                />
            </div>
            <div class="lesson prose">
                <Comparison start={search.start} goal={search.goal} />
                <Lesson />
            </div>
        </>
    }
}

/// Hands the search's board to the puzzle that it came from, or else to free play.
fn take_over(store: &Store, puzzle: Option<Origin>, action: table::Action) {
    let table::Action::TakeOver { start, .. } = &action else { return };
    let attempt = puzzle.and_then(|origin| store.attempt(origin));
    let (sitting, route) = match attempt.filter(|attempt| attempt.puzzle() == start.cleared()) {
        Some(attempt) => (runner::at_puzzle(store, attempt.clone()), attempt.origin.into()),
        None => (runner::free_play(store), Route::Play(None)),
    };
    runner::act_on(store, sitting, action);
    location::go(&route.to_string());
}

/// Keeps the address on `route`, unless the player has already left for another screen.
#[hook]
fn use_address(route: Option<Route>) {
    let write = |route: Route| {
        let shown = Route::parse(&location::fragment());
        if shown.is_ok_and(|shown| matches!(shown, Route::Watch { .. }) && shown != route) {
            location::replace(&route.to_string());
        }
    };
    use_memo(route, |route| {
        route.map(|route| Timeout::new(ADDRESS_DELAY_MS, move || write(route)))
    });
}

//! Watch: backtracking, one step at a time. One timeline drives the board, the sentence, the
//! code, the counters and the panel, so they cannot fall out of step.

mod address;
mod cells;
mod chart;
mod code;
mod compare;
mod found;
mod lectern;
mod lesson;
mod listing;
mod narration;
mod options;
mod panel;
mod picture;
mod predict;
mod setup;
mod stack;
mod tree;
mod variables;

pub use address::resume_link;
use lectern::use_lectern;
use lesson::Lesson;
use narration::narration;
use panel::Panels;
use predict::QuizBar;
use queens_engine::trace::{Target, Timeline};
use setup::Setup;
use yew::prelude::*;

use crate::{
    components::{
        board::Board,
        controls::Figures,
        shortcuts::use_shortcuts,
        transport::{Jump, Transport},
    },
    model::{
        intent::Intent,
        lecture::{frames::Stack, quiz::Move},
        table,
    },
    origin::Origin,
    platform::location,
    route::{Lecture, Named, Panel, Route},
    runner,
    store::Store,
    words,
};

const JUMPS: &[Jump<Target>] = &[
    Jump { label: "Next backtrack", icon: "undo", key: "B", target: Target::NextBacktrack },
    Jump { label: "Next solution", icon: "queen", key: "S", target: Target::NextSolution },
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub lecture: Lecture,
    /// The screen has gone, and [`resume_link`] leads back to where it was.
    pub on_leave: Callback<()>,
}

#[component]
pub fn Watch(Props { store, lecture, on_leave }: &Props) -> Html {
    let lectern = use_lectern(store, lecture);
    address::use_address(lectern.link());
    address::use_bookmark(lectern.link(), on_leave);
    let scene = picture::use_scene(&lectern);
    let (lecture, playback) = (lectern.lecture, lectern.playback.borrow());
    let (timeline, trace) = (playback.reel(), playback.reel().current());
    let stack = Stack::new(&lecture.search, trace);

    let wants_projecting = use_state_eq(|| false);
    let is_projected = *wants_projecting && lecture.shown_panel() == Panel::Tree;
    let on_project = Callback::from({
        let (wanted, on_change) = (wants_projecting.setter(), lectern.on_change.clone());
        move |project| {
            wanted.set(project);
            on_change.emit(Lecture { panel: Some(Panel::Tree), ..lecture });
        }
    });
    let projecting = move |key: &str| match key {
        "f" => Some(!is_projected),
        "escape" if is_projected => Some(false),
        _ => None,
    };
    use_shortcuts(projecting, on_project.clone());

    let action = table::Action::TakeOver {
        start: lecture.search.start.into(),
        reached: scene.position.into(),
        searched: timeline.explored() > 0,
    };
    let on_take_over = Callback::from({
        let store = store.clone();
        move |()| take_over(&store, lecture.puzzle, action.clone())
    });
    let on_intent = lectern.quiz.filter(|quiz| !quiz.is_over(trace)).map(|_| {
        let on_answer = lectern.on_answer.clone();
        Callback::from(move |intent| {
            if let Intent::Toggle(square) = intent {
                on_answer.emit(Move::Place(square));
            }
        })
    });

    let counters = trace.counters();
    let figures = vec![
        ("Squares tested", counters.tested),
        ("Queens placed", counters.placed),
        ("Backtracks", counters.backtracks),
        ("Solutions found", counters.solutions),
    ];
    let class = classes!(
        "watch",
        format!("showing-{}", lecture.shown_panel().name()),
        is_projected.then_some("projected"),
        lectern.quiz.map(|_| "quizzing"),
    );
    html! {
        <>
            <div {class}>
                <h1 class="unseen">{words::watch::TITLE}</h1>
                <Setup store={store.clone()} lectern={lectern.clone()} {on_take_over} />
                {narration(&lectern, &stack)}
                <Board {scene} {on_intent} />
                if let Some(quiz) = lectern.quiz {
                    <QuizBar lectern={lectern.clone()} {quiz} />
                } else {
                    <Transport<Timeline>
                        place={playback.place()}
                        ticks={timeline.milestones().to_vec()}
                        jumps={JUMPS}
                        speed={lectern.speed}
                        on_speed={&lectern.on_speed}
                        dispatch={&lectern.dispatch}
                    />
                }
                <Panels lectern={lectern.clone()} {stack} {is_projected} {on_project} />
                <Figures {figures} />
            </div>
            <Lesson on_open={&lectern.on_open} />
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

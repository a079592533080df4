//! Watch: backtracking, one step at a time. One timeline drives the board, the sentence, the
//! code, the counters and the panel, so they cannot fall out of step.

mod cells;
mod chart;
mod compare;
mod found;
mod handouts;
mod lectern;
mod lesson;
mod listing;
mod narration;
mod options;
mod panel;
mod picture;
mod predict;
mod score;
mod setup;
mod stack;
mod tree;
mod variables;

use lectern::use_lectern;
use lesson::Lesson;
use narration::narration;
use panel::Panels;
use predict::QuizBar;
use queens_engine::{board::Position, trace::Timeline};
use queens_ui::{
    board::{Board, model::Intent},
    controls::Figures,
    hooks::use_shortcuts,
    playback::{SEARCH_JUMPS, Transport},
};
use setup::Setup;
use yew::prelude::*;

use crate::{
    model::{
        annex::Request,
        lecture::{frames::Stack, quiz::Move},
    },
    presenter,
    route::{Lecture, Named, Panel, Route},
    runner::use_address,
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lecture: Lecture,
    /// The board in Play.
    pub played: Position,
    /// The saved speed, in steps a second.
    pub speed: u32,
    pub on_request: Callback<Request>,
}

#[component]
pub fn Watch(&Props { ref lecture, played, speed, ref on_request }: &Props) -> Html {
    let lectern = use_lectern(lecture, speed, on_request.reform(Request::Speed));
    use_address(Route::Watch(lectern.link()));
    score::use_kept(lectern.score());
    use_memo((), |()| presenter::keys_after_pointer());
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

    let (reached, searched) = (scene.position, timeline.explored() > 0);
    let on_take_over = on_request.reform(move |()| Request::TakeOver {
        puzzle: lecture.puzzle,
        start: lecture.search.start.into(),
        reached: reached.into(),
        searched,
    });
    let on_use_mine = on_request.reform(|()| Request::UseMyBoard);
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
                <Setup lectern={lectern.clone()} {played} {on_use_mine} {on_take_over} />
                {narration(&lectern, &stack)}
                <Board {scene} {on_intent} />
                if let Some(quiz) = lectern.quiz {
                    <QuizBar lectern={lectern.clone()} {quiz} />
                } else {
                    <Transport<Timeline>
                        place={playback.place()}
                        ticks={timeline.milestones().to_vec()}
                        jumps={SEARCH_JUMPS}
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

//! All that the parts of the screen share: what is shown, the playback, and ways to change them.

use std::{cell::RefCell, rc::Rc};

use queens_engine::trace::{Target, Timeline};
use queens_shell::{store, use_saved};
use queens_ui::{
    browser::clock,
    hooks::{use_frames, use_latest},
    playback::{
        model::{Action, Motion, Playback, Speed},
        use_playback,
    },
};
use yew::prelude::*;

use super::memory::{self, Memory, Score};
use crate::{
    common::{Mode, left_at},
    watch::{
        link::{Search, WatchLink},
        model::quiz::{Move, Quiz},
    },
};

#[derive(Clone)]
pub struct Controller {
    /// At the current step.
    pub link: WatchLink,
    pub playback: Rc<RefCell<Playback<Timeline>>>,
    pub quiz: Option<Quiz>,
    /// The score of a quiz that has been left.
    pub score: Option<Score>,
    pub speed: Speed,
    /// Counts the searches that have been opened.
    pub run: u32,
    pub dispatch: Callback<Action<Target>>,
    /// Starts a search afresh, with its quiz if it has one.
    pub on_open: Callback<WatchLink>,
    /// Changes how this search is shown.
    pub on_change: Callback<WatchLink>,
    pub on_speed: Callback<Speed>,
    pub on_answer: Callback<Move>,
    /// Starts a quiz, leaves it, or carries on with the one that was left at this step.
    pub on_predict: Callback<()>,
}

/// The playback changes in place, so only the same render's controller is surely the same.
impl PartialEq for Controller {
    fn eq(&self, other: &Self) -> bool {
        self.on_answer == other.on_answer
    }
}

impl Controller {
    /// The quiz that was left at this very step.
    pub fn left_quiz(&self) -> Option<Quiz> {
        self.score.filter(|score| score.step == self.link.step).map(Score::quiz)
    }

    /// What a link to this place holds: the step on its way, or the start of the quiz.
    pub fn address(&self) -> WatchLink {
        let step = match (self.quiz, self.playback.borrow().motion()) {
            (Some(quiz), _) => quiz.first_step,
            (None, Motion::Seeking(Target::Step(step))) => step,
            _ => self.link.step,
        };
        WatchLink { step, ..self.link }
    }
}

#[derive(Clone, Copy)]
struct Opened {
    link: WatchLink,
    quiz: Option<Quiz>,
    /// Its score is that of a quiz that has been left.
    memory: Memory,
    run: u32,
}

enum Change {
    Open(WatchLink),
    Show(WatchLink),
    Ask(Quiz),
    /// At this step.
    LeaveQuiz(u64),
}

impl Opened {
    /// Where a link leads, or where the screen was left if this is the way back to it.
    fn resumed(linked: &WatchLink) -> Self {
        let link = left_at(Mode::Backtracking, WatchLink::read).unwrap_or(*linked);
        let memory = memory::recall(&link.write(None));
        match memory.score.filter(|_| link.quiz.is_some()) {
            Some(score) => Self {
                link: WatchLink { step: score.step, ..link },
                quiz: Some(score.quiz()),
                memory: Memory::default(),
                run: 0,
            },
            None => Self { memory, ..Self::new(link, 0) },
        }
    }

    fn new(link: WatchLink, run: u32) -> Self {
        let quiz = link.quiz.map(|length| Quiz::new(link.step, length));
        Self { link, quiz, memory: Memory::default(), run }
    }

    fn with_quiz(&self, quiz: Option<Quiz>, score: Option<Score>) -> Self {
        let link = WatchLink { quiz: quiz.map(|quiz| quiz.most_questions), ..self.link };
        Self { link, quiz, memory: Memory { score, ..self.memory }, ..*self }
    }
}

impl Reducible for Opened {
    type Action = Box<Change>;

    fn reduce(self: Rc<Self>, change: Box<Change>) -> Rc<Self> {
        Rc::new(match *change {
            Change::Open(link) => Self::new(link, self.run + 1),
            Change::Show(shown) => {
                let link = WatchLink { search: self.link.search, quiz: self.link.quiz, ..shown };
                Self { link, ..*self }
            }
            Change::Ask(quiz) => self.with_quiz(Some(quiz), None),
            Change::LeaveQuiz(step) => {
                self.with_quiz(None, self.quiz.and_then(|quiz| Score::of(quiz, step)))
            }
        })
    }
}

/// How far a search must be explored to list the solutions that `timeline` lists.
fn listed_until(timeline: &Timeline) -> u64 {
    match timeline.solutions() {
        [] => 0,
        listed @ [.., last] if listed.len() == Timeline::MOST_LISTED => last.step,
        _ => timeline.explored(),
    }
}

#[hook]
pub fn use_controller(linked: &WatchLink) -> Controller {
    let saved_speed = use_saved(|store| store.settings.get().speed);
    let opened = use_reducer(|| Opened::resumed(linked));
    let change =
        use_callback(opened.dispatcher(), |change, opened| opened.dispatch(Box::new(change)));
    let Opened { link, quiz, memory, run } = *opened;
    let speed = Speed::at_least(link.speed.map_or(saved_speed, u32::from));
    let Search { start, order, goal } = link.search;
    let load = |_: &_| (Timeline::with_algorithm(&start, order, goal), link.step);
    let player = use_playback(run, load, speed);
    let playhead = player.playback.borrow().playhead();
    let link = WatchLink { step: playhead.step, ..link };
    let lags =
        playhead.is_paused && playhead.total.is_none() && playhead.explored < memory.explored;
    use_frames(lags, player.dispatch.reform(move |_| Action::Explore(memory.explored)));

    let on_change = change.reform(Change::Show);
    let on_speed = use_latest(Callback::from({
        let on_change = on_change.clone();
        move |speed: Speed| {
            store().settings.update(|settings| settings.speed = speed.steps_a_second());
            on_change.emit(WatchLink { speed: None, ..link });
        }
    }));
    let answered_at = use_mut_ref(|| 0.0);
    let on_answer = Callback::from({
        let (playback, dispatch, change) =
            (player.playback.clone(), player.dispatch.clone(), change.clone());
        move |answer| {
            let Some(mut quiz) = quiz.filter(|_| playback.borrow().is_paused()) else { return };
            if quiz.is_double_tap(answer, clock::now() - *answered_at.borrow()) {
                return;
            }
            answered_at.replace(clock::now());
            let next = quiz.answer(&link.search, playback.borrow().steps().current(), answer);
            if let Some(step) = next {
                change.emit(Change::Ask(quiz));
                dispatch.emit(Action::Go(Target::Step(step)));
            }
        }
    });
    let on_predict = change.reform({
        let playback = player.playback.clone();
        move |()| {
            let playback = playback.borrow();
            let trace = playback.steps().current();
            let left =
                memory.score.filter(|score| playback.is_paused() && score.step == trace.step());
            match (quiz, left.map(Score::quiz).filter(|left| !left.is_over(trace))) {
                (Some(_), _) => Change::LeaveQuiz(trace.step()),
                (None, Some(left)) => Change::Ask(left),
                (None, None) => Change::Open(WatchLink {
                    step: Quiz::opening(trace),
                    quiz: Some(Quiz::USUAL_QUESTIONS),
                    ..link
                }),
            }
        }
    });
    let on_open = use_callback(change, |link, change| change.emit(Change::Open(link)));
    let (playback, dispatch) = (player.playback, player.dispatch);
    let explored = memory.explored.max(listed_until(playback.borrow().steps()));
    let score = quiz.map_or(memory.score, |quiz| Score::of(quiz, link.step));
    let controller = Controller {
        link,
        playback,
        quiz,
        score: memory.score,
        speed,
        run,
        dispatch,
        on_open,
        on_change,
        on_speed,
        on_answer,
        on_predict,
    };
    memory::use_memory(controller.address().write(None), Memory { explored, score });
    controller
}

//! All that the parts of the screen share: what is shown, the playback, and ways to change them.

use std::{cell::RefCell, rc::Rc};

use queens_engine::trace::{Target, Timeline};
use queens_shell::{store, use_saved};
use queens_ui::{
    hooks::use_latest,
    playback::{
        model::{Action, Motion, Playback, Speed},
        use_playback,
    },
};
use yew::prelude::*;

use super::score::{self, Score};
use crate::{
    common::{Mode, left_at},
    watch::{
        link::{Lecture, Search},
        model::quiz::{Move, Quiz},
    },
};

#[derive(Clone)]
pub struct Lectern {
    /// At the current step.
    pub lecture: Lecture,
    pub playback: Rc<RefCell<Playback<Timeline>>>,
    pub quiz: Option<Quiz>,
    pub speed: Speed,
    /// Counts the searches that have been opened.
    pub run: u32,
    pub dispatch: Callback<Action<Target>>,
    /// Starts a search afresh, with its quiz if it has one.
    pub on_open: Callback<Lecture>,
    /// Changes how this search is shown.
    pub on_change: Callback<Lecture>,
    pub on_speed: Callback<Speed>,
    pub on_answer: Callback<Move>,
}

/// The playback changes in place, so only the same render's lectern is surely the same.
impl PartialEq for Lectern {
    fn eq(&self, other: &Self) -> bool {
        self.on_answer == other.on_answer
    }
}

impl Lectern {
    /// How far a quiz has come, unless it is over: then its link starts it again.
    pub fn score(&self) -> Option<Score> {
        let quiz =
            self.quiz.filter(|quiz| !quiz.is_over(self.playback.borrow().reel().current()))?;
        Some(Score { step: self.lecture.step, asked: quiz.asked, right: quiz.right })
            .filter(|_| quiz.asked > 0)
    }

    /// What a link to this place holds: the step on its way, or the start of the quiz.
    pub fn link(&self) -> Lecture {
        let step = match (self.quiz, self.playback.borrow().motion()) {
            (Some(quiz), _) => quiz.first_step,
            (None, Motion::Seeking(Target::Step(step))) => step,
            _ => self.lecture.step,
        };
        Lecture { step, ..self.lecture }
    }
}

#[derive(Clone, Copy)]
struct Opened {
    lecture: Lecture,
    quiz: Option<Quiz>,
    run: u32,
}

enum Change {
    Open(Lecture),
    Show(Lecture),
    Mark(Quiz),
}

impl Opened {
    /// Where a link leads, or where the screen was left if this is the way back to it.
    fn resumed(linked: &Lecture) -> Self {
        let lecture = left_at(Mode::Backtracking, Lecture::read).unwrap_or(*linked);
        let opened = Self::new(lecture, 0);
        let Some((quiz, Score { step, asked, right })) = opened.quiz.zip(score::score_at(&lecture))
        else {
            return opened;
        };
        Self {
            lecture: Lecture { step, ..lecture },
            quiz: Some(Quiz { asked, right, ..quiz }),
            ..opened
        }
    }

    fn new(lecture: Lecture, run: u32) -> Self {
        Self { lecture, quiz: lecture.quiz.map(|length| Quiz::new(lecture.step, length)), run }
    }
}

impl Reducible for Opened {
    type Action = Box<Change>;

    fn reduce(self: Rc<Self>, change: Box<Change>) -> Rc<Self> {
        Rc::new(match *change {
            Change::Open(lecture) => Self::new(lecture, self.run + 1),
            Change::Show(shown) => {
                let lecture = Lecture { search: self.lecture.search, ..shown };
                Self { lecture, quiz: lecture.quiz.and(self.quiz), ..*self }
            }
            Change::Mark(quiz) => Self { quiz: Some(quiz), ..*self },
        })
    }
}

#[hook]
pub fn use_lectern(linked: &Lecture) -> Lectern {
    let saved_speed = use_saved(|store| store.settings.get().speed);
    let opened = use_reducer(|| Opened::resumed(linked));
    let change =
        use_callback(opened.dispatcher(), |change, opened| opened.dispatch(Box::new(change)));
    let Opened { lecture, quiz, run } = *opened;
    let speed = Speed::at_least(lecture.speed.map_or(saved_speed, u32::from));
    let Search { start, order, goal } = lecture.search;
    let load = |_: &_| (Timeline::with_algorithm(&start, order, goal), lecture.step);
    let player = use_playback(run, load, speed);
    let lecture = Lecture { step: player.playback.borrow().place().step, ..lecture };

    let on_change = change.reform(Change::Show);
    let on_speed = use_latest(Callback::from({
        let on_change = on_change.clone();
        move |speed: Speed| {
            store().settings.update(|settings| settings.speed = speed.steps_a_second());
            on_change.emit(Lecture { speed: None, ..lecture });
        }
    }));
    let on_answer = Callback::from({
        let (playback, dispatch, change) =
            (player.playback.clone(), player.dispatch.clone(), change.clone());
        move |answer| {
            let Some(mut quiz) = quiz.filter(|_| playback.borrow().is_paused()) else { return };
            let next = quiz.answer(&lecture.search, playback.borrow().reel().current(), answer);
            if let Some(step) = next {
                change.emit(Change::Mark(quiz));
                dispatch.emit(Action::Go(Target::Step(step)));
            }
        }
    });
    let on_open = use_callback(change, |lecture, change| change.emit(Change::Open(lecture)));
    let (playback, dispatch) = (player.playback, player.dispatch);
    Lectern {
        lecture,
        playback,
        quiz,
        speed,
        run,
        dispatch,
        on_open,
        on_change,
        on_speed,
        on_answer,
    }
}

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
}

/// The playback changes in place, so only the same render's controller is surely the same.
impl PartialEq for Controller {
    fn eq(&self, other: &Self) -> bool {
        self.on_answer == other.on_answer
    }
}

impl Controller {
    /// How far a quiz has come, unless it is over: then its link starts it again.
    pub fn score(&self) -> Option<Score> {
        let quiz =
            self.quiz.filter(|quiz| !quiz.is_over(self.playback.borrow().steps().current()))?;
        Some(Score { step: self.link.step, asked: quiz.asked, right: quiz.right })
            .filter(|_| quiz.asked > 0)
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
    run: u32,
}

enum Change {
    Open(WatchLink),
    Show(WatchLink),
    Mark(Quiz),
}

impl Opened {
    /// Where a link leads, or where the screen was left if this is the way back to it.
    fn resumed(linked: &WatchLink) -> Self {
        let link = left_at(Mode::Backtracking, WatchLink::read).unwrap_or(*linked);
        let opened = Self::new(link, 0);
        let Some((quiz, Score { step, asked, right })) = opened.quiz.zip(score::score_at(&link))
        else {
            return opened;
        };
        Self {
            link: WatchLink { step, ..link },
            quiz: Some(Quiz { asked, right, ..quiz }),
            ..opened
        }
    }

    fn new(link: WatchLink, run: u32) -> Self {
        Self { link, quiz: link.quiz.map(|length| Quiz::new(link.step, length)), run }
    }
}

impl Reducible for Opened {
    type Action = Box<Change>;

    fn reduce(self: Rc<Self>, change: Box<Change>) -> Rc<Self> {
        Rc::new(match *change {
            Change::Open(link) => Self::new(link, self.run + 1),
            Change::Show(shown) => {
                let link = WatchLink { search: self.link.search, ..shown };
                Self { link, quiz: link.quiz.and(self.quiz), ..*self }
            }
            Change::Mark(quiz) => Self { quiz: Some(quiz), ..*self },
        })
    }
}

#[hook]
pub fn use_controller(linked: &WatchLink) -> Controller {
    let saved_speed = use_saved(|store| store.settings.get().speed);
    let opened = use_reducer(|| Opened::resumed(linked));
    let change =
        use_callback(opened.dispatcher(), |change, opened| opened.dispatch(Box::new(change)));
    let Opened { link, quiz, run } = *opened;
    let speed = Speed::at_least(link.speed.map_or(saved_speed, u32::from));
    let Search { start, order, goal } = link.search;
    let load = |_: &_| (Timeline::with_algorithm(&start, order, goal), link.step);
    let player = use_playback(run, load, speed);
    let link = WatchLink { step: player.playback.borrow().playhead().step, ..link };

    let on_change = change.reform(Change::Show);
    let on_speed = use_latest(Callback::from({
        let on_change = on_change.clone();
        move |speed: Speed| {
            store().settings.update(|settings| settings.speed = speed.steps_a_second());
            on_change.emit(WatchLink { speed: None, ..link });
        }
    }));
    let on_answer = Callback::from({
        let (playback, dispatch, change) =
            (player.playback.clone(), player.dispatch.clone(), change.clone());
        move |answer| {
            let Some(mut quiz) = quiz.filter(|_| playback.borrow().is_paused()) else { return };
            let next = quiz.answer(&link.search, playback.borrow().steps().current(), answer);
            if let Some(step) = next {
                change.emit(Change::Mark(quiz));
                dispatch.emit(Action::Go(Target::Step(step)));
            }
        }
    });
    let on_open = use_callback(change, |link, change| change.emit(Change::Open(link)));
    let (playback, dispatch) = (player.playback, player.dispatch);
    Controller {
        link,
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

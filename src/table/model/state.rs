//! The table, and what each action does to it.

use std::rc::Rc;

use queens_engine::{
    board::{Square, SquareSet},
    game::{Find, Move},
    search::Insight,
};
use queens_saves::FreePlay;
use queens_ui::board::model::Intent;
use queens_worker::tasks::CountWays;

use super::{
    actions::{Action, Effect},
    advice::{Advice, Depth, Remedy},
    mode::{LastEvent, Mode},
    noting::Source,
    session::Session,
    solving::Solving,
    steps,
    taps::{self, Taps},
};

/// A window whose clock is this far ahead of the save tells the others.
const CLOCK_SLACK_MS: u32 = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub(super) session: Session,
    pub(super) mode: Mode,
    /// There for as long as nothing else happens, so that the next tap on its square joins it.
    pub(super) taps: Option<Taps>,
    /// Whether the player has made a cross by a gesture of their own.
    pub(super) has_crossed: bool,
    pub(super) wants_insight: bool,
    /// The last count, which may be of an earlier position.
    pub(super) counted: Option<Rc<(CountWays, Insight)>>,
}

impl Table {
    pub const fn new(session: Session) -> Self {
        Self {
            session,
            mode: Mode::QUIET,
            taps: None,
            has_crossed: false,
            wants_insight: false,
            counted: None,
        }
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Elapsed(_) if matches!(self.mode, Mode::Teaching(_) | Mode::Paused) => vec![],
            Action::Elapsed(milliseconds) => {
                self.session.run_clock(milliseconds);
                vec![]
            }
            Action::Leave => {
                self.session.attempt().cloned().map(Effect::SaveTime).into_iter().collect()
            }
            Action::Saved(saved) => self.take_up(saved),
            _ if matches!(self.session, Session::Awaited(_)) => vec![],
            action => {
                let before = self.session.clone();
                let watching = action == Action::Watch;
                let is_own_move = matches!(action, Action::Board(_) | Action::ApplyHint);
                let source = Source::of(&action, &self.mode);
                self.act(action);
                self.session.note_since(&before, source, &self.mode);
                let moved = before.game().position() != self.position();
                let mut effects = if is_own_move && moved { self.reward() } else { vec![] };
                effects.extend(self.save_since(&before));
                effects.extend(watching.then(|| Effect::Watch(self.session.clone())));
                effects
            }
        }
    }

    fn act(&mut self, action: Action) {
        // The menu works during a pause, and what it shows ends the pause.
        if self.mode == Mode::Paused
            && matches!(action, Action::Watch | Action::Solve | Action::TeachAgain(_))
        {
            self.mode = Mode::QUIET;
        }
        let position = *self.position();
        let (is_open, is_free, taps) = (self.is_open(), self.session.is_free(), self.taps.take());
        match (action, &mut self.mode) {
            (Action::PauseOrResume | Action::Stop, mode @ Mode::Paused) => *mode = Mode::QUIET,
            (_, Mode::Paused) => {}
            (Action::Board(intent), Mode::Teaching(lesson)) => {
                lesson.press(intent);
                self.finish_lesson();
            }
            (Action::Confirm, Mode::Teaching(lesson)) => {
                lesson.confirm();
                self.finish_lesson();
            }
            // The game that these would change is hidden behind the lesson.
            (
                Action::Undo | Action::Redo | Action::Clear | Action::PickUpPencil,
                Mode::Teaching(_),
            ) => {}
            (Action::Board(intent), _) => self.press(intent, taps),
            (Action::Clear, mode) => match self.session.replay() {
                true => *mode = Mode::QUIET,
                false => {
                    self.play(Move::Clear);
                    self.session.in_play(FreePlay::end_offers);
                }
            },
            (Action::PickUpPencil, mode) if is_open => {
                self.session.pick_up_pencil();
                *mode = Mode::QUIET;
            }
            (Action::KeepPencilled, mode) if self.session.pencilled().is_some() => {
                self.session.put_down_pencil();
                *mode = Mode::Playing(LastEvent::Kept);
            }
            (Action::WipePencilled, _) => self.wipe(),
            (Action::RefuteTrial, _) => {
                if let Some(queen) = self.session.refuted_queen() {
                    self.wipe();
                    let uncrossed = SquareSet::from(queen) - self.game().crosses();
                    self.session.game_mut().play(Move::Cross(uncrossed));
                }
            }

            (Action::Teach(lesson), mode @ Mode::Playing(_)) if !self.session.game().is_begun() => {
                *mode = Mode::Teaching(Box::new((*lesson).clone()))
            }
            (Action::TeachAgain(lesson), mode) => {
                *mode = Mode::Teaching(Box::new((*lesson).clone()))
            }
            (Action::NextStep | Action::Hint, Mode::Teaching(lesson)) => lesson.advance(),
            (Action::Stop, mode @ Mode::Teaching(_)) => *mode = Mode::QUIET,
            (Action::Undo | Action::Redo, Mode::Playing(LastEvent::Wiped { trial, base })) => {
                self.session.restore_trial(trial, base.clone());
                self.mode = Mode::Playing(LastEvent::TrialIsBack);
            }
            (Action::Undo, Mode::Planning | Mode::Solving(_))
            | (
                Action::Stop,
                Mode::Asking(_) | Mode::Hinting(_) | Mode::Planning | Mode::Solving(_),
            ) => {
                self.mode = Mode::Playing(LastEvent::Stopped);
            }
            (Action::Undo, _) => {
                if self.session.is_pencil_unused() {
                    self.session.put_down_pencil();
                }
                self.step(steps::back, LastEvent::Undone);
            }
            (Action::Redo, _) => self.step(steps::forward, LastEvent::Redone),

            (Action::Hint | Action::ApplyHint, Mode::Asking(depth)) => *depth = Depth::Reason,
            (Action::Hint | Action::NextStep, Mode::Hinting(advice)) => advice.advance(),
            (Action::Hint, mode) if is_open => *mode = Mode::Asking(Depth::Nudge),
            (Action::ApplyHint, Mode::Hinting(advice)) => match advice.offer() {
                Some(Remedy::Play(change)) => self.play(change),
                Some(Remedy::GoBack(mistake)) => {
                    self.session.undo_many(mistake.moves_back);
                    self.mode = Mode::Playing(LastEvent::WentBack(mistake.steps_back));
                }
                None => advice.depth = Depth::Reason,
            },
            (Action::ApplyHint, Mode::Playing(event)) if is_open => {
                *event = LastEvent::NoHintToApply
            }
            (Action::Hinted(answer), &mut Mode::Asking(depth))
                if (answer.0.position, answer.0.crosses) == self.session.board() =>
            {
                self.mode = Mode::Hinting(Box::new(Advice::new(&answer.1, self.game(), depth)));
            }

            (Action::Solve, Mode::Solving(solving)) => solving.paused = false,
            (Action::Solve, mode) if is_open => *mode = Mode::Planning,
            (Action::PauseOrResume, Mode::Solving(solving)) => solving.paused ^= true,
            (
                Action::PauseOrResume,
                mode @ (Mode::Playing(_) | Mode::Asking(_) | Mode::Hinting(_)),
            ) if is_open && !is_free => *mode = Mode::Paused,
            (Action::Planned(answer), Mode::Planning) if answer.0.0 == position => {
                self.mode = answer.1.map_or(Mode::Playing(LastEvent::NoSolution), |plan| {
                    Mode::Solving(Box::new(Solving::new(position, plan)))
                });
                if !is_free {
                    self.act(Action::SkipToEnd);
                }
            }
            (Action::Frame(milliseconds), Mode::Solving(solving)) if !solving.paused => {
                solving.advance(milliseconds);
                if solving.has_ended() {
                    self.act(Action::SkipToEnd);
                }
            }
            (Action::SkipToEnd, Mode::Solving(solving)) => {
                let plan = *solving.plan();
                self.session.game_mut().play(Move::Solve(plan.queens));
                self.mode = Mode::Playing(LastEvent::SolverArrived(Box::new(plan.run)));
            }

            (Action::Insight(wanted), _) => self.wants_insight = wanted,
            (Action::Counted(answer), _) => self.counted = Some(answer),
            (Action::Collected(find, novelty), Mode::Playing(event)) => {
                *event = LastEvent::Found(find, novelty)
            }
            (Action::Watch, _) if is_open => self.session.note_help(),
            (Action::TakeOver { start, reached, searched }, mode) => {
                self.session.take_over(&start, *reached, searched);
                *mode = Mode::QUIET;
            }

            (Action::Open(position), mode) => {
                self.session.in_play(|play| play.open(*position));
                *mode = Mode::QUIET;
            }
            (Action::Visit(position), mode) => {
                self.session.in_play(|play| play.visit(*position));
                *mode = Mode::QUIET;
            }
            (Action::BackToMyGame, mode) if self.session.my_game().is_some() => {
                self.session.in_play(FreePlay::go_back);
                *mode = Mode::Playing(LastEvent::Returned);
            }
            (Action::Restore(earlier), mode) => {
                self.session.in_play(|play| play.restore(&earlier));
                *mode = Mode::Playing(LastEvent::Returned);
            }
            (Action::KeepThisBoard, _) => self.session.in_play(FreePlay::end_offers),
            _ => {}
        }
    }

    /// It lands on the board that is seen, where the solver has put another there.
    fn press(&mut self, intent: Intent, earlier: Option<Taps>) {
        if let Mode::Solving(solving) = &self.mode {
            steps::hand_over(self.session.game_mut(), solving.scene().position.queens());
        }
        let crosses = self.game().crosses();
        match intent {
            Intent::Toggle(square) if self.position().queens().contains(square) => {
                self.play(Move::Lift(square.into()))
            }
            Intent::Toggle(square) => self.play(Move::Place(square)),
            Intent::Cycle(square) => self.cycle(square, earlier),
            Intent::Cross(squares) => self.play(Move::Cross(squares)),
            Intent::Slide(from, to) => self.play(Move::Slide(from, to)),
        }
        self.has_crossed |= !(self.game().crosses() - crosses).is_empty();
    }

    fn cycle(&mut self, square: Square, earlier: Option<Taps>) {
        let first = || Taps { square, before: self.game().clone().into() };
        let taps = earlier.filter(|taps| taps.square == square).unwrap_or_else(first);
        self.play(taps::next_move(self.game(), square));
        taps.merge(self.session.game_mut());
        // A win stays in the history.
        self.taps = self.is_open().then_some(taps);
    }

    fn wipe(&mut self) {
        if let Some(base) = self.session.put_down_pencil() {
            let trial = Rc::new(self.game().clone());
            self.session.game_mut().return_to(&base);
            self.mode = Mode::Playing(LastEvent::Wiped { trial, base });
        }
    }

    /// A lesson that is seen again leaves the player's own game as it was.
    fn finish_lesson(&mut self) {
        let Mode::Teaching(lesson) = &self.mode else { return };
        let Some(game) = lesson.outcome.as_deref().cloned() else { return };
        if !self.game().is_begun() {
            *self.session.game_mut() = game;
        }
        self.mode = Mode::Playing(LastEvent::Learned);
    }

    fn play(&mut self, change: Move) {
        let made = self.session.game_mut().play(change.clone());
        self.mode =
            Mode::Playing(if made { LastEvent::Made(change) } else { LastEvent::Refused(change) });
    }

    fn step(&mut self, step: steps::Step, event: fn(Move) -> LastEvent) {
        if let Some(change) = self.session.step(step) {
            self.mode = Mode::Playing(event(change));
        }
    }

    /// What the player's move has earned. A solution that was only shown is not the player's own.
    fn reward(&mut self) -> Vec<Effect> {
        let Some(solution) = self.game().own_solution() else { return vec![] };
        self.session.put_down_pencil();
        let was_started = !(self.game().handed() & solution.queens()).is_empty();
        let find = Find { solution, helped: self.session.had_help() || was_started };
        let find = self.position().regions().is_none().then_some(Effect::Collect(find));
        let win = self.session.win().map(|(attempt, notes)| Effect::Record(attempt, notes));
        find.into_iter().chain(win).collect()
    }

    /// Whatever shows more than the rules do is help, for as long as the board is open.
    fn save_since(&mut self, before: &Session) -> Option<Effect> {
        let aided = self.wants_insight || self.mode.is_help();
        if aided && !self.position().is_solved() {
            self.session.note_help();
        }
        (self.session != *before).then(|| Effect::Save(self.session.clone()))
    }

    /// Two windows on one puzzle each keep its time, and the save takes the greater.
    fn take_up(&mut self, mut saved: Session) -> Vec<Effect> {
        let mut effects = vec![];
        match (self.session.attempt(), &mut saved) {
            (Some(ours), Session::Puzzle { attempt: theirs, .. })
                if theirs.is_same_puzzle(ours) =>
            {
                if theirs.lags(ours) {
                    let is_far = ours.milliseconds - theirs.milliseconds > CLOCK_SLACK_MS;
                    Rc::make_mut(theirs).milliseconds = ours.milliseconds;
                    effects.extend(is_far.then(|| Effect::SaveTime(theirs.clone())));
                }
            }
            (Some(ours), _) => {
                effects.push(Effect::SaveTime(ours.clone()));
            }
            (None, _) => {}
        }
        if saved.board() != self.session.board() {
            (self.mode, self.taps) = (Mode::QUIET, None);
        }
        self.session = saved.clone();
        effects.extend(self.save_since(&saved));
        effects
    }
}

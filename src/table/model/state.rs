//! The table, and what each action does to it.

use std::rc::Rc;

use queens_engine::{
    board::Position,
    game::{Find, Game, Move},
    search::Insight,
};
use queens_saves::Win;
use queens_ui::board::model::Intent;
use queens_worker::tasks::{CountWays, FindHint, PlanSolve};

use super::{
    actions::{Action, Effect},
    advice::{Advice, Depth},
    mode::{LastEvent, Mode},
    session::Session,
    solving::Solving,
    steps,
};

/// A window whose clock is this far ahead of the save tells the others.
const CLOCK_SLACK_MS: u32 = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    session: Session,
    mode: Mode,
    wants_insight: bool,
    /// The last count, which may be of an earlier position.
    counted: Option<Rc<(CountWays, Insight)>>,
}

impl Table {
    pub const fn new(session: Session) -> Self {
        Self { session, mode: Mode::QUIET, wants_insight: false, counted: None }
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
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
                self.act(action);
                let moved = before.game().position() != self.position();
                let mut effects = if is_own_move && moved { self.reward() } else { vec![] };
                effects.extend(self.save_since(&before));
                effects.extend(watching.then(|| Effect::Watch(self.session.clone())));
                effects
            }
        }
    }

    fn act(&mut self, action: Action) {
        let position = *self.position();
        let is_open = self.is_open();
        match (action, &mut self.mode) {
            (Action::Board(intent), _) => {
                self.take_what_is_shown();
                self.play(meaning(intent, self.position()));
            }
            (Action::Clear, mode) => match self.session.replay() {
                true => *mode = Mode::QUIET,
                false => self.play(Move::Clear),
            },
            (Action::PickUpPencil, mode) if is_open => {
                self.session.pick_up_pencil();
                *mode = Mode::QUIET;
            }
            (Action::KeepPencilled, mode) if self.session.pencilled().is_some() => {
                self.session.put_down_pencil();
                *mode = Mode::Playing(LastEvent::Kept);
            }
            (Action::WipePencilled, mode) => {
                if let Some(base) = self.session.put_down_pencil() {
                    self.session.game_mut().return_to(&base);
                    *mode = Mode::Playing(LastEvent::Wiped);
                }
            }
            (Action::Teach(lesson), mode @ Mode::Playing(_))
                if *self.session.game() == Game::new(lesson.game.position().cleared()) =>
            {
                *mode = Mode::Teaching(lesson);
            }
            (Action::ApplyHint, mode @ Mode::Teaching(_)) => {
                let offer = mode.offer();
                self.take_what_is_shown();
                offer.into_iter().for_each(|change| self.play(change));
            }
            (Action::Stop, mode @ Mode::Teaching(_)) => *mode = Mode::QUIET,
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

            (Action::Hint | Action::ApplyHint, Mode::Asking(depth)) => *depth = depth.next(),
            (Action::Hint, Mode::Hinting(advice)) => advice.depth = advice.depth.next(),
            (Action::Hint, mode) if is_open => *mode = Mode::Asking(Depth::Nudge),
            (Action::ApplyHint, Mode::Hinting(advice)) => match advice.offer() {
                Some(change) => self.play(change),
                None => advice.depth = Depth::Offer,
            },
            (Action::ApplyHint, Mode::Playing(event)) if is_open => {
                *event = LastEvent::NoHintToApply
            }
            (Action::Hinted(answer), &mut Mode::Asking(depth))
                if (answer.0.position, answer.0.crosses) == self.session.board() =>
            {
                self.mode = Mode::Hinting(Box::new(Advice { hint: answer.1.clone(), depth }));
            }

            (Action::Solve, Mode::Solving(solving)) => solving.paused = false,
            (Action::Solve, mode) if is_open => *mode = Mode::Planning,
            (Action::PauseOrResume, Mode::Solving(solving)) => solving.paused ^= true,
            (Action::Planned(answer), Mode::Planning) if answer.0.0 == position => {
                self.mode = answer.1.map_or(Mode::Playing(LastEvent::NoSolution), |plan| {
                    Mode::Solving(Box::new(Solving::new(position, plan)))
                });
                if !self.session.is_free() {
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
                self.session.open(*position);
                *mode = Mode::QUIET;
            }
            (Action::Visit(position), mode) => {
                self.session.visit(*position);
                *mode = Mode::QUIET;
            }
            (Action::BackToMyGame, mode) if self.session.my_game().is_some() => {
                self.session.go_back();
                *mode = Mode::Playing(LastEvent::BackToMyGame);
            }
            (Action::KeepThisBoard, _) => self.session.stay(),
            _ => {}
        }
    }

    /// Makes the board on show the game's own, where the solver or a lesson has put another there.
    fn take_what_is_shown(&mut self) {
        match &self.mode {
            Mode::Solving(solving) => {
                steps::hand_over(self.session.game_mut(), solving.scene().position.queens())
            }
            Mode::Teaching(lesson) => self.session.game_mut().clone_from(&lesson.game),
            _ => {}
        }
    }

    fn play(&mut self, change: Move) {
        let made = self.session.game_mut().play(change.clone());
        self.mode =
            Mode::Playing(if made { LastEvent::Made(change) } else { LastEvent::Refused(change) });
    }

    fn step(&mut self, step: fn(&mut Game) -> Option<Move>, event: fn(Move) -> LastEvent) {
        if let Some(change) = self.session.step(step) {
            self.mode = Mode::Playing(event(change));
        }
    }

    /// What the player's move has earned. A solution that was only shown is not the player's own.
    fn reward(&mut self) -> Vec<Effect> {
        let Some(solution) = self.game().own_solution() else { return vec![] };
        self.session.put_down_pencil();
        let find = Find { solution, helped: self.session.had_help() };
        let find = self.position().regions().is_none().then_some(Effect::Collect(find));
        let win = self.session.win().map(|attempt| Effect::Record(Win::of(attempt)));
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
            self.mode = Mode::QUIET;
        }
        self.session = saved.clone();
        effects.extend(self.save_since(&saved));
        effects
    }
}

/// What the table shows and needs.
impl Table {
    pub const fn session(&self) -> &Session {
        &self.session
    }

    pub const fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    /// Whether there is anything left to find.
    pub fn is_open(&self) -> bool {
        !(self.position().is_solved() || matches!(self.session, Session::Awaited(_)))
    }

    /// Whether the board and the message are all that a move can change, but for the tools.
    pub fn is_in_plain_play(&self) -> bool {
        matches!(self.mode, Mode::Playing(_)) && self.is_open()
    }

    pub fn insight(&self) -> Option<&Insight> {
        let (CountWays(position), insight) = self.counted.as_deref()?;
        (self.wants_insight && position == self.position()).then_some(insight)
    }

    pub fn hint_task(&self) -> Option<FindHint> {
        let (position, crosses) = self.session.board();
        matches!(self.mode, Mode::Asking(_)).then_some(FindHint { position, crosses })
    }

    pub fn plan_task(&self) -> Option<PlanSolve> {
        (self.mode == Mode::Planning).then(|| PlanSolve(*self.position()))
    }

    pub fn insight_task(&self) -> Option<CountWays> {
        let wanted = self.wants_insight && self.insight().is_none() && !self.position().is_solved();
        wanted.then(|| CountWays(*self.position()))
    }

    pub fn needs_frames(&self) -> bool {
        matches!(&self.mode, Mode::Solving(solving) if !solving.paused)
    }
}

fn meaning(intent: Intent, position: &Position) -> Move {
    match intent {
        Intent::Toggle(square) if position.queens().contains(square) => Move::Lift(square.into()),
        Intent::Toggle(square) => Move::Place(square),
        Intent::Cross(squares) => Move::Cross(squares),
        Intent::Slide(from, to) => Move::Slide(from, to),
    }
}

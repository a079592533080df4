//! What the table shows, and what it needs from the workers and the clock.

use queens_engine::{board::Position, game::Game, search::Insight};
use queens_worker::tasks::{CountWays, FindHint, PlanSolve};

use super::{
    mode::Mode,
    scene::{Look, scene},
    session::Session,
    state::Table,
};

/// A shared board may be larger than any puzzle that is made here, and then counting would hold up its hints.
const LARGEST_COUNTED: u8 = 12;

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

    /// The one that is seen, which the solver or a lesson may have put in place of the game's.
    pub fn shown_position(&self) -> Position {
        scene(self, Look { threats: false, lettered: false }).position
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

    /// Whether the last thing to happen was a tap that has left a cross.
    pub fn is_between_taps(&self) -> bool {
        self.taps.as_ref().is_some_and(|taps| self.game().crosses().contains(taps.square))
    }

    pub const fn has_crossed(&self) -> bool {
        self.has_crossed
    }

    pub fn insight(&self) -> Option<&Insight> {
        let (CountWays(position), insight) = self.counted.as_deref()?;
        (self.wants_insight && position == self.position()).then_some(insight)
    }

    pub fn hint_task(&self) -> Option<FindHint> {
        let (position, crosses) = self.session.board();
        matches!(self.mode, Mode::Asking(_)).then_some(FindHint {
            position,
            crosses,
            is_puzzle: !self.session.is_free() && position.size().get() <= LARGEST_COUNTED,
        })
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

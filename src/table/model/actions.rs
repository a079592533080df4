//! What can happen at the table, and what it asks of the world in return.

use std::rc::Rc;

use queens_engine::{
    board::Position,
    game::{Find, Game, Novelty},
    search::Insight,
};
use queens_saves::{Attempt, Notes};
use queens_ui::board::model::Intent;
use queens_worker::{
    FoundHint, Plan,
    tasks::{CountWays, FindHint, PlanSolve},
};

use super::{lesson::Lesson, session::Session};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Board(Intent),
    Undo,
    Redo,
    /// On a puzzle that is won, this starts a replay.
    Clear,
    /// From here on, moves are only being tried.
    PickUpPencil,
    KeepPencilled,
    WipePencilled,
    /// Wipes a trial that has ended in a dead end, and crosses out its first queen.
    RefuteTrial,

    Hint,
    /// The next step of a reason or a lesson.
    NextStep,
    ApplyHint,
    /// Has a lesson judge the crosses that the player has made.
    Confirm,
    /// Shows a worked step, unless the puzzle is begun.
    Teach(Rc<Lesson>),
    TeachAgain(Rc<Lesson>),
    /// Starts the solver, or resumes it. A puzzle gets the solution at once.
    Solve,
    /// Of the solver, or of a puzzle's clock.
    PauseOrResume,
    SkipToEnd,
    /// Puts away the hint or the solver.
    Stop,
    Insight(bool),
    /// The player is going to watch the search from this board.
    Watch,
    /// The player comes back from a search that began at `start` and had `reached` a position.
    TakeOver {
        start: Rc<Position>,
        reached: Rc<Position>,
        searched: bool,
    },

    /// Free play turns to a board of the player's choosing.
    Open(Rc<Position>),
    /// Free play turns to a board from a link or an import, and sets the player's game aside.
    Visit(Rc<Position>),
    BackToMyGame,
    KeepThisBoard,
    /// Free play turns to one of its earlier boards.
    Restore(Rc<Game>),

    /// An answer comes with its task, so that one for another board is known as such.
    Hinted(Rc<(FindHint, FoundHint)>),
    Planned(Rc<(PlanSolve, Option<Plan>)>),
    Counted(Rc<(CountWays, Insight)>),
    Collected(Find, Novelty),
    /// The save has changed, perhaps in another tab.
    Saved(Session),
    /// Milliseconds since the last frame of the solver's animation.
    Frame(f64),
    /// Milliseconds for which the player has had the board in view.
    Elapsed(u32),
    /// The board is going out of view.
    Leave,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Save(Session),
    SaveTime(Rc<Attempt>),
    Record(Rc<Attempt>, Rc<Notes>),
    /// To be answered by [`Action::Collected`].
    Collect(Find),
    /// Go to Watch with this session's board.
    Watch(Session),
}
